import { passivePerception } from "../../../adapter/snapshot";
import { choicesOf } from "../../../core/choices";
import { figureText, sayWithFigures } from "../../../core/figure-wording";
import { formatAmount, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import type { Figures } from "../../../rules/figures";
import { milesOf, PACE_FIGURES, totalMiles } from "../../../rules/travel/pace";
import type { Walked } from "../../../rules/travel/play";
import { PACES } from "../../../rules/travel/terrain";
import { chanceAt } from "../../../state/encounters";
import { findTerrain, terrainName, terrainStore } from "../../../state/terrains";
import type { Draft } from "../draft";
import { shownIn } from "./fields";
import type { Outlook } from "./outlook";

type DraftStage = Draft["stages"][number];

function terrainView(stage: DraftStage, stretch?: Walked) {
  const terrain = findTerrain(stage.terrain);
  const choices = terrainStore
    .read()
    .map((each) => ({ value: each.key, label: terrainName(each), selected: each.key === terrain?.key }));
  // Yesterday's terrain may have been removed from the table.
  if (!terrain) return { choices: [...choices, { value: stage.terrain, label: "—", selected: true }], hasSkis: false };
  const { forage, navigation, search } = stretch?.stage.terrain ?? terrain;
  const hint = say("Travel.Stage.Figures", { forage, navigation, search, chance: chanceAt(stage) });
  return { choices, hint, hasSkis: terrain.skis };
}

function milesHint({ pace, speed }: Walked, from: Figures): string {
  if (speed) {
    const day = formatAmount("miles", milesOf("normal", speed, from.marchAfterHours, from));
    return sayWithFigures(`Travel.Stage.Constant.${pace}`, { speed: formatAmount("feet", speed), day }, from);
  }
  const { day, hour } = PACE_FIGURES[pace];
  return sayWithFigures("Travel.Stage.OnFoot", { day: figureText(day, from), hour: figureText(hour, from) }, from);
}

function paceNote({ hours, pace }: Walked, { rules, people }: Outlook): string {
  if (!hours || !rules.paceChecks) return "";
  const passive = Math.max(...people.map(({ actor }) => passivePerception(actor))) - rules.figures.fastPassivePenalty;
  return sayWithFigures(`Travel.PaceNote.${rules.edition}.${pace}`, { passive }, rules.figures);
}

const stretchView = (stretch: Walked, outlook: Outlook) => ({
  miles: formatAmount("miles", totalMiles([stretch])),
  milesHint: milesHint(stretch, outlook.rules.figures),
  limit: stretch.limit && say(stretch.limit),
  isHeldBack: stretch.pace !== stretch.stage.pace || stretch.hours < stretch.stage.hours,
  paceNote: paceNote(stretch, outlook),
});

export function stagesView({ stages }: Draft, from: Figures, outlook?: Outlook) {
  return stages.map((stage, index) => {
    const [path, stretch] = [`stages.${index}`, outlook?.stretches[index]];
    const terrain = terrainView(stage, stretch);
    const paces = choicesOf(PACES, stage.pace, (pace) => say(`Travel.Pace.${pace}`));
    return {
      index,
      path,
      terrain,
      road: { name: `${path}.road`, checked: stage.road, hint: sayWithFigures("Travel.Stage.RoadHint", {}, from) },
      skis: { name: `${path}.skis`, checked: stage.skis, hidden: !terrain.hasSkis },
      paces: paces.map((choice) => ({ ...choice, isKept: choice.value === stretch?.pace })),
      hours: shownIn(stage.hours),
      hoursHint: sayWithFigures("Travel.Stage.HoursHint", {}, from),
      speed: shownIn(stage.speed, "feet"),
      unit: unitName("feet"),
      isOnly: stages.length === 1,
      ...(outlook && stretch ? stretchView(stretch, outlook) : { miles: "—" }),
    };
  });
}
