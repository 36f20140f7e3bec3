import type { Figures } from "../figures";

export interface Hunger {
  /** Days of hunger since the last full day's food, in halves. */
  days: number;
  /** Days on goodberries alone since then. */
  berries: number;
  /** Those days have already brought the poison. */
  poisoned: boolean;
}

export const FED: Hunger = { days: 0, berries: 0, poisoned: false };

export const graceOf = (conModifier: number, figures: Figures) => Math.max(1, figures.hungerGraceDays + conModifier);

export interface HungerVerdict {
  hunger: Hunger;
  /** It gains a level from hunger. */
  starves: boolean;
  /** It gains a level, and Poisoned, from goodberries. */
  sickens: boolean;
}

export function judgeHunger(
  before: Hunger,
  food: number | "goodberries",
  conModifier: number,
  figures: Figures,
): HungerVerdict {
  const grace = graceOf(conModifier, figures);
  if (food === "goodberries") {
    const berries = before.berries + 1;
    const sickens = berries > grace && !before.poisoned;
    return { hunger: { days: 0, berries, poisoned: before.poisoned || sickens }, starves: false, sickens };
  }
  if (food >= 1) return { hunger: FED, starves: false, sickens: false };
  const days = before.days + (food >= 0.5 ? 0.5 : 1);
  const starves = Math.floor(days) > Math.max(grace, Math.floor(before.days));
  return { hunger: { ...before, days }, starves, sickens: false };
}
