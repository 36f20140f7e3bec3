import { NOURISHMENTS, type Nourishment } from "../needs";
import type { Odds } from "../travel/odds";
import { tidy } from "../travel/supplies";
import type { Journey } from "./journey";
import { Roads } from "./roads";
import { FEW_RUNS, simulate, type DayTally, type Run, type Tally } from "./simulate";
import { LEVELS } from "./trials";

type ByNeed<T> = Record<Nourishment, T>;

export type Needed = { days: number } & ByNeed<number>;

export interface JourneyForecast {
  /** 1 where it is exact. */
  runs: number;
  /** For a party that has packed enough: what half of the journeys need at most, and what nine in ten do. Null if they never arrive. */
  likely: Needed | null;
  safe: Needed | null;
  /** The rest is for the packs as they are. The day on which each need is first short, in half of the journeys or more. */
  runsOut: ByNeed<number | null>;
  /** The chance of getting there at all. */
  arrives: number;
  /** Each traveller's, on arrival and before that night, or where the journey comes to a stop. */
  odds: Odds[];
  /** At each nightfall: the supplies left on average, and each traveller's middling level. */
  days: { left: ByNeed<number>; levels: number[] }[];
}

const SAFE_SHARE = 0.9;

const byNeed = <T>(of: (need: Nourishment) => T): ByNeed<T> => ({ food: of("food"), water: of("water") });

/** The least value that this share of the journeys does not exceed. */
function quantile(runs: Run[], of: (run: Run) => number, share = 0.5): number | null {
  const value = Float64Array.from(runs, of).sort()[Math.ceil(share * runs.length) - 1] ?? Infinity;
  return Number.isFinite(value) ? tidy(value) : null;
}

function neededBy({ runs }: Tally, share?: number): Needed | null {
  const days = quantile(runs, (run) => run.days, share);
  const eaten = (need: Nourishment) => (run: Run) => (Number.isFinite(run.days) ? run.eaten[need] : Infinity);
  return days === null ? null : { days, ...byNeed((need) => quantile(runs, eaten(need), share) ?? 0) };
}

const oddsIn = (counts: Uint32Array, seat: number, runs: number): Odds =>
  [...counts.slice(seat * LEVELS, (seat + 1) * LEVELS)].map((count) => count / runs);

function middleOf(odds: Odds): number {
  let below = 0;
  return odds.findIndex((chance) => (below += chance) >= 0.5);
}

/** Runs the days' own rules over the rest of a route. Drive it to its end, at once or a little at a time. */
export function* forecastJourney(journey: Journey): Generator<void, JourneyForecast> {
  const roads = new Roads(journey);
  const asPacked = yield* simulate(journey, roads);
  const { runs, atEnd } = asPacked;
  const runsShort = runs.some(({ runsOut }) => NOURISHMENTS.some((need) => Number.isFinite(runsOut[need])));
  const supplied = runsShort ? yield* simulate({ ...journey, stocks: null }, roads, FEW_RUNS) : asPacked;
  const likely = neededBy(supplied);
  const seats = [...journey.party.keys()];
  // With no packs to count, the chart is of a party that packs what it likely needs.
  const leftAfter = (day: DayTally, need: Nourishment) =>
    journey.stocks ? day.left[need] / day.runs : Math.max(0, (likely?.[need] ?? 0) - day.eaten[need] / day.runs);
  return {
    runs: Math.max(runs.length, supplied.runs.length),
    likely,
    safe: neededBy(supplied, SAFE_SHARE),
    runsOut: byNeed((need) => quantile(runs, (run) => run.runsOut[need])),
    arrives: runs.filter(({ days }) => Number.isFinite(days)).length / runs.length,
    odds: seats.map((seat) => oddsIn(atEnd, seat, runs.length)),
    days: asPacked.days
      .filter((day) => day.runs * 2 > (asPacked.days[0]?.runs ?? 0))
      .map((day) => ({
        left: byNeed((need) => tidy(leftAfter(day, need))),
        levels: seats.map((seat) => middleOf(oddsIn(day.levels, seat, day.runs))),
      })),
  };
}
