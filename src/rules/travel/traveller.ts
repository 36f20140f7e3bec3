import type { RollMode } from "../roll";
import type { Edition } from "../switches";
import type { Hunger } from "./hunger";

/** On foot; mounted, flying or magical; or in a vehicle or carried. */
export const CONVEYANCES = ["foot", "mount", "passenger"] as const;
export type Conveyance = (typeof CONVEYANCES)[number];

/** The share of each need that was met. Null where the need is not ours to judge. */
export interface Meal {
  food: number | "goodberries" | null;
  water: number | null;
}

export interface SaveProfile {
  /** Before exhaustion, and without dice bonuses. */
  modifier: number;
  mode: RollMode;
  /** The mode with one more source of disadvantage. */
  hindered: RollMode;
  /** A natural 1 is rolled again. */
  lucky: boolean;
  /** The limits that features put on the die. */
  min: number;
  max: number;
}

/** What the saves of a day or a night need to know about a creature. */
export interface SavingCreature {
  uuid: string;
  name: string;
  level: number;
  immune: boolean;
  /** Whose exhaustion penalties it suffers; null for none. */
  penalties: Edition | null;
  save: SaveProfile;
  /** The DCs of the lost-sleep saves it owes, in order. */
  sleepDcs: number[];
}

export interface Traveller extends SavingCreature {
  conModifier: number;
  /** In feet: as it stands at `level`, and with nothing slowing it. */
  speed: number;
  normalSpeed: number;
  by: Conveyance;
  /** The speed of its mount, flight or magic. */
  mountSpeed: number;
  /** It wears medium or heavy armor, or heavy clothing. */
  heavilyClad: boolean;
  hunger: Hunger;
  meal: Meal;
}

/** dnd5e applies these to a real level. They are repeated here only for levels that are not on the sheet yet. */
const LEVELS_2014 = { checkDisadvantage: 1, halfSpeed: 2, saveDisadvantage: 3, noSpeed: 5 };
const PER_LEVEL_2024 = { rolls: 2, feet: 5 };

export const savePenalty = (penalties: Edition | null, level: number) =>
  penalties === 2024 ? level * PER_LEVEL_2024.rolls : 0;

export const savesHindered = (penalties: Edition | null, level: number) =>
  penalties === 2014 && level >= LEVELS_2014.saveDisadvantage;

export const checksHindered = (penalties: Edition | null, level: number) =>
  penalties === 2014 && level >= LEVELS_2014.checkDisadvantage;

/** What a creature's checks with one skill are made of, with no exhaustion. */
export interface CheckProfile extends Pick<SaveProfile, "modifier" | "lucky" | "min" | "max"> {
  advantage: boolean;
  disadvantage: boolean;
}

/** Its speed once it has reached a level at or above its present one. */
export function speedAt({ speed, level: present, penalties }: Traveller, level: number): number {
  if (penalties === 2024) return Math.max(0, speed - (level - present) * PER_LEVEL_2024.feet);
  if (penalties === null) return speed;
  if (level >= LEVELS_2014.noSpeed) return 0;
  return level >= LEVELS_2014.halfSpeed && present < LEVELS_2014.halfSpeed ? speed / 2 : speed;
}
