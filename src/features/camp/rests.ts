import { isDead } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { houseRules } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { together } from "../../core/together";
import { say } from "../../core/wording";
import { judgeNight, type Benefit } from "../../rules/camp/benefit";
import { restEnd, timesInterrupted } from "../../rules/camp/schedule";
import { isSafeDay } from "../../rules/night";
import { handoverStore } from "../../state/journey";
import { gainsOf, grantRest, type RestOutcome } from "../../state/rest";
import { sleptInArmor } from "./armor";
import { lastRestOf } from "./plan";
import { present, type Camper, type Night } from "./state";

export const noRest = (why: string, at = now()) => ({ at, text: say(why), notes: [], gmNotes: [] });

function describe(outcome: RestOutcome): string {
  const { from, to } = outcome.exhaustion;
  const parts = [
    say(`Camp.Rest.${outcome.type}`),
    ...gainsOf(outcome),
    from > 0 && say(from === to ? "Camp.Rest.Exhaustion" : "Camp.Rest.Eased", { from, to }),
  ];
  return parts.filter(Boolean).join(", ");
}

async function grant(ledger: Ledger, night: Night, camper: Camper, actor: Actor, isWhole: boolean) {
  const at = isWhole ? restEnd(night, camper) : now();
  if (isDead(actor)) return noRest("Camp.Rest.Dead", at);
  const { type, reasons }: Benefit = isWhole
    ? judgeNight(camper, night.gritty, houseRules())
    : { type: "short", reasons: [] };
  const notes = reasons.map((reason) => say(reason));
  if (!type) return { ...noRest("Camp.Rest.None", at), notes };
  const { campsite } = night;
  const fed = !!handoverStore.read()?.safeFor?.includes(camper.uuid);
  const safeDay = isSafeDay({ meant: night.safeDay, fed, interruptions: timesInterrupted(night, camper) });
  if (night.safeDay && !safeDay) notes.push(say("Camp.Rest.NotSafe"));
  const options = { campsite, safeDay, inArmor: sleptInArmor(camper, actor), endsAt: at };
  const outcome = await grantRest(ledger, actor, type, options, { newDay: isWhole });
  if (!outcome) return noRest("Camp.Rest.Vetoed", at);
  return { at, text: describe(outcome), notes: [...notes, ...outcome.notes], gmNotes: outcome.gmNotes };
}

/** Someone who got a long rest some other way, as with no GM online, gets no second one from the camp. */
export function noteOtherRests(night: Night) {
  for (const { camper, actor } of present(night.campers)) {
    if (!camper.rested && lastRestOf(actor) !== camper.lastRest) camper.rested = noRest("Camp.Rest.Already");
  }
}

/** Grants each rest that has ended. With `settling`, the others end now, as short rests. */
export async function grantEndedRests(ledger: Ledger, night: Night, settling = false) {
  await together(present(night.campers), async ({ camper, actor }) => {
    const isWhole = restEnd(night, camper) <= now();
    if (!camper.rested && (isWhole || settling)) camper.rested = await grant(ledger, night, camper, actor, isWhole);
  });
}
