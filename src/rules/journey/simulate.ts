import { DEATH_LEVEL } from "../exhaustion";
import { NOURISHMENTS, type Nourishment } from "../needs";
import { lengthOf } from "../travel/route";
import type { Journey } from "./journey";
import { larderOf } from "./larder";
import { roadsOf } from "./roads";
import { LEVELS, Luck } from "./trials";

/** A share that is counted over this many journeys is within 2 points of the true one, 998 times in 1,000 at the least. */
export const RUNS = 6400;

/** A party that makes no way for so many days, or is on the road for so many, is taken never to arrive. */
const MOST_IDLE = 10;
export const MOST_DAYS = 1000;

/** One journey. Its days are Infinity if it never arrives, and so is the day of a need that never runs out. */
export interface Run {
  days: number;
  eaten: Record<Nourishment, number>;
  runsOut: Record<Nourishment, number>;
}

/** Sums over the journeys that saw one day's nightfall. */
export interface DayTally {
  runs: number;
  /** By seat and level. */
  levels: Uint32Array;
  eaten: Record<Nourishment, number>;
  left: Record<Nourishment, number>;
}

export interface Tally {
  runs: Run[];
  days: DayTally[];
  /** By seat and level: on arrival, or where the journey came to a stop. */
  atEnd: Uint32Array;
}

function count(levels: number[], counts: Uint32Array) {
  for (let seat = 0; seat < levels.length; seat++) (counts[seat * LEVELS + (levels[seat] ?? 0)] as number)++;
}

/** Travels the journey many times, or once if nothing in it is left to chance. It pauses after each, for a caller with a screen to draw. */
export function* simulate(journey: Journey): Generator<void, Tally> {
  const { party, today, later } = journey;
  const [roads, larders, luck, total] = [roadsOf(journey), larderOf(journey), new Luck(), lengthOf(journey.ahead)];
  const counts = () => new Uint32Array(party.length * LEVELS);
  const tally: Tally = { runs: [], days: [], atEnd: counts() };
  const isAlive = (level: number) => level < DEATH_LEVEL;

  function travel(): Run {
    const run: Run = { days: 0, eaten: { food: 0, water: 0 }, runsOut: { food: Infinity, water: Infinity } };
    const levels = party.map(({ level }) => level);
    for (let [position, idle, larder] = [0, 0, larders.first]; position < total;) {
      const [morning, { hot, torrential }] = [roads.morningAt(position), run.days === 0 ? today : later];
      const evening = roads.march(morning, torrential ?? luck.happens(morning.chances.torrential / 100), levels, luck);
      const meal = larders.mealFrom(larder, hot ?? luck.happens(morning.chances.hot / 100));
      luck.face(meal.trials[Number(evening.wasFast)] ?? null, levels);

      const day = (tally.days[run.days++] ??= {
        runs: 0,
        levels: counts(),
        eaten: { food: 0, water: 0 },
        left: { food: 0, water: 0 },
      });
      day.runs++;
      count(levels, day.levels);
      for (const need of NOURISHMENTS) {
        day.eaten[need] += run.eaten[need] += meal.wanted[need];
        day.left[need] += meal.left?.[need] ?? 0;
        if (meal.isShort[need]) run.runsOut[need] = Math.min(run.runsOut[need], run.days);
      }

      idle = evening.position > position ? 0 : idle + 1;
      position = evening.position;
      larder = meal.next;
      if (position >= total) break;
      if (idle >= MOST_IDLE || run.days >= MOST_DAYS || !levels.some(isAlive)) {
        run.days = Infinity;
        break;
      }
      luck.face(meal.night, levels);
      for (let seat = 0; seat < levels.length; seat++) {
        const level = levels[seat] ?? 0;
        if (meal.recovers[seat] && level > 0 && isAlive(level)) levels[seat] = level - 1;
      }
    }
    count(levels, tally.atEnd);
    return run;
  }

  do {
    tally.runs.push(travel());
    yield;
  } while (luck.wasNeeded && tally.runs.length < RUNS);
  return tally;
}
