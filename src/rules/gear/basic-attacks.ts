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

/** The basic attack that a weapon's name or identifier stands for. "Unarmed Strike (Monk)" is an unarmed strike. */
export function basicAttackNamed(...names: string[]): string | undefined {
  const name = names.join(" ");
  if (/improvised.weapon/i.test(name)) return /thrown/i.test(name) ? "improvised-weapon-thrown" : "improvised-weapon";
  return /unarmed.strike/i.test(name) ? "unarmed-strike" : undefined;
}
