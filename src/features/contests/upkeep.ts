import { isCreature } from "../../adapter/dnd5e";
import { deleteDoc, resolve, tokenAt, uuidOf } from "../../adapter/documents";
import { snapshot } from "../../adapter/snapshot";
import { mirrorOn, mirrorStatus } from "../../core/status-mirror";
import { allOf, together } from "../../core/together";
import { isHelpless } from "../../rules/creature";
import { phrase } from "../../rules/phrase";
import {
  breakHold,
  cannotBeHeld,
  gripEffect,
  heldEffect,
  holdEffectsOn,
  holdsBy,
  pinEffect,
  type HoldData,
} from "../../state/holds";
import { slowEffect, updateSlowdown } from "./slowdown";

/**
 * Anyone can delete, disable, copy or paste an effect. Rather than follow each such event, the writer looks at how things
 * stand and puts them right: no half of a hold is left alone, and what follows from the holds is worked out afresh.
 */

/** Whether an actor bears anything that comes of a hold. */
export const bearsHoldEffects = (actor: Actor) =>
  holdEffectsOn(actor).length > 0 || slowEffect.on(actor).length > 0 || !!mirrorOn(actor, "grappled");

const actorsIn = ({ holder, held }: HoldData) =>
  [holder, held].map((uuid) => tokenAt(uuid)?.actor).map((actor) => (actor && isCreature(actor) ? actor : null));

const carries = (actor: Actor | null | undefined, kind: typeof heldEffect, id: string) =>
  kind.on(actor).some(({ effect, data }) => data.id === id && !effect.disabled);

function isSound(actor: Actor, effect: ActiveEffect, data: HoldData): boolean {
  const [holder, held] = actorsIn(data);
  const isWhole = ({ id }: HoldData) => carries(holder, gripEffect, id) && carries(held, heldEffect, id);
  // An undo can bring back an old hold between two who have a new one.
  const first = heldEffect
    .on(held)
    .find(({ data: other }) => other.holder === data.holder && other.held === data.held && isWhole(other));
  if (first?.data.id !== data.id) return false;
  if (!pinEffect.flag.read(effect)) return actor === (gripEffect.flag.read(effect) ? holder : held);
  return [holder, held].includes(actor) && [holder, held].every((each) => carries(each, pinEffect, data.id));
}

async function endUntenableHolds(actor: Actor) {
  const holders = new Set(gripEffect.on(actor).flatMap(({ data }) => tokenAt(data.holder) ?? []));
  for (const hold of [...holders].flatMap(holdsBy)) {
    if (isHelpless(snapshot(actor))) await breakHold(hold, phrase("Hold.HolderHelpless"));
    else if (cannotBeHeld(hold.held) && !hold.data.despiteImmunity) {
      await breakHold(hold, phrase("Hold.NowImmune"));
    }
  }
}

/** On the writer: puts right the holds of these actors, and of those they hold or are held by. */
export async function tidyHolds(candidates: (Actor | null | undefined)[]) {
  const partners = candidates.flatMap((actor) => holdEffectsOn(actor ?? null).flatMap(({ data }) => actorsIn(data)));
  const actors = [...new Set([...candidates, ...partners])].filter(
    (actor): actor is Actor => !!actor && isCreature(actor) && resolve(uuidOf(actor)) === actor,
  );
  const unsound = actors.flatMap((actor) =>
    holdEffectsOn(actor).filter(({ effect, data }) => !isSound(actor, effect, data)),
  );
  await together(unsound, ({ effect }) => deleteDoc(effect));
  // One at a time, as each is a transaction.
  for (const actor of actors) await endUntenableHolds(actor);
  await together(actors, (actor) =>
    allOf(updateSlowdown(actor), mirrorStatus(actor, "grappled", heldEffect.on(actor).length > 0)),
  );
}

/** The two actors that an effect of a hold is about. */
export function actorsBehind(effect: ActiveEffect) {
  const data = heldEffect.flag.read(effect) ?? gripEffect.flag.read(effect) ?? pinEffect.flag.read(effect);
  return data ? actorsIn(data) : [];
}
