import { FIGURES } from "../figures";
import { answersTo, resemblance, thingsItMayBe, type Carried } from "./likeness";
import type { Material, Requirement } from "./materials";
import { COPPER_PER_GOLD } from "./prices";
import { remainderOf, takePieces, takeWorth, type Share } from "./spending";
import { isDivisible, isRecognised, thingOf } from "./things";

/** An earlier answer to "use this item". It goes by name, so that it also holds for the next one that is bought. */
export interface Choice {
  material: string;
  item: string;
  /** What it was worth. A costlier one of that name is asked about again. */
  copper?: number;
  /** Only the part that is needed is taken, as of dust. */
  isSplit?: boolean;
}

/** All that a caster has answered: the choices for one spell, and the items with no price that are worth enough for any. */
export interface Answers {
  choices: Choice[];
  vouched: string[];
}

const NO_ANSWERS: Answers = { choices: [], vouched: [] };

export interface Supplied {
  material: Material;
  shares: Share<Carried>[];
  /** It took an earlier answer. */
  chosen: boolean;
}

export interface ComponentVerdict {
  supplied: Supplied[];
  missing: Requirement[];
  /** There are materials for a focus to stand in for, and no focus. This never stops the cast. */
  lacksFocus: boolean;
}

const choicesOf = (material: Material, item: Carried, { choices }: Answers) =>
  choices.filter((choice) => choice.material === material.label && choice.item === item.name);

export const canBeSplit = (material: Material, item: Carried, answers = NO_ANSWERS) =>
  material.pooled &&
  (thingsItMayBe(item).some(isDivisible) || choicesOf(material, item, answers).some(({ isSplit }) => isSplit));

/** How many of a material's pieces one unit may be: "Jet Beads" may be all three. */
const piecesAtMost = ({ count }: Material, item: Carried) => (thingOf(item.name).plural ? count : 1);

/** Whether far more would be lost than the spell needs. */
export const isWasteful = (material: Material, item: Carried, answers = NO_ANSWERS) =>
  material.consumed &&
  !canBeSplit(material, item, answers) &&
  item.copper > material.copper * piecesAtMost(material, item) * FIGURES.componentWasteFactor;

/** The item, at what it counts for, if it may be used with no further question. */
function admitted(material: Material, item: Carried, answers: Answers): Carried[] {
  if (item.quantity < 1 || (material.consumed && item.isWorn)) return [];
  const choices = choicesOf(material, item, answers);
  if (choices.length === 0 && !answersTo(material, item)) return [];
  if (isWasteful(material, item, answers) && !choices.some(({ copper = 0 }) => copper >= item.copper)) return [];
  // Whoever chose an item with no price has vouched for it.
  const isVouched = choices.length > 0 || answers.vouched.includes(item.name);
  return [{ ...item, copper: item.copper || (isVouched ? material.copper : 0) }];
}

function supply(material: Material, stock: Carried[], answers: Answers): Supplied | null {
  const { copper, count } = material;
  const stacks = stock.flatMap((item) => admitted(material, item, answers));
  const piecesIn = (item: Carried) =>
    material.focus || copper === 0 ? count : Math.min(piecesAtMost(material, item), Math.floor(item.copper / copper));
  const shares =
    material.pooled && !material.focus
      ? takeWorth(stacks, copper, (item) => canBeSplit(material, item, answers))
      : takePieces(stacks, count, piecesIn);
  return shares && { material, shares, chosen: answers !== NO_ANSWERS };
}

const isCostly = ({ copper }: Material) => copper >= FIGURES.focusCoversUnder * COPPER_PER_GOLD;

/** What a cast would use. No item serves as two materials. */
export function judgeComponents(needs: Requirement[], inventory: Carried[], answers = NO_ANSWERS): ComponentVerdict {
  const costly = needs.filter((need) => need.every(isCostly));
  const wantsFocus = costly.length === 0 || costly.length < needs.length;
  const hasFocus = inventory.some(({ focus }) => focus);
  const verdict: ComponentVerdict = { supplied: [], missing: [], lacksFocus: wantsFocus && !hasFocus };
  let stock = inventory;
  for (const need of costly) {
    // A chosen item stands in only while the real thing is lacking.
    const found = need
      .map((material) => supply(material, stock, NO_ANSWERS) ?? supply(material, stock, answers))
      .find(Boolean);
    if (!found) verdict.missing.push(need);
    else {
      verdict.supplied.push(found);
      const left = found.shares.map(remainderOf);
      stock = stock.map((item) => left.find(({ id }) => id === item.id) ?? item);
    }
  }
  return verdict;
}

export const choiceOfItem = ({ label }: Material, { name, copper }: Carried): Choice => ({
  material: label,
  item: name,
  copper,
});

/** Whether there is reason to think that an item is meant. */
export const isLikely = (material: Material, item: Carried) =>
  answersTo(material, item) || resemblance(material, item) > 0;

/** The items that would meet a material if they were chosen for it, the likeliest first. Worn armor is never among them. */
export function standInsFor(material: Material, inventory: Carried[], answers: Answers): Carried[] {
  function wouldDo(item: Carried) {
    const stock = inventory.filter(
      (other) => other.name === item.name || admitted(material, other, answers).length > 0,
    );
    const found = supply(material, stock, { ...answers, choices: [...answers.choices, choiceOfItem(material, item)] });
    return found?.shares.some(({ stack }) => stack.id === item.id);
  }
  const isComponent = (item: Carried) => item.filedAsGem || thingsItMayBe(item).some(isRecognised);
  const doubtsOf = (item: Carried) =>
    [
      !answersTo(material, item),
      material.consumed && item.valued,
      -resemblance(material, item),
      !item.copper,
      !isComponent(item),
      item.copper,
    ].map(Number);
  const ranked = inventory
    .filter((item) => !(item.isWorn && item.kind === "armor") && wouldDo(item))
    .map((item) => ({ item, doubts: doubtsOf(item) }));
  const difference = (a: number[], b: number[]) => a.map((each, index) => each - (b[index] ?? 0)).find(Boolean) ?? 0;
  return ranked.sort((a, b) => difference(a.doubts, b.doubts)).map(({ item }) => item);
}
