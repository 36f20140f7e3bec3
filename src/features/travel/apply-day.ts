import { uuidOf } from "../../adapter/documents";
import { exhaustionOf } from "../../adapter/snapshot";
import { lengths, now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { formatSpan } from "../../core/time-wording";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { totalHours, totalMiles, type Leg } from "../../rules/travel/pace";
import { playDay, type Result, type Rolls, type Round } from "../../rules/travel/play";
import type { Pace } from "../../rules/travel/terrain";
import { handoverStore, placeStore } from "../../state/journey";
import { terrainName } from "../../state/terrains";
import type { Line } from "./lines";
import { recordMeal, useSupplies } from "./meal";
import { isSafeFor, recordEvening, restFor, waitAt } from "./night";
import { journeyBefore, journeyStore, type DayPlan } from "./plan";
import { setUpDay, type OpenDay } from "./save-run";
import { rollsFrom, sameSave, settleSaves, type Saved } from "./saves";
import { campsiteFor, makesCamp, nightLength } from "./setup";
import { postSummary } from "./summary-card";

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

function legLine({ stage, pace, hours, limit }: Leg): Line {
  const data = { terrain: terrainName(stage.terrain), pace: say(`Travel.Pace.${pace}`), count: hours };
  const travelled = hours > 0 && say(stage.road ? "Travel.Summary.RoadLeg" : "Travel.Summary.Leg", data);
  const capped = limit && (pace !== stage.pace || hours < stage.hours) && say(limit);
  return { text: [travelled, capped].filter(Boolean).join(" ") };
}

export function resultLine(result: Result, saves: Saved[]): Line {
  const { cause, dc, total, level, to } = result;
  const data = { cause, dc: dc ?? 0, total: total ?? 0, count: to - level };
  if (dc === null) return { text: say("Travel.Summary.Gained", data), tone: "bad" };
  const roll = saves.find(sameSave(result))?.roll;
  if (to === level) return { text: say("Travel.Summary.Passed", data), roll };
  return { text: say("Travel.Summary.Failed", data), roll, tone: "bad" };
}

export const resultsFor = (rounds: Round[], who: string) =>
  rounds.flatMap(({ results }) => results.filter(({ uuid }) => uuid === who));

export const isFatal = (results: Result[]) => results.some(({ to }) => to === DEATH_LEVEL);

async function recordJourney(ledger: Ledger, plan: DayPlan, legs: Leg[]) {
  const before = journeyBefore(plan);
  const miles = before.miles + totalMiles(legs);
  const marks = [...before.marks, miles].slice(-MARKS_KEPT);
  await ledger.setStore(journeyStore, { days: before.days + 1, miles, marks, plan: { ...plan, newJourney: false } });
  const last = legs.at(-1)?.stage;
  if (last) await ledger.setStore(placeStore, { terrain: last.terrain.key, road: last.road });
  return journeyStore.read();
}

/** Applies a whole day, rolling whatever saves are left, and posts its summary. */
export async function applyDay(ledger: Ledger, begun: OpenDay, rolled: Saved[], savesId?: string) {
  const [setup, { checks }] = [setUpDay(begun), begun];
  const { plan, start, day, travellers, people, rules } = setup;
  const dayLength = lengths().day;
  const play = (rolls: Rolls) => playDay(day, travellers, rolls, rules);
  const evening = start + dayLength - nightLength(plan);
  const saves = await settleSaves(ledger, (rolls) => play(rolls).rounds, rolled);
  const { rounds, legs } = play(rollsFrom(saves));
  const lines = [
    ...legs.map(legLine).filter(({ text }) => text),
    ...checks.lines,
    ...(await useSupplies(ledger, setup)),
  ];

  const reports = [];
  for (const person of people) {
    const results = resultsFor(rounds, person.traveller.uuid);
    const told = results.map((result) => resultLine(result, saves));
    const [failed, passed] = [told.filter(({ tone }) => tone), told.filter(({ tone }) => !tone)];
    const fatal = isFatal(results);
    if (fatal) failed.push({ text: say("Travel.Summary.Fatal"), tone: "bad" });
    reports.push({ person, fatal, passed, lines: [...failed, ...(await recordMeal(ledger, person, results, setup))] });
    await recordEvening(ledger, person, setup);
  }

  const wait = waitAt(evening, setup);
  const dawn = start + dayLength + wait;
  const camps = makesCamp(plan, rules);
  await ledger.advance(Math.max(0, (camps ? evening + wait : dawn) - now()));
  if (wait > 0) lines.push({ text: say("Travel.Summary.Waited", { span: formatSpan(wait) }) });
  lines.push({ text: camps ? say("Travel.Summary.Camp") : say(`Travel.Summary.Night.${plan.night}`) });
  if (camps) {
    const campers = reports.filter(({ fatal }) => !fatal).map(({ person }) => person);
    await ledger.setStore(handoverStore, {
      actors: campers.map(({ actor }) => uuidOf(actor)),
      campsite: campers[0] ? campsiteFor(plan, campers[0].actor) : "normal",
      safeDay: plan.night === "safe",
      safeFor: campers.flatMap((person) => (isSafeFor(setup, person) ? person.traveller.uuid : [])),
      startsAt: now(),
      dayEndsAt: dawn,
    });
  } else
    for (const report of reports) report.lines.push(...(await restFor(ledger, report.person, setup, report.fatal)));

  const journey = await recordJourney(ledger, begun.plan, legs);
  const [miles, total] = [formatAmount("miles", journey.miles), formatAmount("miles", plan.distance)];
  const changes = reports.map(({ person: { traveller, actor }, ...report }) => ({
    ...report,
    uuid: traveller.uuid,
    name: traveller.name,
    from: traveller.level,
    to: exhaustionOf(actor),
  }));
  await postSummary(ledger, {
    name: say("Travel.Day", { day: journey.days }),
    miles: totalMiles(legs),
    aside: say(plan.distance > 0 ? "Travel.Progress" : "Travel.SoFar", { miles, total }),
    lines,
    people: changes,
    savesId,
  });
  const result: DayResult = {
    day: journey.days,
    pace: legs[0]?.pace ?? "normal",
    miles: totalMiles(legs),
    hours: totalHours(legs),

    travellers: changes.map(({ uuid, from, to, fatal }) => ({ uuid, from, to, fatal })),
    encounter: checks.encounter,
  };
  return { result, saves, rounds };
}
