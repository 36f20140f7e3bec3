import { uuidOf } from "../../adapter/documents";
import { exhaustionOf, isDead } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import { savingCreatureOf } from "../../adapter/travellers";
import { actorName, isKeptFromTable } from "../../core/audience";
import { houseRules } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { isSame } from "../../core/receipts";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import {
  assumedMet,
  assumedSlept,
  lackedIn,
  mealsFrom,
  NOURISHMENTS,
  owesLatestDay,
  sharesOf,
  type Needs,
  type Nourishment,
} from "../../rules/needs";
import { FED, graceOf } from "../../rules/travel/hunger";
import { harmedBy, playOverdue, resultsFor, type Result, type Rolls, type Round } from "../../rules/travel/play";
import { daysOwed, settleDays, sleepDcs, sleptUntil } from "../../rules/travel/sleep";
import { followedCharacters } from "../../state/company";
import { nourish, relieve, showMeals } from "../../state/deprivation";
import { metToday } from "../../state/eating";
import { isHeavilyClad, needsSleep } from "../../state/exemptions";
import {
  dailyEater,
  dayClock,
  hasRecord,
  isTracked,
  needsOf,
  owedFigures,
  storedNeeds,
  storeNeeds,
} from "../../state/needs";
import { discardSpoiled, drawOn } from "../../state/packs";
import { reckon } from "../../state/reckoning";
import { listSupplies } from "./meal";
import { recordLevels, rollRemainingSaves, rollsFrom, type Saved } from "./saves";

/** What the clock has made due, off the road: meals where supplies are tracked, and the saves of lost sleep. */

export const trackedCharacters = () => followedCharacters().filter(hasRecord);

const nightsOwed = (actor: Actor, { sleep }: Needs) =>
  sleep && needsSleep(actor) ? daysOwed(sleep, now(), lengths().day) : 0;

export function owesAnything(actor: Actor) {
  const needs = needsOf(actor);
  return needs.meals.owed.length > 0 || nightsOwed(actor, needs) > 0;
}

/** The packs of all of them are pooled, and `people` are those who owe anything. */
export function overdueOf(actors = trackedCharacters(), waterSource = false) {
  const { people, ...packs } = reckon(actors, { waterSource });
  const owing = people.map((person) => ({ ...person, nights: nightsOwed(person.actor, person.needs) }));
  return { ...packs, people: owing.filter(({ days, nights }) => days.length + nights > 0) };
}
export type Overdues = ReturnType<typeof overdueOf>;
type Debtor = Overdues["people"][number];

export function overdueRounds({ people }: Overdues): (rolls: Rolls) => Round[] {
  const rules = { ...houseRules(), figures: owedFigures() };
  const creatures = people.map(({ actor, needs: { sleep }, nights, days, conModifier }) => ({
    ...savingCreatureOf(actor, actorName(actor), sleep ? sleepDcs(sleep, nights, rules.figures) : []),
    heavilyClad: isHeavilyClad(actor),
    conModifier,
    days,
  }));
  return (rolls) => playOverdue(creatures, rolls, rules);
}

/** The needs that somebody has not met by hand on a day that is owed. */
export function openNeeds({ people }: Overdues): (Nourishment | "sleep")[] {
  const isOpen = (need: Nourishment) =>
    people.some(
      ({ needs, eater }) =>
        eater.wants[need] !== null && needs.meals.owed.some((day) => sharesOf(day, eater.needs)[need] !== 1),
    );
  return [...NOURISHMENTS.filter(isOpen), ...(people.some(({ nights }) => nights > 0) ? (["sleep"] as const) : [])];
}

/** What one creature gets, and where that leaves it. */
export function mealLine({ actor, days, takes, after, conModifier }: Debtor): string {
  const lacked = NOURISHMENTS.filter((need) => days.some(({ meal }) => lackedIn(meal).includes(need)));
  // The grace gives away a creature's Constitution.
  const { days: hungry, berries } = isKeptFromTable("sheet", actor) ? FED : after.hunger;
  const grace = graceOf(conModifier, owedFigures());
  return [
    say("Needs.Takes", { name: actorName(actor), count: days.length, taken: listSupplies(takes) }),
    ...lacked.map((need) => say(`Needs.Short.${need}`)),
    ...(hungry > 0 ? [say("Travel.Summary.Hunger", { count: hungry, grace })] : []),
    ...(berries > 0 ? [say("Travel.Summary.Berries", { count: berries, grace })] : []),
  ].join(" ");
}

