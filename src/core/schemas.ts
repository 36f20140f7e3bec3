import * as v from "valibot";
import type { RollResult } from "../rules/roll";
import { isAmbiguousNumber, readNumber } from "../rules/typed-number";

/** The constraints that the module's schemas share. A message is a wording key. */

/** Gives the wording its `{expected}`. Valibot's own, such as ">=0", names one end of a range and is not for people. */
const expecting = <Rule extends object>(expects: string | number, rule: Rule): Rule => ({
  ...rule,
  expects: String(expects),
});

function whyNoNumber({ input }: v.NumberIssue): string {
  if (typeof input === "string" && isAmbiguousNumber(input)) return "Error.Ambiguous";
  return input === null || input === "" || Number.isNaN(input) ? "Error.NoNumber" : "Error.Number";
}

const rangeOf = (least: number, most: number, unit = "") => `${least} – ${most} ${unit}`.trim();

export function between(least: number, most: number, unit?: string) {
  const range = rangeOf(least, most, unit);
  return v.pipe(
    expecting(range, v.number(whyNoNumber)),
    expecting(range, v.minValue<number, number, string>(least, "Error.Range")),
    expecting(range, v.maxValue<number, number, string>(most, "Error.Range")),
  );
}

export const wholeBetween = (least: number, most: number) =>
  v.pipe(between(least, most), expecting(rangeOf(least, most), v.integer<number, string>("Error.Whole")));

export const finite = v.pipe(v.number(), v.finite());
export const positive = v.pipe(finite, v.gtValue(0));

/** "1,5" and " 8 " become numbers. Anything else is left for a schema to refuse. */
export const typed = (input: unknown): unknown =>
  typeof input === "string" ? (readNumber(input) ?? input.trim()) : input;

/** Also takes the number as text. */
export const asTyped = <S extends v.GenericSchema<number>>(schema: S) =>
  v.pipe(v.unknown(), v.transform(typed as () => number), schema);

export const textUpTo = (most: number) =>
  v.pipe(v.string(), expecting(most, v.maxLength<string, number, string>(most, "Error.TooLong")));

/** Counted before any entry is read, so that an oversized list is refused at once. */
export const listUpTo = <S extends v.GenericSchema>(entry: S, most: number, whenEmpty?: string) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray),
    expecting(most, v.maxLength<unknown[], number, string>(most, "Error.TooMany")),
    v.minLength(whenEmpty ? 1 : 0, whenEmpty),
    v.array(entry),
  ) as v.GenericSchema<v.InferInput<S>[], v.InferOutput<S>[]>;

/** One of a list of lower-case words, however it was capitalised or padded. */
export const choiceOf = <const T extends readonly string[]>(options: T) =>
  v.pipe(
    v.string(),
    v.transform((text) => text.trim().toLowerCase()),
    v.picklist(options, "Error.Choice"),
  );

/** An object of options, in which a typo must not pass for the default. */
export function optionsOf<E extends v.ObjectEntries>(entries: E) {
  const values = v.object(entries);
  // The names come first: a misspelt option is the fault to report, and not the one that is missing because of it.
  const names = v.strictObject(
    Object.fromEntries(Object.keys(entries).map((name) => [name, v.optional(v.unknown())])),
    ({ expected }) => (expected === "never" ? "Error.Unknown" : "Error.Invalid"),
  );
  return v.pipe(names as v.GenericSchema, values as v.GenericSchema) as v.GenericSchema<
    v.InferInput<typeof values>,
    v.InferOutput<typeof values>
  >;
}

export const rollSchema = v.object({
  total: finite,
  formula: textUpTo(500),
  faces: listUpTo(v.number(), 8),
  natural: v.optional(finite),
  mode: v.picklist(["advantage", "normal", "disadvantage"]),
  visibility: v.picklist(["public", "gm", "blind", "self"]),
  userId: textUpTo(16),
}) satisfies v.GenericSchema<RollResult>;

export const amount = (least: number, most: number) => asTyped(between(least, most));

export const wholeAmount = (least: number, most: number) => asTyped(wholeBetween(least, most));
