/** Contests, holds and moves. */
import { cellOf, drag, openHud, step, target, undo } from "../../support/map.js";

const MANEUVERS = ["grapple", "grapple", "shove", "shove", "shove", "overrun", "tumble", "restrain", "escape"];

function pairFor(game) {
  const attacker = game.random.pick(game.tokens);
  const defender = attacker && game.tokenNear(attacker);
  return defender ? { attacker, defender, detail: `${attacker.name} on ${defender.name}` } : {};
}

function contestByMacro(game) {
  const { attacker, defender, detail } = pairFor(game);
  if (!defender) return;
  const [client, maneuver] = [game.ownerOf(attacker.actor), game.random.pick(MANEUVERS)];
  const call = (by) => by.api.contest({ maneuver, attacker: by.get(attacker), defender: by.get(defender) });
  return { name: `api: ${maneuver}`, detail, client, call, atomic: true };
}

/** A maneuver, or one of the buttons that a hold or a sleeper adds. */
async function useHud(game) {
  const { attacker, defender, detail } = pairFor(game);
  if (!defender) return;
  const client = defender.hidden ? game.anyGm() : game.ownerOf(attacker.actor);
  await target(client, defender);
  const hud = await openHud(client, attacker);
  const names = [...hud.element.querySelectorAll("[data-grit]")].map(({ dataset }) => dataset.grit);
  const name = game.random.pick(names.slice(game.random.pick([0, -2])));
  const control = () => hud.element?.querySelector(`[data-grit="${name}"]`);
  return name && { name: `hud: ${name.split(/[-\d]/)[0]}`, detail, client, control, atomic: true };
}

function grantHold(game) {
  const { attacker, defender, detail } = pairFor(game);
  const escapeDc = game.random.pick([undefined, 12]);
  const call = (by) => by.api.hold({ holder: by.get(attacker), held: by.get(defender), escapeDc });
  return defender && { name: "api: hold", detail, client: game.anyGm(), call, guarded: true, atomic: true };
}

function move(game) {
  const token = game.random.pick(game.tokens);
  if (!token) return;
  const client = game.ownerOf(token.actor);
  if (game.random.chance(0.4)) {
    const keys = [1, 2].map(() => game.random.pick(["up", "down", "left", "right"]));
    return { name: "map: keys", detail: `${token.name} ${keys}`, client, call: () => step(client, token, ...keys) };
  }
  const near = cellOf(game.tokenNear(token) ?? token);
  const to = near.map((cell) => Math.min(8, Math.max(0, Math.round(cell) + game.random.between(-2, 2))));
  return { name: "map: drag", detail: `${token.name} to ${to}`, client, call: () => drag(client, token, to) };
}

function undoMove(game, { tokens }) {
  const client = game.random.pick(game.clients);
  const latest = client.window.canvas.tokens.history.at(-1);
  const exists = ({ _id }) => Object.keys(tokens).some((uuid) => uuid.endsWith(_id));
  return latest?.type === "update" && latest.data.every(exists) && { name: "map: Ctrl+Z", client, call: undo };
}

export const contestActions = [
  { weight: 5, plan: contestByMacro },
  { weight: 7, plan: useHud },
  { weight: 4, plan: grantHold },
  { weight: 7, plan: move },
  { weight: 1, plan: undoMove },
];
