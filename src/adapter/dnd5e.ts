import type { Edition } from "../rules/switches";
import { isItemPile } from "./coexistence";
import type { CreatureSystem } from "./declarations/dnd5e-data";
import { foreignSetting } from "./settings";

/** A character or an NPC, as opposed to a group, an encounter, a vehicle or a pile of loot. */
export const isCreature = (actor: Actor | null | undefined): boolean =>
  !!actor && (actor.type === "character" || actor.type === "npc") && !isItemPile(actor);

export const isCharacter = (actor: Actor) => actor.type === "character" && isCreature(actor);

/** Only for an actor that `isCreature`. */
export const systemOf = (creature: Actor) => creature.system as CreatureSystem;

export const EQUIPPED_PATH = "system.equipped";

export const primaryParty = () => game.actors.party;

/** The creatures in a group actor. */
export function membersOf(group: Actor): Actor[] {
  const { members = [] } = group.system;
  return members.flatMap(({ actor }) => (actor && isCreature(actor) ? actor : []));
}

/** By dnd5e's own table. Its `convertLength` has no one form that 5.3 and 6.3 both take. */
function convertLength(value: number, from: string, to: string) {
  const factor = (units: string) => CONFIG.DND5E.movementUnits[units]?.conversion ?? 1;
  return from === to ? value : (value * factor(from)) / factor(to);
}

/** A length in feet. Units that dnd5e does not know, such as "squares", give null. */
export function toFeet(value: number, units: string): number | null {
  return units in CONFIG.DND5E.movementUnits ? convertLength(value, units, "ft") : null;
}

/** Feet, in the world's own units. */
export const fromFeet = (feet: number) => convertLength(feet, "ft", dnd5e.utils.defaultUnits("length"));

export const formatFeet = (feet: number) =>
  dnd5e.utils.formatLength(fromFeet(feet), dnd5e.utils.defaultUnits("length"));

export const skillLabel = (skill: string) => CONFIG.DND5E.skills[skill]?.label ?? skill;

export const sizeLabel = (size: number) =>
  Object.values(CONFIG.DND5E.actorSizes).find((entry) => entry?.numerical === size)?.label ?? "";

export const edition = (): Edition => (foreignSetting("dnd5e", "rulesVersion") === "legacy" ? 2014 : 2024);

export const EXHAUSTION_PATH = "system.attributes.exhaustion";
