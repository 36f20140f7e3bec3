import * as v from "valibot";
import type { Data } from "../adapter/documents";
import { now } from "../adapter/time";
import { figures } from "../core/figures";
import type { Ledger } from "../core/ledger";
import { positive } from "../core/schemas";
import { defineFlag } from "../core/stored";
import { allOf, together } from "../core/together";
import { recognise, type Supply } from "../rules/travel/recognise";
import { draw, isFresh, PINT, plainDay, SKIN_PINTS, SUPPLY_KINDS, tidy, type Stock } from "../rules/travel/supplies";

export const markSchema = v.object({
  kind: v.picklist([...SUPPLY_KINDS, "both", "none"]),
  worth: positive,
  /** For what is both, whose `worth` is in food. */
  water: v.optional(positive),
});

/** What a user says an item is. It outranks what the item looks like. */
export const markFlag = defineFlag("supply", markSchema);

/** Half a ration is eaten before the ration is gone. What is a day's worth counts it in days. */
export const openedFlag = defineFlag("opened", v.number());

/** On what a spell has made. */
export const spoilsFlag = defineFlag("spoilsAt", v.number());

export const looksLike = (item: Item) => recognise(item.identifier, item.name);

/** A container is not a supply itself: what is in it counts. */
export const isMarkable = (item: Item) => item.system.quantity !== undefined && item.type !== "container";

/** What an item is taken for when nobody has marked it. The subtype and the day's worth are Rest Recovery's. */
function describedSupply(item: Item): Supply | null {
  if (item.type !== "consumable" && item.type !== "loot") return null;
  const known = looksLike(item);
  const subtype = item.system.type?.subtype ?? "";
  const isDay = Boolean(foundry.utils.getProperty(item.flags, "rest-recovery.data.consumable.dayWorth"));
  if (subtype === "water") return { ...known, kind: "water", worth: isDay ? 1 : PINT, inDays: isDay };
  if (subtype === "both") return { kind: "both", worth: 1, water: isDay ? 1 : PINT, inDays: isDay };
  return known ?? (subtype === "food" ? { kind: "food", worth: 1, inDays: isDay } : null);
}

/** The same, in pounds and gallons. */
export function unmarkedSupply(item: Item, from = figures()): Supply | null {
  const supply = describedSupply(item);
  if (!supply?.inDays) return supply;
  const { food, water } = plainDay(from);
  return { ...supply, worth: supply.kind === "water" ? water : food, ...(supply.kind === "both" && { water }) };
}

export interface Pack extends Stock {
  item: Item;
  /** The amount that the item's `opened` flag counts as 1. */
  unit: number;
}

/** An item that is both food and water is two packs. What is opened of it is counted as food. */
export function packOf(item: Item, from = figures()): Pack[] {
  const [mark, seen] = [markFlag.read(item), unmarkedSupply(item, from)];
  const { kind = "none", worth = 0 } = mark ?? seen ?? {};
  if (kind === "none" || !isMarkable(item)) return [];
  const { quantity = 0, uses: counter } = item.system;
  const max = Number(counter?.max) || 0;
  const reusable = kind === "water" && (seen?.skin === true || (max > 1 && !counter?.autoDestroy));
  const uses = max || (reusable ? SKIN_PINTS : 1);
  const spent = max ? Math.min(max, counter?.spent ?? 0) : 0;
  const unit = !mark && seen?.inDays ? worth : 1;
  const [opened, spoilsAt] = [tidy((openedFlag.read(item) ?? 0) * unit), spoilsFlag.read(item)];
  const pack = { item, unit, worth, quantity, uses, spent, reusable, opened, spoilsAt };
  if (kind !== "both") return [{ ...pack, kind }];
  const water = (mark ?? seen)?.water ?? worth;
  return [
    { ...pack, kind: "food", isBoth: true },
    { ...pack, kind: "water", isBoth: true, worth: water, opened: (opened * water) / worth },
  ];
}

/** What has not spoiled by `time`. */
export const packsOf = (actors: Actor[], time = now(), from = figures()) =>
  actors
    .flatMap((actor) => actor.items.contents.flatMap((item) => packOf(item, from)))
    .filter((pack) => isFresh(pack, time));

/** Takes these amounts out. An item that is both food and water goes at the pace of whichever is needed more. */
export function drawOn(ledger: Ledger, drawn: [Pack, number][]) {
  return together(new Set(drawn.map(([{ item }]) => item)), (item) => {
    const [pack] = packOf(item);
    const uses = drawn.flatMap(([each, amount]) => (each.item === item ? amount / each.worth : []));
    return pack && consume(ledger, pack, tidy(Math.max(...uses) * pack.worth));
  });
}

export function discardSpoiled(ledger: Ledger, actors: Actor[], time: number) {
  const spoiled = packsOf(actors, -Infinity).filter((pack) => !isFresh(pack, time));
  return ledger.delete(...new Set(spoiled.map(({ item }) => item)));
}

async function consume(ledger: Ledger, pack: Pack, amount: number) {
  const { item, unit, uses, reusable } = pack;
  const counter = item.system.uses;
  const hasUses = Number(counter?.max) > 0;
  // A skin with no uses to tick off keeps its count in the flag.
  if (reusable && !hasUses) return ledger.setFlag(item, openedFlag, (pack.opened + amount) / unit);
  const { quantity, spent, opened, empties } = draw(pack, amount);
  if (quantity === 0 && counter?.autoDestroy) return ledger.delete(item);
  const emptied = { _id: null, system: { quantity: 1, uses: { spent: uses } }, flags: openedFlag.flags(0) };
  const leaveEmpty = () =>
    ledger.create("Item", foundry.utils.mergeObject(item.toObject() as Data, emptied), item.parent);
  await allOf(
    opened !== pack.opened && ledger.setFlag(item, openedFlag, opened / unit),
    ledger.count(item, { "system.quantity": quantity, ...(hasUses && { "system.uses.spent": spent }) }),
    ...Array.from({ length: empties }, leaveEmpty),
  );
}
