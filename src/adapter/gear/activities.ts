import type { MaterialLine } from "../../rules/gear/materials";
import { idOf, type Data } from "../documents";
import { ID } from "../module";

/** One way to use an item. In dnd5e's hooks, `item` is a clone of the actor's. */
export interface Activity {
  id: string;
  type: string;
  sort?: number;
  item: Item;
  actor: Actor | null;
  consumption: { spellSlot: boolean; targets: unknown[] };
  requiresSpellSlot: boolean;
  range: { value?: number | null; units?: string };
  effects?: { _id: string }[];
  check?: { dc: { value: number | null } };
  save?: { dc: { value: number | null } };
  use(usage: Usage, dialog: Data, message: UsageMessage): Promise<unknown>;
}

/** One use's configuration. dnd5e hands the same object to each of its hooks, with any keys that were added. */
export interface Usage extends Data {
  /** `true` comes from the Consume Resource button on a card. */
  consume?: boolean | { spellSlot?: boolean };
  cause?: unknown;
  /** The levels above the spell's own that it is cast at. */
  scaling?: number | false;
  [ID]?: { castAnyway?: boolean };
}

export interface UsageMessage {
  data?: Data;
  create?: boolean;
  hasConsumption?: boolean;
}

/** What a use is about to spend. dnd5e applies it, and the card's Refund button takes it back. */
export interface UsageUpdates {
  item: ({ _id: string } & Data)[];
  create: Data[];
  delete: string[];
}

/** The actor's own item, of which a hook is given a clone. */
export const ownItemOf = ({ actor, item }: Activity) => actor?.items.get(idOf(item));

export function ownActivityOf(activity: Activity): Activity | undefined {
  const item = ownItemOf(activity);
  return item?.system.activities?.get(activity.id);
}

/** dnd5e keeps a copy of each spell that a wand or a feature casts. Only the wand's is exempt. */
function isCastFromItem(actor: Actor, item: Item): boolean {
  // D&D Beyond's importer makes a spell of its own for each that an item casts.
  if (foundry.utils.getProperty(item, "flags.ddbimporter.dndbeyond.lookup") === "item") return true;
  const cachedFor = item.flags.dnd5e?.cachedFor;
  if (typeof cachedFor !== "string") return false;
  const source = actor.items.get(cachedFor.split(".")[2] ?? "");
  return !source || source.system.quantity !== undefined;
}

/** Null unless this is a player character's own spell, and it has a material component. A scroll is not a spell. */
export function materialLineOf({ actor, item }: Pick<Activity, "actor" | "item">): MaterialLine | null {
  if (item.type !== "spell" || !actor || actor.type !== "character" || isCastFromItem(actor, item)) return null;
  const { properties, materials } = item.system;
  if (!materials || !properties.has("material")) return null;
  return {
    text: materials.value ?? "",
    cost: materials.cost ?? 0,
    consumed: materials.consumed,
    identifier: item.identifier,
  };
}

/** The first of a spell's activities that is set to spend a slot. */
export function isMainActivity(activity: Activity): boolean {
  const own = activity.item.system.activities?.contents.filter(({ type }) => type !== "forward") ?? [];
  const sorted = own.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
  return (sorted.find(({ consumption }) => consumption.spellSlot) ?? sorted[0])?.id === activity.id;
}

/**
 * Whether a use casts the spell, as opposed to following it up. The main activity always does, as a ritual too. dnd5e's
 * packs leave some follow-ups set to spend a slot, so any other casts only if it does spend one, or has none to spend.
 */
export function isCasting(activity: Activity, { consume, cause }: Usage): boolean {
  if (isMainActivity(activity)) return true;
  if (!activity.consumption.spellSlot || !consume) return false;
  return consume === true || Boolean(consume.spellSlot) || Boolean(cause) || !activity.requiresSpellSlot;
}

/** Adds flags to the card that a use is about to post. */
export function flagCard(message: UsageMessage, flags: Data) {
  message.data = foundry.utils.mergeObject(message.data ?? {}, { flags });
}

/** dnd5e 5.3 lists on the card the items that a use created, where its Refund looks for their ids. */
export function listCreatedById(message: UsageMessage, { create }: UsageUpdates) {
  const ids = create.map(({ _id }) => _id);
  if (message.data && ids.length > 0) foundry.utils.setProperty(message.data, "system.deltas.created", ids);
}

export const isRefunded = (message: ChatMessage) => !message.system.deltas;

/** The spells that a character could cast today. */
export const readySpellsOf = (actor: Actor) =>
  actor.items.filter(
    ({ type, system }) => type === "spell" && (!system.canPrepare || !system.level || !!system.prepared),
  );

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.preUseActivity": (activity: Activity, usage: Usage, dialog: Data, message: UsageMessage) => unknown;
      "dnd5e.activityConsumption": (
        activity: Activity,
        usage: Usage,
        message: UsageMessage,
        updates: UsageUpdates,
      ) => unknown;
      "dnd5e.postActivityConsumption": (
        activity: Activity,
        usage: Usage,
        message: UsageMessage,
        updates: UsageUpdates,
      ) => unknown;
      "dnd5e.renderChatMessage": (message: ChatMessage, html: HTMLElement) => void;
    }
  }
}
