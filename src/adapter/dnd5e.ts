import type { Edition } from "../rules/switches";
import type { Data } from "./documents";
import { foreignSetting } from "./settings";

/** dnd5e publishes no types. These are the parts of it that the adapter reads; other adapter files add to them. */

export interface CreatureSystem {
  abilities: Record<string, { value: number; mod: number } | undefined>;
  skills: Record<string, { total: number; passive: number; ability: string } | undefined>;
  traits: { size: string; ci: { value: Set<string> } };
  attributes: {
    exhaustion: number;
    hp: { value: number; max: number; effectiveMax: number };
    hd: { value: number; max: number };
  };
}

export interface ItemSystem {
  equipped?: boolean;
  quantity?: number;
  type?: { value: string };
  range?: { reach?: number | null; units?: string };
}

export interface StatusConfig {
  name: string;
  img: string;
  [more: string]: unknown;
}

export interface Dnd5eConfig {
  actorSizes: Record<string, { label: string; numerical: number } | undefined>;
  skills: Record<string, { label: string } | undefined>;
  movementTypes: Data;
  movementUnits: Data;
  conditionTypes: Record<string, StatusConfig | undefined>;
  statusEffects: Record<string, StatusConfig | undefined>;
  conditionEffects: Record<string, Set<string> | undefined>;
  restTypes: Record<"short" | "long", { duration: Record<string, number | undefined>; dialogClass: unknown }>;
}

export interface Dnd5eUtils {
  staticID(id: string): string;
  defaultUnits(type: "length" | "travel" | "volume" | "weight"): string;
  convertLength(value: number, from: string, to: string): number;
  formatLength(value: number, unit: string): string;
  simplifyBonus(formula: unknown, data: object): number;
}

export interface ModeCounts {
  advantages?: { count: number };
  disadvantages?: { count: number };
}

export interface Dnd5e {
  utils: Dnd5eUtils;
  dataModels: {
    fields: {
      AdvantageModeField: {
        combineFields(
          model: object,
          paths: string[],
          counts?: ModeCounts,
        ): { advantage: boolean; disadvantage: boolean };
      };
    };
  };
}

export const system = () => (globalThis as unknown as { dnd5e: Dnd5e }).dnd5e;
export const config5e = () => (CONFIG as unknown as { DND5E: Dnd5eConfig }).DND5E;

export const typeOf = (doc: Actor | Item): string => doc.type;

/** A character or an NPC, as opposed to a group, an encounter or a vehicle. */
export const isCreature = (actor: Actor | null | undefined): boolean =>
  !!actor && (typeOf(actor) === "character" || typeOf(actor) === "npc");

export const systemOf = (creature: Actor) => creature.system as unknown as CreatureSystem;
export const itemSystemOf = (item: Item) => item.system as unknown as ItemSystem;

/** dnd5e makes one from the name where an item has none of its own. */
export const identifierOf = (item: Item) => (item as unknown as { identifier: string }).identifier;

export const EQUIPPED_PATH = "system.equipped";

export const primaryParty = () => (game.actors as unknown as { party: Actor | null }).party;

/** The creatures in a group actor. */
export function membersOf(group: Actor): Actor[] {
  const { members } = group.system as unknown as { members: { actor: Actor | null }[] };
  return members.flatMap(({ actor }) => (actor && isCreature(actor) ? actor : []));
}

/** A length in feet. Units that dnd5e does not know, such as "squares", give null. */
export function toFeet(value: number, units: string): number | null {
  return units in config5e().movementUnits ? system().utils.convertLength(value, units, "ft") : null;
}

/** Feet, written in the world's own units. */
export function formatFeet(feet: number): string {
  const { utils } = system();
  const units = utils.defaultUnits("length");
  return utils.formatLength(utils.convertLength(feet, "ft", units), units);
}

export const skillLabel = (skill: string) => config5e().skills[skill]?.label ?? skill;

export const sizeLabel = (size: number) =>
  Object.values(config5e().actorSizes).find((entry) => entry?.numerical === size)?.label ?? "";

export const edition = (): Edition => (foreignSetting("dnd5e", "rulesVersion") === "legacy" ? 2014 : 2024);

export const EXHAUSTION_PATH = "system.attributes.exhaustion";
