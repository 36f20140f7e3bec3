import { isItemPile } from "../../adapter/coexistence";
import { isCreature } from "../../adapter/dnd5e";
import { deleteDoc, resolve, tokenAt, uuidOf } from "../../adapter/documents";
import { isGrappling, ridersOf } from "../../adapter/grapples";
import { snapshot } from "../../adapter/snapshot";
import { mirrorOn, mirrorStatus } from "../../core/status-mirror";
import { allOf, together } from "../../core/together";
import { isHelpless } from "../../rules/creature";
import { HOLD_CONDITIONS } from "../../rules/holds";
import { phrase } from "../../rules/phrase";
import {
  breakHold,
  cannotBeHeld,
  gripEffect,
  heldEffect,
  holdEffectsOn,
  holdsBy,
  looseGrapplesOn,
  pinEffect,
  type HoldData,
} from "../../state/holds";
import { changeBehind, followShapes } from "./reshaping";
import { slowEffect, updateSlowdown } from "./slowdown";

/**
 * Anyone can delete, disable, copy or paste an effect. Rather than follow each such event, the writer looks at how things
 * stand and puts them right: no half of a hold is left alone, and what follows from the holds is worked out afresh.
 */

/** The statuses whose toggles are kept in step with the holds. */
export const MIRRORED = ["grappled", ...HOLD_CONDITIONS];

/** Whether an actor bears anything that comes of a hold. */
export const bearsHoldEffects = (actor: Actor) =>
  holdEffectsOn(actor).length > 0 ||
  slowEffect.on(actor).length > 0 ||
  MIRRORED.some((status) => mirrorOn(actor, status));

export const hasFromHold = (actor: Actor | null, status: string) =>
  holdEffectsOn(actor).some(({ effect }) => effect.statuses.has(status));

/** A rider of a grapple that is nobody's hold lasts as long as that grapple. */
const isWanted = (actor: Actor, status: string) =>
  (hasFromHold(actor, status) && (status === "grappled" || actor.statuses.has(status))) ||
  looseGrapplesOn(actor).some((effect) => ridersOf(effect).includes(status));

const actorsIn = ({ holder, held }: HoldData) =>
  [holder, held].map((uuid) => tokenAt(uuid)?.actor).map((actor) => (actor && isCreature(actor) ? actor : null));

const carries = (actor: Actor | null | undefined, kind: typeof heldEffect, id: string) =>
  kind
    .on(actor)
    .some(({ effect, data }) => data.id === id && !effect.disabled && (kind !== heldEffect || isGrappling(effect)));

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

/** A creature that has become a heap of loot still has its effects. */
const bearersAmong = (actors: (Actor | null | undefined)[]) =>
  [...new Set(actors)].filter(
    (actor): actor is Actor => !!actor && (isCreature(actor) || isItemPile(actor)) && resolve(uuidOf(actor)) === actor,
  );

/** On the writer: puts right the holds of these actors, and of those they hold or are held by. */
export async function tidyHolds(candidates: (Actor | null | undefined)[]) {
  const partners = candidates.flatMap((actor) => holdEffectsOn(actor ?? null).flatMap(({ data }) => actorsIn(data)));
  const named = bearersAmong([...candidates, ...partners]);
  const actors = bearersAmong([...named, ...(await followShapes(named))]);
  // A change of shape that has come meanwhile has its own turn in the queue.
  const unsound = actors.flatMap((actor) =>
    holdEffectsOn(actor).filter(({ effect, data }) => !isSound(actor, effect, data) && !changeBehind(actor, data)),
  );
  await together(unsound, ({ effect }) => deleteDoc(effect));
  // One at a time, as each is a transaction.
  for (const actor of actors) await endUntenableHolds(actor);
  const mirror = (actor: Actor) => together(MIRRORED, (status) => mirrorStatus(actor, status, isWanted(actor, status)));
  await together(bearersAmong(actors), (actor) => allOf(updateSlowdown(actor), mirror(actor)));
}

/** The two actors that an effect of a hold is about. */
export function actorsBehind(effect: ActiveEffect) {
  const data = heldEffect.flag.read(effect) ?? gripEffect.flag.read(effect) ?? pinEffect.flag.read(effect);
  return data ? actorsIn(data) : [];
}
