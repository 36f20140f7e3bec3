import { lastRestCardAt } from "../../adapter/campers";
import { isDead } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { allOf, together } from "../../core/together";
import { say } from "../../core/wording";
import { judgeNight, sleptThrough, type Benefit } from "../../rules/camp/benefit";
import { restEnd, timesInterrupted } from "../../rules/camp/schedule";
import { armorSleptIn } from "../../rules/camp/wear";
import { isSafeDay } from "../../rules/night";
import { isPoorCamp } from "../../rules/rest";
import { recordRest } from "../../rules/rest-record";
import { sleptUntil } from "../../rules/travel/sleep";
import { handoverStore } from "../../state/journey";
import { lastLongOf, restRecordFlag } from "../../state/needs";
import { gainsOf, grantRest, type RestOutcome } from "../../state/rest";
import { formsOf } from "../../state/shapes";
import { doffedOf, putArmorOn } from "./armor";
import { isListed, keptBy, noRest, present, rulesOfNight, type Camper, type Night } from "./state";

function describe(outcome: RestOutcome): string {
  const { from, to } = outcome.exhaustion;
  const parts = [
    say(`Camp.Rest.${outcome.type}`),
    ...gainsOf(outcome),
    from > 0 && say(from === to ? "Camp.Rest.Exhaustion" : "Camp.Rest.Eased", { from, to }),
  ];
  return parts.filter(Boolean).join(", ");
}

/** A whole night that earns no rest. */
async function sleepOnly(ledger: Ledger, night: Night, camper: Camper, actor: Actor) {
  const [at, rules] = [restEnd(night, camper), rulesOfNight(night)];
  const bedtime = { gritty: night.gritty, inPoorCamp: isPoorCamp(night, rules) };
  if (!sleptThrough(camper, bedtime, rules)) return noRest("Camp.Rest.None", at);
  await ledger.setFlag(actor, restRecordFlag, sleptUntil(restRecordFlag.read(actor), at));
  return noRest("Camp.Rest.Slept", at);
}

async function grant(ledger: Ledger, night: Night, camper: Camper, actor: Actor, isWhole: boolean) {
  const at = isWhole ? restEnd(night, camper) : now();
  if (isDead(actor)) return noRest("Camp.Rest.Dead", at);
  const { type, reasons }: Benefit = isWhole
    ? judgeNight(camper, night.gritty, rulesOfNight(night))
    : { type: "short", reasons: [] };
  const notes = reasons.map((reason) => say(reason));
  if (!type) return { ...(await sleepOnly(ledger, night, camper, actor)), notes };
  const { campsite } = night;
  const fed = isListed(handoverStore.read()?.safeFor, actor);
  const safeDay = isSafeDay({ meant: night.safeDay, fed, interruptions: timesInterrupted(night, camper) });
  if (night.safeDay && !safeDay) notes.push(say("Camp.Rest.NotSafe"));
  const armor = armorSleptIn(night, camper, at);
  const options = { campsite, safeDay, inArmor: !!armor, ...(armor && { armor }), endsAt: at, ...keptBy(night) };
  const outcome = await grantRest(ledger, actor, type, options, { newDay: isWhole });
  if (!outcome) return noRest("Camp.Rest.Vetoed", at);
  const { from, to } = outcome.exhaustion;
  return {
    at,
    ...(from !== to && { levels: { from, to } }),
    text: describe(outcome),
    notes: [...notes, ...outcome.notes],
    gmNotes: outcome.gmNotes,
  };
}

/** Someone who got a long rest some other way, as with no GM online or the module disabled, gets no second one. */
export function noteOtherRests(ledger: Ledger, night: Night) {
  return together(present(night.campers), ({ camper, actor }) => {
    if (camper.rested) return false;
    const isRecorded = lastLongOf(actor) !== camper.lastRest;
    if (!isRecorded && lastRestCardAt(formsOf(actor)) <= (camper.lastRestCard ?? Infinity)) return false;
    camper.rested = noRest("Camp.Rest.Already");
    const record = recordRest(restRecordFlag.read(actor), { kind: "long", endedAt: now(), movedClock: false });
    return allOf(
      !isRecorded && ledger.setFlag(actor, restRecordFlag, record),
      putArmorOn(ledger, actor, doffedOf(camper, actor)),
    );
  });
}

/** Grants each rest that has ended. With `settling`, the others end now, as short rests. */
export async function grantEndedRests(ledger: Ledger, night: Night, settling = false) {
  await together(present(night.campers), async ({ camper, actor }) => {
    const isWhole = restEnd(night, camper) <= now();
    if (!camper.rested && (isWhole || settling)) camper.rested = await grant(ledger, night, camper, actor, isWhole);
  });
}
