export type ArmorWeight = "light" | "medium" | "heavy";

export interface Armor {
  uuid: string;
  name: string;
  weight: ArmorWeight;
}

/** Minutes to put body armor on and to take it off. A shield takes one action either way. */
export const ARMOR_MINUTES: Record<ArmorWeight, { don: number; doff: number }> = {
  light: { don: 1, doff: 1 },
  medium: { don: 5, doff: 1 },
  heavy: { don: 10, doff: 5 },
};

/** Medium and heavy armor spoil sleep and worsen thirst. */
export const isBurdensome = (armor: Armor | null): armor is Armor => armor !== null && armor.weight !== "light";

/** A night in burdensome armor gives back this share of the hit dice spent, not of the maximum. */
export const ARMOR_HIT_DICE_SHARE = 1 / 4;

export const hitDiceInArmor = (spent: number) => Math.min(spent, Math.max(1, Math.floor(spent * ARMOR_HIT_DICE_SHARE)));
