import * as v from "valibot";
import { primaryParty } from "../../adapter/dnd5e";
import { actorAt } from "../../adapter/documents";
import { announce, hooksAllow } from "../../adapter/hooks";
import { lengths } from "../../adapter/time";
import { gmIds } from "../../core/audience";
import { transact } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { say } from "../../core/wording";
import { allPass, playDay } from "../../rules/travel/play";
import { latestStore, pendingNight, requireIdle } from "../../state/journey";
import { applyDay, type DayResult } from "./apply-day";
import { rollChecks } from "./checks";
import { dayPlanSchema, defaultTravellers, journeyBefore, LIMITS, wholeAmount, type DayPlan } from "./plan";
import { dayCardStore, newSaveRun, replayed, roundsFromRolls, type OpenDay } from "./save-run";
import { rollRemainingSaves } from "./saves";
import { savesCard } from "./saves-card";
import { setUp, type Setup } from "./setup";
import { assumeRested, trackedSleepers } from "./sleepless";
import { postSummary, requestCamp } from "./summary-card";

/** `after` is the latest day or night that the asker has seen, so that a second click or a second GM adds nothing. */
const after = v.optional(v.nullable(v.string()));
const days = wholeAmount(1, LIMITS.days);

function requireMorning(sender: User, seen: string | null | undefined) {
  requireGm(sender);
  requireIdle();
  if (seen !== undefined && seen !== latestStore.read()) refuse("Travel.Error.MovedOn");
  if (pendingNight()) refuse("Travel.Error.NightPending");
}

async function setOut(setup: Setup): Promise<OpenDay> {
  const { plan, start } = setup;
  if (!hooksAllow("preTravelDay", foundry.utils.deepClone(plan))) refuse("Travel.Error.Cancelled");
  return { plan, start, checks: await rollChecks(setup), haltedAfter: null };
}

async function finish(day: OpenDay): Promise<DayResult> {
  const { result } = await transact((ledger) => applyDay(ledger, day, []));
  announce("travelDay", result);
  return result;
}

/** "apply" stops at an encounter, for the GM to play it before the night. "run" stops at nothing. */
const HOW = ["ask", "rollAll", "apply", "run"] as const;
export type How = (typeof HOW)[number];

/** Null when the day is left open on its card. Players do not see one that waits only for its encounter. */
async function travel(setup: Setup, how: How): Promise<DayResult | null> {
  const day = await setOut(setup);
  if (how === "run" || (how === "apply" && !day.checks.encounter)) return finish(day);
  const run = newSaveRun(say("Travel.Saves.DayTitle", { day: journeyBefore(day.plan).days + 1 }), day);
  if (how === "rollAll") run.saves = await rollRemainingSaves(roundsFromRolls(run), []);
  await transact(async (ledger) => {
    const id = await savesCard.post(replayed(run), { ledger, whisper: how === "apply" ? gmIds() : [] });
    await ledger.setStore(dayCardStore, id);
  });
  return null;
}

const requestDay = defineRequest(
  "travel.begin",
  v.object({ plan: dayPlanSchema, how: v.picklist(HOW), after }),
  ({ plan, how, after }, sender) => {
    requireMorning(sender, after);
    return travel(setUp(plan), how);
  },
);

export async function beginDay(plan: DayPlan, how: How, after?: string | null) {
  const result = await requestDay({ plan, how, after });
  requestCamp();
  return result;
}

/** Stops before a day with a save, a level or a shortage, and at one with an encounter, which is left open. */
export const repeatDays = defineRequest(
  "travel.repeat",
  v.object({ plan: dayPlanSchema, days, after }),
  async ({ plan, days, after }, sender) => {
    requireMorning(sender, after);
    for (let done = 0; done < days; done++) {
      const setup = setUp({ ...plan, camp: false, newJourney: plan.newJourney && done === 0 });
      const { rounds } = playDay(setup.day, setup.travellers, allPass, setup.rules);
      if (setup.sharing.short) return { days: done, stopped: "shortage" };
      if (rounds.length > 0) return { days: done, stopped: "save" };
      if (!(await travel(setup, "apply"))) return { days: done, stopped: "encounter" };
    }
    return { days, stopped: null };
  },
);

export const passDowntime = defineRequest(
  "travel.downtime",
  v.object({ actors: v.array(v.string()), days, after }),
  async ({ actors, days, after }, sender) => {
    requireMorning(sender, after);
    if (!hooksAllow("preDowntime", days)) refuse("Travel.Error.Cancelled");
    const idlers = new Set([
      ...actors.flatMap((uuid) => actorAt(uuid) ?? []),
      ...defaultTravellers(primaryParty()),
      ...trackedSleepers().map(({ actor }) => actor),
    ]);
    await transact(async (ledger) => {
      await ledger.advance(days * lengths().day);
      await assumeRested(ledger, idlers, true);
      const name = say("Travel.Downtime.Title", { count: days });
      await postSummary(ledger, { name, aside: "", lines: [{ text: say("Travel.Downtime.Done") }], people: [] });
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
