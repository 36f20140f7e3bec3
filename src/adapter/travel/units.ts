import { system } from "../dnd5e";

/** The module reckons in miles, feet, pounds and gallons, and shows the world's own units. */
export type Measure = "miles" | "feet" | "food" | "water";

/** Rounded, as dnd5e's own conversions are: a waterskin holds 2 litres. */
const LITRES_PER_GALLON = 4;

function unitFor(measure: Measure): { unit: string; factor: number } {
  const { utils } = system();
  if (measure === "water") {
    const metric = utils.defaultUnits("volume") === "liter";
    return metric ? { unit: "liter", factor: LITRES_PER_GALLON } : { unit: "gallon", factor: 1 };
  }
  if (measure === "food") {
    const metric = utils.defaultUnits("weight") === "kg";
    return metric ? { unit: "kilogram", factor: utils.convertWeight(1, "lb", "kg") } : { unit: "pound", factor: 1 };
  }
  if (utils.defaultUnits("length") !== "m") return { unit: measure === "miles" ? "mile" : "foot", factor: 1 };
  if (measure === "miles") return { unit: "kilometer", factor: utils.convertLength(1, "mi", "km") };
  return { unit: "meter", factor: utils.convertLength(1, "ft", "m") };
}

export const toShown = (measure: Measure, value: number) => Number((value * unitFor(measure).factor).toFixed(3));
export const fromShown = (measure: Measure, value: number) => Number((value / unitFor(measure).factor).toFixed(6));

function formatter(measure: Measure) {
  const maximumFractionDigits = measure === "miles" ? 0 : 2;
  return new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit: unitFor(measure).unit, maximumFractionDigits });
}

export const formatAmount = (measure: Measure, value: number) => formatter(measure).format(toShown(measure, value));

/** "mi", "kg". */
export const unitName = (measure: Measure) =>
  formatter(measure)
    .formatToParts(2)
    .find(({ type }) => type === "unit")?.value ?? "";
