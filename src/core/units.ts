import { say } from "./wording";

/**
 * The module reckons in miles, feet, pounds and gallons, and shows the world's own units. The factors are the rounded
 * ones of dnd5e's party sheet and inventory. It has no gallon: here a waterskin holds 2 litres.
 */
const UNITS = {
  miles: ["length", "mile", "kilometer", 5 / 3],
  feet: ["length", "foot", "meter", 0.3],
  food: ["weight", "pound", "kilogram", 0.4],
  water: ["volume", "gallon", "liter", 4],
  berries: ["weight", "", "", 1],
} as const;

export type Measure = keyof typeof UNITS;

const isMetric = (measure: Measure) => ["m", "kg", "liter"].includes(dnd5e.utils.defaultUnits(UNITS[measure][0]));
const factorOf = (measure: Measure) => (isMetric(measure) ? UNITS[measure][3] : 1);

export const toShown = (measure: Measure, value: number) => Number((value * factorOf(measure)).toFixed(3));
export const fromShown = (measure: Measure, value: number) => Number((value / factorOf(measure)).toFixed(6));

export function formatAmount(measure: Measure, value: number): string {
  if (measure === "berries") return say("Supplies.Berries", { count: value });
  const unit = UNITS[measure][isMetric(measure) ? 2 : 1];
  const maximumFractionDigits = measure === "miles" ? 0 : 2;
  return toShown(measure, value).toLocaleString(game.i18n.lang, { style: "unit", unit, maximumFractionDigits });
}

/** "mi", "kg". */
export const unitName = (measure: Measure) => formatAmount(measure, 0).replace("0", "").trim();
