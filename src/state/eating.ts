import { now } from "../adapter/time";
import type { Ledger } from "../core/ledger";
import { allOf } from "../core/together";
import { transactLocally } from "../core/transactions";
import { NOURISHMENTS, totalOf, type Nourishment } from "../rules/needs";
import { amountsIn, NOTHING, SUPPLY_KINDS, takeFrom, tidy, type Amounts } from "../rules/travel/supplies";
import { afflictAgain, relieve } from "./deprivation";
import { dailyEater, hadToday, needsOf, storedNeeds, storeNeeds } from "./needs";
import { drawOn, packOf, packsOf, type Pack } from "./packs";
import { trueSelf } from "./shapes";

/** Eating and drinking by hand. It runs on the owner's client, and needs no GM. */

/** Counts servings towards the creature's day. A full day's worth lifts what its lack had brought. */
export function serve(ledger: Ledger, actor: Actor, amounts: Partial<Amounts>, source?: string) {
  const before = needsOf(actor);
  const servings = SUPPLY_KINDS.flatMap((kind) =>
    amounts[kind] ? { at: now(), kind, amount: amounts[kind], source } : [],
  );
  const needs = { ...before, meals: { ...before.meals, eaten: [...before.meals.eaten, ...servings] } };
  return allOf(storeNeeds(ledger, actor, needs), relieve(ledger, actor, metToday(actor, needs)));
}

/** The needs that it has met in full today, with real food and its own drinking. */
export function metToday(actor: Actor, needs = needsOf(actor)): Nourishment[] {
  const [shares, total] = [hadToday(actor, needs), totalOf(needs.meals.eaten)];
  return NOURISHMENTS.filter((need) => shares[need] === 1 && total[need] > 0);
}

/** For a use that has been refunded, on a day that has not been counted yet. `marks` are those that the creature had before it. */
export async function unserve(ledger: Ledger, actor: Actor, source: string, marks: string[]) {
  const stored = storedNeeds(actor, now());
  const eaten = stored.meals.eaten.filter((serving) => serving.source !== source);
  if (eaten.length === stored.meals.eaten.length) return;
  const needs = needsOf(actor, now(), { ...stored, meals: { ...stored.meals, eaten } });
  const unmet = metToday(actor).filter((need) => !metToday(actor, needs).includes(need));
  await allOf(storeNeeds(ledger, actor, needs), afflictAgain(ledger, actor, unmet, marks));
}

/** What the rest of today's need would take from the creature's own packs. With no real food, that is a goodberry. */
export function portionFor(actor: Actor, need: Nourishment): [Pack, number][] {
  const [packs, had] = [packsOf([trueSelf(actor)]), totalOf(needsOf(actor).meals.eaten)];
  const lacking = tidy(dailyEater(actor).needs[need] - had[need]);
  if (lacking <= 0) return [];
  const takesBerry = need === "food" && amountsIn(packs).food === 0 && had.berries < 1;
  return takeFrom(packs, { ...NOTHING, ...(takesBerry ? { berries: 1 } : { [need]: lacking }) });
}

/** What portions give. What is both food and water gives both. */
export function yieldOf(portions: [Pack, number][]): Amounts {
  const amounts = { ...NOTHING };
  for (const [{ item, worth }, amount] of portions) {
    for (const pack of packOf(item)) amounts[pack.kind] = tidy(amounts[pack.kind] + (amount / worth) * pack.worth);
  }
  return amounts;
}

/** Eats or drinks portions of packs, and gives the receipts. */
export const partake = (actor: Actor, portions: [Pack, number][], amounts = yieldOf(portions)) =>
  transactLocally(async (ledger) => {
    await allOf(drawOn(ledger, portions), serve(ledger, actor, amounts));
    return ledger.receipts;
  });
