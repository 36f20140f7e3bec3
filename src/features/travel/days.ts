import * as v from "valibot";
import { primaryParty } from "../../adapter/dnd5e";
import { actorAt } from "../../adapter/documents";
import { announce, hooksAllow } from "../../adapter/hooks";
import { lengths } from "../../adapter/time";
import { gmIds } from "../../core/audience";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm } from "../../core/requests";
import { wholeAmount } from "../../core/schemas";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { pendingIn } from "../../rules/travel/play";
import { defaultTravellers } from "../../state/company";
import { isNightDue, latestStore, requireIdle } from "../../state/journey";
import { applyDay, type DayResult } from "./apply-day";
import { checksOf } from "./check-lines";
import { rollChecks, stretchesWith } from "./checks";
import { logAside, logDays } from "./log-rows";
import { withAllChecks, type OpenDay } from "./open-day";
import { assumeDowntime, trackedCharacters } from "./overdue";
import { dayPlanSchema, LIMITS, type DayPlan } from "./plan";
import { journeyBefore } from "./progress";
import { dayCardStore, newSaveRun, replayed, roundsFromRolls } from "./save-run";
import { rollRemainingSaves } from "./saves";
import { savesCard } from "./saves-card";
import { setUp, type Setup } from "./setup";
import { summaryOf } from "./summary";
import { postSummary, requestCamp } from "./summary-card";
import { termsFor, withoutEncounters, type Terms } from "./terms";
import { rollWeather } from "./weather";

/** `after` is the latest day or night that the asker has seen, so that a second click or a second GM adds nothing. */
export const afterSchema = v.optional(v.nullable(v.string()));
export const daysSchema = wholeAmount(1, LIMITS.days);

export function requireMorning(sender: User, seen: string | null | undefined) {
  requireGm(sender);
  requireIdle();
  requireFresh({ latest: seen }, { latest: latestStore.read() }, { latest: "Travel.Error.MovedOn" });
  if (isNightDue()) refuse("Travel.Error.NightPending");
}

/** The day as it stands once its weather is known. */
export async function dawnOn(plan: DayPlan, kept?: Terms): Promise<Setup> {
  const terms = termsFor(plan, kept);
  await rollWeather(plan, terms);
  return setUp(plan, terms);
}

/** Rolls the encounters, and the travellers' own checks unless those are left to their players. */
export async function setOut(planned: DayPlan, setup: Setup, tasks = true): Promise<OpenDay> {
  const {
    plan: { hot, torrential },
    terms,
    start,
  } = setup;
  const plan = { ...planned, hot, torrential };
  if (!hooksAllow("preTravelDay", foundry.utils.deepClone(plan))) refuse("Travel.Error.Cancelled");
  const dice = await rollChecks(setup, tasks);
  const checks = checksOf(dice, setup, stretchesWith(dice, setup));
  return { plan, terms: withoutEncounters(terms), start, dice, checks, haltedAfter: null, after: latestStore.read() };
}

async function finish(day: OpenDay): Promise<DayResult> {
  const result = await transact(async (ledger) => {
    const { result, report } = await applyDay(ledger, day, []);
    await postSummary(ledger, summaryOf(report), { logged: logDays(ledger, [report]) });
    return result;
  });
  announce("travelDay", result);
  return result;
}

/** "apply" stops at an encounter, for the GM to play it before the night. "run" stops at nothing. */
const HOW = ["ask", "rollAll", "apply", "run"] as const;
export type How = (typeof HOW)[number];

/** Leaves a day open on its card. Players do not see one that waits only for its encounter, with no save to roll. */
export async function leaveOpen(day: OpenDay, how: How): Promise<null> {
  const run = newSaveRun(
    say("Travel.Saves.DayTitle", { day: journeyBefore(day.plan).days + 1 }),
    how === "ask" ? day : await withAllChecks(day),
  );
  if (how === "rollAll") run.saves = await rollRemainingSaves(roundsFromRolls(run), []);
  const [id, drawn] = [foundry.utils.randomID(), replayed(run)];
  const isSecret = how === "apply" && pendingIn(drawn.rounds).length === 0;
  await transact((ledger) =>
    allOf(savesCard.post(drawn, { id, ledger, whisper: isSecret ? gmIds() : [] }), ledger.setStore(dayCardStore, id)),
  );
  return null;
}

const requestDay = defineRequest(
  "travel.begin",
  v.object({ plan: dayPlanSchema, how: v.picklist(HOW), after: afterSchema }),
  async ({ plan, how, after }, sender) => {
    requireMorning(sender, after);
    const day = await setOut(plan, await dawnOn(plan), how !== "ask");
    return how === "run" || (how === "apply" && !day.checks.encounter) ? finish(day) : leaveOpen(day, how);
  },
);

export async function beginDay(plan: DayPlan, how: How, after?: string | null) {
  const result = await requestDay({ plan, how, after });
  requestCamp();
  return result;
}

export const passDowntime = defineRequest(
  "travel.downtime",
  v.object({ actors: v.array(v.string()), days: daysSchema, after: afterSchema }),
  async ({ actors, days, after }, sender) => {
    requireMorning(sender, after);
    if (!hooksAllow("preDowntime", days)) refuse("Travel.Error.Cancelled");
    const idlers = new Set([
      ...actors.flatMap((uuid) => actorAt(uuid) ?? []),
      ...defaultTravellers(primaryParty()),
      ...trackedCharacters(),
    ]);
    await transact(async (ledger) => {
      await ledger.advance(days * lengths().day);
      await assumeDowntime(ledger, idlers);
      const name = say("Travel.Downtime.Title", { count: days });
      const summary = { name, aside: "", lines: [{ text: say("Travel.Downtime.Done") }], people: [] };
      await postSummary(ledger, summary, { logged: logAside(ledger, name) });
    });
  },
);

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the active GM's client, before any dice. Return false to cancel the day. */
      "gritAndGrapple.preTravelDay": (plan: DayPlan) => boolean | undefined;
      "gritAndGrapple.preDowntime": (days: number) => boolean | undefined;
      "gritAndGrapple.travelDay": (result: DayResult) => void;
    }
  }
}
