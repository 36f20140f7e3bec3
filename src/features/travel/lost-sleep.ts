import { deleteDoc } from "../../adapter/documents";
import { isOn } from "../../adapter/house-rules";
import { isUnderWay, pendingNight } from "../../adapter/journey";
import { transact } from "../../adapter/ledger";
import { exemptionsFlag } from "../../adapter/needs";
import { isSame } from "../../adapter/receipts";
import { restRecordFlag } from "../../adapter/rest";
import { lengths, now } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { isWriter, onWriter } from "../../adapter/writer";
import { nextDue } from "../../rules/travel/sleep";
import { savesCard } from "./saves-card";
import { replayed, sleepCardStore, type Sitting } from "./sitting";
import { trackedSleepers } from "./sleepless";

/** The clock can run on to this time with nothing new falling due, so that its ticks cost one comparison. */
let quietUntil = -Infinity;
let queued = false;

async function withdraw(id: string, sitting: Sitting) {
  const message = game.messages.get(id);
  // Calendars move the clock before a rest completes, so a card that nobody has rolled on leaves no trace.
  if (message && sitting.saves.length === 0) await deleteDoc(message);
  else await savesCard.update(id, { ...sitting, status: "cancelled" });
}

/** Keeps one card in step with the saves that are owed. It rolls nothing and harms nobody. */
async function review() {
  queued = false;
  if (isUnderWay("day") || isUnderWay("night") || pendingNight()) return;
  const { day } = lengths();
  const sleepers = trackedSleepers();
  const overdue = sleepers.filter(({ owed }) => owed > 0);
  const offered = sleepCardStore.read();
  const shown = offered && savesCard.read(offered.id);
  const open = offered && shown?.status === "open" ? { id: offered.id, sitting: shown } : null;
  const due = Math.max(...overdue.map(({ record }) => nextDue(record, now(), day) - day));

  if (overdue.length === 0) {
    if (open) await withdraw(open.id, open.sitting);
    // A card that was settled stays on record: its Undo opens it again.
    if (offered && (open || !shown)) await sleepCardStore.write(null);
  } else if (!offered || due > offered.due || (shown && !open)) {
    const most = Math.max(...overdue.map(({ owed }) => owed));
    const title = say("Travel.Cause.Sleep");
    const saves = open?.sitting.saves ?? [];
    const sitting = replayed({ title, status: "open", day: null, jump: most > 1 ? most : 0, saves, rounds: [] });
    await transact(async (ledger) => {
      const old = open && game.messages.get(open.id);
      if (old) await ledger.delete(old);
      await ledger.setStore(sleepCardStore, { id: await savesCard.post(sitting, { ledger }), due });
    });
  } else if (open) {
    const most = Math.max(...overdue.map(({ owed }) => owed));
    const sitting = replayed({ ...open.sitting, jump: open.sitting.jump > 0 && most > 1 ? most : 0 });
    if (!isSame(savesCard.flag.flags(sitting), savesCard.flag.flags(open.sitting)))
      await savesCard.update(open.id, sitting);
  }
  quietUntil = Math.min(...sleepers.map(({ record }) => nextDue(record, now(), day)));
}

function lookAgain() {
  quietUntil = -Infinity;
  if (queued || !(isOn("lostSleep") || sleepCardStore.read())) return;
  queued = isWriter();
  onWriter(review);
}

export function watchLostSleep() {
  Hooks.on("updateWorldTime", (time, delta) => {
    if (time >= quietUntil || delta < 0) lookAgain();
  });
  Hooks.on("updateActor", (_actor, changes) => {
    const membersChanged = foundry.utils.hasProperty(changes, "system.members");
    if (membersChanged || restRecordFlag.changedIn(changes) || exemptionsFlag.changedIn(changes)) lookAgain();
  });
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, () => void (quietUntil = -Infinity));
  Hooks.on("gritAndGrapple.switchChanged", lookAgain);
  Hooks.on("gritAndGrapple.writerReady", lookAgain);
}
