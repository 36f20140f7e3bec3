import { resolve, storedAt, updateDoc } from "./documents";
import { deletion } from "./versions";

/** Grapples as dnd5e's effects hold them. */

export const isGrappling = (effect: ActiveEffect) => effect.statuses.has("grappled");

/** The statuses that dnd5e switches on beside an effect, and does not switch off with it. */
export const ridersOf = (effect: ActiveEffect): string[] =>
  ["flags.dnd5e.riders.statuses", "system.rider.statuses"].flatMap(
    (path) => (storedAt(effect, path) as string[] | undefined) ?? [],
  );

export const statusesOf = (effect: ActiveEffect) => [...effect.statuses, ...ridersOf(effect)];

/** The world's item that a uuid leads through, as that of an item's effect or activity does; else the document itself. */
const itemOrSelf = (uuid: string | null | undefined) =>
  uuid && /^(Actor|Scene)\./.test(uuid) ? resolve(uuid.replace(/(\.Item\.\w+).*/, "$1")) : null;

/** An origin may be an item, its effect or activity, the concentration that it began, or just an actor. */
export function sourceOf(effect: ActiveEffect): { actor: Actor; item?: Item } | null {
  const origin = itemOrSelf(effect.origin);
  const found = origin instanceof ActiveEffect ? (itemOrSelf(origin.origin) ?? origin.parent) : origin;
  if (found instanceof Item) return found.actor && { actor: found.actor, item: found };
  return found instanceof Actor ? { actor: found } : null;
}

const DEPENDENCY = "flags.dnd5e.dependentOn";

/** dnd5e 5.3 deletes an applied effect along with the item that it came from, as when its owner changes shape. */
export function hasLostItsItem(effect: ActiveEffect): boolean {
  const uuid = storedAt(effect, DEPENDENCY);
  return typeof uuid === "string" && uuid.includes(".Item.") && !resolve(uuid);
}

export const makeIndependent = (effect: ActiveEffect) => updateDoc(effect, deletion(DEPENDENCY));
