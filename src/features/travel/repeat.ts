import * as v from "valibot";
import { announce } from "../../adapter/hooks";
import type { Ledger } from "../../core/ledger";
import { isAnyoneWaiting } from "../../core/queue";
import { explain, parseInput, Refusal, refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { allPass, playDay } from "../../rules/travel/play";
import { applyDay, type DayResult } from "./apply-day";
import { afterSchema, dawnOn, daysSchema, leaveOpen, requireMorning, setOut } from "./days";
import { logDays } from "./log-rows";
import { playOpenDay, setUpDay, type OpenDay } from "./open-day";
import { dayPlanSchema, type DayPlan } from "./plan";
import { hasArrived, journeyBefore, journeyStore } from "./progress";
import { withDay, type DayReport, type Summary } from "./summary";
import { extendSummary, postSummary, summaryCard } from "./summary-card";
import { termsFor, termsSchema, type Terms } from "./terms";

/**
 * A Repeat is a series of requests, each for a stretch of days in one transaction. A stretch ends as soon as anyone else
 * is waiting for the writer, and they are served before the next.
 */
const LONGEST_STRETCH = 15;

/** Why a Repeat ended early. "gm" is the Stop button. */
export type Stop = "save" | "shortage" | "encounter" | "arrived" | "gm";

interface Stretch {
  days: number;
  /** The Repeat's card, once it has a day to tell of. */
  card: string | undefined;
  stopped?: Stop;
  /** Why the next day cannot be travelled. */
  refusal?: string;
}

/** The next day, unless it brings a save, a level or a shortage. At the end of a route only safe days go on. */
async function nextQuietDay(plan: DayPlan, terms?: Terms): Promise<OpenDay | Stop> {
  if (plan.onRoute && plan.night !== "safe" && hasArrived(journeyBefore(plan))) return "arrived";
  const setup = await dawnOn(plan, terms);
  if (setup.sharing.short) return "shortage";
  return playDay(setup.day, setup.travellers, allPass, setup.rules).rounds.length > 0 ? "save" : setOut(plan, setup);
}

/** A party that is lost can come to a forced march that the plan did not have. */
const hasHardship = (day: OpenDay) =>
  !!day.dice?.astray.length && playOpenDay(day, setUpDay(day), allPass).rounds.length > 0;

const repeatSchema = v.object({
  plan: dayPlanSchema,
  days: daysSchema,
  /** The plan's weather is that of its first day alone. */
  isToday: v.optional(v.boolean()),
  card: v.optional(v.string()),
  terms: v.optional(termsSchema),
});

async function travelStretch(ledger: Ledger, { plan, days, isToday, card, terms }: v.InferOutput<typeof repeatSchema>) {
  const most = Math.min(days, LONGEST_STRETCH);
  const later = { ...plan, newJourney: false, ...(isToday && { hot: null, torrential: null }) };
  const stretch: Stretch & { open?: OpenDay; results: DayResult[] } = { days: 0, card, results: [] };
  let summary: Summary | undefined = card ? summaryCard.require(card) : undefined;
  const reports: DayReport[] = [];
  while (!stretch.stopped && stretch.days < most && (stretch.days === 0 || !isAnyoneWaiting())) {
    let day;
    try {
      day = await nextQuietDay({ ...(summary ? later : plan), camp: false }, terms);
    } catch (error) {
      // The days before it stand.
      stretch.refusal = explain(error);
      break;
    }
    if (typeof day === "string") stretch.stopped = day;
    else if (day.checks.encounter) Object.assign(stretch, { stopped: "encounter", open: day });
    else if (hasHardship(day)) Object.assign(stretch, { stopped: "save", open: day });
    if (typeof day === "string" || stretch.stopped) break;
    const { result, report } = await applyDay(ledger, day, []);
    summary = withDay(summary, report);
    stretch.days++;
    stretch.results.push(result);
    reports.push(report);
    if (result.arrived) stretch.stopped = "arrived";
  }
  if (summary && stretch.days > 0) {
    const logged = logDays(ledger, reports);
    if (card) await allOf(logged, extendSummary(ledger, card, summary));
    else stretch.card = await postSummary(ledger, summary, { logged });
  }
  return stretch;
}

const requestStretch = defineRequest(
  "travel.repeat",
  v.object({ ...repeatSchema.entries, after: afterSchema }),
  async ({ after, ...repeat }, sender): Promise<Stretch> => {
    requireMorning(sender, repeat.card ?? after);
    const { open, results, ...stretch } = await transact((ledger) => travelStretch(ledger, repeat));
    for (const result of results) announce("travelDay", result);
    if (open) await leaveOpen(open, "apply");
    return stretch;
  },
);

/** It does nothing but wait its turn, which ends the stretch. */
const cutIn = defineRequest("travel.cutIn", v.null(), (_, sender) => requireGm(sender));

/** The Repeat that this client has asked for: its days, the journey's day before the first of them, and its rules. */
let running: { days: number; from: number; terms: Terms; isStopping: boolean } | null = null;

export const repeatProgress = () =>
  running && { ...running, done: Math.clamp(journeyStore.read().days - running.from, 0, running.days) };

function tellProgress() {
  if (running) announce("repeatMoved");
}
journeyStore.watch(tellProgress);

export async function stopRepeat() {
  if (!running) return;
  running.isStopping = true;
  tellProgress();
  await cutIn(null);
}

/** Stops on arrival, before a day with a save, a level or a shortage, and at one with an encounter, which is left open. */
export async function repeatDays(input: { plan: DayPlan; days: unknown; isToday?: boolean; after?: string | null }) {
  const { days } = parseInput(v.object({ days: daysSchema }), input);
  if (running) refuse("Travel.Error.Repeating");
  const mine = { days, from: journeyBefore(input.plan).days, terms: termsFor(input.plan), isStopping: false };
  running = mine;
  const outcome: { days: number; stopped: Stop | null } = { days: 0, stopped: null };
  tellProgress();
  try {
    for (let card: string | undefined; outcome.days < days && !outcome.stopped;) {
      const stretch = await requestStretch({ ...input, days: days - outcome.days, card, terms: mine.terms });
      if (stretch.refusal) throw new Refusal(stretch.refusal);
      ({ card } = stretch);
      outcome.days += stretch.days;
      outcome.stopped = stretch.stopped ?? (mine.isStopping && outcome.days < days ? "gm" : null);
    }
  } finally {
    running = null;
    announce("repeatMoved");
  }
  return outcome;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the client that asked for a Repeat, as it begins, goes on and ends. */
      "gritAndGrapple.repeatMoved": () => void;
    }
  }
}
