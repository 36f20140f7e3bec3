import * as v from "valibot";
import { announce, hooksAllow } from "../../adapter/hooks";
import { now, restLength } from "../../adapter/time";
import { requireOn } from "../../core/house-rules";
import { transact } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { formatSpan } from "../../core/time-wording";
import { dawnOf, watchesOf } from "../../rules/camp/schedule";
import { closeNight, markLatest, requireLatest } from "../../state/journey";
import { setNightArmor } from "./armor";
import { rollChecks } from "./checks";
import { changeNight, defineOrder, saveNight } from "./night";
import { grantEndedRests, noteOtherRests } from "./rests";
import { getUp } from "./sleep";
import { copyOf, ENDINGS, lastStepStore, nightStore, present, requireNight, type Ending, type Night } from "./state";
import { passTime } from "./steps";
import { summaryCard } from "./summary-card";

export const canSettle = (night: Night) => now() - night.start >= restLength("short");

/** On the writer. Gives the summary's id, or null if there is none or another module objects. */
export async function endNight(ending: Ending, night = requireNight()): Promise<string | null> {
  if (ending === "short" && !canSettle(night)) refuse("Camp.Error.TooSoon", { span: formatSpan(restLength("short")) });
  const actors = present(night.campers).map(({ actor }) => actor);
  if (ending !== "cancel" && !hooksAllow("preCampEnd", actors, ending)) return null;
  noteOtherRests(night);
  const before = copyOf(night);
  // A camp that is broken as soon as it is made leaves nothing to tell or to undo.
  const isUneventful = ending === "cancel" && night.moved === 0 && now() === night.start;
  const id = isUneventful ? null : foundry.utils.randomID();
  await transact(async (ledger) => {
    for (const actor of actors) await getUp(ledger, actor);
    await setNightArmor(ledger, night.campers, true);
    const rising = ledger.receipts;
    if (ending === "dawn") {
      await rollChecks(night, Infinity);
      await ledger.advance(Math.max(0, dawnOf(night) - now()));
    }
    if (ending !== "cancel") {
      await grantEndedRests(ledger, night, ending === "short");
      await closeNight(ledger);
    }
    if (id) {
      await markLatest(ledger, id);
      const undo = { night: before, rising, receipts: ledger.receipts.slice(rising.length) };
      await summaryCard.post({ ending, at: now(), night: { ...night, rests: [] }, undo }, { id, ledger });
    }
    await ledger.setStore(lastStepStore, null);
    await ledger.setStore(nightStore, null);
  });
  announce("campEnded", actors, ending);
  return id;
}

export const endCamp = defineOrder("end", v.picklist(ENDINGS), (ending) => endNight(ending));

/** Runs to the next watch, or through all of them, and stops at an encounter. After the last watch comes dawn. */
export const runNight = defineOrder("run", v.picklist(["watch", "dawn"]), async (goal) => {
  const next = watchesOf(requireNight()).find(({ from }) => from > now());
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

/** Takes back the whole night, or only its ending, so that it is under way again. */
export const undoNight = defineRequest(
  "camp.undo",
  v.object({ id: v.string(), whole: v.boolean() }),
  async ({ id, whole }, sender) => {
    requireGm(sender);
    const state = summaryCard.require(id);
    const { night, rising, receipts } = state.undo ?? refuse("Error.AlreadyUndone");
    requireLatest(id);
    if (!whole) requireOn("camp");
    await transact(async (ledger) => {
      await ledger.undo(receipts);
      if (whole) {
        await ledger.undo(night.rests);
        await ledger.advance(-night.moved);
      } else {
        await ledger.undo(rising);
        await saveNight(ledger, copyOf(night));
      }
      await summaryCard.update(id, { ...state, undo: null }, ledger);
    });
  },
);
