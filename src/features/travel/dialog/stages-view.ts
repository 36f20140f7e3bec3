import { passivePerception } from "../../../adapter/snapshot";
import { choicesOf } from "../../../core/choices";
import { figureText, sayWithFigures } from "../../../core/figure-wording";
import { formatAmount, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import type { Figures } from "../../../rules/figures";
import { milesOf, PACE_FIGURES, totalMiles, type Leg } from "../../../rules/travel/pace";
import { PACES } from "../../../rules/travel/terrain";
import { chanceAt } from "../../../state/encounters";
import { findTerrain, terrainName, terrainStore } from "../../../state/terrains";
import type { Draft } from "../draft";
import { shownIn } from "./fields";
import type { Outlook } from "./outlook";

type DraftStage = Draft["stages"][number];

function terrainView(stage: DraftStage, leg?: Leg) {
  const terrain = findTerrain(stage.terrain);
  const choices = terrainStore
    .read()
    .map((each) => ({ value: each.key, label: terrainName(each), selected: each.key === terrain?.key }));
  // Yesterday's terrain may have been removed from the table.
  if (!terrain) return { choices: [...choices, { value: stage.terrain, label: "—", selected: true }], hasSkis: false };
  const { forage, navigation, search } = leg?.stage.terrain ?? terrain;
  const hint = say("Travel.Stage.Figures", { forage, navigation, search, chance: chanceAt(stage) });
  return { choices, hint, hasSkis: terrain.skis };
}

function milesHint({ pace, speed }: Leg, from: Figures): string {
  if (speed) {
    const day = formatAmount("miles", milesOf("normal", speed, from.marchAfterHours, from));
    return sayWithFigures(`Travel.Stage.Constant.${pace}`, { speed: formatAmount("feet", speed), day }, from);
  }
  const { day, hour } = PACE_FIGURES[pace];
  return sayWithFigures("Travel.Stage.OnFoot", { day: figureText(day, from), hour: figureText(hour, from) }, from);
}

function paceNote({ hours, pace }: Leg, { rules, people }: Outlook): string {
  if (!hours || !rules.paceChecks) return "";
  const passive = Math.max(...people.map(({ actor }) => passivePerception(actor))) - rules.figures.fastPassivePenalty;
  return sayWithFigures(`Travel.PaceNote.${rules.edition}.${pace}`, { passive }, rules.figures);
}

const legView = (leg: Leg, outlook: Outlook) => ({
  miles: formatAmount("miles", totalMiles([leg])),
  milesHint: milesHint(leg, outlook.rules.figures),
  limit: leg.limit && say(leg.limit),
  isHeldBack: leg.pace !== leg.stage.pace || leg.hours < leg.stage.hours,
  paceNote: paceNote(leg, outlook),
});

export function stagesView({ stages }: Draft, from: Figures, outlook?: Outlook) {
  return stages.map((stage, index) => {
    const [path, leg] = [`stages.${index}`, outlook?.legs[index]];
    const terrain = terrainView(stage, leg);
    const paces = choicesOf(PACES, stage.pace, (pace) => say(`Travel.Pace.${pace}`));
    return {
      index,
      path,
      terrain,
      road: { name: `${path}.road`, checked: stage.road, hint: sayWithFigures("Travel.Stage.RoadHint", {}, from) },
      skis: { name: `${path}.skis`, checked: stage.skis, hidden: !terrain.hasSkis },
      paces: paces.map((choice) => ({ ...choice, isKept: choice.value === leg?.pace })),
      hours: shownIn(stage.hours),
      hoursHint: sayWithFigures("Travel.Stage.HoursHint", {}, from),
      speed: shownIn(stage.speed, "feet"),
      unit: unitName("feet"),
      isOnly: stages.length === 1,
      ...(outlook && leg ? legView(leg, outlook) : { miles: "—" }),
    };
  });
}
