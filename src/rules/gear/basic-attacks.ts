import { wordsOf } from "./things";

export interface BasicAttack {
  name: string;
  ability: "str" | "dex";
  proficient: boolean;
  /** The damage die's faces. Without one, the damage is 1. */
  die?: number;
  /** Whether the ability modifier adds to the damage. */
  modifier: boolean;
  /** Normal and long range, in feet. */
  range?: [number, number];
}

/** By dnd5e identifier. All deal bludgeoning damage. */
export const BASIC_ATTACKS: Record<string, BasicAttack> = {
  "unarmed-strike": { name: "Unarmed Strike", ability: "str", proficient: true, modifier: true },
  "improvised-weapon": { name: "Improvised Weapon", ability: "str", proficient: false, die: 4, modifier: true },
  "improvised-weapon-thrown": {
    name: "Improvised Weapon (Thrown)",
    ability: "dex",
    proficient: false,
    die: 4,
    modifier: false,
    range: [20, 60],
  },
};

/** The basic attack that a weapon's identifier or name stands for. "Unarmed Strike (Monk)" is an unarmed strike. */
export function basicAttackNamed(name: string): string | undefined {
  const words = wordsOf(name);
  const isMeant = (identifier: string) => wordsOf(identifier).every((word) => words.includes(word));
  return Object.keys(BASIC_ATTACKS).findLast(isMeant);
}
