import { PINT, type SupplyKind } from "./supplies";

export interface Supply {
  kind: SupplyKind | "both";
  /** What one use, or one item that has no uses, is worth. */
  worth: number;
  /** For what is both, whose `worth` is in food: the gallons, where they are not the same number. */
  water?: number;
  /** It is so many days' worth, however much a day needs. */
  inDays?: boolean;
  /** A waterskin, which is never used up. */
  skin?: boolean;
}

const PATTERNS: [RegExp, Supply][] = [
  [/\brations?\b/, { kind: "food", worth: 1, inDays: true }],
  [/\b(good ?berr(y|ies)|magical berries)\b/, { kind: "berries", worth: 1 }],
  [/\bwater ?skins?\b/, { kind: "water", worth: PINT, skin: true }],
  [/^(fresh |drinking )?water( fresh)? (1 )?gallons?$/, { kind: "water", worth: 1 }],
  [/^(fresh |drinking )?water( fresh)?( (1 )?pints?)?$/, { kind: "water", worth: PINT }],
];

/** Knows dnd5e's own supplies by identifier, which outlasts renaming, and imported ones by name. */
export function recognise(identifier: string, name: string): Supply | null {
  for (const text of [identifier, name]) {
    const words = text.toLowerCase().replace(/[^a-z\d]+/g, " ");
    const match = PATTERNS.find(([pattern]) => pattern.test(words.trim()));
    if (match) return match[1];
  }
  return null;
}

const FARE = new RegExp(
  String.raw`\b(food|meal|provision|feed|fodder|bread|loaf|loave|biscuit|hardtack|cake|pie|cheese|meat|jerky|sausage|ham|fish|` +
    String.raw`stew|soup|egg|fruit|apple|nut|mushroom|honey|\w*berry|\w*berrie|(?<!holy )water|canteen|wineskin|ale|beer|wine|mead|` +
    String.raw`cider|milk|tea)s?\b`,
  "i",
);

/** Whether a name is worth asking about. Nothing is eaten on this guess. */
export const soundsLikeFare = (name: string) => FARE.test(name);
