import { choicesOf } from "../../core/choices";
import { sayWithFigures } from "../../core/figure-wording";
import { figures } from "../../core/figures";
import { say } from "../../core/wording";
import type { Figures } from "../../rules/figures";
import { campsiteOf } from "../../state/rest";
import { routeStore } from "../../state/route";
import { alertsView, buttonsView } from "./dialog/controls-view";
import { shownIn } from "./dialog/fields";
import { outlookOf, type Outlook } from "./dialog/outlook";
import { routeStagesView, stagesView } from "./dialog/stages-view";
import { suppliesView } from "./dialog/supplies-view";
import { travellersView } from "./dialog/travellers-view";
import type { Draft, TypedNumber } from "./draft";
import { LIMITS, NIGHTS } from "./plan";
import { repeatProgress } from "./repeat";
import { openDay } from "./saves-card";
import { weatherRolls } from "./weather";

type Tick = "hot" | "torrential" | "waterSource" | "uncapped" | "fortified" | "camp" | "onRoute";

const tick = (draft: Record<Tick, boolean | null>, name: Tick, isShown: boolean) => ({
  name,
  checked: draft[name],
  hidden: !isShown,
});

function weatherNote({ terms }: Outlook): string {
  const rolls = weatherRolls(terms).flatMap(({ kind, chance, roll, isHit }) =>
    roll === undefined ? [] : say(`Travel.Weather.Rolled.${kind}.${isHit ? "Yes" : "No"}`, { chance, roll }),
  );
  return rolls.length > 0 ? say("Travel.Weather.Note", { rolls: rolls.join(" ") }) : "";
}

const conditionsView = (draft: Draft, from: Figures, outlook?: Outlook) => ({
  hot: { ...tick(outlook?.plan ?? draft, "hot", true), hint: sayWithFigures("Travel.HotHint", {}, from) },
  torrential: tick(outlook?.plan ?? draft, "torrential", outlook?.rules.torrential ?? true),
  weather: outlook && weatherNote(outlook),
  onRoute: tick(draft, "onRoute", routeStore.read() !== null),
  waterSource: tick(draft, "waterSource", draft.waterSource || !!outlook?.stock),
  uncapped: tick(draft, "uncapped", draft.uncapped || !!outlook?.rules.paceLimits),
});

function nightView(draft: Draft, outlook?: Outlook) {
  const { night } = draft;
  const isPoorScene = !!outlook?.rules.poorCamp && outlook.people.some(({ actor }) => campsiteOf(actor) === "poor");
  return {
    choices: choicesOf(NIGHTS, night, (each) => say(`Travel.Night.${each}`)),
    fortified: tick(draft, "fortified", draft.fortified || isPoorScene || night === "poor"),
    camp: tick(draft, "camp", night !== "none" && (outlook?.rules.camp ?? true)),
    isPlain: night === "rest" && !isPoorScene,
    hint: say(isPoorScene && night === "rest" ? "Travel.PoorScene" : `Travel.NightWhy.${night}`),
  };
}

/** The plan's outlook, under the rules of the day or the Repeat that is under way. */
export function outlookNow(draft: Draft) {
  const repeat = repeatProgress();
  // A macro's Repeat need not be of this window's stages.
  return outlookOf(draft, openDay(), repeat ? { ...repeat.terms, terrains: [], ahead: undefined } : undefined);
}

/** Today's part of the dialog, in its words and the world's units. */
export function dayView(draft: Draft, days: TypedNumber, { outlook, problem }: ReturnType<typeof outlookNow>) {
  const [open, repeat] = [openDay(), repeatProgress()];
  const from = figures((open ?? repeat)?.terms?.figures);
  return {
    stages: stagesView(draft, from, outlook),
    routeStages: draft.onRoute && outlook && routeStagesView(outlook),
    addsStages: !draft.onRoute,
    hasMostStages: draft.stages.length >= LIMITS.stages,
    conditions: conditionsView(draft, from, outlook),
    supplies: suppliesView(outlook),
    travellers: travellersView(draft, outlook),
    night: nightView(draft, outlook),
    alerts: alertsView(outlook, problem),
    buttons: buttonsView(outlook),
    days: { value: shownIn(days), most: LIMITS.days },
  };
}
