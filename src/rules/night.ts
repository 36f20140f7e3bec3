import type { Campsite } from "./rest";
import type { HouseRules } from "./switches";
import type { Meal } from "./travel/traveller";

/** What a night is worth, by whichever route it passes: the sheet, a travel day or a camp. */

export interface Bedtime {
  /** The rest that was meant, before a poor camp made less of it. */
  type: "long" | "short";
  inPoorCamp: boolean;
  /** The world uses dnd5e's gritty rest variant. */
  gritty: boolean;
}

/** The rest that a night's sleep is. */
export const nightlyRest = (gritty: boolean) => (gritty ? "short" : "long");

/** Under the gritty variant every night is a short rest, and no long rest could reset the count in time. */
export const countsAsSleep = ({ type, inPoorCamp, gritty }: Bedtime, rules: Pick<HouseRules, "poorCampIsSleep">) =>
  gritty || (type === "long" && (!inPoorCamp || rules.poorCampIsSleep));

/** A whole day without travel makes up for a poor camp, as does a fortified position. */
export function campsiteAfter(day: { hours: number; fortified: boolean }, found: Campsite): Campsite {
  if (day.fortified) return "fortified";
  return day.hours === 0 ? "normal" : found;
}

/** A need that is not ours to judge counts as met. */
export const isFullMeal = ({ food, water }: Meal) =>
  [food, water].every((share) => typeof share !== "number" || share >= 1);

/** A day that was meant to be safe is so for each creature that had all it needed, and unbroken sleep. */
export const isSafeDay = (day: { meant: boolean; fed: boolean; interruptions: number }) =>
  day.meant && day.fed && day.interruptions === 0;
