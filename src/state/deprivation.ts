import * as v from "valibot";
import { isNourishedElsewhere } from "../adapter/coexistence";
import { stableId } from "../adapter/module";
import { statusImage } from "../adapter/statuses";
import { defineEffect } from "../core/effects";
import type { Ledger } from "../core/ledger";
import { allOf } from "../core/together";
import { say } from "../core/wording";
import { NOURISHMENTS, type Nourishment } from "../rules/needs";
import { LACKS } from "../rules/rest";
import { lacksAfter } from "../rules/travel/eater";
import { FED, type Hunger } from "../rules/travel/hunger";
import type { Meal } from "../rules/travel/traveller";
import { needsOf, storeNeeds } from "./needs";

/** What hunger and thirst put on a creature's sheet: dnd5e's two statuses, and the poison of too many goodberries. */

export const BERRY_POISON_ID = stableId("berryPoison");
const berryPoison = defineEffect("berryPoison", v.boolean());

export const isSickFromBerries = (actor: Actor) => berryPoison.on(actor).some(({ effect }) => !effect.disabled);

/** The needs that no other module keeps for this creature. */
export const ownNeeds = (actor: Actor) => NOURISHMENTS.filter((need) => !isNourishedElsewhere(actor, need));

async function poisonWithBerries(ledger: Ledger, actor: Actor) {
  const spec = {
    id: BERRY_POISON_ID,
    name: say("Travel.Cause.Berries"),
    description: say("Travel.PoisonHint"),
    img: statusImage("poisoned"),
    statuses: ["poisoned"],
  };
  await ledger.addEffect(actor, berryPoison.data(spec, true));
}

const curePoison = (ledger: Ledger, actor: Actor) =>
  ledger.delete(...berryPoison.on(actor).map(({ effect }) => effect));

/** Lifts what a full day of these needs lifts. Food here is real food. */
export const relieve = (ledger: Ledger, actor: Actor, needs: readonly Nourishment[]) =>
  allOf(
    ...ownNeeds(actor).map((need) => needs.includes(need) && ledger.setStatus(actor, LACKS[need], false)),
    needs.includes("food") && curePoison(ledger, actor),
  );

const POISON_MARK = "poisoned";

/** What a meal could lift. */
export const marksOf = (actor: Actor) => [
  ...Object.values(LACKS).filter((status) => actor.statuses.has(status)),
  ...(isSickFromBerries(actor) ? [POISON_MARK] : []),
];

/** Takes `relieve` back, given the marks from before it. */
export const afflictAgain = (ledger: Ledger, actor: Actor, needs: readonly Nourishment[], marks: string[]) =>
  allOf(
    ...needs.map((need) => marks.includes(LACKS[need]) && ledger.setStatus(actor, LACKS[need], true)),
    needs.includes("food") && marks.includes(POISON_MARK) && poisonWithBerries(ledger, actor),
  );

export interface JudgedMeal {
  meal: Meal;
  /** The needs whose lack cost a level. */
  harmedBy: Nourishment[];
}

/** Brings the sheet in line with days that have just been judged, oldest first. */
export function showMeals(ledger: Ledger, actor: Actor, days: JudgedMeal[], [before, after]: [Hunger, Hunger]) {
  const setLack = (need: Nourishment) => {
    const lacks = days
      .map(({ meal, harmedBy }) => lacksAfter(meal[need], harmedBy.includes(need)))
      .findLast((is) => is !== null);
    return lacks !== undefined && ledger.setStatus(actor, LACKS[need], lacks);
  };
  const poison = after.poisoned ? !before.poisoned && poisonWithBerries(ledger, actor) : curePoison(ledger, actor);
  return allOf(poison, ...NOURISHMENTS.map(setLack));
}

/** Takes a creature to have had a full day's food and water. This also runs on a player's client, for their own rest. */
export function nourish(ledger: Ledger, actor: Actor, needs = needsOf(actor)) {
  const fed = { ...needs, hunger: FED, meals: { ...needs.meals, lacked: [] } };
  return allOf(storeNeeds(ledger, actor, fed), relieve(ledger, actor, NOURISHMENTS));
}
