import type { Figures } from "../figures";
import { admitted, isWasteful, supply, type Answers, type Choice } from "./components";
import { answersTo, looksRight, resemblance, thingsItMayBe, type Carried } from "./likeness";
import type { Material } from "./materials";
import { isPrecious, isRecognised } from "./things";

/** What the caster is offered when the module is not sure. */

export const choiceOfItem = ({ label }: Material, { name, copper }: Carried): Choice => ({
  material: label,
  item: name,
  copper,
});

/** What choosing an item with no price says about other spells. */
export function vouchingFor(material: Material, item: Carried, figures: Figures): Answers["vouched"] {
  if (item.copper > 0 || !answersTo(material, item, figures)) return [];
  return [{ item: item.name, ...(material.things.some(isPrecious) && { copper: material.copper }) }];
}

/** Whether there is reason to think that an item is meant. */
export const isLikely = (material: Material, item: Carried, figures: Figures) =>
  answersTo(material, item, figures) || looksRight(material, item);

/** Whether the dialog may open on an item. Enter must not be enough to lose anything on a guess. */
export const isSafeToSuggest = (material: Material, item: Carried, figures: Figures) =>
  material.consumed
    ? answersTo(material, item, figures) && !isWasteful(material, item, figures)
    : isLikely(material, item, figures);

const isComponent = (item: Carried) => item.filedAsGem || thingsItMayBe(item).some(isRecognised);

const doubtsOf = (material: Material, item: Carried, figures: Figures) =>
  [
    !answersTo(material, item, figures),
    material.consumed && item.valued,
    -resemblance(material, item),
    !item.copper,
    !isComponent(item),
    item.copper,
  ].map(Number);

/** The items that would meet a material if they were chosen for it, the likeliest first. Worn armor is never among them. */
export function standInsFor(material: Material, inventory: Carried[], figures: Figures, answers: Answers): Carried[] {
  const known = inventory.filter((item) => admitted(material, item, figures, answers).length > 0);
  // A line that cannot be read may be met by several things together, which are then chosen one by one.
  const mayAddUp = (item: Carried) =>
    material.things.length === 0 &&
    item.copper > 0 &&
    item.copper < material.copper &&
    !item.valued &&
    !known.includes(item) &&
    (material.label ? resemblance(material, item) > 0 : isComponent(item));
  const parts = inventory.filter(mayAddUp);
  function isUsed(item: Carried, chosen: Carried[]) {
    const stock = inventory.filter((other) => known.includes(other) || chosen.some(({ name }) => name === other.name));
    const choices = [...answers.choices, ...chosen.map((each) => choiceOfItem(material, each))];
    return supply(material, stock, figures, { ...answers, choices })?.shares.some(({ stack }) => stack.id === item.id);
  }
  const wouldDo = (item: Carried) => isUsed(item, [item]) === true || (parts.includes(item) && isUsed(item, parts));
  const ranked = inventory
    .filter((item) => !(item.isWorn && item.kind === "armor") && wouldDo(item))
    .map((item) => ({ item, doubts: doubtsOf(material, item, figures) }));
  const difference = (a: number[], b: number[]) => a.map((each, index) => each - (b[index] ?? 0)).find(Boolean) ?? 0;
  return ranked.sort((a, b) => difference(a.doubts, b.doubts)).map(({ item }) => item);
}
