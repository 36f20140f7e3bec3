import { DEATH_LEVEL } from "../exhaustion";
import type { Nourishment } from "../needs";
import { lengthOf } from "../travel/route";
import { speedAt } from "../travel/traveller";
import type { Journey, Wayfarer } from "./journey";
import { larderOf, type Served } from "./larder";
import type { Morning, Roads } from "./roads";
import { LEVELS, Luck, type Carried, type Levels } from "./trials";

/** A share that is counted over this many journeys is within 2 points of the true one, 99 times in 100 at the least. */
export const RUNS = 4200;

/** Enough for what is only rounded to a day, a pound or a level. */
export const FEW_RUNS = 600;

/** A party that makes no way for so many days, or is on the road for so many, is taken never to arrive. */
const MOST_IDLE = 10;
export const MOST_DAYS = 1000;

type ByNeed = Record<Nourishment, number>;

/** One journey. Its days are Infinity if it never arrives, and so is the day of a need that never runs out. */
export interface Run {
  days: number;
  eaten: ByNeed;
  runsOut: ByNeed;
}

/** Sums over those of the first few journeys that saw one day's nightfall. */
export interface DayTally {
  runs: number;
  /** By seat and level. */
  levels: Uint32Array;
  eaten: ByNeed;
  left: ByNeed;
}

export interface Tally {
  runs: Run[];
  days: DayTally[];
  /** By seat and level: on arrival, or where the journey came to a stop. */
  atEnd: Uint32Array;
}

const countsFor = (levels: Levels) => new Uint32Array(levels.length * LEVELS);

function count(levels: Levels, counts: Uint32Array) {
  for (let seat = 0; seat < levels.length; seat++) (counts[seat * LEVELS + (levels[seat] ?? 0)] as number)++;
}

function add(sum: ByNeed, { food, water }: ByNeed) {
  sum.food += food;
  sum.water += water;
}

function noteMeal(run: Run, { wanted, isShort }: Served) {
  run.days++;
  add(run.eaten, wanted);
  if (isShort.food) run.runsOut.food = Math.min(run.runsOut.food, run.days);
  if (isShort.water) run.runsOut.water = Math.min(run.runsOut.water, run.days);
}

function noteNightfall({ days }: Tally, run: Run, { next: { held } }: Served, levels: Levels) {
  const day = (days[run.days - 1] ??= {
    runs: 0,
    levels: countsFor(levels),
    eaten: { food: 0, water: 0 },
    left: { food: 0, water: 0 },
  });
  day.runs++;
  count(levels, day.levels);
  add(day.eaten, run.eaten);
  if (held) add(day.left, held);
}

/** The level at which exhaustion leaves a traveller no speed. */
function stopLevelOf({ traveller }: Wayfarer): number {
  let level = 0;
  while (level < DEATH_LEVEL && (traveller.by !== "foot" || speedAt(traveller, level) > 0)) level++;
  return level;
}

/** The party waits for someone whose rest will get them going again, and carries one whose rest will not. Gives whether anybody can go on. */
function rest(levels: Levels, carried: Carried, recovers: boolean[], stopLevels: number[]): boolean {
  let goesOn = false;
  for (let seat = 0; seat < levels.length; seat++) {
    const level = levels[seat] ?? 0;
    const eases = recovers[seat] === true && level > 0 && level < DEATH_LEVEL;
    if (eases) levels[seat] = level - 1;
    carried[seat] = !eases && level >= (stopLevels[seat] ?? 0);
    goesOn ||= !carried[seat];
  }
  return goesOn;
}

/** Travels the journey many times, or once if nothing in it is left to chance. It pauses after each, for a caller with a screen to draw. */
export function* simulate(journey: Journey, roads: Roads, most = RUNS): Generator<void, Tally> {
  const { party, today, later } = journey;
  const [larders, luck, total] = [larderOf(journey), new Luck(), lengthOf(journey.ahead)];
  const [start, first] = [Uint8Array.from(party, ({ level }) => level), roads.morningAt(0)];
  const [levels, tally] = [start.slice(), { runs: [], days: [], atEnd: countsFor(start) } as Tally];
  const carried = party.map(() => false);
  const stopLevels = party.map((who) => (journey.rules.paceLimits ? stopLevelOf(who) : DEATH_LEVEL));

  function travel(): Run {
    const run: Run = { days: 0, eaten: { food: 0, water: 0 }, runsOut: { food: Infinity, water: Infinity } };
    levels.set(start);
    carried.fill(false);
    for (let morning = first, larder = larders.first, idle = 0; morning.position < total;) {
      const { hot, torrential } = run.days === 0 ? today : later;
      const { tomorrow, wasFast } = roads.march(
        morning,
        torrential ?? luck.happens(morning.torrential),
        levels,
        carried,
        luck,
      );
      const meal = larders.mealFrom(larder, hot ?? luck.happens(morning.hot));
      meal.supper.trials[Number(wasFast)]?.face(levels, luck);
      noteMeal(run, meal);
      if (tally.runs.length < FEW_RUNS) noteNightfall(tally, run, meal, levels);
      idle = tomorrow === morning ? idle + 1 : 0;
      morning = tomorrow as Morning;
      larder = meal.next;
      if (morning.position >= total) break;
      if (idle >= MOST_IDLE || run.days >= MOST_DAYS) return { ...run, days: Infinity };
      meal.supper.night?.face(levels, luck);
      if (!rest(levels, carried, meal.supper.recovers, stopLevels)) return { ...run, days: Infinity };
    }
    return run;
  }

  do {
    tally.runs.push(travel());
    count(levels, tally.atEnd);
    yield;
  } while (luck.wasNeeded && tally.runs.length < most);
  return tally;
}
