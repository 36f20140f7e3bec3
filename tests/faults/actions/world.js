/** What happens at a table without the module: time, harm, combat and deletions. */
import { endCombat, nextTurn, startCombat } from "../../support/map.js";
import { selfOf } from "../state.js";
import { BEAST, DAY, HOUR, placeActor } from "../world.js";

function jumpClock(game) {
  const seconds = game.random.pick([60, 600, HOUR, 9 * HOUR, 25 * HOUR, 80 * HOUR]) * game.random.pick([1, 1, -1]);
  return {
    name: "clock: jump",
    detail: `${seconds} s`,
    client: game.anyGm(),
    seconds,
    call: (by) => by.game.time.advance(seconds),
  };
}

/** As a calendar does: by whole days, forward or far back. */
export function setClock(game, { clock }, seconds = game.random.pick([1, 1, 1, 2, 4, -1, -2, -50]) * DAY) {
  const call = (by) => by.game.time.set(clock + seconds);
  return { name: "clock: set", detail: `${seconds / DAY} days`, client: game.anyGm(), seconds, call };
}

function harm(game) {
  const [actor, amount] = [game.random.pick(game.tokens)?.actor, game.random.pick([3, 3, 100, -20, -20])];
  const call = (by) => by.get(actor).applyDamage(amount);
  return actor && { name: "sheet: damage", detail: `${actor.name} ${amount}`, client: game.ownerOf(actor), call };
}

function toggleStatus(game) {
  const actor = game.random.pick(game.tokens)?.actor;
  if (!actor) return;
  const on = ["grappled", "prone", "unconscious", "stunned", "squeezing"].filter((status) =>
    actor.statuses.has(status),
  );
  const status = game.random.pick(on) ?? game.random.pick(["prone", "stunned"]);
  const call = (by) => by.get(actor).toggleStatusEffect(status);
  return { name: "hud: status", detail: `${actor.name} ${status}`, client: game.ownerOf(actor), call };
}

function fight(game, { turn }) {
  const { writersTable: table, writer: client, tokens } = game;
  if (tokens.length === 0) return;
  if (!turn) return { name: "combat: start", client, call: () => startCombat(table, tokens) };
  if (game.random.chance(0.3)) return { name: "combat: end", client, call: () => endCombat(table) };
  return { name: "combat: next turn", client, call: () => nextTurn(table) };
}

const deletion = (name, choose) => (game) => {
  const doc = game.random.pick(choose(game));
  return doc && { name: `delete: ${name}`, detail: doc.name, client: game.anyGm(), call: (by) => by.get(doc).delete() };
};

function placeToken(game) {
  const { writersTable: table, writer: client, tokens } = game;
  const forms = (actor) => client.game.actors.filter((each) => selfOf(each) === selfOf(actor));
  const isOffstage = ({ type, name, flags: { dnd5e } }) =>
    type === "group" || name === BEAST || (dnd5e?.originalActor && !dnd5e.isPolymorphed);
  const isMissing = (actor) =>
    !isOffstage(actor) && forms(actor).at(-1) === actor && !tokens.some(({ actorId }) => actorId === actor.id);
  const actor = game.random.pick(client.game.actors.filter(isMissing));
  const place = [game.random.between(2, 5), game.random.between(2, 4)];
  const call = () => placeActor(table, actor, place);
  return actor && { name: "map: place", detail: `${actor.name} at ${place}`, client, call };
}

export const worldActions = [
  { weight: 4, plan: jumpClock },
  { weight: 4, plan: setClock },
  { weight: 3, plan: harm },
  { weight: 2, plan: toggleStatus },
  { weight: 4, plan: fight },
  { weight: 1, plan: deletion("token", ({ tokens }) => tokens) },
  { weight: 0.2, plan: deletion("actor", ({ writer }) => writer.game.actors.filter(({ type }) => type !== "group")) },
  { weight: 0.7, plan: deletion("card", ({ writer }) => writer.game.messages.contents.slice(-3)) },
  {
    weight: 0.7,
    plan: deletion("effect", ({ tokens }) =>
      tokens.flatMap(({ actor }) => actor.effects.filter(({ flags }) => flags["grit-and-grapple"])),
    ),
  },
  { weight: 8, plan: placeToken },
];
