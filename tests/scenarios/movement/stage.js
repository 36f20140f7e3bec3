import { addActor } from "../../support/cast.js";
import { addToken, addWalls } from "../../support/map.js";

export const FORCED = "gritForced";

/** A new actor and its token. */
export const place = async (table, data, cell, { owner, ...token } = {}) =>
  addToken(table, await addActor(table, data, { owner }), cell, token);

/** A room up to column 10, and from it a corridor one cell wide along row 5. */
export const addCorridor = (table, options = {}) =>
  addWalls(
    table,
    [
      [10, 0],
      [10, 5],
      [24, 5],
    ],
    [
      [10, 12],
      [10, 6],
      [24, 6],
    ],
    options,
  );

/** One straight wall, between two grid corners. */
export const addWall = (table, x0, y0, x1, y1, options = {}) =>
  addWalls(
    table,
    [
      [x0, y0],
      [x1, y1],
    ],
    options,
  );

export async function hold(table, holder, held) {
  await table.gm.api.hold({ holder, held });
  await table.settle();
}

/** Plays a contest that a player's creature wins against an NPC. */
export async function win(table, maneuver, attacker, defender) {
  const { gm } = table;
  table.dice(1, 20, 20);
  await gm.api.contest({ maneuver, attacker, defender });
  await table.settle();
  await gm.click(gm.lastCard(), /Athletics|Acrobatics/);
  await gm.click(gm.app(), "Normal");
}

export const has = (token, status) => token.actor.statuses.has(status);

export const warnings = (client) =>
  client.notifications.filter(({ type }) => type === "warning").map(({ message }) => message);

export function speedOf({ actor }) {
  const { movement } = actor.system.attributes;
  return (movement.speeds ?? movement).walk;
}
