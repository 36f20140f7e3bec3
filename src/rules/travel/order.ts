import type { HouseRules } from "../switches";
import { constantSpeed, HINDRANCE, paceOf, stretchOf, type Stage, type Stretch } from "./pace";
import { marchSteps, mealSteps, sleepSteps, stormSteps, type Day, type Step } from "./steps";
import { tidy } from "./supplies";
import type { Traveller } from "./traveller";

/** The order of a day, for playing it and for forecasting it. */

export type DayPart = { steps: Step[] } & ({ kind: "march"; stretch: Stretch } | { kind: "storm" | "meal" | "night" });

/** A point in a day. It can be taken any number of times, to see each way that the day may go from there. */
export interface Turn {
  /** The stage that begins here, if one does. */
  stage?: Stage;
  /** At the meal: whether any of the march was Fast. */
  wasFast?: boolean;
  /** With how far the party is held back on that stage, and the share of its miles that it loses. */
  take(hindrance: number, lost?: number): { part: DayPart; next: Turn | null };
}

const plain = (part: DayPart, next: Turn | null): Turn => ({ take: () => ({ part, next }) });

export function firstTurn(day: Day, travellers: Traveller[], rules: HouseRules): Turn {
  const { stages, until = Infinity } = day;
  const night = plain({ kind: "night", steps: sleepSteps(travellers) }, null);
  const evening = (wasFast: boolean): Turn => ({
    wasFast,
    take: () => ({ part: { kind: "meal", steps: mealSteps(wasFast, rules) }, next: night }),
  });
  const speed = constantSpeed(travellers);

  function turnAt(index: number, before: number, wasFast: boolean): Turn {
    const stage = stages[index];
    if (!stage || (index > 0 && tidy(before) >= until)) return evening(wasFast);
    return {
      stage,
      take(hindrance, lost = stage.lost ?? 0) {
        const isStopped = hindrance === HINDRANCE.stopped && stage.hours > 0;
        const going = {
          pace: paceOf(stage, hindrance, rules),
          speed: stage.speed ?? speed,
          before,
          lost,
          most: isStopped ? 0 : Math.min(stage.hours, until - before),
        };
        const stretch = stretchOf(stage, going, rules.figures);
        const isFast = wasFast || (stretch.hours > 0 && stretch.pace === "fast");
        return {
          part: { kind: "march", steps: marchSteps(stretch, rules), stretch },
          next: isStopped ? evening(wasFast) : turnAt(index + 1, before + stretch.hours, isFast),
        };
      },
    };
  }
  return plain({ kind: "storm", steps: stormSteps(day, rules) }, turnAt(0, 0, false));
}
