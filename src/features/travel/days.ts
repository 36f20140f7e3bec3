import * as v from "valibot";
import { gmIds } from "../../adapter/cards";
import { actorAt } from "../../adapter/documents";
import { allowed, announce } from "../../adapter/hooks";
import { latestStore, pendingNight, requireIdle } from "../../adapter/journey";
import { transact } from "../../adapter/ledger";
import { refuse } from "../../adapter/refusal";
import { defineRequest, requireGm } from "../../adapter/requests";
import { lengths } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { allPass, playDay } from "../../rules/travel/play";
import { applyDay, type DayResult } from "./apply-day";
import { rollChecks, type Checks } from "./checks";
import { journeyBefore, LIMITS, planSchema, wholeAmount, type Plan } from "./plan";
import { rollRest } from "./saves";
import { savesCard } from "./saves-card";
import { setUp, type Setup } from "./setup";
import { dayCardStore, replayed, scriptOf, type Sitting } from "./sitting";
import { excuse, trackedSleepers } from "./sleepless";
import { postSummary } from "./summary-card";

/** `after` is the latest day or night that the asker has seen, so that a second click or a second GM adds nothing. */
const after = v.optional(v.nullable(v.string()));
const days = wholeAmount(1, LIMITS.days);

function requireMorning(sender: User, seen: string | null | undefined) {
  requireGm(sender);
  requireIdle();
  if (seen !== undefined && seen !== latestStore.read()) refuse("Travel.Error.MovedOn");
  if (pendingNight()) refuse("Travel.Error.NightPending");
}

async function setOut(setup: Setup): Promise<Checks> {
  if (!allowed("preTravelDay", foundry.utils.deepClone(setup.plan))) refuse("Travel.Error.Cancelled");
  return rollChecks(setup);
}

async function finish(setup: Setup, checks: Checks): Promise<DayResult> {
  const result = await transact(async (ledger) => {
    const applied = await applyDay(ledger, setup, checks, []);
    await postSummary(ledger, applied.summary);
    return applied.result;
  });
  announce("travelDay", result);
  return result;
}

type Opening = "ask" | "rollAll" | "apply";

/** A day that the GM meant to apply waits only for its encounter, and so on a card that players do not see. */
async function open({ plan, start }: Setup, checks: Checks, how: Opening) {
  const title = say("Travel.Saves.DayTitle", { day: journeyBefore(plan).days + 1 });
  const day = { plan, checks, start, haltedAfter: null };
  const sitting: Sitting = { title, status: "open", day, jump: 0, saves: [], rounds: [] };
  if (how === "rollAll") sitting.saves = await rollRest(scriptOf(sitting).play, []);
  await transact(async (ledger) => {
    const id = await savesCard.post(replayed(sitting), { ledger, whisper: how === "apply" ? gmIds() : [] });
    await ledger.setStore(dayCardStore, id);
  });
}

export const runDay = defineRequest("travel.run", planSchema, async (plan, sender) => {
  requireMorning(sender, undefined);
  const setup = setUp(plan);
  return finish(setup, await setOut(setup));
});

/** Null when the day is left open on its card. */
export const beginDay = defineRequest(
  "travel.begin",
  v.object({ plan: planSchema, how: v.picklist(["ask", "rollAll", "apply"]), after }),
  async ({ plan, how, after }, sender) => {
    requireMorning(sender, after);
    const setup = setUp(plan);
    const checks = await setOut(setup);
    if (how === "apply" && !checks.encounter) return finish(setup, checks);
    await open(setup, checks, how);
    return null;
  },
);

function obstacle({ day, travellers, rules, sharing }: Setup) {
  const { rounds } = playDay(day, travellers, allPass, rules);
  if (sharing.short) return "shortage";
  return rounds.length > 0 ? "save" : null;
}

/** Stops before a day with a save, a level or a shortage, and at one with an encounter, which is left open. */
export const repeatDays = defineRequest(
  "travel.repeat",
  v.object({ plan: planSchema, days, after }),
  async ({ plan, days, after }, sender) => {
    requireMorning(sender, after);
    for (let done = 0; done < days; done++) {
      const today: Plan = { ...plan, camp: false, newJourney: plan.newJourney && done === 0 };
      const setup = setUp(today);
      const stopped = obstacle(setup);
      if (stopped) return { days: done, stopped };
      const checks = await setOut(setup);
      if (checks.encounter) {
        await open(setup, checks, "apply");
        return { days: done, stopped: "encounter" };
      }
      await finish(setup, checks);
    }
    return { days, stopped: null };
  },
);

export const passDowntime = defineRequest(
  "travel.downtime",
  v.object({ actors: v.array(v.string()), days, after }),
  async ({ actors, days, after }, sender) => {
    requireMorning(sender, after);
    if (!allowed("preDowntime", days)) refuse("Travel.Error.Cancelled");
    const idlers = new Set([
      ...actors.flatMap((uuid) => actorAt(uuid) ?? []),
      ...trackedSleepers().map(({ actor }) => actor),
    ]);
    await transact(async (ledger) => {
      await ledger.advance(days * lengths().day);
      await excuse(ledger, idlers, true);
      const title = say("Travel.Downtime.Title", { count: days });
      await postSummary(ledger, { title, aside: "", lines: [{ text: say("Travel.Downtime.Done") }], people: [] });
    });
  },
);

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the active GM's client, before any dice. Return false to cancel the day. */
      "gritAndGrapple.preTravelDay": (plan: Plan) => boolean | undefined;
      "gritAndGrapple.preDowntime": (days: number) => boolean | undefined;
      "gritAndGrapple.travelDay": (result: DayResult) => void;
    }
  }
}
