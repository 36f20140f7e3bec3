import { deleteDoc } from "../../adapter/documents";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { lengths, now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import { transact } from "../../core/transactions";
import { isWriter, onWriter } from "../../core/writer";
import { daysOwed, nextDue } from "../../rules/travel/sleep";
import { exemptionsFlag, needsSleep } from "../../state/exemptions";
import { isUnderWay, pendingNight } from "../../state/journey";
import { mealsFlag, needsOf, restRecordFlag } from "../../state/needs";
import { isScratch } from "../../state/scratch";
import { formsInStep } from "../../state/shapes";
import { closeExcusedDays, overdueOf, owesAnything, trackedCharacters } from "./overdue";
import { newSaveRun, replayed, sleepCardStore } from "./save-run";
import type { Saved } from "./saves";
import { openClockRun, savesCard } from "./saves-card";

/** The clock can run on to this time with nothing new falling due, so that its ticks cost one comparison. */
let quietUntil = -Infinity;
let queued = false;

/** The moments at which a creature's latest owed day and night ended, or with `ahead` those at which its next will. */
function momentsOf(actor: Actor, ahead: boolean): number[] {
  const [{ sleep, meals }, { day }] = [needsOf(actor), lengths()];
  const night =
    sleep && (ahead || (needsSleep(actor) && daysOwed(sleep, now(), day) > 0))
      ? [nextDue(sleep, now(), day) - (ahead ? 0 : day)]
      : [];
  if (!ahead) return [...night, ...meals.owed.slice(-1).map(({ at }) => at + day)];
  return isOn("trackSupplies") ? [...night, meals.since + day] : night;
}

/** Keeps one card in step with what is owed. It rolls nothing and harms nobody. */
async function review() {
  await formsInStep();
  queued = false;
  // A day or a night answers for its own time. The card is still kept true, and comes when they are over.
  const mayPost = !isUnderWay("day") && !isUnderWay("night") && !pendingNight();
  const offered = sleepCardStore.read();
  if (!mayPost && !offered) return;
  const actors = trackedCharacters();
  if (mayPost) await closeExcusedDays(actors);
  const people = actors.some(owesAnything) ? overdueOf(actors).people : [];
  const id = offered?.id ?? "";
  const [shown, message] = [savesCard.read(id), game.messages.get(id)];
  // The rolls of someone who has since rested must not answer for a later night.
  const isOwed = ({ uuid, step }: Saved) =>
    people.some(
      ({ actor, nights, days }) => actor.uuid === uuid && (step.startsWith("sleep") ? nights : days.length) > 0,
    );
  const open = shown?.status === "open" && { ...shown, saves: shown.saves.filter(isOwed) };
  const due = Math.max(...people.flatMap(({ actor }) => momentsOf(actor, false)));
  const most = Math.max(...people.flatMap(({ nights, days }) => [nights, days.length]));
  const jump = most > 1 ? most : 0;

  if (people.length === 0) {
    // Calendars move the clock before a rest completes, so a card that a rest cancels leaves no trace.
    if (open && message) await deleteDoc(message);
    // A card that was settled stays on record: its Undo opens it again.
    if (offered && (open || !shown)) await sleepCardStore.write(null);
  } else if (mayPost && (!offered || due > offered.due || (shown && !open))) {
    const run = replayed({ ...(open || newSaveRun("", null)), jump });
    await transact(async (ledger) => {
      if (open && message) await ledger.delete(message);
      await ledger.setStore(sleepCardStore, { id: await savesCard.post(run, { ledger }), due });
    });
  } else if (open) await savesCard.update(id, replayed({ ...open, jump: open.jump && jump }));
  if (mayPost) quietUntil = Math.min(...actors.flatMap((actor) => momentsOf(actor, true)));
}

function lookAgain() {
  quietUntil = -Infinity;
  if (queued) return;
  queued = isWriter();
  onWriter(review, { canWait: true });
}

/** Most rests leave nothing owed and have no card to cancel, so the clock's next tick is soon enough. */
function noteRest(actor: Actor) {
  if (isWriter() && (sleepCardStore.read() || owesAnything(actor))) lookAgain();
  else quietUntil = -Infinity;
}

/** An open card tells of sheets and packs. */
function followSheets() {
  if (isWriter() && openClockRun()) lookAgain();
}

export function watchClock() {
  Hooks.on("updateWorldTime", (time, delta) => {
    if (time >= quietUntil || delta < 0) lookAgain();
  });
  Hooks.on("updateActor", (actor, changes) => {
    if (isScratch(actor)) return;
    const membersChanged = foundry.utils.hasProperty(changes, "system.members");
    if (membersChanged || [mealsFlag, exemptionsFlag].some((flag) => flag.changedIn(changes))) lookAgain();
    else if (restRecordFlag.changedIn(changes)) noteRest(actor);
  });
  for (const hook of [...EFFECT_HOOKS, "createItem", "updateItem", "deleteItem", "deleteActor"] as const)
    Hooks.on(hook, followSheets);
  // An imported character, or another primary party, is noticed at the next tick.
  for (const hook of ["createActor", "updateSetting"] as const) Hooks.on(hook, () => void (quietUntil = -Infinity));
  for (const hook of ["switchChanged", "writerReady", "campEnded"] as const)
    Hooks.on(`gritAndGrapple.${hook}`, lookAgain);
}
