import * as v from "valibot";
import { lengths, now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { defineRequest, requireOwner } from "../../core/requests";
import { between, choiceOf, finite } from "../../core/schemas";
import { formatClock } from "../../core/time-wording";
import { transact } from "../../core/transactions";
import { undo } from "../../core/undo";
import { say } from "../../core/wording";
import { dawnOf } from "../../rules/camp/schedule";
import { ALL_SLOTS } from "../../rules/camp/watches";
import { CAMPSITES } from "../../rules/rest";
import { armorHabitFlag } from "../../state/rest";
import { isBedtime, setArmorChoice, takeArmorOff } from "./armor";
import { rollChecks } from "./checks";
import { changeNight, defineOrder, defineStep, noteSheets, saveNight } from "./night";
import { postNote } from "./note-card";
import { isTooHurt } from "./plan";
import { rise } from "./rising";
import { isDown } from "./sleep";
import { copyOf, lastStepStore, present, requireCamper, shapeAt, type Night } from "./state";

const MAX_MINUTES = 1440;

export const minutesSchema = between(0, MAX_MINUTES);

export async function moveClock(ledger: Ledger, night: Night, time: number) {
  const seconds = Math.max(0, time - now());
  night.moved += seconds;
  await ledger.advance(seconds);
}

/** Everyone goes back to the watch order, and armor that was put on for a fight comes off again. */
export async function resumeNight(ledger: Ledger, night: Night) {
  noteSheets(night);
  for (const camper of night.campers) camper.upUntil = null;
  for (const interruption of night.interruptions) interruption.open = false;
  await takeArmorOff(ledger, night.campers);
  noteSheets(night);
}

export const resume = defineStep("resume", v.unknown(), (_, night, ledger) => resumeNight(ledger, night));

export async function passTime(ledger: Ledger, night: Night, time: number) {
  await resumeNight(ledger, night);
  await moveClock(ledger, night, time);
}

/** Moves on to a time before dawn, or to the first encounter on the way. True if there was one. */
export const goTo = defineStep("goTo", finite, async (time, night, ledger) => {
  if (time < now() || time >= dawnOf(night)) {
    refuse("Camp.Error.NotTonight", { now: formatClock(now()), dawn: formatClock(dawnOf(night)) });
  }
  const encounter = await rollChecks(night, time, ledger);
  await passTime(ledger, night, encounter ?? time);
  return encounter !== null;
});

export const relocationSchema = v.object({
  campsite: v.optional(choiceOf(CAMPSITES)),
  minutes: v.optional(v.nullable(minutesSchema, 0), 0),
});

export const relocate = defineStep("relocate", relocationSchema, async ({ campsite, minutes }, night, ledger) => {
  await passTime(ledger, night, now() + Math.round(minutes * lengths().minute));
  Object.assign(night, {
    start: now(),
    waited: 0,
    campsite: campsite ?? night.campsite,
    interruptions: [],
    checks: [],
  });
  for (const { camper, actor } of present(night.campers))
    Object.assign(camper, { tooHurt: isTooHurt(actor, night), missed: [] });
  const times = { start: formatClock(now()), dawn: formatClock(dawnOf(night)) };
  await postNote(ledger, night, { title: say("Camp.Relocated"), lines: [say("Camp.Restarted", times)] });
});

export const setCampsite = defineStep("campsite", v.picklist(CAMPSITES), (campsite, night) => {
  night.campsite = campsite;
});

export const setWatch = defineStep(
  "watch",
  v.object({ uuid: v.string(), slot: v.picklist(ALL_SLOTS), on: v.boolean() }),
  ({ uuid, slot, on }, night) => {
    const camper = requireCamper(night, uuid);
    camper.slots = ALL_SLOTS.filter((each) => (each === slot ? on : camper.slots.includes(each)));
  },
);

const choice = v.object({ uuid: v.string(), value: v.boolean() });

export const allowRest = defineStep("allow", choice, ({ uuid, value }, night) => {
  requireCamper(night, uuid).allowed = value;
});

export const leaveCamp = defineStep("leave", v.string(), async (uuid, night, ledger) => {
  const camper = requireCamper(night, uuid);
  if (night.campers.length === 1) refuse("Camp.Error.LastOne");
  for (const { actor } of present([camper])) await rise(ledger, camper, actor);
  night.campers = night.campers.filter((other) => other !== camper);
});

export const chooseArmor = defineRequest("camp.armor", choice, ({ uuid, value }, sender) =>
  changeNight(async (night, ledger) => {
    const camper = requireCamper(night, uuid);
    const actor = shapeAt(uuid) ?? refuse("Camp.Error.NotInCamp");
    requireOwner(sender, actor);
    if (!sender.isGM && !isBedtime(night)) refuse("Camp.Error.TooLate");
    if (isDown(actor)) refuse("Camp.Error.CannotChange", { name: camper.name });
    await setArmorChoice(ledger, camper, actor, value);
    await ledger.setFlag(actor, armorHabitFlag, value);
  }),
);

export const undoStep = defineOrder("undoStep", v.unknown(), () => {
  const { before, receipts } = lastStepStore.read() ?? refuse("Camp.Error.NoStep");
  return transact(async (ledger) => {
    await undo(ledger, receipts);
    await saveNight(ledger, copyOf(before));
  });
});
