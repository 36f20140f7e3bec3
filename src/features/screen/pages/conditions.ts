import { CONDITION_RULES } from "../../../rules/conditions";
import { featuresFrom } from "../../../rules/hold-features";
import { phrase } from "../../../rules/phrase";
import type { RollBias } from "../../../rules/roll";
import type { Page } from "../sections";

const biasOf = (bias?: RollBias) => (bias ? `Screen.Conditions.Bias.${bias}` : "Screen.None");

const byDistance = ({ near, far }: { near?: RollBias; far?: RollBias } = {}) =>
  far && near !== far ? phrase(`Screen.Conditions.Beyond.${far}`, { near: phrase(biasOf(near)) }) : biasOf(near);

export const conditionsPage: Page = (rules) => [
  {
    title: "Screen.Conditions.Attacks",
    blocks: [
      "Screen.Conditions.Intro",
      {
        head: ["Screen.Conditions.Condition", "Screen.Conditions.Own", "Screen.Conditions.Against"],
        rows: Object.entries(CONDITION_RULES).map(
          ([status, { rule, attacks, against }]) =>
            rules[rule] && [`Conditions.Name.${status}`, biasOf(attacks), byDistance(against)],
        ),
      },
      [
        "Screen.Conditions.Restrained",
        rules.squeezing && "Screen.Conditions.Squeezing",
        rules.exhaustionRolls && rules.edition === 2014 && "Screen.Conditions.Exhaustion",
        featuresFrom([], ["grappled"], rules).length > 0 && "Screen.Conditions.Grappled",
        "Screen.Conditions.Several",
      ],
    ],
  },
];
