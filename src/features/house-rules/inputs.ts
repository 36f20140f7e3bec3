import * as v from "valibot";
import { parseField } from "../../core/refusal";
import { amount, choiceOf, optionsOf, wholeAmount } from "../../core/schemas";
import { fromShown, toShown, type Measure } from "../../core/units";
import { FIGURE_NAMES, FIGURE_TABLE, type FigureName, type Figures, type Quantity } from "../../rules/figures";
import { asFraction, readShare } from "../../rules/fraction";
import type { Switches } from "../../rules/presets";
import { SWITCH_NAMES } from "../../rules/switches";

/** Figures and switches as macros, files and people give them. */

const asShare = v.transform((input: unknown) => (typeof input === "string" ? (readShare(input) ?? input) : input));

const quantitySchema = ({ least, most, unit, isWhole, step }: Quantity) =>
  v.pipe(
    v.unknown(),
    unit === "share" ? asShare : v.transform((input: unknown) => input),
    (isWhole ? wholeAmount : amount)(least, most),
    v.check((value) => !step || value % step === 0, "Figures.NotSquares"),
  );

function schemaOf(name: FigureName): v.GenericSchema {
  const row = FIGURE_TABLE[name];
  return "choices" in row ? choiceOf(row.choices) : quantitySchema(row);
}

const someOf = <Values>(names: string[], schemaFor: (name: never) => v.GenericSchema) =>
  optionsOf(
    Object.fromEntries(names.map((name) => [name, v.exactOptional(schemaFor(name as never))])),
  ) as v.GenericSchema as v.GenericSchema<Partial<Values>>;

export const figuresSchema = someOf<Figures>(FIGURE_NAMES, schemaOf);
export const switchesSchema = someOf<Switches>(SWITCH_NAMES, () => v.boolean());

const MEASURES: readonly string[] = ["feet", "miles", "food", "water"] satisfies Measure[];

export function measureOf(name: FigureName): Measure | null {
  const row = FIGURE_TABLE[name];
  return "unit" in row && MEASURES.includes(row.unit) ? (row.unit as Measure) : null;
}

/** A figure as its field shows it, in the world's own units. */
export function asField(name: FigureName, value: Figures[FigureName]): string {
  const [row, measure] = [FIGURE_TABLE[name], measureOf(name)];
  if (typeof value === "string") return value;
  if (measure) return String(toShown(measure, value));
  return "unit" in row && row.unit === "share" ? asFraction(value) : String(value);
}

/** The figure that a field holds, or a refusal. Metres are rounded to the nearest foot, or square. */
export function fromField(name: FigureName, text: string): Figures[FigureName] {
  const [row, measure] = [FIGURE_TABLE[name], measureOf(name)];
  if (!measure || "choices" in row || toShown(measure, 1) === 1)
    return parseField(name, schemaOf(name), text) as Figures[FigureName];
  const shown = parseField(name, amount(toShown(measure, row.least), toShown(measure, row.most)), text);
  const { step = 1 }: Quantity = row;
  const value = Math.clamp(fromShown(measure, shown), row.least, row.most);
  return row.isWhole ? Math.round(value / step) * step : value;
}
