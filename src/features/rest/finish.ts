import { isModuleActive } from "../../adapter/coexistence";
import { edition } from "../../adapter/dnd5e";
import type { Data } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import {
  addToRest,
  healPastHalvedMaximum,
  setRestedLevel,
  type RestConfig,
  type RestResult,
} from "../../adapter/rest-steps";
import { snapshot } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { allOf } from "../../core/together";
import { transactLocally } from "../../core/transactions";
import { say } from "../../core/wording";
import { recordRest } from "../../rules/rest-record";
import { nourish } from "../../state/deprivation";
import { levelSettles, newEntry, storedLevel, withEntry } from "../../state/exhaustion";
import { afterUntimedNight, needsChange, restRecordFlag, storedNeeds } from "../../state/needs";
import { armorHabitFlag, grantedRests, type RestOutcome } from "../../state/rest";
import { pendingRests, type PendingRest } from "./plan";
import { correctRestRecovery } from "./rest-recovery";

/** Under the 2014 rules, the level that halves the hit point maximum. */
const HALVING_LEVEL = 4;

/** A rest is remembered as it is written, and again afterwards if that did not hold. It ends a day only once. */
const remembered = new WeakSet<PendingRest>();

/** What the actor should remember of this rest. A calendar module may have moved the clock further than planned. */
function memoryOf(actor: Actor, plan: PendingRest): Data {
  const { night, state, armorAnswer, began } = plan;
  const isLate = night && state.endsAt === undefined && now() > night.endedAt;
  const rest = isLate ? { ...night, endedAt: now(), movedClock: true } : night;
  const isFirst = !remembered.has(plan);
  if (!isFirst && rest && restRecordFlag.read(actor)?.awakeSince === rest.endedAt && !isModuleActive("rest-recovery"))
    return {};
  const mayEndDay = rest && state.endsAt === undefined && isFirst;
  remembered.add(plan);
  // The count of meals starts with the first rest, and goes by the clock wherever that is kept.
  const needs =
    rest && ((mayEndDay ? afterUntimedNight(actor, began, rest.endedAt) : null) ?? storedNeeds(actor, rest.endedAt));
  return {
    ...(needs && needsChange(actor, { ...needs, sleep: recordRest(needs.sleep, rest) })),
    ...(armorAnswer !== undefined && armorHabitFlag.change(actor, armorAnswer)),
  };
}

/** Joins dnd5e's own write, so that a usual rest costs no extra one. */
export function amendResult(actor: Actor, result: RestResult, config: RestConfig) {
  const plan = pendingRests.get(actor);
  if (!plan) return;
  addToRest(result, memoryOf(actor, plan));
  const { exhaustion: from, immunities } = snapshot(actor);
  const delta = config.exhaustionDelta ?? 0;
  if (delta >= 0) return;
  // dnd5e works from a copy taken before the dialog, which misses a level or a meal since.
  const to = Math.max(0, from + delta);
  setRestedLevel(result, to);
  // Entered here, and not as the write leaves, so that a granted rest has all its receipts beforehand.
  const history = withEntry(actor, newEntry({ from, to, cause: say("Exhaustion.ByRest") }));
  if (to < from) addToRest(result, history);
  const wasHalved = edition() === 2014 && from >= HALVING_LEVEL && !immunities.includes("exhaustion");
  if (plan.type === "long" && wasHalved && to < HALVING_LEVEL && isOn("fullHitPoints")) {
    healPastHalvedMaximum(actor, result, config);
  }
}

function outcomeOf(actor: Actor, { type, night, before, notes, gmNotes }: PendingRest): RestOutcome {
  const after = snapshot(actor);
  return {
    type,
    slept: night !== null,
    hitPoints: after.hitPoints - before.hitPoints,
    hitDice: before.hitDice.spent - after.hitDice.spent,
    exhaustion: { from: before.exhaustion, to: after.exhaustion },
    notes,
    gmNotes,
  };
}

export async function finishRest(actor: Actor, plan: PendingRest) {
  if (storedLevel(actor) < plan.before.exhaustion) await levelSettles(actor, storedLevel(actor));
  const followUp = async (ledger: Ledger) => {
    if (isModuleActive("rest-recovery")) await correctRestRecovery(ledger, actor, plan);
    await allOf(ledger.delete(...plan.endingEffects), ledger.update(actor, memoryOf(actor, plan)));
    if (plan.state.fed) await nourish(ledger, actor);
  };
  const granting = grantedRests.get(actor);
  await (granting ? followUp(granting) : transactLocally(followUp));
  announce("restCompleted", actor, outcomeOf(actor, plan));
}
