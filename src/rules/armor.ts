import type { Figures } from "./figures";

export type ArmorWeight = "light" | "medium" | "heavy";

export interface Armor {
  uuid: string;
  name: string;
  weight: ArmorWeight;
}

/** Medium and heavy armor spoil sleep and worsen thirst. */
export const isBurdensome = (armor: Armor | null): armor is Armor => armor !== null && armor.weight !== "light";

/** A share such as 0.35 is not exact in binary, and must not cost a die for it. */
export const hitDiceInArmor = (spent: number, figures: Figures) =>
  Math.min(spent, Math.max(1, Math.floor(spent * figures.armorHitDiceShare + 1e-9)));

const CHANGE_MINUTES = {
  light: { don: "lightDonMinutes", doff: "lightDoffMinutes" },
  medium: { don: "mediumDonMinutes", doff: "mediumDoffMinutes" },
  heavy: { don: "heavyDonMinutes", doff: "heavyDoffMinutes" },
} as const;

export const minutesTo = (change: "don" | "doff", weight: ArmorWeight, figures: Figures) =>
  figures[CHANGE_MINUTES[weight][change]];
