import { exhaustionOf, isDead } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { formatSpan } from "../../core/time-wording";
import { allOf, together } from "../../core/together";
import { say } from "../../core/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { lackedIn } from "../../rules/needs";
import { totalHours, totalLost, totalMiles } from "../../rules/travel/pace";
import { allPass, playDay, resultsFor, type Result, type Rolls, type Round } from "../../rules/travel/play";
import type { Pace } from "../../rules/travel/terrain";
import { handoverStore, type Handover } from "../../state/journey";
import { NO_DICE, triedIn } from "./checks";
import { resultLine } from "./lines";
import { emptySkinLines, recordNeeds, useSupplies } from "./meal";
import { isSafeFor, rememberArmor, restFor, waitAt } from "./night";
import { playOpenDay, setUpDay, type OpenDay } from "./open-day";
import { journeyAfter, recordJourney } from "./progress";
import { recordLevels, rollRemainingSaves, rollsFrom, type Saved } from "./saves";
import { campsiteFor, makesCamp, nightLength, type Person, type Setup } from "./setup";
import type { DayReport } from "./summary";
import { wayOf } from "./way";

export interface DayResult {
  day: number;
  /** Of the first stage, after any cap. */
  pace: Pace;
  miles: number;
  hours: number;

  travellers: { uuid: string; from: number; to: number; fatal: boolean }[];
  encounter: boolean;
  /** The miles that were travelled in vain, and whether the day reached the journey's end. */
  lost: number;
  arrived: boolean;
}

export const isFatal = (results: Result[]) => results.some(({ to }) => to === DEATH_LEVEL);

/** The night that is left for a camp to play, in which the doomed sleep and get no rest. */
function handoverOf(
  setup: Setup,
  { dice = NO_DICE }: OpenDay,
  rounds: Round[],
  startsAt: number,
  dayEndsAt: number,
): Handover {
  const { plan, people, rules } = setup;
  const uuids = people.map(({ traveller }) => traveller.uuid);
  return {
    actors: uuids,
    doomed: uuids.filter((uuid) => isFatal(resultsFor(rounds, uuid))),
    campsite: people[0] ? campsiteFor(plan, people[0].actor) : "normal",
    safeDay: plan.night === "safe",
    safeFor: people.flatMap((person) => (isSafeFor(setup, person) ? person.traveller.uuid : [])),
    foraged: triedIn(dice, plan).flatMap(({ task, uuid }) => (task === "forage" ? uuid : [])),
    startsAt,
    dayEndsAt,
    restWaitHours: rules.restWait ? rules.figures.restWaitHours : 0,
  };
}

/** Whether it is only immunity that keeps the day's hardships from a traveller. */
function wasSparedBy({ day, rules }: Setup, { actor, traveller }: Person): boolean {
  if (!traveller.immune || isDead(actor)) return false;
  return playDay(day, [{ ...traveller, immune: false }], allPass, rules).rounds.length > 0;
}

/** Records one traveller's day, up to nightfall, and tells it. */
async function recordTraveller(
  ledger: Ledger,
  person: Person,
  setup: Setup,
  results: Result[],
  saves: Saved[],
  dawn: number,
) {
  const told = results.map((result) => resultLine(result, saves));
  const [failed, passed] = [told.filter(({ tone }) => tone), told.filter(({ tone }) => !tone)];
  const fatal = isFatal(results);
  if (fatal) failed.push({ text: say("Travel.Summary.Fatal"), tone: "bad", mark: "fatal" });
  if (wasSparedBy(setup, person)) failed.push({ text: say("Travel.Summary.Immune"), ofSheet: true });
  const meal = recordNeeds(ledger, person, results, setup, dawn);
  await allOf(meal, rememberArmor(ledger, person));
  return { person, fatal, passed, lines: [...failed, ...(await meal)] };
}

/** Applies a whole day: the saves that are left are rolled, all up to nightfall is written at once, and then come the rests. */
export async function applyDay(ledger: Ledger, begun: OpenDay, rolled: Saved[]) {
  const setup = setUpDay(begun);
  const { plan, start, travellers, people, rules } = setup;
  const play = (rolls: Rolls) => playOpenDay(begun, setup, rolls);
  const saves = await rollRemainingSaves((rolls) => play(rolls).rounds, rolled);
  const { rounds, stretches, checks } = play(rollsFrom(saves));
  const journey = journeyAfter(plan, stretches);

  const nightfall = start + lengths().day - nightLength(plan);
  const wait = waitAt(nightfall, setup);
  const dawn = start + lengths().day + wait;
  const camps = makesCamp(plan, rules);
  const until = Math.max(now(), camps ? nightfall + wait : dawn);

  const emptySkins =
    setup.stock && travellers.some(({ meal }) => lackedIn(meal).includes("water")) ? emptySkinLines(setup.holders) : [];
  const levels = recordLevels(ledger, rounds, saves, (round, { step }) => {
    if (round.hour !== undefined) return start + round.hour * lengths().hour;
    return ["downpour", "storm"].includes(step) ? start : Math.min(nightfall, until);
  });
  const supplies = useSupplies(ledger, setup);
  const recorded = together(people, (person) =>
    recordTraveller(ledger, person, setup, resultsFor(rounds, person.traveller.uuid), saves, dawn),
  );
  await allOf(
    levels,
    supplies,
    recorded,
    recordJourney(ledger, begun.plan, stretches, setup.terms.figures),
    camps && ledger.setStore(handoverStore, handoverOf(setup, begun, rounds, until, dawn)),
    ledger.advance(until - now()),
  );
  const rested = await together(await recorded, async ({ person, lines, ...rest }) => {
    const night = camps ? { lines: [] } : await restFor(ledger, person, setup, rest.fatal);
    const { uuid, name, level } = person.traveller;
    return {
      ...rest,
      ...night,
      uuid,
      name,
      from: level,
      to: exhaustionOf(person.actor),
      befell: lines,
      lines: [...lines, ...night.lines],
    };
  });

  const report: DayReport = {
    ...wayOf(setup, stretches, journey),
    checks: [...checks.lines, ...emptySkins],
    supplies: await supplies,
    waited: wait > 0 ? [{ text: say("Travel.Summary.Waited", { span: formatSpan(wait) }) }] : [],
    night: { text: camps ? say("Travel.Summary.Camp") : say(`Travel.Summary.Night.${plan.night}`) },
    people: rested,
  };
  const result: DayResult = {
    day: journey.days,
    pace: stretches[0]?.pace ?? "normal",
    miles: totalMiles(stretches),
    hours: totalHours(stretches),
    travellers: rested.map(({ uuid, from, to, fatal }) => ({ uuid, from, to, fatal })),
    encounter: checks.encounter,
    lost: totalLost(stretches),
    arrived: journey.arrives,
  };
  return { result, report, saves, rounds };
}
