import { lackedIn, NOURISHMENTS, sharesOf, type Nourishment } from "../needs";
import { judgeLongRest } from "../rest";
import { eaterOf } from "../travel/eater";
import type { Hunger } from "../travel/hunger";
import { shareOut } from "../travel/sharing";
import { hungerOf, mealSteps, sleepSteps } from "../travel/steps";
import { amountsIn, isFresh, takeFrom, type Amounts, type Stock } from "../travel/supplies";
import type { Meal, Traveller } from "../travel/traveller";
import type { Journey, Wayfarer } from "./journey";
import { Trials } from "./trials";

/** The meal and the night of a day. They depend only on how many days were hot, so each is worked out once. */

export interface Larder {
  /** From 0. */
  day: number;
  stocks: Stock[] | null;
  hungers: Hunger[];
  /** In mild weather, and in heat. */
  meals: (Served | undefined)[];
}

export interface Served {
  /** After a slower day, and after a Fast one. */
  trials: (Trials | null)[];
  /** What the rations come to, and what the packs hold after them. */
  wanted: Amounts;
  left: Amounts | null;
  isShort: Record<Nourishment, boolean>;
  night: Trials | null;
  /** Whose rest removes a level. */
  recovers: boolean[];
  next: Larder;
}

const isLess = (got: Meal["food"], wanted: Meal["food"] | undefined) =>
  typeof got === "number" && typeof wanted === "number" && got < wanted;

function recovers({ sleeper }: Wayfarer, fed: Traveller, hunger: Hunger, day: number, { rules }: Journey): boolean {
  if (!sleeper) return false;
  const lacked = lackedIn(fed.meal).filter((need) => rules[need]);
  const lifted = NOURISHMENTS.filter((need) => fed.meal[need] !== null);
  const afterSleepless = day === 0 && sleeper.night.afterSleepless;
  const night = { ...sleeper.night, lacked, lifted, isSick: hunger.poisoned, afterSleepless };
  return judgeLongRest(sleeper.creature, night, rules).removesExhaustion;
}

export function larderOf(journey: Journey) {
  const { party, rules } = journey;
  const steps = [false, true].map((wasFast) => mealSteps(wasFast, rules));
  const known = new Map<string, Larder>();

  function larderOn(day: number, shelves: Stock[] | null, hungers: Hunger[]): Larder {
    const stocks = shelves?.filter((stock) => isFresh(stock, day)) ?? null;
    const key = [day, ...(stocks ? Object.values(amountsIn(stocks)) : [])].join();
    if (!known.has(key)) known.set(key, { day, stocks, hungers, meals: [] });
    return known.get(key) as Larder;
  }

  function serve({ day, stocks, hungers }: Larder, hot: boolean): Served {
    const { waterSource } = day === 0 ? journey.today : journey.later;
    const eaters = party.map(({ diner, ration, had }) => {
      const eater = eaterOf(diner, ration, { hot, waterSource }, rules);
      return day === 0 && had ? { ...eater, had: sharesOf(had, eater.needs) } : eater;
    });
    const { meals, wanted, taken } = shareOut(eaters, stocks && amountsIn(stocks));
    const fed = party.map(({ traveller, sleeplessDc }, seat): Traveller => {
      const later = sleeplessDc === null ? [] : [sleeplessDc + day * rules.figures.sleepDcStep];
      const [meal = traveller.meal, hunger = traveller.hunger] = [meals[seat], hungers[seat]];
      return { ...traveller, meal, hunger, sleepDcs: day === 0 ? traveller.sleepDcs : later };
    });
    const after = fed.map((who) => hungerOf(who, rules)?.hunger ?? who.hunger);
    const drawn = new Map(stocks && takeFrom(stocks, taken));
    const kept = (stock: Stock) =>
      waterSource && stock.reusable
        ? { ...stock, spent: 0, opened: 0 }
        : { ...stock, opened: stock.opened + (drawn.get(stock) ?? 0) };
    const next = larderOn(day + 1, stocks?.map(kept) ?? null, after);
    const isShort = (need: Nourishment) => fed.some(({ meal }, seat) => isLess(meal[need], eaters[seat]?.wants[need]));
    return {
      trials: steps.map((each) => Trials.of(fed, each)),
      wanted,
      left: next.stocks && amountsIn(next.stocks),
      isShort: { food: isShort("food"), water: isShort("water") },
      night: Trials.of(fed, sleepSteps(fed)),
      recovers: party.map((who, seat) => recovers(who, fed[seat] as Traveller, after[seat] as Hunger, day, journey)),
      next,
    };
  }

  return {
    first: larderOn(
      0,
      journey.stocks,
      party.map(({ traveller }) => traveller.hunger),
    ),
    mealFrom: (larder: Larder, hot: boolean) => (larder.meals[Number(hot)] ??= serve(larder, hot)),
  };
}
