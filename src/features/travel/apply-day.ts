import { exhaustionOf } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { formatSpan } from "../../core/time-wording";
import { allOf, together } from "../../core/together";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { totalHours, totalMiles, type Leg } from "../../rules/travel/pace";
import { playDay, type Result, type Rolls, type Round } from "../../rules/travel/play";
import type { Pace } from "../../rules/travel/terrain";
import { handoverStore, placeStore, type Handover } from "../../state/journey";
import { legLine, resultLine } from "./lines";
import { recordMeal, useSupplies } from "./meal";
import { isSafeFor, recordEvening, restFor, waitAt } from "./night";
import { journeyBefore, journeyStore, type DayPlan } from "./plan";
import { setUpDay, type OpenDay } from "./save-run";
import { recordLevels, rollRemainingSaves, rollsFrom, type Saved } from "./saves";
import { campsiteFor, makesCamp, nightLength, type Person, type Setup } from "./setup";
import type { DayReport } from "./summary";

/** The days that the progress bar marks. */
const MARKS_KEPT = 60;

export interface DayResult {
  day: number;
  /** Of the first stage, after any cap. */
  pace: Pace;
  miles: number;
  hours: number;

  travellers: { uuid: string; from: number; to: number; fatal: boolean }[];
  encounter: boolean;
}

export const resultsFor = (rounds: Round[], who: string) =>
  rounds.flatMap(({ results }) => results.filter(({ uuid }) => uuid === who));

export const isFatal = (results: Result[]) => results.some(({ to }) => to === DEATH_LEVEL);

function recordJourney(ledger: Ledger, plan: DayPlan, legs: Leg[]) {
  const before = journeyBefore(plan);
  const miles = before.miles + totalMiles(legs);
  const marks = [...before.marks, miles].slice(-MARKS_KEPT);
  const last = legs.at(-1)?.stage;
  return allOf(
    ledger.setStore(journeyStore, { days: before.days + 1, miles, marks, plan: { ...plan, newJourney: false } }),
    last && ledger.setStore(placeStore, { terrain: last.terrain.key, road: last.road }),
  );
}

/** The night that is left for a camp to play, which the doomed sit out. */
function handoverOf(setup: Setup, rounds: Round[], startsAt: number, dayEndsAt: number): Handover {
  const { plan, people } = setup;
  const campers = people.filter(({ traveller }) => !isFatal(resultsFor(rounds, traveller.uuid)));
  return {
    actors: campers.map(({ traveller }) => traveller.uuid),
    campsite: campers[0] ? campsiteFor(plan, campers[0].actor) : "normal",
    safeDay: plan.night === "safe",
    safeFor: campers.flatMap((person) => (isSafeFor(setup, person) ? person.traveller.uuid : [])),
    startsAt,
    dayEndsAt,
  };
}

/** Records one traveller's day, up to nightfall, and tells it. */
async function recordTraveller(ledger: Ledger, person: Person, setup: Setup, results: Result[], saves: Saved[]) {
  const told = results.map((result) => resultLine(result, saves));
  const [failed, passed] = [told.filter(({ tone }) => tone), told.filter(({ tone }) => !tone)];
  const fatal = isFatal(results);
  if (fatal) failed.push({ text: say("Travel.Summary.Fatal"), tone: "bad" });
  const meal = recordMeal(ledger, person, results, setup);
  await allOf(meal, recordEvening(ledger, person, setup));
  return { person, fatal, passed, lines: [...failed, ...(await meal)] };
}

/** Applies a whole day: the saves that are left are rolled, all up to nightfall is written at once, and then come the rests. */
export async function applyDay(ledger: Ledger, begun: OpenDay, rolled: Saved[]) {
  const setup = setUpDay(begun);
  const { plan, start, day, travellers, people, rules } = setup;
  const play = (rolls: Rolls) => playDay(day, travellers, rolls, rules);
  const saves = await rollRemainingSaves((rolls) => play(rolls).rounds, rolled);
  const { rounds, legs } = play(rollsFrom(saves));

  const nightfall = start + lengths().day - nightLength(plan);
  const wait = waitAt(nightfall, setup);
  const dawn = start + lengths().day + wait;
  const camps = makesCamp(plan, rules);
  const until = Math.max(now(), camps ? nightfall + wait : dawn);

  const levels = recordLevels(ledger, rounds, saves);
  const supplies = useSupplies(ledger, setup);
  const recorded = together(people, (person) =>
    recordTraveller(ledger, person, setup, resultsFor(rounds, person.traveller.uuid), saves),
  );
  await allOf(
    levels,
    supplies,
    recorded,
    recordJourney(ledger, begun.plan, legs),
    camps && ledger.setStore(handoverStore, handoverOf(setup, rounds, until, dawn)),
    ledger.advance(until - now()),
  );
  const rested = await together(await recorded, async ({ person, lines, ...rest }) => {
    const night = camps ? [] : await restFor(ledger, person, setup, rest.fatal);
    const { uuid, name, level } = person.traveller;
    return { ...rest, uuid, name, from: level, to: exhaustionOf(person.actor), lines: [...lines, ...night] };
  });

  const journey = journeyStore.read();
  const [miles, total] = [formatAmount("miles", journey.miles), formatAmount("miles", plan.distance)];
  const report: DayReport = {
    day: journey.days,
    miles: totalMiles(legs),
    aside: say(plan.distance > 0 ? "Travel.Progress" : "Travel.SoFar", { miles, total }),
    route: legs.map(legLine).filter(({ text }) => text),
    checks: begun.checks.lines,
    supplies: await supplies,
    waited: wait > 0 ? [{ text: say("Travel.Summary.Waited", { span: formatSpan(wait) }) }] : [],
    night: { text: camps ? say("Travel.Summary.Camp") : say(`Travel.Summary.Night.${plan.night}`) },
    people: rested,
  };
  const result: DayResult = {
    day: journey.days,
    pace: legs[0]?.pace ?? "normal",
    miles: totalMiles(legs),
    hours: totalHours(legs),
    travellers: rested.map(({ uuid, from, to, fatal }) => ({ uuid, from, to, fatal })),
    encounter: begun.checks.encounter,
  };
  return { result, report, saves, rounds };
}
