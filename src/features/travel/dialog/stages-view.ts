import { passivePerception } from "../../../adapter/snapshot";
import { choicesOf } from "../../../core/choices";
import { figureText, sayWithFigures } from "../../../core/figure-wording";
import { formatAmount, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import type { Figures } from "../../../rules/figures";
import { milesOf, PACE_FIGURES, totalMiles } from "../../../rules/travel/pace";
import type { Walked } from "../../../rules/travel/play";
import { encounterChance, PACES } from "../../../rules/travel/terrain";
import { chanceAt } from "../../../state/encounters";
import { findTerrain, terrainName, terrainStore } from "../../../state/terrains";
import type { Draft } from "../draft";
import { roundedHours } from "../lines";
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
  isHeldBack: stretch.pace !== stretch.stage.pace || stretch.isStopped,
  paceNote: paceNote(stretch, outlook),
});

/** The stages that a route gives the day. */
export const routeStagesView = (outlook: Outlook) =>
  outlook.stretches
    .filter(({ stage }) => stage.hours > 0)
    .map((stretch, index) => {
      const { stage, hours, pace, lost, isThrough } = stretch;
      const place = isThrough && outlook.terms.ahead?.[index]?.place;
      const data = {
        terrain: terrainName(stage.terrain),
        pace: say(`Travel.Pace.${pace}`),
        count: roundedHours(hours),
      };
      const { forage, navigation, search } = stage.terrain;
      const chance = outlook.rules.encounters ? encounterChance(stage.terrain, stage.road, outlook.rules.figures) : 0;
      return {
        ...stretchView(stretch, outlook),
        text: say(stage.road ? "Travel.Summary.RoadLeg" : "Travel.Summary.Leg", data),
        hint: say("Travel.Stage.Figures", { forage, navigation, search, chance }),
        reaches: place && say("Route.Reaches", { place }),
        lost: lost > 0 && say("Log.Lost", { miles: formatAmount("miles", lost) }),
      };
    });

export function stagesView({ stages, onRoute }: Draft, from: Figures, outlook?: Outlook) {
  return stages.map((stage, index) => {
    const [path, stretch] = [`stages.${index}`, onRoute ? undefined : outlook?.stretches[index]];
    const terrain = terrainView(stage, stretch);
    const paces = choicesOf(PACES, stage.pace, (pace) => say(`Travel.Pace.${pace}`));
    return {
      index,
      path,
      terrain: !onRoute && terrain,
      road: {
        name: `${path}.road`,
        checked: stage.road,
        hidden: onRoute,
        hint: sayWithFigures("Travel.Stage.RoadHint", {}, from),
      },
      skis: {
        name: `${path}.skis`,
        checked: stage.skis,
        hidden: !(onRoute ? outlook?.terms.terrains.some(({ skis }) => skis) : terrain.hasSkis),
      },
      paces: paces.map((choice) => ({ ...choice, isKept: choice.value === stretch?.pace })),
      hours: shownIn(stage.hours),
      hoursHint: sayWithFigures("Travel.Stage.HoursHint", {}, from),
      speed: shownIn(stage.speed, "feet"),
      unit: unitName("feet"),
      isOnly: stages.length === 1,
      ...(outlook && stretch ? stretchView(stretch, outlook) : { miles: onRoute ? "" : "—" }),
    };
  });
}
