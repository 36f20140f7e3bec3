import * as v from "valibot";
import { actorAt, idOf } from "../../adapter/documents";
import { wasNoWound } from "../../adapter/events";
import { hooksAllow } from "../../adapter/hooks";
import { now } from "../../adapter/time";
import { isOn, requireOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { isSame } from "../../core/receipts";
import { refuse } from "../../core/refusal";
import { defineRequest, requireOwner } from "../../core/requests";
import { formatClock } from "../../core/time-wording";
import { say } from "../../core/wording";
import { withDisturbance, type Cause } from "../../rules/camp/interruptions";
import { dawnOf, isResting } from "../../rules/camp/schedule";
import { interruptionLine } from "./lines";
import { changeNight, defineStep } from "./night";
import { postNote } from "./note-card";
import {
  camperOf,
  camperUuid,
  isAsleep,
  isInterruptible,
  isKeptUp,
  nightStore,
  present,
  requireCamper,
  texts,
  type Night,
} from "./state";
import { keepUp, wakeByDamage } from "./waking";

/** More than a day's worth: the camp is long lost, and its stored state stays small. */
const MAX_INTERRUPTIONS = 30;

/** False if it interrupted nobody. */
async function interrupt(ledger: Ledger, night: Night, uuids: string[], cause: Cause, combat?: string) {
  const resting = present(night.campers).filter(
    ({ camper }) => uuids.includes(camper.uuid) && isResting(night, camper, now()),
  );
  if (!isInterruptible(night) || resting.length === 0) return false;
  const actors = resting.map(({ actor }) => actor);
  const event = {
    id: foundry.utils.randomID(),
    at: now(),
    cause,
    actors: resting.map(({ camper }) => camper.uuid),
    combat,
  };
  const { interruption, all } = withDisturbance(night.interruptions, event, night.hour, game.combats.map(idOf));
  if (all.length > MAX_INTERRUPTIONS || isSame(all, night.interruptions)) return false;
  if (!hooksAllow("preCampInterruption", actors, cause)) return false;
  // Initiative wakes nobody, but a change of watch must not put a fighter to sleep.
  for (const { camper } of resting) {
    if (cause !== "exertion" && !isAsleep(night, camper) && !isKeptUp(camper)) keepUp(night, camper);
  }
  night.interruptions = all;
  const gmLines = [interruptionLine(night, interruption), say("Camp.DawnAt", { dawn: formatClock(dawnOf(night)) })];
  await postNote(ledger, night, { title: say("Camp.Interrupted"), gmLines, interruption: true }, interruption.id);
  return true;
}

export async function noteDamage(actor: Actor) {
  if (wasNoWound(actor) || !camperOf(actor)) return;
  await changeNight(async (night, ledger) => {
    const camper = camperOf(actor, night) ?? refuse("Camp.Error.NotInCamp");
    if (isOn("waking")) await wakeByDamage(ledger, night, camper, actor);
    await interrupt(ledger, night, [camper.uuid], "damage");
  });
}

export async function noteInitiative(uuids: string[], combat: string) {
  if (nightStore.read()) await changeNight((night, ledger) => interrupt(ledger, night, uuids, "initiative", combat));
}

export const noteSpell = defineRequest("camp.spell", v.string(), async (uuid, sender) => {
  const actor = actorAt(uuid);
  if (!actor || !camperOf(actor)) return;
  requireOwner(sender, actor);
  await changeNight((night, ledger) => interrupt(ledger, night, [camperUuid(actor)], "spell"));
});

export const addExertion = defineStep("exertion", texts, async (uuids, night, ledger) => {
  requireOn("interruptions");
  if (!isInterruptible(night)) refuse("Camp.Error.BeganWithout");
  for (const uuid of uuids) requireCamper(night, uuid);
  if (!(await interrupt(ledger, night, uuids, "exertion"))) refuse("Camp.Error.NobodyInterrupted");
});

export const forgive = defineStep("forgive", v.string(), async (id, night, ledger) => {
  night.interruptions = night.interruptions.filter((interruption) => interruption.id !== id);
  const card = game.messages.get(id);
  if (card) await ledger.delete(card);
});
