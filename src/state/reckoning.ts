import { lengths, now } from "../adapter/time";
import { modifierOf } from "../adapter/travellers";
import { figures } from "../core/figures";
import { houseRules, isOn } from "../core/house-rules";
import type { Figures } from "../rules/figures";
import { lackedIn, owesLatestDay, rescaled, type Needs, type Nourishment } from "../rules/needs";
import type { Night } from "../rules/rest";
import { MEAL_SWITCHES } from "../rules/switches";
import { lacksAfter } from "../rules/travel/eater";
import { provide } from "../rules/travel/provisions";
import { companyOf, holdersFor } from "./company";
import { isSickFromBerries, ownNeeds } from "./deprivation";
import { hasEndlessWater } from "./exemptions";
import { afterUntimedNight, dailyEater, hadToday, needsOf, owedFigures } from "./needs";
import { packsOf } from "./packs";

/**
 * What the days that these creatures owe would take from their pooled packs, and what each would get. It writes nothing.
 * The amounts are under those days' figures, but for `after`, which is a record to store.
 */
export function reckon(actors: Actor[], { waterSource = false, recordOf = (actor: Actor) => needsOf(actor) } = {}) {
  const holders = holdersFor([...new Set(actors.flatMap(companyOf))]);
  const hasWater = waterSource || hasEndlessWater(holders);
  const rules = { ...houseRules(MEAL_SWITCHES), figures: owedFigures() };
  const scaled = (needs: Needs, from: Figures, to: Figures) => ({ ...needs, meals: rescaled(needs.meals, from, to) });
  const debtors = actors.map((actor) => ({
    actor,
    needs: scaled(recordOf(actor), figures(), rules.figures),
    eater: dailyEater(actor, hasWater, rules),
    conModifier: modifierOf(actor, "con"),
  }));
  const owesAny = debtors.some(({ needs }) => needs.meals.owed.length > 0);
  const { provided, drawn } = provide(debtors, owesAny ? packsOf(holders, -Infinity, rules.figures) : [], rules);
  const people = debtors.flatMap((debtor, index) => {
    const served = provided[index];
    return served ? { ...debtor, ...served, after: scaled(served.after, rules.figures, figures()) } : [];
  });
  return { people, drawn, holders };
}

/**
 * How a creature's latest day, as of a time, leaves it for a rest. A rest needs no GM, so a day that is still owed is judged
 * as the packs would serve it. A need that it has met in full today is met. `began` is for a rest from the sheet.
 */
export function latestDay(actor: Actor, time: number, began?: number): Pick<Night, "lacked" | "lifted" | "isSick"> {
  const recordOf = (each: Actor) =>
    (began === undefined ? null : afterUntimedNight(each, began, now())) ?? needsOf(each, time);
  const needs = recordOf(actor);
  const foreseen = owesLatestDay(needs.meals, lengths().day)
    ? reckon(companyOf(actor), { recordOf }).people.find((each) => each.actor === actor)
    : undefined;
  const { meals, hunger } = foreseen?.after ?? needs;
  const today = meals.lacked.length > 0 ? lackedIn(hadToday(actor, needs)) : [];
  const isLifted = (need: Nourishment) => foreseen?.days.some(({ meal }) => lacksAfter(meal[need], false) === false);
  return {
    lacked: ownNeeds(actor).filter((need) => isOn(need) && meals.lacked.includes(need) && today.includes(need)),
    lifted: ownNeeds(actor).filter(isLifted),
    isSick: hunger.poisoned === needs.hunger.poisoned ? isSickFromBerries(actor) : hunger.poisoned,
  };
}
