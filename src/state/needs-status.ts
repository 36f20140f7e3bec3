import { lengths, now } from "../adapter/time";
import { modifierOf } from "../adapter/travellers";
import { graceOf } from "../rules/travel/hunger";
import { sleepDcs, sleptUntil } from "../rules/travel/sleep";
import { hadToday, needsOf } from "./needs";

/** How a creature stands today. Food and water are the shares of its day's need that it has had so far. */
export function needsStatus(actor: Actor) {
  const needs = needsOf(actor);
  const { food, water } = hadToday(actor, needs);
  const sleep = needs.sleep ?? sleptUntil(undefined, now());
  return {
    food: food === "goodberries" ? 1 : food,
    water,
    daysHungry: food === "goodberries" || food >= 1 ? 0 : needs.hunger.days,
    graceDays: graceOf(modifierOf(actor, "con")),
    hoursAwake: Math.max(0, Math.floor((now() - sleep.awakeSince) / lengths().hour)),
    nextSleepDc: sleepDcs(sleep, 1)[0],
  };
}
