/** What a name means, so that a spell's "powdered rubies" and a sheet's "Component: Ruby Dust (fine)" can meet. */

const stem = (word: string) =>
  word
    .replace(/ies$/, "y")
    .replace(/(?<=x|z|ch|sh|ss)es$|(?<![su])s$/, "")
    .replace(/(?<=\p{L}{4})(ed|ing)$/u, "");

const written = (text: string): string[] =>
  text
    .normalize("NFD")
    .replace(/\p{M}|['’]s\b/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

export const wordsOf = (text: string) => written(text).map(stem);
const table = (words: string) => new Set(wordsOf(words));

const GEMS = table("agate amber amethyst diamond emerald garnet jacinth jade onyx opal pearl ruby sapphire topaz");
const ANY_GEM = table("gem gemstone jewel");
/** A ring of gold is not a ring of platinum, nor is plain water holy. */
const QUALITIES = new Set([...GEMS, ...table("gold silver platinum ivory holy")]);
const POWDERS = table("dust powder crushed ground");
/** Goods of which a part can be used. */
const BULK = table("incense ink oil sulfur sulphur unguent ointment herb chalk charcoal salt water");
/** How a thing is packed, counted or filed, which says nothing of what it is. */
const PACKING = table(`a an the some other spell material component bit block bottle flask jar bag pouch vial pinch
  piece stick stone pair set sprinkle sprinkling measure composed small large tiny lb oz ounce x gp worth loot treasure
  dram drop dash dab smear lump chunk handful fistful spoonful thimbleful pound pint dose portion quantity amount
  bundle packet sachet phial ampoule`);
/** Praise, which makes nothing another thing. */
const GRADES = table(
  "flawless perfect fine rare raw rough cut uncut polished pure clear brilliant precious special expensive",
);
const COLOURS = table("black white red blue green yellow pink purple");
const LINKS = table("of and or for one any");

export interface Thing {
  /** The noun that says what it is: a diamond ring is a ring, and a ring of gold is too. */
  noun: string;
  words: string[];
  /** The words that tell it from others of its kind: "troll" in "Troll Blood (fresh)". */
  markers: string[];
  powder: boolean;
  plural: boolean;
}

export function thingOf(name: string): Thing {
  const all = written(name);
  const isMeant = (word: string) => !PACKING.has(stem(word)) && !POWDERS.has(stem(word));
  // What follows a comma, a bracket or "of" only describes the thing, unless nothing came before: "Vial of Ink".
  const parts = name
    .split(/[,:;([]|\s[-–—]\s|\b(?:of|for|worth|with|containing|in|on)\b/i)
    .map((part) => written(part).filter(isMeant));
  const noun = parts.find((part) => part.length > 0)?.at(-1) ?? all.at(-1) ?? "";
  const words = all.map(stem);
  // "Gem: Diamond" is a diamond.
  const gem = ANY_GEM.has(stem(noun)) ? words.find((word) => GEMS.has(word)) : undefined;
  const title = wordsOf(name.split(/[,;([]|\s[-–—]\s|\b(?:for|worth)\b/i)[0] ?? "");
  const isMarker = (word: string) => ![PACKING, POWDERS, LINKS, ANY_GEM, GRADES].some((set) => set.has(word));
  return {
    noun: gem ?? stem(noun),
    words,
    markers: title.filter((word) => word !== (gem ?? stem(noun)) && isMarker(word)),
    powder: words.some((word) => POWDERS.has(word)),
    plural: (noun.endsWith("s") && stem(noun) !== noun) || all.includes("pair"),
  };
}

export const isGem = ({ noun }: Thing) => GEMS.has(noun) || ANY_GEM.has(noun);
export const isPrecious = ({ words }: Thing) => words.some((word) => QUALITIES.has(word) && word !== "holy");
export const isDivisible = ({ noun, powder }: Thing) => powder || BULK.has(noun);

/** Whether what is carried is what is wanted. `filedAsGem` covers the gems that the table above leaves out. */
export function isSameThing(wanted: Thing, carried: Thing, filedAsGem = false): boolean {
  if (wanted.powder !== carried.powder) return false;
  if (ANY_GEM.has(wanted.noun)) return filedAsGem || isGem(carried);
  const hasQualities = wanted.words.every((word) => !QUALITIES.has(word) || carried.words.includes(word));
  return wanted.noun === carried.noun && hasQualities;
}

/** Whether an item or the line that wants it says something that the other does not: a Fake Diamond, or plain Blood for dragon blood. */
export function areToldApart(wanted: Thing, carried: Thing, line: string): boolean {
  const lacking = wanted.markers.filter((word) => !carried.words.includes(word));
  const extra = carried.markers.filter((word) => !wordsOf(line).includes(word));
  // Sheets say "Incense" for "burning incense".
  if (lacking.length > 0) return extra.length > 0 || !(isGem(wanted) || BULK.has(wanted.noun));
  return extra.some((word) => !COLOURS.has(word));
}

const KNOWN = [QUALITIES, ANY_GEM, POWDERS, BULK];

/** Whether a name says, in English, that it is a gem, a metal, a powder or the like. */
export const isRecognised = ({ words }: Thing) => words.some((word) => KNOWN.some((set) => set.has(word)));

const ENGLISH = /\b(the|of|and|worth|which|with|each|one|costs?|costing|valued|least|consumed|consumes|spell)\b/i;

/** Only an English line is read for what it names. A short one may have no word but the thing's own. */
export const isEnglish = (text: string) =>
  ENGLISH.test(text) ||
  (/\p{L}/u.test(text) && wordsOf(text).every((word) => [...KNOWN, PACKING].some((set) => set.has(word))));
