import { addParty } from "../../support/cast.js";
import { buttons, text } from "../../support/table.js";
import { addHero, settled, sheetControl, turn } from "../travel/helpers.js";

/** Opens "Needs" from the menu of an actor's sheet. */
export async function openNeeds(table, client, actor) {
  await settled(table, sheetControl(client, actor, "gritNeeds").onClick());
  return client.app(actor.type === "group" ? "NeedsOverview" : "NeedsPanel");
}

/** The text of one part of a creature's window: food, water, sleep, exhaustion or carried. */
export const partOf = (window, need) => text(window.element.querySelector(`section[data-need="${need}"]`));

export const mealButtons = (window) => buttons(window).filter((label) => ["Eat", "Drink", "Undo"].includes(label));

/** Puts a creature's record at the start of a day, as a long rest does. */
export const wake = (table, actor) => settled(table, actor.longRest({ dialog: false, chat: false }));

/** A hero who has just woken, alone in a party whose supplies are tracked, and the player's window on them. */
export async function trackedHero(table, options, partyOptions) {
  await turn(table, "trackSupplies", true);
  const hero = await addHero(table, options);
  const party = await addParty(table, [hero], partyOptions);
  await wake(table, hero);
  return { hero, party, window: await openNeeds(table, table.player, hero) };
}
