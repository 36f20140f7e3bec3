/** Contests as people play them, for scenarios. */
import { addActor } from "./cast.js";
import { addToken, openHud, target } from "./map.js";

/** A creature and its token. `data` is the token's. */
export async function place(table, source, cell, { owner, ...data } = {}) {
  return addToken(table, await addActor(table, source, { owner }), cell, data);
}

export async function start(table, client, maneuver, attacker, defender, more = {}) {
  const pair = { attacker: client.get(attacker), defender: client.get(defender) };
  const message = await client.api.contest({ maneuver, ...pair, ...more });
  await table.settle();
  return message;
}

/** Clicks a skill on the card, then the button that dnd5e's roll dialog suggests, with these faces on the d20s. */
export async function roll(table, client, card, side, skill, ...faces) {
  await client.click(client.card(card).querySelector(`[data-side="${side}"]`), new RegExp(`^${skill}`));
  await confirmRoll(table, client, ...faces);
}

export async function confirmRoll(table, client, ...faces) {
  table.dice(...faces);
  await client.click(client.app("RollConfigurationDialog").element.querySelector("button[autofocus]"));
}

export async function useHud(client, token, label, opponent) {
  if (opponent) await target(client, opponent);
  await client.click(await openHud(client, token), label);
}

export async function hold(table, holder, held, escapeDc) {
  await table.gm.api.hold({ holder: table.gm.get(holder), held: table.gm.get(held), escapeDc });
  await table.settle();
}

/** A hold, and a Restrain that the GM rules a win. The holder must be a player's character. */
export async function pin(table, holder, held) {
  await hold(table, holder, held);
  const card = await start(table, table.gm, "restrain", holder, held);
  await adjust(table.gm, card, { ruling: "attacker" });
}

export async function adjust(gm, card, values) {
  await gm.click(gm.card(card), "Bonus or override");
  await gm.fill(gm.app("Winner"), values);
  await gm.click(gm.app("Winner"), "Apply");
}

export const has = (token, status) => token.actor.statuses.has(status);
export const lastNotice = (client) => client.notifications.at(-1)?.message;
export const effectsOn = (token) => token.actor.effects.map(({ name }) => name).sort();
