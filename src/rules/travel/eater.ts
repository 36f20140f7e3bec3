import type { MealRules } from "../switches";
import type { Eater } from "./sharing";
import { dailyNeed } from "./supplies";
import type { Meal } from "./traveller";

type ByNeed<T> = Record<"food" | "water", T>;

/** What decides how much a creature eats and drinks. */
export interface Diner {
  size: number;
  isDead: boolean;
  isExempt: ByNeed<boolean>;
  /** Another module keeps that need. */
  isTrackedElsewhere: ByNeed<boolean>;
}

/** What a creature asks of the day's supplies, given the shares that the GM marked for it. */
export function eaterOf(
  { size, isDead, isExempt, isTrackedElsewhere }: Diner,
  marked: { food: number | "goodberries"; water: number },
  day: { hot: boolean; waterSource: boolean },
  rules: MealRules,
): Eater {
  const isOurs = (need: "food" | "water") => rules[need] && !isTrackedElsewhere[need] && !isDead;
  const [eats, drinks] = [!isExempt.food, !isExempt.water && !day.waterSource];
  const onBerries = marked.food === "goodberries" && rules.goodberries && !isTrackedElsewhere.food && !isDead;
  const { food, water } = dailyNeed(size, day.hot, rules.figures);
  return {
    wants: {
      food: isOurs("food") || onBerries ? (eats ? marked.food : 1) : null,
      water: isOurs("water") ? (drinks ? marked.water : 1) : null,
    },
    needs: { food: eats ? food : 0, water: drinks ? water : 0 },
  };
}

/** Whether a need's status is on after a meal: set by a level from its lack, ended by a full share, else left as it is. */
export const lacksAfter = (share: Meal["food"], gainedLevel: boolean): boolean | null =>
  gainedLevel || (share === 1 || share === "goodberries" ? false : null);
