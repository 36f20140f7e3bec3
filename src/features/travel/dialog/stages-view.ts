import { passivePerception } from "../../../adapter/snapshot";
import { choicesOf } from "../../../core/choices";
import { formatAmount, unitName } from "../../../core/units";
import { say } from "../../../core/wording";
import { FIGURES } from "../../../rules/figures";
import { totalMiles, type Leg } from "../../../rules/travel/pace";
import { PACES } from "../../../rules/travel/terrain";
import { chanceAt } from "../../../state/encounters";
import { findTerrain, terrainName, terrainStore } from "../../../state/terrains";
import type { Draft } from "../draft";
import { shownIn } from "./fields";
import type { Outlook } from "./outlook";

type DraftStage = Draft["stages"][number];

function terrainView(stage: DraftStage) {
  const terrain = findTerrain(stage.terrain);
  const choices = terrainStore
    .read()
    .map((each) => ({ value: each.key, label: terrainName(each), selected: each.key === terrain?.key }));
  // Yesterday's terrain may have been removed from the table.
  if (!terrain) return { choices: [...choices, { value: stage.terrain, label: "—", selected: true }], hasSkis: false };
  const { forage, navigation, search } = terrain;
  const hint = say("Travel.Stage.Figures", { forage, navigation, search, chance: chanceAt(stage) });
  return { choices, hint, hasSkis: terrain.skis };
}

function milesHint({ pace, speed }: Leg): string {
  if (speed) return say(`Travel.Stage.Constant.${pace}`, { speed: formatAmount("feet", speed) });
  const { day, hour } = FIGURES.pace[pace];
  return say("Travel.Stage.OnFoot", { day: formatAmount("miles", day), hour: formatAmount("miles", hour) });
}

function paceNote({ hours, pace }: Leg, { rules, people }: Outlook): string {
  if (!hours || !rules.paceChecks) return "";
  const passive = Math.max(...people.map(({ actor }) => passivePerception(actor))) - FIGURES.fastPassivePenalty;
  return say(`Travel.PaceNote.${rules.edition}.${pace}`, { passive });
}

const legView = (leg: Leg, outlook: Outlook) => ({
  miles: formatAmount("miles", totalMiles([leg])),
  milesHint: milesHint(leg),
  limit: leg.limit && say(leg.limit),
  isHeldBack: leg.pace !== leg.stage.pace || leg.hours < leg.stage.hours,
  paceNote: paceNote(leg, outlook),
});

export function stagesView({ stages }: Draft, outlook?: Outlook) {
  return stages.map((stage, index) => {
    const [path, terrain, leg] = [`stages.${index}`, terrainView(stage), outlook?.legs[index]];
    const paces = choicesOf(PACES, stage.pace, (pace) => say(`Travel.Pace.${pace}`));
    return {
      index,
      path,
      terrain,
      road: { name: `${path}.road`, checked: stage.road },
      skis: { name: `${path}.skis`, checked: stage.skis, hidden: !terrain.hasSkis },
      paces: paces.map((choice) => ({ ...choice, isKept: choice.value === leg?.pace })),
      hours: shownIn(stage.hours),
      speed: shownIn(stage.speed, "feet"),
      unit: unitName("feet"),
      isOnly: stages.length === 1,
      ...(outlook && leg ? legView(leg, outlook) : { miles: "—" }),
    };
  });
}
