import { addParty, items } from "../../support/cast.js";
import { rest } from "../../support/dnd5e.js";
import { MODULE_ID } from "../../support/packages.js";
import { addHero, advance, cardsOf, clockOf, DAY, settled } from "../travel/helpers.js";

export const TRACKED = { [`${MODULE_ID}.trackSupplies`]: true };

export const rations = (quantity) => items.rations({ quantity });
export const gallons = (amount) => items.water({ quantity: amount * 8 });

/** A party of one, whose days are counted from a first rest at time 0. */
export async function addDelver(table, options) {
  const hero = await addHero(table, { name: "Ada", ...options, exhaustion: 0 });
  await addParty(table, [hero]);
  await sleep(table, hero);
  if (options?.exhaustion) await settled(table, hero.update({ "system.attributes.exhaustion": options.exhaustion }));
  return hero;
}

/** A long rest from the sheet that leaves the clock alone. */
export const sleep = (table, actor) => rest(table, table.player, actor, { dialog: false, advanceTime: false });

export const toNextDay = (table) => advance(table, DAY - (clockOf(table) % DAY));

/** The clock's card, if it is waiting for the GM. */
export const dueCard = (table, client = table.gm) =>
  cardsOf(client, "saves").findLast((card) => !/has been applied|called off|owed\./.test(card.textContent));

export const answer = (table, label) => table.gm.click(cardsOf(table.gm, "saves").at(-1), label);

export const statusOf = (table, actor) => table.player.api.needs.status(table.player.get(actor));
