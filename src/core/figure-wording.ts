import { formatFeet } from "../adapter/dnd5e";
import { FIGURE_NAMES, FIGURE_TABLE, type FigureName, type Figures, type Unit } from "../rules/figures";
import { asFraction } from "../rules/fraction";
import type { PhraseData } from "../rules/phrase";
import { figures } from "./figures";
import { formatAmount, toShown, unitName } from "./units";
import { say } from "./wording";

const inLocale = (value: number, options?: Intl.NumberFormatOptions) => value.toLocaleString(game.i18n.lang, options);
const spanOf = (unit: string) => (value: number) => inLocale(value, { style: "unit", unit, unitDisplay: "long" });

const WORDS: Record<Unit, (value: number) => string> = {
  feet: formatFeet,
  miles: (value) => `${inLocale(toShown("miles", value), { maximumFractionDigits: 1 })} ${unitName("miles")}`,
  food: (value) => formatAmount("food", value),
  water: (value) => formatAmount("water", value),
  hours: spanOf("hour"),
  minutes: spanOf("minute"),
  days: spanOf("day"),
  gp: (value) => say("Figures.Gold", { gp: inLocale(value) }),
  share: asFraction,
  plain: inLocale,
};

/** A figure with its unit, in the world's own units: "8 hours", "1/4", "1.5 m". */
export function figureText(name: FigureName, from: Figures = figures()): string {
  const [row, value] = [FIGURE_TABLE[name], from[name]];
  return "unit" in row ? WORDS[row.unit](Number(value)) : say(`Figures.Choice.${value}`);
}

/** For wording whose placeholders are named after figures, such as "{marchAfterHours}". */
export function sayWithFigures(key: string, data: PhraseData = {}, from: Figures = figures()): string {
  const wording = game.i18n.localize(`GRIT.${key}`);
  const named = FIGURE_NAMES.filter((name) => wording.includes(`{${name}}`));
  return say(key, { ...Object.fromEntries(named.map((name) => [name, figureText(name, from)])), ...data });
}
