import type { ArmorWeight } from "../../rules/armor";
import { focusKindOf } from "../../rules/gear/focus";
import type { Carried } from "../../rules/gear/likeness";
import { COPPER_PER_GOLD, pricesIn } from "../../rules/gear/prices";
import { remainderOf, type Share } from "../../rules/gear/spending";
import { idOf, resolve } from "../documents";
import type { UsageUpdates } from "./activities";

export const isEquipped = (item: Item) => item.system.equipped === true;
export const isIdentified = (item: Item) => item.system.identified !== false;

export function armorKindOf(item: Item): ArmorWeight | "shield" | undefined {
  const kind = item.type === "equipment" ? item.system.type?.value : undefined;
  return (["light", "medium", "heavy", "shield"] as const).find((each) => each === kind);
}

/** What the price field says, in copper. dnd5e's own `valueInGP` is rounded down. */
function listedPrice(item: Item): number {
  const { currencies } = CONFIG.DND5E;
  const { value = 0, denomination = "gp" } = item.system.price ?? {};
  const rate = (coin: string) => currencies[coin]?.conversion ?? 1;
  return Math.round((value * COPPER_PER_GOLD * rate("gp")) / rate(denomination));
}

/** People also write a price into the name. That of an unidentified item is the GM's secret. */
const priceOf = (item: Item) => (isIdentified(item) ? listedPrice(item) || (pricesIn(item.name)[0]?.copper ?? 0) : 0);

/** dnd5e's holy water, for a copy that has no identifier and whose pack is not at hand. */
const PACK_NAMES: Record<string, string | undefined> = {
  WPWszFTGzmdIuDRJ: "Holy Water",
  phbagHolyWater00: "Holy Water",
};

const textAt = (doc: object | null | undefined, path: string): string[] => {
  const value = doc && foundry.utils.getProperty(doc, path);
  return typeof value === "string" && value ? [value] : [];
};

/** What an item is called in English, by Babele or by its compendium. */
function aliasesOf(item: Item): string[] {
  const source = item._stats.compendiumSource ?? "";
  const original = /^Compendium(\.[^.]+){4}$/.test(source) ? resolve(source) : null;
  const names = [item, original].flatMap((each) => textAt(each, "flags.babele.originalName"));
  return [...names, ...textAt(original, "name"), PACK_NAMES[source.split(".").at(-1) ?? ""] ?? []].flat();
}

/** What an unidentified item really is stays the GM's secret. */
function identityOf(item: Item) {
  if (!isIdentified(item)) return { identifier: "", aliases: [], description: "" };
  const isMagicGear = !["container", "consumable"].includes(item.type) && item.system.properties?.has("mgc");
  return {
    identifier: item.identifier,
    aliases: aliasesOf(item),
    description: [
      ...textAt(item, "flags.ddbimporter.dndbeyond.type"),
      isMagicGear ? item.system.description?.value : "",
    ].join(" "),
  };
}

/** Items in containers are the actor's own items too. */
export function inventoryOf(actor: Actor): Carried[] {
  return actor.items.contents.flatMap((item) => {
    const { quantity, type, properties } = item.system;
    if (!quantity || type?.value === "natural") return [];
    const { name } = item;
    const { description, ...identity } = identityOf(item);
    const isArms = item.type === "weapon" || armorKindOf(item) !== undefined;
    const isKnown = isIdentified(item);
    const signs = { marked: isKnown && properties?.has("foc") === true, instrument: type?.value === "music" };
    return {
      id: idOf(item),
      name,
      ...identity,
      kind: armorKindOf(item) ? "armor" : item.type,
      quantity,
      copper: priceOf(item),
      valued: !isKnown || isArms || item.type === "container" || properties?.has("mgc") === true,
      isWorn: isEquipped(item) && (isArms || item.effects.some(({ transfer }) => transfer)),
      filedAsGem: isKnown && type?.value === "gem",
      focus: focusKindOf({ name, ...identity, description, ...signs }),
    };
  });
}

/** Whether dnd5e already spends this item, because someone has made it the activity's consumption target. */
export const isSpentIn = (updates: UsageUpdates, id: string) =>
  updates.delete.includes(id) || updates.item.some(({ _id }) => _id === id);

/** Adds a share to what dnd5e spends. Like dnd5e's own materials, an emptied stack stays on the sheet. */
export function spendShare(actor: Actor, share: Share<Carried>, updates: UsageUpdates) {
  const { id, quantity, copper } = remainderOf(share);
  const item = actor.items.get(id);
  if (!item) return;
  // A container's quantity is always 1.
  if (item.type === "container" && quantity === 0) return void updates.delete.push(id);
  const update = updates.item.find(({ _id }) => _id === id) ?? { _id: id };
  if (!updates.item.includes(update)) updates.item.push(update);
  update["system.quantity"] = quantity;
  if (share.shaved === 0) return;
  const listed = listedPrice(item);
  const inItsCoin = listed > 0 ? (copper * (item.system.price?.value ?? 0)) / listed : copper / COPPER_PER_GOLD;
  update["system.price.value"] = Number(inItsCoin.toFixed(3));
}

/** An item's update, as far as it is read here. */
interface EquippingChanges {
  system?: { equipped?: boolean } | null;
}

/** What an item's update sets `equipped` to, if it sets it. */
export const equippedIn = (changes: EquippingChanges) => changes.system?.equipped;

export function withoutEquipping(changes: EquippingChanges) {
  delete changes.system?.equipped;
}
