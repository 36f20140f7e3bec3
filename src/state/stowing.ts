import { idOf, storedAt, type Data } from "../adapter/documents";
import { iconPath, stableId } from "../adapter/module";
import type { Ledger } from "../core/ledger";
import { allOf, together } from "../core/together";
import { say } from "../core/wording";
import { PINT, SKIN_PINTS, type SupplyKind } from "../rules/travel/supplies";
import { looksLike, markFlag, openedFlag, packsOf, spoilsFlag } from "./packs";

const LOOSE = {
  food: { worth: 1, img: "icons/svg/oak.svg" },
  water: { worth: PINT, img: "icons/svg/tankard.svg" },
  berries: { worth: 1, img: iconPath("berries") },
};

interface Loose {
  id: string;
  name: string;
  /** Of each, in pounds. */
  weight: number;
  container?: string;
  spoilsAt?: number;
}

/** A stack of food by the pound, water by the pint or berries, which dnd5e's own Use eats one of. */
export function looseSupply(kind: SupplyKind, amount: number, { id, name, weight, container, spoilsAt }: Loose): Data {
  const { worth, img } = LOOSE[kind];
  const use = { _id: stableId("use"), type: "utility", consumption: { targets: [{ type: "itemUses", value: "1" }] } };
  const system = {
    quantity: Math.floor(amount / worth),
    container: container || null,
    type: { value: "food" },
    weight: { value: weight, units: "lb" },
    uses: { max: "1", spent: 0, autoDestroy: true },
    activities: { [use._id]: use },
  };
  const flags = foundry.utils.mergeObject(
    markFlag.flags({ kind, worth }),
    spoilsAt === undefined ? {} : spoilsFlag.flags(spoilsAt),
  );
  return { _id: id, name, type: "consumable", img, system, flags };
}

/** Adds food by the pound or water by the pint, loose or in a container. Less than one of either is lost. */
export async function stow(ledger: Ledger, actor: Actor, kind: "food" | "water", amount: number, container = "") {
  const quantity = Math.floor(amount / LOOSE[kind].worth);
  if (quantity < 1) return;
  const id = stableId("stowed", kind, container);
  const stack = actor.items.get(id);
  if (stack) return ledger.count(stack, { "system.quantity": Number(storedAt(stack, "system.quantity")) + quantity });
  const name = say(`Supplies.Stowed.${kind}`);
  await ledger.create("Item", looseSupply(kind, amount, { id, name, weight: 1, container }), actor);
}

/** The 2024 kind of waterskin: a container, with the gallons that are in it. */
function containerSkinsOf(actor: Actor) {
  const packs = packsOf([actor]);
  return actor.items
    .filter((item) => item.type === "container" && looksLike(item)?.skin === true)
    .map((skin) => {
      const inside = packs.filter(({ item }) => item.system.container === skin.id);
      return { skin, held: inside.reduce((sum, { quantity, worth }) => sum + quantity * worth, 0) };
    });
}

/** Importers make waterskins that weigh as if full and hold nothing, so the GM is told whose are empty. */
export const bearersOfEmptySkins = (actors: Actor[]) =>
  actors.filter((actor) => containerSkinsOf(actor).some(({ held }) => held === 0));

/** Fills every waterskin: the 2014 kind, which has uses, and the 2024 kind, which holds pints. */
export async function refill(ledger: Ledger, actor: Actor) {
  const reusable = packsOf([actor]).filter((pack) => pack.reusable);
  await allOf(
    ...reusable.map(({ item, spent }) => spent > 0 && ledger.count(item, { "system.uses.spent": 0 })),
    ...reusable.map(({ item, opened }) => opened > 0 && ledger.setFlag(item, openedFlag, 0)),
    together(containerSkinsOf(actor), ({ skin, held }) =>
      stow(ledger, actor, "water", SKIN_PINTS * PINT - held, idOf(skin)),
    ),
  );
}
