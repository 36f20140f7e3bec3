import * as v from "valibot";
import { figures } from "../../core/figures";
import type { Ledger } from "../../core/ledger";
import { isSame } from "../../core/receipts";
import { defineStoreMerge } from "../../core/reversals";
import { defineStore } from "../../core/stored";
import { allOf } from "../../core/together";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { differencesIn } from "../../rules/figures";
import { totalLost, totalMiles, type Stretch } from "../../rules/travel/pace";
import { legAt, lengthOf } from "../../rules/travel/route";
import { tidy } from "../../rules/travel/supplies";
import { placeStore, type Place } from "../../state/journey";
import { closeLog } from "../../state/log";
import { routeStore, type Route } from "../../state/route";
import { dayPlanSchema, type DayPlan } from "./plan";

/** How far the journey has come, and how far the players believe that it has. */

/** The days that the progress bar marks. */
const MARKS_KEPT = 60;
const TELLINGS_KEPT = 5;

const journeySchema = v.object({
  days: v.number(),
  /** Made good. On a route it is the position, or beyond one that has been shortened. */
  miles: v.number(),
  /** Travelled in vain, unknown to the players. */
  lost: v.optional(v.number(), 0),
  marks: v.array(v.number()),
  /** The days of all journeys, and the latest runs of them that the players know the truth about. */
  serial: v.optional(v.number(), 0),
  told: v.optional(v.array(v.object({ after: v.number(), upTo: v.number() })), []),
  /** Yesterday's, with the hours that a full day then had, where they were not the standard. */
  plan: v.nullable(dayPlanSchema),
  fullDay: v.optional(v.number()),
});

export const DAY_ONE = { days: 0, miles: 0, lost: 0, marks: [] as number[] };
export const journeyStore = defineStore("journey", journeySchema, { ...DAY_ONE, serial: 0, told: [], plan: null });

// Since the day, the GM may have moved the party or told the players. A position moves back by the day's own miles.
defineStoreMerge(journeyStore, (before, after, current) => {
  const wasNew = after.days === 0 || after.days - before.days !== after.serial - before.serial;
  const miles = wasNew ? before.miles : Math.max(0, tidy(current.miles - (after.miles - before.miles)));
  const told = current.told
    .map((run) => ({ ...run, upTo: Math.min(run.upTo, before.serial) }))
    .filter(({ after, upTo }) => after < upTo);
  return [{ ...before, miles, told, lost: wasNew || current.lost === after.lost ? before.lost : 0 }, true];
});
// See `settlePlace`.
defineStoreMerge(placeStore, (before) => [before, true]);

type Stored = v.InferOutput<typeof journeySchema>;

/** The players have learnt how far this journey has really come. */
export function withTruthTold(journey: Stored): Stored {
  const run = { after: journey.serial - journey.days, upTo: journey.serial };
  return {
    ...journey,
    lost: 0,
    told: [...journey.told.filter(({ after }) => after !== run.after), run].slice(-TELLINGS_KEPT),
  };
}

export const isTold = (serial: number) =>
  journeyStore.read().told.some(({ after, upTo }) => after < serial && serial <= upTo);

type Setting = Pick<DayPlan, "newJourney" | "onRoute" | "distance">;

/** The journey that a day goes on with. A new one that does not follow the route leaves it behind. */
export function journeyBefore({ newJourney, onRoute, distance }: Setting) {
  const route = newJourney && !onRoute ? null : routeStore.read();
  const { days, miles, lost, marks } = newJourney ? DAY_ONE : journeyStore.read();
  const total = route ? lengthOf(route.legs) : distance;
  return { days, miles: route ? Math.min(miles, total) : miles, lost, marks, route, total };
}

export const journeyNow = () =>
  journeyBefore({ newJourney: false, onRoute: true, distance: journeyStore.read().plan?.distance ?? 0 });

export type Progress = Record<"miles" | "lost" | "total", number>;

export const hasArrived = ({ miles, total }: Progress) => total > 0 && miles >= total;

export const believedMiles = (progress: Progress) =>
  hasArrived(progress) ? progress.miles : Math.min(progress.total || Infinity, progress.miles + progress.lost);

/** What this client's user may know. */
export const knownMiles = (progress: Progress) => (game.user.isGM ? progress.miles : believedMiles(progress));

export const progressText = (miles: number, total: number) =>
  say(total > 0 ? "Travel.Progress" : "Travel.SoFar", {
    miles: formatAmount("miles", miles),
    total: formatAmount("miles", total),
  });

export function placeOn({ legs }: Route, position: number): Place {
  const { terrain, road, chance } = legAt(legs, position);
  return { terrain, road, ...(chance !== null && { chance }) };
}

/** After an Undo, which may have left the party on another leg than it was on before that day. */
export async function settlePlace(ledger: Ledger) {
  const { route, miles, days } = journeyNow();
  if (route && (days === 0 || journeyStore.read().plan?.onRoute))
    await ledger.setStore(placeStore, placeOn(route, miles));
}

/** The journey once a day's stages are behind it. A day that does not follow the route is a detour, which adds nothing. */
export function journeyAfter(plan: DayPlan, stretches: Stretch[]) {
  const before = journeyBefore(plan);
  const { route, total } = before;
  const counted = route && !plan.onRoute ? [] : stretches;
  const miles = Math.min(route ? total : Infinity, tidy(before.miles + totalMiles(counted)));
  const arrives = !hasArrived(before) && hasArrived({ ...before, miles });
  const lost = arrives ? 0 : tidy(before.lost + totalLost(counted));
  return { ...before, days: before.days + 1, miles, lost, marks: [...before.marks, miles].slice(-MARKS_KEPT), arrives };
}

export function recordJourney(
  ledger: Ledger,
  plan: DayPlan,
  stretches: Stretch[],
  kept: Parameters<typeof figures>[0],
) {
  const { days, miles, lost, marks, route, arrives } = journeyAfter(plan, stretches);
  const { serial, told } = journeyStore.read();
  const journey = { days, miles, lost, marks, plan, told, serial: serial + 1 };
  const last = stretches.at(-1)?.stage;
  const place = route && plan.onRoute ? placeOn(route, miles) : last && { terrain: last.terrain.key, road: last.road };
  return allOf(
    ledger.setStore(journeyStore, {
      ...(arrives ? withTruthTold(journey) : journey),
      fullDay: differencesIn(figures(kept)).marchAfterHours,
    }),
    place && ledger.setStore(placeStore, place),
    !isSame(route, routeStore.read()) && ledger.setStore(routeStore, route),
    plan.newJourney && closeLog(ledger),
  );
}
