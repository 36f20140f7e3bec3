import * as v from "valibot";
import type { Data } from "../adapter/documents";
import { lengths, now } from "../adapter/time";
import { figures } from "../core/figures";
import { houseRules, isOn } from "../core/house-rules";
import type { Ledger } from "../core/ledger";
import { defineMerge } from "../core/reversals";
import { defineFlag } from "../core/stored";
import { STANDARD_FIGURES, type Figures } from "../rules/figures";
import {
  caughtUp,
  dayEnded,
  mealsFrom,
  mealsUndone,
  NOURISHMENTS,
  rescaled,
  sharesOf,
  totalOf,
  type DayClock,
  type Meals,
  type Needs,
} from "../rules/needs";
import { isUntimedNight, type RestRecord } from "../rules/rest-record";
import { MEAL_SWITCHES, type MealRules } from "../rules/switches";
import { eaterOf } from "../rules/travel/eater";
import { FED, type Hunger } from "../rules/travel/hunger";
import type { Eater } from "../rules/travel/sharing";
import { SUPPLY_KINDS, type Amounts } from "../rules/travel/supplies";
import { companyOf, followedCharacters, holdersFor } from "./company";
import { dinerOf, hasEndlessWater } from "./exemptions";
import { trueSelf } from "./shapes";

/** One record for each creature, in three flags: its sleep, its hunger, and its meals since the last day was judged. */

export const restRecordFlag = defineFlag(
  "rest",
  v.object({
    lastLong: v.nullable(v.object({ endedAt: v.number(), movedClock: v.boolean() })),
    awakeSince: v.number(),
    sleeplessDays: v.number(),
    afterSleepless: v.boolean(),
  }) satisfies v.GenericSchema<RestRecord>,
);

/** Hunger is kept here and never in dnd5e's two statuses, which other modules clear. */
export const hungerFlag = defineFlag(
  "hunger",
  v.object({ days: v.number(), berries: v.number(), poisoned: v.boolean() }) satisfies v.GenericSchema<Hunger>,
);

/** Its amounts are stored as under the standard figures, so that a change of those leaves each share of a day as it was. */
export const mealsFlag = defineFlag(
  "meals",
  v.object({
    since: v.number(),
    eaten: v.array(
      v.object({ at: v.number(), kind: v.picklist(SUPPLY_KINDS), amount: v.number(), source: v.optional(v.string()) }),
    ),
    owed: v.array(v.object({ at: v.number(), food: v.number(), water: v.number(), berries: v.number() })),
    lacked: v.array(v.picklist(NOURISHMENTS)),
  }) satisfies v.GenericSchema<Meals>,
);

export const dayClock = (time = now()): DayClock => ({ now: time, day: lengths().day });

/** When its last long rest ended. */
export const lastLongOf = (actor: Actor) => restRecordFlag.read(actor)?.lastLong?.endedAt ?? null;

export const hasRecord = (actor: Actor) => !!restRecordFlag.read(actor) || !!mealsFlag.read(actor);

/** The record as it is stored. Where no meals are, the day under way began when the creature last woke. */
export function storedNeeds(actor: Actor, time = now()): Needs {
  const sleep = restRecordFlag.read(actor);
  const woke = sleep ? sleep.awakeSince + sleep.sleeplessDays * lengths().day : time;
  const meals = rescaled(mealsFlag.read(actor) ?? mealsFrom(woke), STANDARD_FIGURES, figures());
  return { sleep, hunger: hungerFlag.read(actor) ?? FED, meals };
}

/** What a creature asks of a day off the road. */
export const dailyEater = (
  actor: Actor,
  waterSource = hasEndlessWater(holdersFor(companyOf(actor))),
  rules: MealRules = houseRules(MEAL_SWITCHES),
) => eaterOf(dinerOf(actor), { food: 1, water: 1 }, { hot: false, waterSource }, rules);

let keptFigures = (): Partial<Figures> | undefined => undefined;

/** Tells how to find the figures of the clock's card, while one is open. */
export const defineOwedFigures = (read: typeof keptFigures) => void (keptFigures = read);

/** Those by which the days and nights that are already owed are judged. */
export const owedFigures = () => figures(keptFigures());

/** Whether the clock charges this creature for its meals. */
export const isTracked = (actor: Actor) => isOn("trackSupplies") && followedCharacters().includes(trueSelf(actor));

/** The record as it stands at a time. */
export function needsOf(actor: Actor, time = now(), stored = storedNeeds(actor, time)): Needs {
  let eater: Eater | undefined;
  const isFull = (had: Amounts) => {
    const { wants, needs } = (eater ??= dailyEater(actor));
    const shares = sharesOf(had, needs);
    return NOURISHMENTS.every((need) => wants[need] === null || shares[need] === 1);
  };
  return caughtUp(stored, dayClock(time), isTracked(actor), isFull);
}

/**
 * dnd5e moves no clock for a player's rest. Where nobody else does either, a second long rest in one day is the next night,
 * and ends that day. Gives the record as such a rest leaves it, or null for any other rest.
 */
export function afterUntimedNight(actor: Actor, began: number, ended: number): Needs | null {
  const clock = { now: began, hour: lengths().hour };
  if (!isTracked(actor) || !isUntimedNight(restRecordFlag.read(actor), clock, houseRules(["restWait"]))) return null;
  const needs = needsOf(actor);
  const hasRestedToday = (lastLongOf(actor) ?? -Infinity) >= needs.meals.since;
  return hasRestedToday ? needsOf(actor, ended, dayEnded(needs, dayClock(ended))) : null;
}

/** The update that stores a record. What has nothing to say, and was never stored, is left out. */
export function needsChange(actor: Actor, { meals, hunger, sleep }: Needs): Data {
  const hasMeals =
    isOn("trackSupplies") || mealsFlag.read(actor) !== undefined || meals.eaten.length + meals.lacked.length > 0;
  const hasHunger = hungerFlag.read(actor) !== undefined || hunger.days + hunger.berries > 0;
  return {
    ...(sleep && restRecordFlag.change(actor, sleep)),
    ...(hasMeals && mealsFlag.change(actor, rescaled(meals, figures(), STANDARD_FIGURES))),
    ...(hasHunger && hungerFlag.change(actor, hunger)),
  };
}

export const storeNeeds = (ledger: Ledger, actor: Actor, needs: Needs) =>
  ledger.update(actor, needsChange(actor, needs));

/** The shares of its day that a creature has had so far. */
export const hadToday = (actor: Actor, { meals } = needsOf(actor)) =>
  sharesOf(totalOf(meals.eaten), dailyEater(actor).needs);

// A meal since is no reason to leave a day as it was settled. A record that a travel day began goes back to its morning.
defineMerge(mealsFlag, (before, after, current) =>
  mealsUndone(before ?? mealsFrom(after.since - (after.eaten.length === 0 ? lengths().day : 0)), after, current),
);
