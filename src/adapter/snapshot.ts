import type { Armor } from "../rules/armor";
import { SIZE, type Creature } from "../rules/creature";
import { DEATH_LEVEL } from "../rules/exhaustion";
import { isCreature, systemOf, toFeet } from "./dnd5e";
import { uuidOf } from "./documents";

const equipped = (actor: Actor, type: string, subtype: string) =>
  actor.items.filter((item) => {
    const system = item.system;
    return item.type === type && system.type?.value === subtype && system.equipped === true;
  });

/** Read from the items, because dnd5e's own `armor` is null whenever AC is flat or natural. */
export function armorOf(actor: Actor): Armor | null {
  for (const weight of ["heavy", "medium", "light"] as const) {
    const [item] = equipped(actor, "equipment", weight);
    if (item) return { uuid: uuidOf(item), name: item.name, weight };
  }
  return null;
}

function reachOf(actor: Actor): number {
  const reaches = actor.items.map((item) => {
    const { type, range } = item.system;
    const isBody = type?.value === "natural" || item.identifier === "unarmed-strike";
    return item.type === "weapon" && isBody ? (toFeet(range?.reach ?? 0, range?.units ?? "ft") ?? 0) : 0;
  });
  return Math.max(0, ...reaches);
}

export const sizeOf = (actor: Actor): number =>
  CONFIG.DND5E.actorSizes[systemOf(actor).traits.size]?.numerical ?? SIZE.medium;

export const exhaustionOf = (actor: Actor) => systemOf(actor).attributes.exhaustion;

/** For a character or an NPC. Pass its token's name wherever players might read it. */
export function snapshot(actor: Actor, name = actor.name): Creature {
  const { attributes, traits } = systemOf(actor);
  return {
    uuid: uuidOf(actor),
    name,
    isCharacter: actor.type === "character",
    size: sizeOf(actor),
    reach: reachOf(actor),
    hitPoints: attributes.hp.value,
    hitDice: { max: attributes.hd.max, spent: attributes.hd.max - attributes.hd.value },
    exhaustion: attributes.exhaustion,
    statuses: [...actor.statuses],
    immunities: [...traits.ci.value],
    armor: armorOf(actor),
  };
}

export const hitPointsOf = (actor: Actor) => systemOf(actor).attributes.hp.value;

export const passivePerception = (actor: Actor) => systemOf(actor).skills.prc?.passive ?? 0;

export const isDead = (actor: Actor) =>
  actor.statuses.has("dead") || (isCreature(actor) && exhaustionOf(actor) >= DEATH_LEVEL);

/** What its owner calls it: tokens of one actor are told apart by their own names. */
export const ownName = (actor: Actor) => actor.token?.name ?? actor.name;
