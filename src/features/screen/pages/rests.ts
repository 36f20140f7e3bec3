import { hitDiceInArmor } from "../../../rules/armor";
import { phrase } from "../../../rules/phrase";
import { normalHitDice } from "../../../rules/rest";
import type { HouseRules } from "../../../rules/switches";
import { sleepDcs, sleptUntil } from "../../../rules/travel/sleep";
import type { Page } from "../sections";

/** The cases that the tables work out. */
const SPENT = [1, 4, 8, 12, 16, 20];
const SLEEPLESS_DAYS = [1, 2, 3, 4];

function hitDiceBack(rules: HouseRules) {
  const spent = Math.max(...SPENT);
  return phrase(normalHitDice({ max: spent, spent }, rules) === spent ? "Figures.Choice.all" : "Figures.Choice.half");
}

export const restsPage: Page = (rules) => [
  {
    title: "Screen.Rests.Long",
    blocks: [
      [
        rules.restNeedsHitPoint && "Screen.Rests.HitPoint",
        rules.restWait && rules.figures.restWaitHours > 0 && "Screen.Rests.Wait",
        phrase("Screen.Rests.Gives", { dice: hitDiceBack(rules) }),
        rules.safeDaysOnly ? "Screen.Rests.SafeDay" : "Screen.Rests.Exhaustion",
        rules.abilityRecovery && "Screen.Rests.Abilities",
      ],
    ],
  },
  {
    title: "Screen.Rests.Armor",
    isOn: rules.armorSleep,
    blocks: [
      phrase("Screen.Rests.InArmor", { least: hitDiceInArmor(1, rules.figures) }),
      {
        rows: [
          ["Screen.Rests.Spent", ...SPENT],
          ["Screen.Rests.Regained", ...SPENT.map((spent) => hitDiceInArmor(spent, rules.figures))],
        ],
      },
    ],
  },
  { title: "Screen.Rests.Poor", isOn: rules.poorCamp, blocks: ["Screen.Rests.Unfit"] },
  {
    title: "Screen.Rests.Sleep",
    isOn: rules.lostSleep,
    blocks: [
      "Screen.Rests.Save",
      {
        rows: [
          ["Screen.Rests.Day", ...SLEEPLESS_DAYS],
          ["Screen.Rests.SaveDc", ...sleepDcs(sleptUntil(undefined, 0), SLEEPLESS_DAYS.length, rules.figures)],
        ],
      },
      [
        rules.poorCampIsSleep ? "Screen.Rests.AnyNight" : "Screen.Rests.LongOnly",
        rules.sleeplessRest && "Screen.Rests.Slow",
      ],
    ],
  },
];
