import * as v from "valibot";
import { stableId } from "../../adapter/module";
import { hitPointsOf, isDead } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { isSame } from "../../core/receipts";
import { parseInput } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm } from "../../core/requests";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { dawnOf, missedSlots } from "../../rules/camp/schedule";
import { noteArmor } from "./armor";
import { rollChecks } from "./checks";
import { postNote } from "./note-card";
import { grantEndedRests, noteOtherRests } from "./rests";
import { followRewind } from "./rewind";
import { fallAsleep, isDown, leaveBed, wakeUp } from "./sleep";
import { isAsleep, isKeptUp, lastStepStore, nightStore, present, requireNight, type Camper, type Night } from "./state";

/** Every change to a night comes through here, on the writer. The sleepers' effects follow from the night and the clock. */

function followWatches(ledger: Ledger, night: Night) {
  const isUsed = isOn("sleepersUnconscious");
  const follow = async (camper: Camper, actor: Actor) => {
    // The dead and those at 0 hit points neither lie down to sleep nor wake.
    if (isUsed && (hitPointsOf(actor) <= 0 || isDead(actor))) return;
    if (isUsed && isAsleep(night, camper)) await fallAsleep(ledger, actor);
    else if (isUsed && (isKeptUp(camper) || isDown(actor))) await wakeUp(ledger, actor);
    else await leaveBed(ledger, actor);
  };
  return together(present(night.campers), ({ camper, actor }) => follow(camper, actor));
}

/** Notes what the sheets say now. The time that passes after this is judged by it. */
export function noteSheets(night: Night) {
  noteArmor(night);
  for (const { camper, actor } of present(night.campers)) {
    const missed = missedSlots(night, camper, isDown(actor), now());
    if (missed.length > 0 || camper.missed) camper.missed = missed;
  }
}

/** What the clock has brought: the end of a rest, the check of a new watch, or a dawn that the GM may not have noticed. */
async function catchUp(ledger: Ledger, night: Night) {
  await followRewind(ledger, night);
  await noteOtherRests(ledger, night);
  noteSheets(night);
  const earlier = ledger.receipts.length;
  await grantEndedRests(ledger, night);
  night.rests.push(...ledger.receipts.slice(earlier));
  const dawn = { title: say("Camp.Ending.dawn"), gmLines: [say("Camp.PastDawn")] };
  if (now() < dawnOf(night)) await rollChecks(night, now(), ledger);
  else await postNote(ledger, night, dawn, stableId(night.id, "dawn"));
}

/** With `before`, the GM can take this step back. */
export async function saveNight(ledger: Ledger, night: Night, before?: Night) {
  await catchUp(ledger, night);
  const { receipts } = ledger;
  await followWatches(ledger, night);
  const stored = nightStore.read();
  if (receipts.length === 0 && isSame(night, stored)) return;
  await allOf(
    ledger.setStore(lastStepStore, before ? { before, receipts } : null),
    ledger.setStore(nightStore, { ...night, revision: (stored ?? night).revision + 1 }),
  );
}

type Work<R> = (night: Night, ledger: Ledger) => R | Promise<R>;

export function changeNight<R>(work: Work<R>, undoable = false): Promise<R> {
  const night = requireNight();
  return transact(async (ledger) => {
    const result = await work(night, ledger);
    await saveNight(ledger, night, undoable ? requireNight() : undefined);
    return result;
  });
}

const seenSchema = v.object({ id: v.optional(v.string()), revision: v.optional(v.number()) });

/** The night that a card or a window showed when it was clicked. */
export type Seen = v.InferOutput<typeof seenSchema>;

export function requireSeen(seen: Seen): Night {
  const night = requireNight();
  requireFresh<Required<Seen>>(seen, night, { id: "Camp.Error.Over", revision: "Camp.Error.Changed" });
  return night;
}

/** Something that the GM does to the night under way. */
export function defineOrder<S extends v.GenericSchema, R>(
  name: string,
  schema: S,
  carryOut: (input: v.InferOutput<S>) => Promise<R>,
): (input: v.InferInput<S>, seen?: Seen) => Promise<R> {
  const envelope = v.object({ input: v.unknown(), seen: seenSchema });
  const send = defineRequest(`camp.${name}`, envelope, ({ input, seen }, sender) => {
    requireGm(sender);
    requireSeen(seen);
    return carryOut(parseInput(schema, input));
  });
  return (input, seen = {}) => send({ input, seen });
}

/** An order that changes the night, and that "Undo last step" takes back. */
export const defineStep = <S extends v.GenericSchema, R>(
  name: string,
  schema: S,
  work: (input: v.InferOutput<S>, night: Night, ledger: Ledger) => R | Promise<R>,
) => defineOrder(name, schema, (input) => changeNight((night, ledger) => work(input, night, ledger), true));
