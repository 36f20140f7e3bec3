/** Duplicates of actors, tokens and scenes. Few are kept, as each one slows every step. */
import { pointAt } from "../../support/map.js";
import { COPY } from "../world.js";

const isCopy = ({ name }) => name.endsWith(COPY);
const duplicate = (doc) => (by) => by.get(doc).clone({ name: `${doc.name} ${COPY}` }, { save: true, addSource: true });

/** Most often one that bears something of the module's. */
function pickMarked({ random }, docs, actorOf) {
  const marked = docs.filter((doc) => actorOf(doc).effects.some(({ flags }) => flags["grit-and-grapple"]));
  return random.pick(marked.length > 0 && random.chance(0.8) ? marked : docs);
}

function stepFor(game, name, doc, call) {
  return doc && { name, detail: doc.name, client: game.anyGm(), call, changesCast: true };
}

export function copyActor(game) {
  const actor = pickMarked(game, game.walkers, (each) => each);
  return !game.writer.game.actors.some(isCopy) && stepFor(game, "copy: actor", actor, duplicate(actor));
}

export function copyToken(game) {
  const token = pickMarked(game, game.tokens, ({ actor }) => actor);
  if (!token || game.tokens.length > 7) return;
  const place = pointAt(token.parent, [game.random.between(1, 5), game.random.between(1, 5)], token);
  return stepFor(game, "copy: token", token, (by) => by.get(token).clone(place, { save: true }));
}

export function copyScene(game) {
  const { scenes } = game.writer.game;
  const call = (by) => by.get(scenes.active).clone({ name: COPY, active: false }, { save: true, addSource: true });
  return !scenes.some(isCopy) && stepFor(game, "copy: scene", scenes.active, call);
}

function deleteCopy(game) {
  const { actors, scenes } = game.writer.game;
  const doc = game.random.pick([...actors, ...scenes].filter(isCopy));
  return stepFor(game, "delete: copy", doc, (by) => by.get(doc).delete());
}

export const copyActions = [
  { weight: 1.5, plan: copyActor },
  { weight: 1.5, plan: copyToken },
  { weight: 1, plan: copyScene },
  { weight: 4, plan: deleteCopy },
];
