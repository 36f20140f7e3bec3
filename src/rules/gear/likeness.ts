import type { Figures } from "../figures";
import { focusNamed, formsOfFocus, servesAs, type FocusKind } from "./focus";
import type { Material } from "./materials";
import type { Stack } from "./spending";
import { areToldApart, isGem, isRecognised, isSameThing, thingOf, wordsOf, type Thing } from "./things";

/** How sure it is that an item is what a spell names. */

/** An item in the caster's inventory, at any depth. A price of 0 is one that is not known. */
export interface Carried extends Stack {
  id: string;
  name: string;
  /** Its name before it was translated, or in the compendium that it came from. */
  aliases?: string[];
  identifier?: string;
  /** What dnd5e files it as, such as "weapon". */
  kind?: string;
  /** Weapons, armor, containers and magic items are never used up unless someone has chosen them. */
  valued: boolean;
  /** It would go on protecting or serving at a quantity of 0, so it is never used up. */
  isWorn?: boolean;
  filedAsGem: boolean;
  focus?: FocusKind;
}

/** People make one gem by copying another, which keeps its identifier and flags. So its name must still fit. */
function fitsName(other: Thing, name: string): boolean {
  if (!isGem(other)) return true;
  const isLonger = name.trim().length > other.noun.length + 2;
  return wordsOf(name).some((word) => word.startsWith(other.noun.slice(0, 4))) && isLonger === other.powder;
}

/** What an item may be: what its name says, and what it was called in English unless its name plainly says otherwise. */
export function thingsItMayBe({ name, aliases = [], identifier = "" }: Carried): Thing[] {
  const own = thingOf(name);
  if (isRecognised(own)) return [own];
  const others = [...aliases, identifier.replaceAll("-", " ")].filter(Boolean).map(thingOf);
  return [own, ...others.filter((other) => fitsName(other, name))];
}

/** From 0 to 1: how nearly two words are one, as "diamanti" and "Diamante" are. Some languages write no spaces at all. */
function kinship(own: string, other: string): number {
  if (!/^[\p{Script=Latin}\p{Script=Cyrillic}]/u.test(own)) return Number(other.includes(own));
  let shared = 0;
  while (shared < own.length && own[shared] === other[shared]) shared++;
  return shared >= Math.max(4, Math.min(own.length, other.length) - 2)
    ? shared / Math.max(own.length, other.length)
    : 0;
}

/** How much of an item's name its line has too: in words, and as a share of the name. */
function overlap({ label, focus }: Material, name: string) {
  const line = wordsOf(`${label} ${focus ? formsOfFocus(focus) : ""}`);
  const own = wordsOf(name.replace(/\(.*/s, "")).filter((word) => word.length > 3 || !/^[a-zа-я]+$/.test(word));
  const words = own.reduce((sum, word) => sum + Math.max(0, ...line.map((other) => kinship(word, other))), 0);
  return { words, share: words / Math.max(1, own.length) };
}

/** Above 0 for an item whose name has something of the line's. It only orders the offers. */
export function resemblance(material: Material, { name, aliases = [], identifier = "" }: Carried): number {
  const scores = [name, identifier, ...aliases].map((each) => overlap(material, each));
  return Math.max(...scores.map(({ words, share }) => words + share));
}

/** Nearly all of the item's name is in the line. */
export const looksRight = (material: Material, { name }: Carried) => overlap(material, name).share >= 0.7;

/** What is used up must surely be the thing. An old name is believed only while the price is that of the thing, too. */
function isSurely(material: Material, item: Carried, figures: Figures): boolean {
  if (item.valued || item.isWorn) return false;
  if (material.focus) return servesAs(focusNamed(item.name), material.focus);
  const isRepriced = item.copper > material.copper * figures.componentWasteFactor;
  const carried = thingsItMayBe(item).slice(0, isRepriced ? 1 : undefined);
  return material.things.some((wanted) =>
    carried.some(
      (thing) => isSameThing(wanted, thing, item.filedAsGem) && !areToldApart(wanted, thing, material.label),
    ),
  );
}

/** What is kept may be a good guess. */
function willDo(material: Material, item: Carried): boolean {
  const { focus, things, clues, isAnything = false } = material;
  if (focus) return servesAs(item.focus, focus);
  if (things.length === 0) return looksRight(material, item);
  const carried = thingsItMayBe(item);
  const nouns = [...carried.flatMap(({ noun, words }) => [noun, words.at(-1)]), item.focus && "focus"];
  const isNamed = (wanted: Thing) =>
    wanted.noun === item.kind || carried.some((thing) => isSameThing(wanted, thing, item.filedAsGem));
  return isAnything || things.some(isNamed) || clues.some((clue) => nouns.includes(clue));
}

/** Whether an item is what a spell names, with no question. */
export const answersTo = (material: Material, item: Carried, figures: Figures) =>
  material.consumed ? isSurely(material, item, figures) : willDo(material, item);
