import { FIGURES } from "./figures";

export type ArmorWeight = "light" | "medium" | "heavy";

export interface Armor {
  uuid: string;
  name: string;
  weight: ArmorWeight;
}

/** Medium and heavy armor spoil sleep and worsen thirst. */
export const isBurdensome = (armor: Armor | null): armor is Armor => armor !== null && armor.weight !== "light";

export const hitDiceInArmor = (spent: number) =>
  Math.min(spent, Math.max(1, Math.floor(spent * FIGURES.armorHitDiceShare)));
