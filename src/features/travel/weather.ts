import * as v from "valibot";
import { lengths, now } from "../../adapter/time";
import { defineRequest, requireGm } from "../../core/requests";
import { defineStore } from "../../core/stored";
import { listOf, say } from "../../core/wording";
import { weatherChances, WEATHERS, type Weather } from "../../rules/travel/weather";
import { rollDie } from "../../state/tasks";
import { dayPlanSchema, type DayPlan } from "./plan";
import { journeyStore } from "./progress";
import { rulesUnder, termsFor, type Terms } from "./terms";

/**
 * A morning's weather dice are rolled once, and are no part of its day: opening the window again, or undoing the day, brings
 * the same weather. They are held against the terrain that the day begins in, so that can still be changed.
 */

/** As many as can be undone, and today's. */
const MORNINGS_KEPT = 31;

const face = v.optional(v.number());
const diceStore = defineStore(
  "weather",
  v.array(v.object({ serial: v.number(), at: v.number(), hot: face, torrential: face })),
  [],
);

/** A storm can be waited out: a day later by the clock, it is another morning. */
function diceToday() {
  const { serial } = journeyStore.read();
  const isToday = (dice: { serial: number; at: number }) =>
    dice.serial === serial && Math.abs(now() - dice.at) < lengths().day;
  return diceStore.read().findLast(isToday) ?? { serial, at: now() };
}

/** Each kind of weather that has a chance today, with its d100 if that has been rolled. */
export function weatherRolls(terms: Terms) {
  const [[terrain], dice] = [terms.terrains, diceToday()];
  const chances = terrain && weatherChances(terrain, rulesUnder(terms));
  return WEATHERS.flatMap((kind) => {
    const [chance, roll] = [chances?.[kind], dice[kind]];
    return chance ? { kind, chance, roll, isHit: roll !== undefined && roll <= chance } : [];
  });
}

/** What the GM has set, and otherwise what was rolled. */
export function weatherOf(plan: DayPlan, terms: Terms): Weather {
  const isRolled = (wanted: keyof Weather) => weatherRolls(terms).some(({ kind, isHit }) => kind === wanted && isHit);
  return { hot: plan.hot ?? isRolled("hot"), torrential: plan.torrential ?? isRolled("torrential") };
}

export const weatherDue = (plan: DayPlan, terms: Terms) =>
  weatherRolls(terms).filter(({ kind, roll }) => roll === undefined && plan[kind] === null);

/** On the writer. */
export async function rollWeather(plan: DayPlan, terms: Terms) {
  const [due, dice] = [weatherDue(plan, terms), { ...diceToday() }];
  if (due.length === 0) return;
  for (const { kind } of due) dice[kind] = await rollDie(100);
  const others = diceStore.read().filter(({ serial, at }) => serial !== dice.serial || at !== dice.at);
  await diceStore.write([...others, dice].slice(-MORNINGS_KEPT));
}

/** For the window, which shows the weather before anything is applied. */
export const openMorning = defineRequest("travel.weather", dayPlanSchema, (plan, sender) => {
  requireGm(sender);
  return rollWeather(plan, termsFor(plan));
});

/** Blank for a day that is neither hot nor torrential. */
export const weatherText = (weather: Weather) =>
  listOf(WEATHERS.filter((kind) => weather[kind]).map((kind) => say(`Travel.Weather.${kind}`)));
