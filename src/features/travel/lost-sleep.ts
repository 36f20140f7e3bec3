import { deleteDoc } from "../../adapter/documents";
import { lengths, now } from "../../adapter/time";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { isWriter, onWriter } from "../../core/writer";
import { nextDue } from "../../rules/travel/sleep";
import { isUnderWay, pendingNight } from "../../state/journey";
import { exemptionsFlag } from "../../state/needs";
import { restRecordFlag } from "../../state/rest";
import { newSaveRun, replayed, sleepCardStore } from "./save-run";
import { savesCard } from "./saves-card";
import { trackedSleepers } from "./sleepless";

/** The clock can run on to this time with nothing new falling due, so that its ticks cost one comparison. */
let quietUntil = -Infinity;
let queued = false;

/** Keeps one card in step with the saves that are owed. It rolls nothing and harms nobody. */
async function review() {
  queued = false;
  if (isUnderWay("day") || isUnderWay("night") || pendingNight()) return;
  const { day } = lengths();
  const sleepers = trackedSleepers();
  const overdue = sleepers.filter(({ owed }) => owed > 0);
  const offered = sleepCardStore.read();
  const id = offered?.id ?? "";
  const [shown, message] = [savesCard.read(id), game.messages.get(id)];
  // The rolls of someone who has since rested must not answer for a later night.
  const saves = shown?.saves.filter(({ uuid }) => overdue.some(({ actor }) => actor.uuid === uuid)) ?? [];
  const open = shown?.status === "open" && { ...shown, saves };
  const due = Math.max(...overdue.map(({ record }) => nextDue(record, now(), day) - day));
  const most = Math.max(...overdue.map(({ owed }) => owed));
  const jump = most > 1 ? most : 0;

  if (overdue.length === 0) {
    // Calendars move the clock before a rest completes, so a card that a rest cancels leaves no trace.
    if (open && message) await deleteDoc(message);
    // A card that was settled stays on record: its Undo opens it again.
    if (offered && (open || !shown)) await sleepCardStore.write(null);
  } else if (!offered || due > offered.due || (shown && !open)) {
    const run = replayed({ ...(open || newSaveRun(say("Travel.Cause.Sleep"), null)), jump });
    await transact(async (ledger) => {
      if (open && message) await ledger.delete(message);
      await ledger.setStore(sleepCardStore, { id: await savesCard.post(run, { ledger }), due });
    });
  } else if (open) await savesCard.update(id, replayed({ ...open, jump: open.jump && jump }));
  quietUntil = Math.min(...sleepers.map(({ record }) => nextDue(record, now(), day)));
}

function lookAgain() {
  quietUntil = -Infinity;
  if (queued) return;
  queued = isWriter();
  onWriter(review, { canWait: true });
}

export function watchLostSleep() {
  Hooks.on("updateWorldTime", (time, delta) => {
    if (time >= quietUntil || delta < 0) lookAgain();
  });
  Hooks.on("updateActor", (_actor, changes) => {
    const membersChanged = foundry.utils.hasProperty(changes, "system.members");
    if (membersChanged || restRecordFlag.changedIn(changes) || exemptionsFlag.changedIn(changes)) lookAgain();
  });
  // An imported character, or another primary party, is noticed at the next tick.
  for (const hook of ["createActor", "updateSetting"] as const) Hooks.on(hook, () => void (quietUntil = -Infinity));
  Hooks.on("gritAndGrapple.switchChanged", lookAgain);
  Hooks.on("gritAndGrapple.writerReady", lookAgain);
}
