import { formatFeet } from "../../../adapter/dnd5e";
import { DEATH_LEVEL } from "../../../rules/exhaustion";
import { phrase } from "../../../rules/phrase";
import type { HouseRules } from "../../../rules/switches";
import { marchDc } from "../../../rules/travel/steps";
import type { Page, Table } from "../sections";
import { thirstTerms } from "./supplies";

/** What dnd5e itself does, which no figure changes: the level of each 2014 penalty, and the 2024 cost of a level. */
const DND5E = {
  from: { checks: 1, speed: 2, saves: 3, health: 4, stopped: 5 },
  each: { rolls: 2, feet: 5 },
  levelsByRest: 1,
};

function penalties({ exhaustionRolls, figures }: HouseRules): Table {
  const levels = { ...DND5E.from, ...(exhaustionRolls && { attacks: figures.exhaustionRollLevel }) };
  return {
    head: ["Screen.Exhaustion.Level", "Screen.Exhaustion.Penalty"],
    rows: Object.entries(levels)
      .sort(([, a], [, b]) => a - b)
      .map(([penalty, level]) => [level, `Screen.Exhaustion.Penalties.${penalty}`]),
  };
}

function hardships(rules: HouseRules): Table {
  const first = marchDc(rules.figures.marchAfterHours + 1, rules.figures);
  const thirst = thirstTerms(rules.figures);
  return {
    head: ["Screen.Exhaustion.Hardship", "Screen.Exhaustion.Save"],
    rows: [
      rules.lostSleep && ["Screen.Exhaustion.Sleep", "Screen.Exhaustion.SleepDc"],
      rules.forcedMarch && ["Screen.Exhaustion.March", phrase("Screen.Exhaustion.MarchDc", { first })],
      rules.torrential && ["Screen.Exhaustion.Storm", "Screen.Exhaustion.StormDc"],
      rules.water && [phrase("Screen.Exhaustion.Water", thirst), phrase("Screen.Exhaustion.WaterDc", thirst)],
      rules.water && ["Screen.Exhaustion.Thirst", "Screen.Exhaustion.NoSave"],
      rules.food && ["Screen.Exhaustion.Hunger", "Screen.Exhaustion.NoSave"],
      rules.goodberries && ["Screen.Exhaustion.Berries", "Screen.Exhaustion.NoSave"],
    ],
  };
}

const remedies = (rules: HouseRules): Table => ({
  head: ["Screen.Exhaustion.Remedy", "Screen.Exhaustion.Levels"],
  rows: [
    !rules.safeDaysOnly && ["Screen.Exhaustion.Rest", DND5E.levelsByRest],
    ["Screen.Exhaustion.SafeDay", phrase("Screen.Exhaustion.InAll", { levels: DND5E.levelsByRest })],
    rules.remedies && ["Screen.Exhaustion.Restoration", rules.figures.remedyLevels],
    rules.remedies && ["Screen.Exhaustion.Potion", "Screen.Exhaustion.OrAll"],
  ],
});

export const exhaustionPage: Page = (rules) => [
  {
    title: "Screen.Exhaustion.Does",
    blocks: [
      rules.edition === 2014
        ? penalties(rules)
        : phrase("Screen.Exhaustion.Modern", { rolls: DND5E.each.rolls, speed: formatFeet(DND5E.each.feet) }),
      phrase("Screen.Exhaustion.Death", { death: DEATH_LEVEL, last: DEATH_LEVEL - 1 }),
    ],
  },
  { title: "Screen.Exhaustion.From", blocks: [hardships(rules)] },
  { title: "Screen.Exhaustion.Removes", blocks: [remedies(rules), rules.armorSleep && "Screen.Exhaustion.Armor"] },
];
