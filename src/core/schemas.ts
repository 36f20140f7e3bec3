import * as v from "valibot";
import type { RollResult } from "../rules/roll";

/**
 * The constraints that the module's schemas share. They are built on valibot's one general check: each of its special
 * ones would add a few hundred bytes to a bundle with a size limit. A message is a wording key.
 */

/** The wording can quote `expected`. */
const check = <T>(test: (value: T) => boolean, message: string, expected: string | number = "") => ({
  ...v.check(test, message),
  expects: String(expected),
});

export const between = (least: number, most: number) =>
  v.pipe(
    v.number("Error.Number"),
    check((value: number) => value >= least && value <= most, "Error.Range", `${least} – ${most}`),
  );

export const wholeBetween = (least: number, most: number) =>
  v.pipe(between(least, most), check<number>(Number.isInteger, "Error.Whole"));

export const finite = v.pipe(v.number(), check<number>(Number.isFinite, "Error.Invalid"));
export const positive = v.pipe(
  finite,
  check((value: number) => value > 0, "Error.Invalid"),
);

export const textUpTo = (most: number) =>
  v.pipe(
    v.string(),
    check((text: string) => text.length <= most, "Error.TooLong", most),
  );

/** Counted before any entry is read, so that an oversized list is refused at once. */
export const listUpTo = <S extends v.GenericSchema>(entry: S, most: number, whenEmpty?: string) =>
  v.pipe(
    v.unknown(),
    check((list) => !Array.isArray(list) || list.length <= most, "Error.TooMany", most),
    check((list) => !Array.isArray(list) || list.length > 0 || !whenEmpty, whenEmpty ?? ""),
    v.array(entry),
  ) as v.GenericSchema<v.InferInput<S>[], v.InferOutput<S>[]>;

/** A tag that tells the members of a union apart. */
export const tag = <const T extends string>(name: T) => v.picklist([name]);

/** One of a list of lower-case words, however it was capitalised or padded. */
export const choiceOf = <const T extends readonly string[]>(options: T) =>
  v.pipe(
    v.string(),
    v.transform((text) => text.trim().toLowerCase()),
    v.picklist(options, "Error.Choice"),
  );

/** An object of options, in which a typo must not pass for the default. */
export function optionsOf<E extends v.ObjectEntries>(entries: E) {
  const known = v.object(entries);
  const strangerIn = (input: unknown) => Object.keys(input ?? {}).find((key) => !Object.hasOwn(entries, key));
  const unknown = v.rawCheck(({ dataset: { value }, addIssue }) => {
    const key = typeof value === "object" && strangerIn(value);
    if (key)
      addIssue({ message: "Error.Unknown", path: [{ type: "unknown", origin: "key", input: value, key, value }] });
  });
  return v.pipe(v.unknown(), unknown, known) as v.GenericSchema<
    v.InferInput<typeof known>,
    v.InferOutput<typeof known>
  >;
}

export const rollSchema = v.object({
  total: finite,
  formula: textUpTo(500),
  faces: listUpTo(v.number(), 8),
  mode: v.picklist(["advantage", "normal", "disadvantage"]),
  visibility: v.picklist(["public", "gm", "blind", "self"]),
  userId: textUpTo(16),
}) satisfies v.GenericSchema<RollResult>;
