import { lengths, now } from "../adapter/time";
import { modifierOf } from "../adapter/travellers";
import { figures } from "../core/figures";
import type { Nourishment } from "../rules/needs";
import { graceOf } from "../rules/travel/hunger";
import { daysOwed, sleepDcs, sleptUntil } from "../rules/travel/sleep";
import { hadToday, needsOf, owedFigures } from "./needs";

/** How a creature stands today. Food and water are the shares of its day's need that it has had so far. */
export function needsStatus(actor: Actor) {
  const needs = needsOf(actor);
  const { food, water } = hadToday(actor, needs);
  const wasMet = (need: Nourishment) => isDaySettled(actor) && !needs.meals.lacked.includes(need);
  const sleep = needs.sleep ?? sleptUntil(undefined, now());
  return {
    food: food === "goodberries" || wasMet("food") ? 1 : food,
    water: wasMet("water") ? 1 : water,
    daysHungry: food === "goodberries" || food >= 1 ? 0 : needs.hunger.days,
    graceDays: graceOf(modifierOf(actor, "con"), figures()),
    hoursAwake: Math.max(0, Math.floor((now() - sleep.awakeSince) / lengths().hour)),
    nextSleepDc: sleepDcs(sleep, 1, daysOwed(sleep, now(), lengths().day) > 0 ? owedFigures() : figures())[0],
  };
}

/** Between a travel day's meal and the end of its night, the record is already that of the next day. */
export const isDaySettled = (actor: Actor) => needsOf(actor).meals.since > now();
