import { sizeLabel } from "../../../adapter/dnd5e";
import { sayWithFigures } from "../../../core/figure-wording";
import { formatAmount } from "../../../core/units";
import { signed } from "../../../core/wording";
import { SIZE } from "../../../rules/creature";
import type { Figures } from "../../../rules/figures";
import { asFraction } from "../../../rules/fraction";
import { phrase } from "../../../rules/phrase";
import { FED, graceOf, judgeHunger } from "../../../rules/travel/hunger";
import { levelsFrom, waterDc } from "../../../rules/travel/steps";
import { dailyNeed, PINT, SKIN_PINTS } from "../../../rules/travel/supplies";
import { diceIn } from "../dice-text";
import { plain, type Page, type Section, type Table } from "../sections";

/** The cases that the tables work out. */
const MODIFIERS = [-1, 0, 1, 2, 3];
const SIZES = [SIZE.medium, SIZE.large, SIZE.huge];
/** The share of a need that the GM marks as Half. */
const HALF = 0.5;

export function thirstTerms(figures: Figures) {
  const { water } = dailyNeed(SIZE.medium, false, figures);
  const [need, least] = [formatAmount("water", water), formatAmount("water", water * HALF)];
  return { need, least, dc: waterDc(false, figures), fast: waterDc(true, figures) };
}

const needs = (figures: Figures): Table => ({
  head: ["Screen.Supplies.Size", "Screen.Supplies.Food", "Screen.Supplies.Water", "Screen.Supplies.Hot"],
  rows: SIZES.map((size) => [
    size === SIZE.medium ? phrase("Screen.Supplies.UpTo", { size: sizeLabel(size) }) : plain(sizeLabel(size)),
    plain(formatAmount("food", dailyNeed(size, false, figures).food)),
    ...[false, true].map((hot) => plain(formatAmount("water", dailyNeed(size, hot, figures).water))),
  ]),
});

function thirst(figures: Figures): Section["blocks"] {
  const terms = thirstTerms(figures);
  const trial = { cause: phrase("Travel.Cause.Water"), dc: terms.dc, doubles: true };
  return [
    {
      head: ["Screen.Supplies.Drank", "Screen.Supplies.Evening"],
      rows: [
        [phrase("Screen.Supplies.Enough", terms), "Screen.Supplies.Nothing"],
        [phrase("Screen.Supplies.AtLeast", terms), phrase("Screen.Supplies.Save", terms)],
        ["Screen.Supplies.Less", "Screen.Supplies.Fails"],
      ],
    },
    phrase("Screen.Supplies.Failing", { fresh: levelsFrom(trial, 0), tired: levelsFrom(trial, 1) }),
  ];
}

/** For each modifier, the first day on which a diet that falls short costs a level. */
const firstLevels = (food: 0 | typeof HALF | "goodberries", figures: Figures) =>
  MODIFIERS.map((modifier) => {
    for (let day = 1, hunger = FED; ; day++) {
      const verdict = judgeHunger(hunger, food, modifier, figures);
      if (verdict.starves || verdict.sickens) return phrase("Screen.Supplies.Day", { day });
      hunger = verdict.hunger;
    }
  });

const byModifier = (...rows: Table["rows"]): Table => ({
  head: ["Screen.Supplies.Constitution", ...MODIFIERS.map((modifier) => plain(signed(modifier)))],
  rows,
});

function hunger(figures: Figures): Section["blocks"] {
  const { food } = dailyNeed(SIZE.medium, false, figures);
  const [need, least] = [formatAmount("food", food), formatAmount("food", food * HALF)];
  const share = asFraction(judgeHunger(FED, HALF, 0, figures).hunger.days);
  return [
    phrase("Screen.Supplies.Grace", { need, least, share, shortest: graceOf(-Infinity, figures) }),
    byModifier(
      ["Screen.Supplies.NoFood", ...firstLevels(0, figures)],
      [phrase("Screen.Supplies.On", { amount: least }), ...firstLevels(HALF, figures)],
    ),
  ];
}

export const suppliesPage: Page = ({ figures, ...rules }) => {
  const find = sayWithFigures("Screen.Supplies.Find");
  return [
    {
      title: "Screen.Supplies.Daily",
      isOn: rules.food || rules.water,
      blocks: [
        needs(figures),
        [
          phrase("Screen.Supplies.Skin", { amount: formatAmount("water", SKIN_PINTS * PINT) }),
          rules.trackSupplies ? "Screen.Supplies.Tracked" : "Screen.Supplies.Untracked",
          "Screen.Supplies.Rest",
        ],
      ],
    },
    { title: "Screen.Supplies.Thirst", isOn: rules.water, blocks: thirst(figures) },
    { title: "Screen.Supplies.Hunger", isOn: rules.food, blocks: hunger(figures) },
    {
      title: "Screen.Supplies.Berries",
      isOn: rules.goodberries,
      blocks: [
        "Screen.Supplies.Sickness",
        byModifier(["Screen.Supplies.Sick", ...firstLevels("goodberries", figures)]),
      ],
    },
    {
      title: "Screen.Supplies.Foraging",
      blocks: [phrase("Screen.Supplies.Forage", { food: diceIn("food", find), water: diceIn("water", find) })],
    },
    rules.trackSupplies && {
      title: "Screen.Supplies.Magic",
      blocks: [
        [
          phrase("Screen.Supplies.Goodberry", { berries: formatAmount("berries", figures.goodberries) }),
          "Screen.Supplies.CreateFood",
          "Screen.Supplies.CreateWater",
        ],
      ],
    },
  ];
};
