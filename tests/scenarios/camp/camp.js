import { addActor, bryn, korga, pip, sylvi } from "../../support/cast.js";
import { statusesOf } from "../../support/dnd5e.js";

export const HOUR = 3600;
export const DUSK = 22 * HOUR;
export const ASLEEP = ["incapacitated", "prone", "unconscious"];

/** The statuses that a night can bring. */
export const sleepOf = (actor) => statusesOf(actor).filter((status) => ASLEEP.includes(status));

/** The hours since 22:00. */
export const hoursIn = (table) => (table.gm.game.time.worldTime - DUSK) / HOUR;

/** Awaits a call, and everything that it sets off. */
export async function done(table, pending) {
  const [result] = await Promise.all([pending, table.settle()]);
  await table.settle();
  return result;
}

/** Moves the clock as a calendar would, without the camp. */
export const pass = (table, hours) => done(table, table.gm.game.time.advance(Math.round(hours * HOUR)));

/** Calls `api.camp[name]` as the GM. */
export const camp = (table, name, options) => done(table, table.gm.api.camp[name](options));

/** Adds these creatures, all owned by the first player, and sets the clock to 22:00. */
export async function gather(table, ...creatures) {
  await pass(table, 22);
  const actors = [];
  for (const data of creatures) actors.push(await addActor(table, data, { owner: table.player }));
  return actors;
}

export const fourHeroes = () => [
  korga({ hp: 50 }),
  bryn({ hp: 30, exhaustion: 1, spent: 5 }),
  sylvi({ hp: 40 }),
  pip(),
];

/** The newest card of a kind that this client sees. */
export const cardOf = (client, kind) => client.chat().findLast((card) => card.querySelector(`[data-kind="${kind}"]`));

export const armorOf = (actor) => actor.items.find((item) => item.system.type?.value === "heavy");
