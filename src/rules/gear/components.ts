import type { Figures } from "../figures";
import { answersTo, thingsItMayBe, type Carried } from "./likeness";
import type { Material, Requirement } from "./materials";
import { COPPER_PER_GOLD } from "./prices";
import { remainderOf, takePieces, takeWorth, type Share } from "./spending";
import { isDivisible, thingOf } from "./things";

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
  /** A gem is vouched for only up to a price. */
  vouched: { item: string; copper?: number }[];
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
  /** The inventory without what the supplied materials take. */
  spare: Carried[];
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
export const isWasteful = (material: Material, item: Carried, figures: Figures, answers = NO_ANSWERS) =>
  material.consumed &&
  !canBeSplit(material, item, answers) &&
  item.copper > material.copper * piecesAtMost(material, item) * figures.componentWasteFactor;

/** The item, at what it counts for, if it may be used with no further question. */
export function admitted(material: Material, item: Carried, figures: Figures, answers: Answers): Carried[] {
  if (item.quantity < 1 || (material.consumed && item.isWorn)) return [];
  const choices = choicesOf(material, item, answers);
  if (choices.length === 0 && !answersTo(material, item, figures)) return [];
  if (isWasteful(material, item, figures, answers) && !choices.some(({ copper = 0 }) => copper >= item.copper))
    return [];
  // Whoever chose an item with no price has vouched for it.
  const isVouched =
    choices.length > 0 ||
    answers.vouched.some(({ item: name, copper = Infinity }) => name === item.name && copper >= material.copper);
  return [{ ...item, copper: item.copper || (isVouched ? material.copper : 0) }];
}

export function supply(material: Material, stock: Carried[], figures: Figures, answers: Answers): Supplied | null {
  const { copper, count } = material;
  const stacks = stock.flatMap((item) => admitted(material, item, figures, answers));
  const piecesIn = (item: Carried) =>
    material.focus || copper === 0 ? count : Math.min(piecesAtMost(material, item), Math.floor(item.copper / copper));
  const shares =
    material.pooled && !material.focus
      ? takeWorth(stacks, copper, (item) => canBeSplit(material, item, answers))
      : takePieces(stacks, count, piecesIn);
  return shares && { material, shares, chosen: answers !== NO_ANSWERS };
}

const isCostly = ({ copper }: Material, figures: Figures) =>
  copper > 0 && copper / COPPER_PER_GOLD >= figures.focusCoversUnder;

/** What a cast would use. No item serves as two materials. */
export function judgeComponents(
  needs: Requirement[],
  inventory: Carried[],
  figures: Figures,
  answers = NO_ANSWERS,
): ComponentVerdict {
  const costly = needs.filter((need) => need.every((material) => isCostly(material, figures)));
  const wantsFocus = costly.length === 0 || costly.length < needs.length;
  const hasFocus = inventory.some(({ focus }) => focus);
  const verdict: ComponentVerdict = {
    supplied: [],
    missing: [],
    spare: inventory,
    lacksFocus: wantsFocus && !hasFocus,
  };
  for (const need of costly) {
    // A chosen item stands in only while the real thing is lacking.
    const found = need
      .map(
        (material) =>
          supply(material, verdict.spare, figures, NO_ANSWERS) ?? supply(material, verdict.spare, figures, answers),
      )
      .find(Boolean);
    if (!found) verdict.missing.push(need);
    else {
      verdict.supplied.push(found);
      const left = found.shares.map(remainderOf);
      verdict.spare = verdict.spare.map((item) => left.find(({ id }) => id === item.id) ?? item);
    }
  }
  return verdict;
}
