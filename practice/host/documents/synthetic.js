import { applyDelta } from "../common/hierarchy.js";

/** For each unlinked token: its actor, and the base actor, base revision and delta that it was built from. */
const built = new WeakMap();
const revisions = new WeakMap();

export function baseActorChanged(actor) {
  revisions.set(actor, (revisions.get(actor) ?? 0) + 1);
}

/** Records the delta that resulted from a write which the token's actor has already taken. */
export function storeDelta(token, delta) {
  token._source.delta = built.get(token).delta = delta;
  token.delta = token.schema.fields.delta.initialize(delta);
}

/** An unlinked token's own actor, or null without a base actor. It keeps its identity as the base or the delta changes. */
export function syntheticActor(token) {
  const { actorId, delta } = token._source;
  const base = game.actors?.get(actorId);
  if (!base) return null;
  const known = built.get(token);
  const state = { base, delta, revision: revisions.get(base), actor: known?.base === base ? known.actor : null };
  if (known?.base === base && known.delta === delta && known.revision === state.revision) return known.actor;
  // Recorded first, because preparing the actor may ask the token for it.
  built.set(token, state);
  const cls = getDocumentClass("Actor");
  const source = applyDelta(base._source, delta);
  if (!state.actor) return (state.actor = cls.fromSource(source, { parent: token }));
  Object.assign(state.actor._source, cls._prepareSource(source));
  state.actor.reset();
  return state.actor;
}
