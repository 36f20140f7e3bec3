import { thingOf, wordsOf } from "./things";

/** Each kind of focus: what it is called, and the forms that it takes. Few of dnd5e's own carry the focus property. */
const FOCUSES = {
  holy: { title: /\bholy symbol\b|\bsymbol holy\b/, forms: ["amulet", "emblem", "reliquary"] },
  arcane: { title: /\barcane focus\b/, forms: ["crystal", "orb", "rod", "staff", "wand"] },
  druidic: { title: /\bdruid(ic)? focus\b/, forms: ["sprig of mistletoe", "totem", "wooden staff", "yew wand"] },
  /** A bard's. */
  instrument: { title: /\bmusical instrument\b/, forms: [] },
  pouch: { title: /\bcomponent (pouch|bag)\b/, forms: [] },
  any: { title: /\b(spellcast|spell) focus\b/, forms: [] },
} satisfies Record<string, { title: RegExp; forms: string[] }>;

export type FocusKind = keyof typeof FOCUSES;

const KINDS = Object.keys(FOCUSES) as FocusKind[];
const plain = (text: string) => wordsOf(text).join(" ");

/** The kind of focus that a text calls by its title. */
export const focusNamed = (text: string) => KINDS.find((kind) => FOCUSES[kind].title.test(plain(text)));

export interface FocusClues {
  name: string;
  identifier: string;
  /** Its English names, where it has been translated or renamed, and what an importer calls its kind. */
  aliases?: string[];
  /** A magic item's text, which may be the only place that calls it a focus. */
  description?: string;
  /** It has dnd5e's focus property. */
  marked: boolean;
  instrument: boolean;
}

/** A form counts only as a whole name, brackets aside: an Amulet of Health is no holy symbol. */
export function focusKindOf({
  name,
  identifier,
  aliases = [],
  description = "",
  marked,
  instrument,
}: FocusClues): FocusKind | undefined {
  const names = [name, identifier, ...aliases].map((each) => plain(each.replace(/\(.*/s, "")));
  const byForm = KINDS.find((kind) => FOCUSES[kind].forms.some((form) => names.includes(plain(form))));
  const known =
    [name, identifier, ...aliases].map(focusNamed).find(Boolean) ?? byForm ?? (instrument ? "instrument" : undefined);
  return known ?? (marked || thingOf(name).noun === "focus" ? "any" : focusNamed(description));
}

/** A focus of no known kind, such as a shield that is marked as one, may be of any. A pouch is no focus. */
export const servesAs = (carried: FocusKind | undefined, wanted: FocusKind) =>
  carried !== undefined && (carried === wanted || (carried !== "pouch" && [carried, wanted].includes("any")));

/** The words that a focus of this kind often has in its name. */
export const formsOfFocus = (kind: FocusKind): string => FOCUSES[kind].forms.join(" ");
