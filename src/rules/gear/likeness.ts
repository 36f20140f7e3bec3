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

/**
 * What an item may be. People make one gem by copying another, which keeps its identifier, so a name that plainly says
 * something is believed first, and no gem goes by its identifier.
 */
export function thingsItMayBe({ name, aliases = [], identifier = "" }: Carried): Thing[] {
  const [own, filed] = [thingOf(name), thingOf(identifier.replaceAll("-", " "))];
  const others = [...aliases.map(thingOf), ...(identifier && !isGem(filed) ? [filed] : [])];
  return [own, ...others.filter((other) => !isRecognised(own) || isSameThing(own, other))];
}

/** Two words with one root, as "diamanti" and "Diamante" have. Some languages write no spaces at all. */
const isAkin = (a: string, b: string) =>
  /^[\p{Script=Latin}\p{Script=Cyrillic}]/u.test(a) ? a.slice(0, 4) === b.slice(0, 4) : b.includes(a);

/** The words of an item's name that its line has too, and the share of the name that they are. */
function overlap({ label, focus }: Material, name: string) {
  const line = wordsOf(`${label} ${focus ? formsOfFocus(focus) : ""}`);
  const own = wordsOf(name.replace(/\(.*/s, "")).filter((word) => word.length > 3 || !/^[a-zа-я]+$/.test(word));
  const count = own.filter((word) => line.some((other) => isAkin(word, other))).length;
  return { count, share: count / Math.max(1, own.length) };
}

/** Above 0 for an item whose name has something of the line's. It orders the offers, and decides nothing. */
export function resemblance(material: Material, { name, aliases = [], identifier = "" }: Carried): number {
  const scores = [name, identifier, ...aliases].map((each) => overlap(material, each));
  return Math.max(...scores.map(({ count, share }) => count + share));
}

/** Whether an item will do with no question. What is used up must surely be the thing; what is kept may be a good guess. */
export function answersTo(material: Material, item: Carried): boolean {
  const { consumed, focus, things, clues } = material;
  if (consumed && (item.valued || item.isWorn)) return false;
  if (focus) return servesAs(item.focus, focus) && (!consumed || !!focusNamed(item.name));
  const carried = thingsItMayBe(item);
  const isNamed = (wanted: Thing) =>
    carried.some((thing) => isSameThing(wanted, thing, item.filedAsGem) && !(consumed && areToldApart(wanted, thing)));
  if (consumed || things.some(isNamed)) return things.some(isNamed);
  if (things.length === 0) return overlap(material, item.name).share >= 0.5;
  const nouns = [...carried.flatMap(({ noun, words }) => [noun, words.at(-1)]), item.focus && "focus"];
  return (
    !!material.isAnything || things.some(({ noun }) => noun === item.kind) || clues.some((clue) => nouns.includes(clue))
  );
}
