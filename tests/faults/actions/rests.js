/** Rests from the sheet, and exhaustion by the GM's hand. */
import { isDead } from "../days.js";

export function rest(game, { actors }) {
  const dead = game.walkers.filter(({ uuid }) => isDead(actors[uuid]));
  const actor = game.random.pick([...game.walkers, ...dead, ...dead]);
  if (!actor) return;
  const [type, dialog] = [game.random.pick(["long", "long", "short"]), game.random.chance(0.6)];
  const call = (by) => by.get(actor)[`${type}Rest`]({ dialog, advanceTime: false });
  return { name: `sheet: ${type} rest`, detail: actor.name, client: game.ownerOf(actor), call, waits: true };
}

function changeLevel(game) {
  const actor = game.random.pick(game.tokens)?.actor;
  const levels = game.random.pick([-3, -1, 1, 1, 2, 5]);
  const call = (by) => by.api.exhaustion.change({ actor: by.get(actor), levels });
  const known = actor && { actor: actor.uuid, levels, detail: `${actor.name} ${levels}` };
  return actor && { name: "api: exhaust", ...known, client: game.anyGm(), call };
}

function editLevel(game) {
  const [actor, level] = [game.random.pick(game.party), game.random.between(0, 4)];
  const call = (by) => by.get(actor).update({ "system.attributes.exhaustion": level });
  return (
    actor && {
      name: "sheet: level",
      detail: `${actor.name} ${level}`,
      byHand: actor.uuid,
      client: game.ownerOf(actor),
      call,
    }
  );
}

function undoEntry(game, { actors }) {
  const actor = game.random.pick(game.party);
  const entry = actor && game.random.pick(actors[actor.uuid].flags.exhaustion?.slice(-3) ?? []);
  if (!entry) return;
  return {
    name: "history: undo",
    detail: `${actor.name} ${entry.from} to ${entry.to}`,
    client: game.anyGm(),
    actor: actor.uuid,
    levels: entry.undone ? 0 : entry.from - entry.to,
    entry,
    guarded: true,
    prepare: (by) => by.api.exhaustion.open(by.get(actor)),
    control: (by) => by.window.document.querySelector(`[data-entry="${entry.id}"]`),
  };
}

export const restActions = [
  { weight: 5, plan: rest },
  { weight: 2, plan: changeLevel },
  { weight: 1, plan: editLevel },
  { weight: 1, plan: undoEntry },
];
