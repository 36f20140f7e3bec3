import { actorAt } from "../../adapter/documents";
import { maySeeRoll } from "../../core/audience";
import { defineCard } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { pendingIn } from "../../rules/travel/play";
import { visibleLines } from "./lines";
import type { DayPlan } from "./plan";
import { addBonus, applySaveRun, orderSaves, submitSave } from "./save-requests";
import { dayCardStore, saveRunSchema, type SaveRun } from "./save-run";
import { rollDue, sameSave } from "./saves";
import { requestCamp } from "./summary-card";

function view({ rounds, saves, day, ...run }: SaveRun) {
  return {
    ...run,
    day: day && { haltedAfter: day.haltedAfter, lines: visibleLines(day.checks.lines) },
    waiting: pendingIn(rounds).map(({ name }) => name),
    rounds: rounds.map(({ label, hour = 1, results }) => ({
      label,
      haltAfter: hour - 1,
      results: results.map((result) => {
        const saved = result.total === null ? undefined : saves.find(sameSave(result));
        const hidden = saved && !maySeeRoll(saved.roll);
        return { ...result, saved, hidden, isOwner: actorAt(result.uuid)?.isOwner, gained: result.to - result.level };
      }),
    })),
  };
}

/** Applies the card, and opens the camp if the day ends in one. */
export async function applyCard(id: string) {
  await applySaveRun(id);
  requestCamp();
}

export const savesCard = defineCard("saves", saveRunSchema, {
  template: "travel/saves",
  page: ({ day }) => (day ? "travel" : "rests"),
  view,
  actions: {
    async roll({ id, state, data: { step = "", uuid = "" }, event }): Promise<void> {
      const due = pendingIn(state.rounds).find(sameSave({ step, uuid })) ?? refuse("Travel.Error.NotDue");
      if (!game.users.activeGM) refuse("Error.NoGm");
      const save = await rollDue(due, { dialog: true, event });
      if (save) await submitSave({ id, save });
    },
    async bonus({ id, data: { step = "", uuid = "" }, state }): Promise<void> {
      const bonus = state.saves.find(sameSave({ step, uuid }))?.bonus;
      const title = say("Travel.Saves.Bonus");
      const answer = await ask({
        title,
        form: ["travel/bonus", { bonus }],
        buttons: [{ action: "set", label: say("Supplies.Save") }],
      });
      if (answer) await addBonus({ id, step, uuid, bonus: answer.values.bonus ?? 0 });
    },
    order: ({ id, data: { order = "", hours } }): Promise<void> => orderSaves({ id, order, hours }),
    apply: ({ id }): Promise<void> => applyCard(id),
  },
});

/** The day that has begun and not been applied. Deleting its card cancels it. */
export function openDay(): { id: string; plan: DayPlan } | null {
  const id = dayCardStore.read();
  const run = savesCard.read(id);
  return run?.status === "open" && run.day ? { id, plan: run.day.plan } : null;
}
