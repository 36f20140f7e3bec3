import { choicesOf } from "../../core/choices";
import { sayWithFigures } from "../../core/figure-wording";
import { figures } from "../../core/figures";
import { say } from "../../core/wording";
import type { Figures } from "../../rules/figures";
import { campsiteOf } from "../../state/rest";
import { alertsView, buttonsView } from "./dialog/controls-view";
import { shownIn } from "./dialog/fields";
import { journeyView } from "./dialog/journey-view";
import { outlookOf, type Outlook } from "./dialog/outlook";
import { stagesView } from "./dialog/stages-view";
import { suppliesView } from "./dialog/supplies-view";
import { travellersView } from "./dialog/travellers-view";
import type { Draft, TypedNumber } from "./draft";
import { LIMITS, NIGHTS } from "./plan";
import { repeatProgress } from "./repeat";
import { openDay } from "./saves-card";

type Tick = "hot" | "torrential" | "waterSource" | "uncapped" | "fortified" | "camp";

const tick = (draft: Draft, name: Tick, isShown: boolean) => ({ name, checked: draft[name], hidden: !isShown });

const conditionsView = (draft: Draft, from: Figures, outlook?: Outlook) => ({
  hot: { ...tick(draft, "hot", true), hint: sayWithFigures("Travel.HotHint", {}, from) },
  torrential: tick(draft, "torrential", outlook?.rules.torrential ?? true),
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
    hint: say(isPoorScene && night === "rest" ? "Travel.PoorScene" : `Travel.NightWhy.${night}`),
  };
}

/** All that the dialog shows, in its words and the world's units. */
export function dayView(draft: Draft, days: TypedNumber) {
  const [open, repeat] = [openDay(), repeatProgress()];
  // A macro's Repeat need not be of this window's stages.
  const terms = open ? open.terms : repeat ? { ...repeat.terms, terrains: [] } : undefined;
  const { outlook, problem } = outlookOf(draft, terms);
  const from = figures(terms?.figures);
  return {
    isLocked: open !== null || repeat !== null,
    journey: journeyView(draft, outlook),
    stages: stagesView(draft, from, outlook),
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
