import * as v from "valibot";
import { announce, hooksAllow } from "../../adapter/hooks";
import { now, restLength } from "../../adapter/time";
import { requireUndoable, undoOnCard } from "../../core/card-undo";
import { requireOn } from "../../core/house-rules";
import { netChanges } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { formatSpan } from "../../core/time-wording";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { dawnOf, shiftsOf } from "../../rules/camp/schedule";
import { closeNight, expireOldUndo, leaveNightUnplayed, markLatest } from "../../state/journey";
import { armorEndOf } from "./armor";
import { rollChecks } from "./checks";
import { logNight } from "./log";
import { changeNight, defineOrder, saveNight } from "./night";
import { grantEndedRests, noteOtherRests } from "./rests";
import { rise } from "./rising";
import { canSettle, copyOf, ENDINGS, lastStepStore, nightStore, present, requireNight, type Ending } from "./state";
import { passTime, resumeNight } from "./steps";
import { asTold, NIGHT_UNDO, summaryCard } from "./summary-card";

/** On the writer. Gives the summary's id, or null if there is none or another module objects. */
export async function endNight(ending: Ending, night = requireNight()): Promise<string | null> {
  if (ending === "short" && !canSettle(night)) refuse("Camp.Error.TooSoon", { span: formatSpan(restLength("short")) });
  const actors = present(night.campers).map(({ actor }) => actor);
  if (ending !== "cancel" && !hooksAllow("preCampEnd", actors, ending)) return null;
  const before = copyOf(night);
  // A camp that is broken as soon as it is made leaves nothing to tell or to undo.
  const isUneventful = ending === "cancel" && night.moved === 0 && now() === night.start && !night.tried;
  const id = isUneventful ? null : foundry.utils.randomID();
  await transact(async (ledger) => {
    await noteOtherRests(ledger, night);
    if (ending === "dawn") await resumeNight(ledger, night);
    const risen = await together(present(night.campers), async ({ camper, actor }) => ({
      camper,
      finish: await rise(ledger, camper, actor),
    }));
    const rising = ledger.receipts;
    if (ending === "dawn") {
      await rollChecks(night, Infinity);
      await ledger.advance(Math.max(0, dawnOf(night) - now()));
    } else night.checks = night.checks.filter(({ isAhead }) => !isAhead);
    if (ending !== "cancel") await grantEndedRests(ledger, night, ending === "short");
    await allOf(
      together(risen, async ({ camper, finish }) => (camper.armorEnd = armorEndOf(night, camper, await finish()))),
      ending === "cancel" ? leaveNightUnplayed(ledger, id) : closeNight(ledger),
      id && markLatest(ledger, id),
      id && night.until !== null && logNight(ledger, night, ending),
    );
    const undo = { night: before, rising, receipts: netChanges(ledger.receipts.slice(rising.length)) };
    await allOf(
      id && summaryCard.post({ ending, at: now(), night: asTold(night), undo }, { id, ledger }),
      ledger.setStore(lastStepStore, null),
      ledger.setStore(nightStore, null),
    );
  });
  expireOldUndo(summaryCard, (state) => state.undo && { ...state, undo: null, expired: true });
  announce("campEnded", actors, ending);
  return id;
}

export const endCamp = defineOrder("end", v.picklist(ENDINGS), (ending) => endNight(ending));

/** Runs to the next watch, or through all of them, and stops at an encounter. After the last watch comes dawn. */
export const runNight = defineOrder("run", v.picklist(["watch", "dawn"]), async (goal) => {
  const next = shiftsOf(requireNight()).find(({ from }) => from > now());
  const time = goal === "watch" && next ? next.from : Infinity;
  const stop = await changeNight(async (night, ledger) => {
    const encounter = await rollChecks(night, time, ledger);
    if (encounter === null && time === Infinity) return "dawn";
    await passTime(ledger, night, encounter ?? time);
    return encounter === null ? "watch" : "encounter";
  }, true);
  if (stop === "dawn") await endNight("dawn");
  return stop;
});

/** Takes back only a night's ending, so that it is under way again. */
export const reopenNight = defineRequest("camp.reopen", v.string(), async (id, sender) => {
  requireGm(sender);
  const state = summaryCard.require(id);
  requireUndoable(NIGHT_UNDO, state, id);
  requireOn("camp");
  const { night, rising, receipts } = state.undo ?? refuse("Error.AlreadyUndone");
  await transact(async (ledger) => {
    await undoOnCard(ledger, id, [...rising, ...receipts]);
    await allOf(saveNight(ledger, copyOf(night)), summaryCard.update(id, NIGHT_UNDO.undone(state), ledger));
  });
});