async function settleOne(ledger: Ledger, { actor, needs, after, days, nights }: Debtor, results: Result[]) {
  // A travel day that came after these days has the last word, but hunger that it did not end runs through them all.
  const isLatest = owesLatestDay(needs.meals, lengths().day);
  const runsOn = needs.hunger.days > 0 && after.hunger.days > needs.hunger.days;
  const { hunger } = isLatest || runsOn ? after : needs;
  const meals = isLatest ? after.meals : { ...needs.meals, eaten: after.meals.eaten };
  const sleep = needs.sleep && nights > 0 ? settleDays(needs.sleep, nights) : needs.sleep;
  const judged = days.map(({ meal }, day) => ({
    meal: isLatest ? meal : { ...meal, water: null },
    harmedBy: harmedBy(results, `@${day}`).filter((need) => isLatest || need === "food"),
  }));
  await allOf(
    storeNeeds(ledger, actor, { hunger, sleep, meals: { ...meals, owed: [] } }),
    (isLatest || runsOn) && showMeals(ledger, actor, judged, [needs.hunger, hunger]),
  );
  await relieve(ledger, actor, metToday(actor));
}

/** Rolls the saves that are left, applies it all, and tells it in lines that the table may read. */
export async function settleOverdue(ledger: Ledger, overdue: Overdues, rolled: Saved[]) {
  const { people, drawn, holders } = overdue;
  const play = overdueRounds(overdue);
  const saves = await rollRemainingSaves(play, rolled);
  const rounds = play(rollsFrom(saves));
  const before = people.map(({ actor }) => exhaustionOf(actor));
  await allOf(
    recordLevels(ledger, rounds, saves),
    drawOn(ledger, drawn).then(() => discardSpoiled(ledger, holders, now())),
    together(people, (person) => settleOne(ledger, person, resultsFor(rounds, uuidOf(person.actor)))),
  );
  const levels = people.map(({ actor }, index) => ({
    uuid: uuidOf(actor),
    from: before[index] ?? 0,
    to: exhaustionOf(actor),
  }));
  const lines = people.flatMap((person, index) => {
    const { from = 0, to = 0 } = levels[index] ?? {};
    const data = { name: actorName(person.actor), count: person.nights, from, to };
    if (person.days.length === 0) return say(to > from ? "Travel.Saves.Tired" : "Travel.Saves.Awake", data);
    const sleepless = person.nights > 0 && say("Needs.Sleepless", data);
    return [mealLine(person), sleepless, to > from && say("Needs.Exhaustion", data)].filter(Boolean).join(" ");
  });
  return { saves, rounds, lines, levels };
}

/** Takes these creatures to have met one need on every day that they owe, and leaves the others as they are. */
export function assumeMet(ledger: Ledger, actors: Actor[], need: Nourishment | "sleep") {
  return together(actors, (actor) => {
    const needs = needsOf(actor);
    if (need === "sleep")
      return nightsOwed(actor, needs) > 0 && storeNeeds(ledger, actor, assumedSlept(needs, dayClock()));
    if (needs.meals.owed.length === 0) return false;
    const met = assumedMet(needs, need, dailyEater(actor, false).needs[need]);
    return allOf(storeNeeds(ledger, actor, met), relieve(ledger, actor, [need]));
  });
}

/** Takes these creatures to have eaten, drunk and slept, up to now. */
export function assumeDowntime(ledger: Ledger, actors: Iterable<Actor>) {
  return together(actors, (actor) => {
    const { sleep, hunger } = storedNeeds(actor);
    if (!hasRecord(actor) && isSame(hunger, FED)) return relieve(ledger, actor, NOURISHMENTS);
    return nourish(ledger, actor, { hunger, sleep: sleep && sleptUntil(sleep, now()), meals: mealsFrom(now()) });
  });
}

/** Closes the days on which a creature lacked nothing, so that they are not charged once it is revived or puts a stone away. */
export async function closeExcusedDays(actors: Actor[]) {
  const closed = actors.flatMap((actor) => {
    const needs = needsOf(actor);
    const { meals } = needs;
    const isFed = isTracked(actor) && meals.owed.length === 0 && meals.since !== storedNeeds(actor).meals.since;
    const excused = isDead(actor) ? assumedSlept(needs, dayClock()) : needs;
    return isFed || excused !== needs ? { actor, needs: excused } : [];
  });
  if (closed.length > 0)
    await transact((ledger) => together(closed, ({ actor, needs }) => storeNeeds(ledger, actor, needs)));
}
