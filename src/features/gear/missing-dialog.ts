import type { Data } from "../../adapter/documents";
import { ask } from "../../core/dialogs";
import { figures } from "../../core/figures";
import { isOn } from "../../core/house-rules";
import { warn } from "../../core/refusal";
import { allOf } from "../../core/together";
import { say } from "../../core/wording";
import { canBeSplit, isWasteful, type Answers, type ComponentVerdict } from "../../rules/gear/components";
import { answersTo, type Carried } from "../../rules/gear/likeness";
import type { Material, Requirement } from "../../rules/gear/materials";
import { choiceOfItem, isLikely, isSafeToSuggest, standInsFor, vouchingFor } from "../../rules/gear/offers";
import { answersFor, choicesFlag, describeRequirement, inGold, vouchedFlag } from "../../state/components";

const MOST_REMEMBERED = 20;

export const mayCastAnyway = () => game.user.isGM || !isOn("castAnywayForGm");

const describeItem = ({ name, quantity, copper }: Carried) =>
  say(copper ? "Components.Item" : "Components.Unpriced", { name, count: quantity, gp: inGold(copper) });

/** Stacks of the same name and price are one offer. */
function merged(items: Carried[], inventory: Carried[]): Carried[] {
  const isLike = (a: Carried) => (b: Carried) => a.name === b.name && a.copper === b.copper;
  return items
    .filter((item, index) => items.findIndex(isLike(item)) === index)
    .map((item) => ({
      ...item,
      quantity: inventory.filter(isLike(item)).reduce((sum, each) => sum + each.quantity, 0),
    }));
}

function offersFor(material: Material, inventory: Carried[], answers: Answers) {
  // Vouching for an item with no price is as good as casting anyway.
  const items = standInsFor(material, inventory, figures(), answers).filter(
    ({ copper }) => copper > 0 || mayCastAnyway(),
  );
  return merged(items, inventory).map((item) => ({
    material,
    item,
    label: describeItem(item),
    isLikely: isLikely(material, item, figures()) || !material.label,
    isWasteful: isWasteful(material, item, figures()),
    /** Dust may go by a name that cannot be read. */
    maySplit:
      material.consumed &&
      material.pooled &&
      !canBeSplit(material, item) &&
      !answersTo(material, item, figures()) &&
      !item.valued &&
      item.copper > material.copper,
  }));
}

function rowOf(requirement: Requirement, inventory: Carried[], answers: Answers) {
  const offers = requirement.flatMap((material) => offersFor(material, inventory, answers));
  const [first] = offers;
  const isShort = (item: Carried) =>
    requirement.some(
      (material) =>
        answersTo(material, item, figures()) || (material.things.length === 0 && isLikely(material, item, figures())),
    ) && !offers.some((offer) => offer.item.name === item.name && offer.item.copper === item.copper);
  return {
    legend: describeRequirement(requirement),
    hint: say(requirement[0]?.consumed ? "Components.IsConsumed" : "Components.IsKept"),
    insufficient: inventory.filter(isShort).map(describeItem),
    offers: offers.map((offer) => ({
      ...offer,
      isPicked: offer === first && isSafeToSuggest(offer.material, offer.item, figures()),
    })),
    isQuestion: !!first?.isLikely,
    waste: first?.isLikely && first.isWasteful && say("Components.Wasteful", { name: first.item.name }),
    maySplit: offers.some((offer) => offer.maySplit),
  };
}

async function remember(actor: Actor, spell: Item, rows: ReturnType<typeof rowOf>[], values: Data) {
  const { choices, vouched } = answersFor(actor, spell);
  const picked = rows.flatMap(({ offers }, row) => {
    const offer = offers[Number.parseInt(String(values[`item${row}`]))];
    return offer ? { ...offer, isSplit: (offer.maySplit && values[`split${row}`] === true) || undefined } : [];
  });
  if (picked.length === 0) {
    warn(say("Components.PickOne"));
    return;
  }
  const fresh = picked.map(({ material, item, isSplit }) => ({ ...choiceOfItem(material, item), isSplit }));
  const unpriced = picked.flatMap(({ material, item }) => vouchingFor(material, item, figures()));
  await allOf(
    choicesFlag.write(spell, [...choices, ...fresh].slice(-MOST_REMEMBERED)),
    unpriced.length > 0 && vouchedFlag.write(actor, [...vouched, ...unpriced].slice(-MOST_REMEMBERED)),
  );
}

/** Names what is missing or in doubt. "use" means that the cast should be judged afresh; "cancel", that it is given up. */
export async function askAboutMissing(actor: Actor, spell: Item, { missing, spare }: ComponentVerdict) {
  const anyway = mayCastAnyway();
  const rows = missing.map((requirement) => rowOf(requirement, spare, answersFor(actor, spell)));
  const offered = { use: rows.some(({ offers }) => offers.length > 0), anyway, cancel: true };
  const isQuestion = rows.every((row) => row.isQuestion);
  const answer = await ask({
    title: say("Components.Missing"),
    lines: [say(isQuestion ? "Components.Which" : "Components.Stopped", { name: actor.name, spell: spell.name })],
    form: ["gear/missing", { rows, anyway }],
    buttons: Object.entries(offered).flatMap(([action, shown]) =>
      shown ? { action, label: say(`Components.Buttons.${action}`) } : [],
    ),
  });
  if (answer?.action === "use") await remember(actor, spell, rows, answer.values);
  return answer?.action ?? "cancel";
}
