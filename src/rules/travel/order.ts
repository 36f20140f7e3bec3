import type { HouseRules } from "../switches";
import { HINDRANCE, paceOf, totalHours, type Stage } from "./pace";
import { marchSteps, mealSteps, sleepSteps, stormSteps, type Day, type Step } from "./steps";
import type { Traveller } from "./traveller";

export interface March {
  kind: "march";
  steps: Step[];
  stage: Stage;
  /** The stage's place in the day, and the hours travelled before it. */
  index: number;
  before: number;
}

export type DayPart = March | { kind: "storm" | "meal" | "night"; steps: Step[] };

/**
 * Goes through a day. `hindranceAt` is asked how far the party is held back as each stage starts, once the parts before
 * it have been given. The same steps come as the same object in every walk.
 */
export type DayOrder = (hindranceAt: (march: March) => number) => Generator<DayPart, void>;

/** The order of a day, for playing it and for forecasting it. */
export function orderOf(day: Day, travellers: Traveller[], rules: HouseRules): DayOrder {
  const storm: DayPart = { kind: "storm", steps: stormSteps(day, rules) };
  const marches = day.stages.map((stage, index): March => {
    const before = totalHours(day.stages.slice(0, index));
    return { kind: "march", steps: marchSteps(stage, before, rules), stage, index, before };
  });
  const meal: DayPart = { kind: "meal", steps: mealSteps(false, rules) };
  const thirstyMeal: DayPart = { kind: "meal", steps: mealSteps(true, rules) };
  const night: DayPart = { kind: "night", steps: sleepSteps(travellers) };

  return function* (hindranceAt) {
    yield storm;
    let wasFast = false;
    for (const march of marches) {
      const hindrance = hindranceAt(march);
      if (march.stage.hours > 0) {
        if (hindrance === HINDRANCE.stopped) break;
        wasFast ||= paceOf(march.stage, hindrance, rules) === "fast";
      }
      yield march;
    }
    yield wasFast ? thirstyMeal : meal;
    yield night;
  };
}
