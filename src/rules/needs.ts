import type { Figures } from "./figures";
import type { RestRecord } from "./rest-record";
import type { MealRules } from "./switches";
import { FED, type Hunger } from "./travel/hunger";
import type { Eater, Shares } from "./travel/sharing";
import { daysOwed, sleptUntil } from "./travel/sleep";
import { hungerOf } from "./travel/steps";
import { NOTHING, plainDay, SUPPLY_KINDS, tidy, type Amounts, type SupplyKind } from "./travel/supplies";
import type { Meal } from "./travel/traveller";

/** A creature's food, water and sleep. Every route by which a day can pass moves this one record with these rules. */

export const NOURISHMENTS = ["food", "water"] as const;
export type Nourishment = (typeof NOURISHMENTS)[number];

/** Something eaten or drunk by hand. `source` names the use, so that a refund can take it back. */
export interface Serving {
  at: number;
  kind: SupplyKind;
  amount: number;
  source?: string;
}

/** A day that has ended and has not been judged: when it began, and what was had by hand. */
export interface OwedDay extends Amounts {
  at: number;
}

export interface Meals {
  /** When the day under way began. */
  since: number;
  eaten: Serving[];
  owed: OwedDay[];
  /** What the latest day that was judged fell short of. */
  lacked: Nourishment[];
}

export interface Needs {
  meals: Meals;
  hunger: Hunger;
  /** Absent until its first rest or travel day. */
  sleep: RestRecord | undefined;
}

/** A moment, and the length of a day in the world's calendar. Both are in seconds. */
export interface DayClock {
  now: number;
  day: number;
}

/** No pack lasts longer, so a longer gap has no more to judge. */
const MOST_OWED = 365;

export const mealsFrom = (since: number): Meals => ({ since, eaten: [], owed: [], lacked: [] });

/** The same shares of a day, where a day needs another amount of food or water. */
export function rescaled(meals: Meals, from: Figures, to: Figures): Meals {
  if (from.foodPounds === to.foodPounds && from.waterGallons === to.waterGallons) return meals;
  const [before, after] = [plainDay(from), plainDay(to)];
  // Only the noise of the arithmetic is rounded away: half a day must not come back as less.
  const scale = (kind: SupplyKind, amount: number) => Number(((amount * after[kind]) / before[kind]).toPrecision(12));
  return {
    ...meals,
    eaten: meals.eaten.map((serving) => ({ ...serving, amount: scale(serving.kind, serving.amount) })),
    owed: meals.owed.map((day) => ({ ...day, food: scale("food", day.food), water: scale("water", day.water) })),
  };
}

export function totalOf(servings: Serving[]): Amounts {
  const total = { ...NOTHING };
  for (const { kind, amount } of servings) total[kind] += amount;
  return total;
}

/** A goodberry feeds for a day, but real food is what counts where there was enough of it. */
export function sharesOf(had: Amounts, needs: Eater["needs"]): Shares {
  const share = (need: Nourishment) => (needs[need] > 0 ? Math.min(1, tidy(had[need] / needs[need])) : 1);
  return { food: share("food") < 1 && had.berries >= 1 ? "goodberries" : share("food"), water: share("water") };
}

export const lackedIn = (meal: Meal) => NOURISHMENTS.filter((need) => typeof meal[need] === "number" && meal[need] < 1);

/**
 * Moves the record on to the present. A day that nobody tracks counts as fed, and so does one on which the creature had all
 * it needed by hand. Any other is owed, until the GM settles it.
 */
export function caughtUp(
  needs: Needs,
  { now, day }: DayClock,
  isTracked: boolean,
  isFull: (had: Amounts) => boolean,
): Needs {
  const { since, eaten } = needs.meals;
  const ended = Math.max(0, Math.floor((now - since) / day));
  // What is eaten in a travel day's night counts towards the next day.
  const on = (index: number) =>
    eaten.filter(({ at }) => Math.min(ended, Math.max(0, Math.floor((at - since) / day))) === index);
  const meals = { ...needs.meals, since: since + ended * day, eaten: on(ended) };
  if (!isTracked) {
    const hunger = needs.hunger.poisoned ? { ...needs.hunger, days: 0 } : FED;
    return { ...needs, meals: { ...meals, owed: [], ...(ended > 0 && { lacked: [] }) }, ...(ended > 0 && { hunger }) };
  }
  const indices = Array.from({ length: Math.min(ended, MOST_OWED) }, (_, back) => ended - 1 - back).reverse();
  const days = [...meals.owed, ...indices.map((index) => ({ at: since + index * day, ...totalOf(on(index)) }))];
  const firstShort = days.findIndex((each) => !isFull(each));
  const fed = days.slice(0, firstShort < 0 ? undefined : firstShort);
  const owed = days.slice(fed.length).slice(-MOST_OWED);
  const isLatestFed = fed.some(({ at }) => at >= since);
  return {
    ...needs,
    meals: { ...meals, owed, ...(isLatestFed && { lacked: [] }) },
    ...(isLatestFed && { hunger: FED }),
  };
}

