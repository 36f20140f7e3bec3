import { FIGURES } from "../figures";
import { servesAs, type FocusKind } from "./focus";
import type { Material, Requirement } from "./materials";
import { COPPER_PER_GOLD } from "./prices";
import { remainderOf, takePieces, takeWorth, type Share, type Stack } from "./spending";
import { isDivisible, isSameThing, thingOf } from "./things";

/** An item in the caster's inventory, at any depth. A price of 0 is one that is not known. */
export interface Carried extends Stack {
  id: string;
  name: string;
  /** Weapons, armor and magic items are never used up unless someone has chosen them. */
  valued: boolean;
  filedAsGem: boolean;
  focus?: FocusKind;
}

/** An earlier answer to "use this item". It goes by name, so that it also holds for the next one that is bought. */
export interface Choice {
  material: string;
  item: string;
}

export interface Supplied {
  material: Material;
  shares: Share<Carried>[];
  /** One of the items is there by an earlier choice. */
  chosen: boolean;
}

export interface ComponentVerdict {
  supplied: Supplied[];
  missing: Requirement[];
  /** There are materials for a focus to stand in for, and no focus. This never stops the cast. */
  lacksFocus: boolean;
}

export function answersTo(material: Material, item: Carried): boolean {
  if (material.focus) return servesAs(item.focus, material.focus);
  if (material.consumed && item.valued) return false;
  const thing = thingOf(item.name);
  const nouns = [thing.noun, thing.words.at(-1), item.focus && "focus"];
  if (material.clues.some((clue) => nouns.includes(clue))) return true;
  return material.things.some((wanted) => isSameThing(wanted, thing, item.filedAsGem));
}

const isChosen = (material: Material, item: Carried, choices: Choice[]) =>
  choices.some((choice) => choice.material === material.label && choice.item === item.name);

function supply(material: Material, stock: Carried[], choices: Choice[]): Supplied | null {
  const { copper, count } = material;
  const stacks = stock.flatMap((item) => {
    if (item.quantity < 1) return [];
    // Whoever chose an item with no price has vouched for it.
    if (isChosen(material, item, choices)) return { ...item, copper: item.copper || copper };
    return answersTo(material, item) ? item : [];
  });
  const piecesIn = (item: Carried) => {
    if (material.focus || copper === 0) return count;
    return Math.min(thingOf(item.name).plural ? count : 1, Math.floor(item.copper / copper));
  };
  const shares = material.pooled
    ? takeWorth(stacks, copper, (item) => isDivisible(thingOf(item.name)))
    : takePieces(stacks, count, piecesIn);
  return shares && { material, shares, chosen: shares.some(({ stack }) => isChosen(material, stack, choices)) };
}

const isCostly = ({ copper }: Material) => copper >= FIGURES.focusCoversUnder * COPPER_PER_GOLD;

/** What a cast would use. No item serves as two materials. */
export function judgeComponents(needs: Requirement[], inventory: Carried[], choices: Choice[] = []): ComponentVerdict {
  const costly = needs.filter((need) => need.every(isCostly));
  const wantsFocus = costly.length === 0 || costly.length < needs.length;
  const hasFocus = inventory.some(({ focus }) => focus);
  const verdict: ComponentVerdict = { supplied: [], missing: [], lacksFocus: wantsFocus && !hasFocus };
  let stock = inventory;
  for (const need of costly) {
    // A chosen item stands in only while the real thing is lacking.
    const found = need.map((material) => supply(material, stock, []) ?? supply(material, stock, choices)).find(Boolean);
    if (!found) verdict.missing.push(need);
    else {
      verdict.supplied.push(found);
      const left = found.shares.map(remainderOf);
      stock = stock.map((item) => left.find(({ id }) => id === item.id) ?? item);
    }
  }
  return verdict;
}

/** The items that would meet a material if they were chosen for it, the likeliest first. */
export function standInsFor(material: Material, inventory: Carried[], choices: Choice[]): Carried[] {
  const known = inventory.filter((item) => answersTo(material, item) || isChosen(material, item, choices));
  const rank = (item: Carried) => (known.includes(item) ? 0 : 1 + Number(item.valued) * 2 + Number(!item.copper));
  function wouldDo(item: Carried) {
    const stock = inventory.filter((other) => other.name === item.name || known.includes(other));
    const found = supply(material, stock, [...choices, { material: material.label, item: item.name }]);
    return found?.shares.some(({ stack }) => stack.id === item.id);
  }
  return inventory.filter(wouldDo).sort((a, b) => rank(a) - rank(b) || a.copper - b.copper);
}
