import { listOf, percent, say } from "../../../core/wording";
import { cardsOfDay, isNightDue, isUnderWay, latestStore, pendingNight } from "../../../state/journey";
import { hasArrived, journeyBefore } from "../progress";
import { repeatProgress } from "../repeat";
import { openDay } from "../saves-card";
import { summaryCard } from "../summary-card";
import type { Outlook } from "./outlook";

/** The warnings and the buttons below the plan. */

function waitingFor(): string | null {
  const repeat = repeatProgress();
  if (repeat)
    return say("Travel.Repeated.Progress", { day: Math.min(repeat.done + 1, repeat.days), days: repeat.days });
  if (isUnderWay("night")) return say("Journey.UnderWay.night");
  if (isNightDue()) return say("Travel.Error.NightPending");
  return openDay() && say("Travel.UnderWay");
}

export function alertsView(outlook?: Outlook, problem?: string) {
  const atRisk = outlook?.people.filter(({ death, traveller }) => death > 0 && !traveller.immune) ?? [];
  const risks = atRisk.map(({ actor: { name }, death }) =>
    say(death === 1 ? "Travel.Danger.Sure" : "Travel.Danger.Chance", { name, chance: percent(death) }),
  );
  return [
    { text: risks.length > 0 && say("Travel.Danger.Line", { risks: listOf(risks) }), icon: "fa-skull", isBad: true },
    { text: problem, icon: "fa-triangle-exclamation", isBad: true },
    ...(outlook?.warnings ?? []).map(({ text }) => ({ text, icon: "fa-utensils", isBad: false })),
    { text: waitingFor(), icon: "fa-hourglass-half", isBad: false },
  ].filter(({ text }) => text);
}

export function buttonsView(outlook?: Outlook) {
  const [isCamping, isDayOpen] = [isUnderWay("night"), !!openDay()];
  const repeat = repeatProgress();
  const isDay = !isCamping && !isNightDue() && !repeat;
  const isMorning = isDay && !isDayOpen;
  const hasRolls = !!outlook?.people.some(({ due, member }) => member.task !== "none" || due.some(({ dc }) => dc));
  const isThere = !!outlook?.plan.onRoute && outlook.plan.night !== "safe" && hasArrived(journeyBefore(outlook.plan));
  const [dayId = "", ...cancelled] = cardsOfDay(latestStore.read() ?? "");
  const latest = summaryCard.read(dayId);
  return {
    ask: { disabled: !isMorning || !outlook },
    rollAll: { disabled: !isDay || !hasRolls },
    apply: { disabled: !isDay || !outlook },
    cancel: { hidden: !isDayOpen },
    camp: { hidden: !pendingNight() },
    repeat: { disabled: !isMorning || !outlook || isThere },
    stop: { hidden: !repeat, disabled: !!repeat?.isStopping },
    downtime: { disabled: !isMorning },
    undo: {
      disabled: !!repeat || !(cancelled.length > 0 ? isMorning && latest : summaryCard.mayUndo(dayId)),
      label: latest ? say("Travel.UndoDay", { name: latest.name }) : say("Undo"),
    },
  };
}