/** Whether no travel day has come after the days that are owed. */
export const owesLatestDay = ({ owed, since }: Meals, day: number) => owed.some(({ at }) => at + day >= since);

/** The record once a day's meal has been judged. */
export function afterMeal(needs: Needs, meal: Meal, conModifier: number, rules: MealRules): Needs {
  const { hunger = needs.hunger } = hungerOf({ meal, hunger: needs.hunger, conModifier }, rules) ?? {};
  return { ...needs, hunger, meals: { ...needs.meals, lacked: lackedIn(meal).filter((need) => rules[need]) } };
}

/** The record of someone who is taken to have had enough of one need on each day that it owes. */
export function assumedMet(needs: Needs, need: Nourishment, amount: number): Needs {
  const { owed, lacked } = needs.meals;
  const meals = {
    owed: owed.map((day) => ({ ...day, [need]: amount })),
    lacked: lacked.filter((each) => each !== need),
  };
  return { ...needs, meals: { ...needs.meals, ...meals }, ...(need === "food" && { hunger: FED }) };
}

/** The same for sleep. Gives the record itself where no night is owed. */
export function assumedSlept(needs: Needs, { now, day }: DayClock): Needs {
  const { sleep } = needs;
  return sleep && daysOwed(sleep, now, day) > 0 ? { ...needs, sleep: sleptUntil(sleep, now) } : needs;
}

/** A day that has not been judged, and now has not ended, is under way again or yet to come. */
function reopened(meals: Meals, clock: DayClock): Meals {
  const last = meals.owed.at(-1);
  if (!last || last.at + clock.day !== meals.since || meals.since <= clock.now) return meals;
  const servings = SUPPLY_KINDS.flatMap((kind) => (last[kind] > 0 ? { at: last.at, kind, amount: last[kind] } : []));
  return reopened(
    { ...meals, since: last.at, owed: meals.owed.slice(0, -1), eaten: [...servings, ...meals.eaten] },
    clock,
  );
}

/**
 * After the clock is set back to before a record began, it counts on from there. Within the record nothing moves, so days
 * that pass a second time are not charged again. A travel day's record may lie up to a day ahead, until its night is played.
 */
export function rewound(needs: Needs, { now, day }: DayClock): Needs {
  const [{ sleep }, meals] = [needs, reopened(needs.meals, { now, day })];
  const by = meals.since > now + day ? now - meals.since : 0;
  const eaten = meals.eaten.map((serving) => ({ ...serving, at: Math.min(serving.at, now) }));
  return {
    ...needs,
    meals: {
      ...meals,
      since: meals.since + by,
      eaten,
      owed: meals.owed.map((each) => ({ ...each, at: each.at + by })),
    },
    sleep: sleep && sleep.awakeSince > now ? { ...sleep, awakeSince: now - sleep.sleeplessDays * day } : sleep,
  };
}

/** The record once a night that the clock knows nothing of has ended the day under way. */
export function dayEnded(needs: Needs, { now, day }: DayClock): Needs {
  const { meals } = needs;
  const owed = [...meals.owed, { at: now - day, ...totalOf(meals.eaten) }].slice(-MOST_OWED);
  return { ...needs, meals: { ...meals, since: now, eaten: [], owed } };
}

/** Takes up to an amount out of what was eaten, oldest first. */
export function withoutServed(eaten: Serving[], kind: SupplyKind, amount: number): Serving[] {
  let left = amount;
  return eaten.flatMap((serving) => {
    const taken = serving.kind === kind ? Math.min(left, serving.amount) : 0;
    left = tidy(left - taken);
    return taken < serving.amount ? { ...serving, amount: tidy(serving.amount - taken) } : [];
  });
}

/** Takes a change back from a record in which only the servings have changed since. Null if more than that has. */
export function mealsUndone(before: Meals, after: Meals, current: Meals): Meals | null {
  const keyOf = (value: object) => JSON.stringify(value);
  if (keyOf({ ...after, eaten: [] }) !== keyOf({ ...current, eaten: [] })) return null;
  const without = (servings: Serving[], others: Serving[]) =>
    others.reduce((rest, other) => {
      const index = rest.findIndex((each) => keyOf(each) === keyOf(other));
      return rest.filter((_, each) => each !== index);
    }, servings);
  const kept = without(before.eaten, without(after.eaten, current.eaten));
  return { ...before, eaten: [...kept, ...without(current.eaten, after.eaten)] };
}
