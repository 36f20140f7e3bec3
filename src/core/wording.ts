import type { Phrase, PhraseData } from "../rules/phrase";

/** Slow to make, and the language changes only with a reload. */
let plurals: Intl.PluralRules | undefined;

/**
 * The plain text for a key under `GRIT`. With a `count`, a key that has `one` and `other` forms takes the one that fits.
 * The result may hold users' names: escape it before it becomes HTML. Templates do so by themselves.
 */
export function say(what: string | Phrase, data: PhraseData = {}): string {
  if (typeof what !== "string") return say(what.key, what.data);
  let key = `GRIT.${what}`;
  if (typeof data.count === "number" && game.i18n.has(`${key}.other`)) {
    plurals ??= new Intl.PluralRules(game.i18n.lang);
    const form = `${key}.${plurals.select(data.count)}`;
    key = game.i18n.has(form) ? form : `${key}.other`;
  }
  const values = Object.entries(data).map(([name, value]): [string, string] => [
    name,
    typeof value === "object" ? say(value) : String(value),
  ]);
  return game.i18n.format(key, Object.fromEntries(values));
}

/** "Bryn, Pip and Sylvi". */
export const listOf = (items: Iterable<string>) => game.i18n.getListFormatter().format(items);

export const signed = (value: number) => (value < 0 ? String(value) : `+${value}`);

/** Never rounds a chance to "impossible" or "certain". */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}
