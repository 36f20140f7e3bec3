import * as v from "valibot";
import { actorAt, idOf, storedAt, uuidOf } from "../adapter/documents";
import { defineFlag } from "../core/stored";

/**
 * dnd5e transforms a world actor by making a second one, and points its tokens at that. An unlinked token keeps its actor,
 * and so is always its own true self.
 */

const markOn = (actor: Actor, key: string) => storedAt(actor, `flags.dnd5e.${key}`);

const originalOf = (actor: Actor) =>
  actor.isToken ? undefined : game.actors.get(String(markOn(actor, "originalActor")));

/** The original of a transformed actor, else the actor. */
export const trueSelf = (actor: Actor): Actor => (markOn(actor, "isPolymorphed") ? originalOf(actor) : null) ?? actor;

/** A shape that a player has reverted from. Only a GM's reverting deletes it. */
export const isCastOff = (actor: Actor) => !markOn(actor, "isPolymorphed") && (originalOf(actor) ?? actor) !== actor;

/** Every actor that is this character: the original, and then its shapes, oldest first. */
export function formsOf(actor: Actor): Actor[] {
  const self = trueSelf(actor);
  const depth = (shape: Actor) => [markOn(shape, "previousActorIds")].flat().length;
  const shapes = game.actors.filter((each) => each !== self && trueSelf(each) === self);
  return [self, ...shapes.sort((a, b) => depth(a) - depth(b))];
}

const isPlaced = (actor: Actor) =>
  game.scenes.some(({ tokens }) => tokens.some((token) => token.actorLink && token.actorId === idOf(actor)));

/** The actor that the character now walks about as: its newest form, or the newest that has a token. */
export function currentShape(actor: Actor): Actor {
  const forms = formsOf(actor);
  return (forms.length > 1 ? forms.findLast(isPlaced) : null) ?? forms.at(-1) ?? actor;
}

/** The first of these actors for each character. */
export const oneFormEach = (actors: Actor[]) =>
  actors.filter((actor, index) => actors.findIndex((each) => trueSelf(each) === trueSelf(actor)) === index);

/** The uuids that a character has gone by. `self` is the bearer's own, so that a copy of it inherits none of them. */
export const formerShapesFlag = defineFlag("formerShapes", v.object({ self: v.string(), shapes: v.array(v.string()) }));

export function formerShapesOf(actor: Actor): string[] {
  const former = formerShapesFlag.read(actor);
  return former?.self === uuidOf(actor) ? former.shapes : [];
}

/** The actor at a uuid or, if that was a shape that has been reverted from, the character who wore it. */
export function characterAt(uuid: string): Actor | null {
  const actor = actorAt(uuid);
  if (actor) return (isCastOff(actor) ? originalOf(actor) : null) ?? actor;
  const wasIt = (each: Actor | null) => !!each && formerShapesOf(each).includes(uuid);
  if (uuid.startsWith("Actor.")) return game.actors.find(wasIt) ?? null;
  const tokens = game.scenes.get(uuid.split(".")[1] ?? "")?.tokens;
  return (
    tokens?.find((token) => !!storedAt(token, `delta.${formerShapesFlag.path}`) && wasIt(token.actor))?.actor ?? null
  );
}

/** The last work that this client has queued for each character, to bring its forms in line. */
const turns = new Map<Actor, Promise<unknown>>();

export function queueForForms(self: Actor, work: () => Promise<unknown>) {
  const turn = (turns.get(self) ?? Promise.resolve()).then(work).finally(() => {
    if (turns.get(self) === turn) turns.delete(self);
  });
  turns.set(self, turn);
}

/** Upkeep waits for this. A change to a form that is still behind would be carried back to the others. */
export async function formsInStep() {
  while (turns.size > 0) await Promise.allSettled(turns.values());
}

/** dnd5e has begun to transform an unlinked token, and has yet to give its actor the new shape. */
export const isTransforming = (actor: Actor) =>
  !!actor.token && !!storedAt(actor.token, "flags.dnd5e.previousActorData") && !markOn(actor, "isPolymorphed");
