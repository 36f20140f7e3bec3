import { lackedIn, NOURISHMENTS, sharesOf, type Nourishment } from "../needs";
import { judgeLongRest } from "../rest";
import { eaterOf } from "../travel/eater";
import type { Hunger } from "../travel/hunger";
import { shareOut } from "../travel/sharing";
import { hungerOf, mealSteps, sleepSteps } from "../travel/steps";
import { amountsIn, isFresh, takeFrom, type Amounts, type Stock } from "../travel/supplies";
import type { Meal, Traveller } from "../travel/traveller";
import type { Journey, Wayfarer } from "./journey";
import { remembered } from "./remembered";
import { Trials } from "./trials";

/** The meal and the night of a day. They depend only on how many days were hot, so each is worked out once. */

export interface Larder {
  /** From 0. */
  day: number;
  stocks: Stock[] | null;
  held: Amounts | null;
  hungers: Hunger[];
  /** In mild weather, and in heat. */
  meals: (Served | undefined)[];
}

/** What a day's meals do to the party. */
interface Supper {
  /** After a slower day, and after a Fast one. */
  trials: (Trials | null)[];
  hungers: Hunger[];
  night: Trials | null;
  /** Whose rest removes a level. */
  recovers: boolean[];
}

export interface Served {
  supper: Supper;
  /** What the rations come to. */
  wanted: Amounts;
  isShort: Record<Nourishment, boolean>;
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

function supperOf({ day, hungers }: Larder, meals: Meal[], journey: Journey): Supper {
  const { party, rules } = journey;
  const fed = party.map(({ traveller, sleeplessDc }, seat): Traveller => {
    const later = sleeplessDc === null ? [] : [sleeplessDc + day * rules.figures.sleepDcStep];
    const [meal = traveller.meal, hunger = traveller.hunger] = [meals[seat], hungers[seat]];
    return { ...traveller, meal, hunger, sleepDcs: day === 0 ? traveller.sleepDcs : later };
  });
  const after = fed.map((who) => hungerOf(who, rules)?.hunger ?? who.hunger);
  return {
    trials: [false, true].map((wasFast) => Trials.of(fed, mealSteps(wasFast, rules))),
    hungers: after,
    night: Trials.of(fed, sleepSteps(fed)),
    recovers: party.map((who, seat) => recovers(who, fed[seat] as Traveller, after[seat] as Hunger, day, journey)),
  };
}

function leftOf(stocks: Stock[], taken: Amounts, refills: boolean): Stock[] {
  const drawn = new Map(takeFrom(stocks, taken));
  return stocks.map((stock) => {
    if (refills && stock.reusable) return { ...stock, spent: 0, opened: 0 };
    return drawn.has(stock) ? { ...stock, opened: stock.opened + (drawn.get(stock) ?? 0) } : stock;
  });
}

export function larderOf(journey: Journey) {
  const { party, rules } = journey;
  const [larders, suppers] = [new Map<string, Larder>(), new Map<string, Supper>()];

  function larderOn(day: number, shelves: Stock[] | null, hungers: Hunger[]): Larder {
    const stocks = shelves?.filter((stock) => isFresh(stock, day)) ?? null;
    const held = stocks && amountsIn(stocks);
    return remembered(larders, JSON.stringify([day, held]), () => ({ day, stocks, held, hungers, meals: [] }));
  }

  function serve(larder: Larder, hot: boolean): Served {
    const { day, stocks, held } = larder;
    const { waterSource } = day === 0 ? journey.today : journey.later;
    const eaters = party.map(({ diner, ration, had }) => {
      const eater = eaterOf(diner, ration, { hot, waterSource }, rules);
      return day === 0 && had ? { ...eater, had: sharesOf(had, eater.needs) } : eater;
    });
    const { meals, wanted, taken } = shareOut(eaters, held);
    const supper = remembered(suppers, JSON.stringify([day, meals]), () => supperOf(larder, meals, journey));
    const next = larderOn(day + 1, stocks && leftOf(stocks, taken, waterSource), supper.hungers);
    const isShort = (need: Nourishment) => meals.some((meal, seat) => isLess(meal[need], eaters[seat]?.wants[need]));
    return { supper, wanted, isShort: { food: isShort("food"), water: isShort("water") }, next };
  }

  const hungers = party.map(({ traveller }) => traveller.hunger);
  return {
    first: larderOn(0, journey.stocks, hungers),
    mealFrom: (larder: Larder, hot: boolean) => (larder.meals[Number(hot)] ??= serve(larder, hot)),
  };
}
