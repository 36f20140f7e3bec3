import * as v from "valibot";
import { idOf, storedAt, type Data } from "../adapter/documents";
import { stableId } from "../adapter/module";
import type { Ledger } from "../core/ledger";
import { positive } from "../core/schemas";
import { defineFlag } from "../core/stored";
import { allOf, together } from "../core/together";
import { say } from "../core/wording";
import { recognise, type Supply } from "../rules/travel/recognise";
import { draw, PINT, SKIN_PINTS, SUPPLY_KINDS, type Stock } from "../rules/travel/supplies";

export const markSchema = v.object({
  kind: v.picklist([...SUPPLY_KINDS, "none"]),
  worth: positive,
});

/** What a user says an item is. It outranks what the item looks like. */
export const markFlag = defineFlag("supply", markSchema);

/** Half a ration is eaten before the ration is gone. */
const openedFlag = defineFlag("opened", v.number());

const looksLike = (item: Item) => recognise(item.identifier, item.name);

/** A container is not a supply itself: what is in it counts. */
export const isMarkable = (item: Item) => item.system.quantity !== undefined && item.type !== "container";

/** What an item is taken for when nobody has marked it. The subtype and the day's worth are Rest Recovery's. */
export function unmarkedSupply(item: Item): Supply | null {
  if (item.type !== "consumable" && item.type !== "loot") return null;
  const known = looksLike(item);
  const subtype = item.system.type?.subtype ?? "";
  const isDay = Boolean(foundry.utils.getProperty(item.flags, "rest-recovery.data.consumable.dayWorth"));
  if (subtype === "water") return { ...known, kind: "water", worth: isDay ? 1 : PINT };
  return known ?? (subtype === "food" || subtype === "both" ? { kind: "food", worth: 1 } : null);
}

export interface Pack extends Stock {
  item: Item;
}

function packOf(item: Item): Pack[] {
  const [mark, seen] = [markFlag.read(item), unmarkedSupply(item)];
  const { kind = "none", worth = 0 } = mark ?? seen ?? {};
  if (kind === "none" || !isMarkable(item)) return [];
  const { quantity = 0, uses: counter } = item.system;
  const max = Number(counter?.max) || 0;
  const reusable = kind === "water" && (seen?.skin === true || (max > 1 && !counter?.autoDestroy));
  const uses = max || (reusable ? SKIN_PINTS : 1);
  const spent = max ? Math.min(max, counter?.spent ?? 0) : 0;
  return [{ item, kind, worth, quantity, uses, spent, reusable, opened: openedFlag.read(item) ?? 0 }];
}

export const packsOf = (actors: Actor[]) => actors.flatMap((actor) => actor.items.contents.flatMap(packOf));

export async function consume(ledger: Ledger, pack: Pack, amount: number) {
  const { item, uses, reusable } = pack;
  const counter = item.system.uses;
  const hasUses = Number(counter?.max) > 0;
  // A skin with no uses to tick off keeps its count in the flag.
  if (reusable && !hasUses) return ledger.setFlag(item, openedFlag, pack.opened + amount);
  const { quantity, spent, opened, empties } = draw(pack, amount);
  if (quantity === 0 && counter?.autoDestroy) return ledger.delete(item);
  const emptied = { _id: null, system: { quantity: 1, uses: { spent: uses } }, flags: openedFlag.flags(0) };
  const leaveEmpty = () =>
    ledger.create("Item", foundry.utils.mergeObject(item.toObject() as Data, emptied), item.parent);
  await allOf(
    opened !== pack.opened && ledger.setFlag(item, openedFlag, opened),
    ledger.count(item, { "system.quantity": quantity, ...(hasUses && { "system.uses.spent": spent }) }),
    ...Array.from({ length: empties }, leaveEmpty),
  );
}

const LOOSE = {
  food: { worth: 1, img: "icons/svg/oak.svg" },
  water: { worth: PINT, img: "icons/svg/tankard.svg" },
};

/** Adds food by the pound or water by the pint, loose or in a container. Less than one of either is lost. */
export async function stow(ledger: Ledger, actor: Actor, kind: "food" | "water", amount: number, container = "") {
  const { worth, img } = LOOSE[kind];
  const quantity = Math.floor(amount / worth);
  if (quantity < 1) return;
  const _id = stableId("stowed", kind, container);
  const stack = actor.items.get(_id);
  if (stack) return ledger.count(stack, { "system.quantity": Number(storedAt(stack, "system.quantity")) + quantity });
  const system = {
    quantity,
    container: container || null,
    type: { value: "food" },
    weight: { value: 1, units: "lb" },
    uses: { max: "1", spent: 0, autoDestroy: true },
  };
  const flags = markFlag.flags({ kind, worth });
  await ledger.create(
    "Item",
    { _id, name: say(`Supplies.Stowed.${kind}`), type: "consumable", img, system, flags },
    actor,
  );
}

/** Fills every waterskin: the 2014 kind, which has uses, and the 2024 kind, which holds pints. */
export async function refill(ledger: Ledger, actor: Actor) {
  const packs = packsOf([actor]);
  const skins = actor.items.filter((item) => item.type === "container" && looksLike(item)?.skin === true);
  const reusable = packs.filter((pack) => pack.reusable);
  await allOf(
    ...reusable.map(({ item, spent }) => spent > 0 && ledger.count(item, { "system.uses.spent": 0 })),
    ...reusable.map(({ item, opened }) => opened > 0 && ledger.setFlag(item, openedFlag, 0)),
    together(skins, (skin) => {
      const inside = packs.filter(({ item }) => item.system.container === skin.id);
      const held = inside.reduce((sum, { quantity, worth }) => sum + quantity * worth, 0);
      return stow(ledger, actor, "water", SKIN_PINTS * PINT - held, idOf(skin));
    }),
  );
}
