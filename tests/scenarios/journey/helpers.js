import { addActor, addParty, hero } from "../../support/cast.js";
import { text } from "../../support/table.js";
import { cardsOf, settled } from "../travel/helpers.js";

export const REDWATER = {
  name: "To Redwater",
  legs: [
    { terrain: "forest", miles: 60, place: "Old Bridge" },
    { terrain: "swamp", miles: 30 },
    { terrain: "desert", miles: 48, place: "Redwater" },
  ],
};

export const plan = (table, route) =>
  settled(table, table.gm.api.journey.plan(Array.isArray(route) ? { legs: route } : route));

/** A day along the route. */
export const go = (table, day = {}, how = "run") => settled(table, table.gm.api.travel[how](day));

export const repeat = (table, days, day = {}) => settled(table, table.gm.api.travel.repeat(day, days));

export const undo = (table) => settled(table, table.gm.api.travel.undo());

export const travelled = (client) => client.api.journey.status().travelled;

/** Heroes with every modifier 0, owned by the first player, as the primary party. */
export async function party(table, ...each) {
  const heroes = [];
  for (const options of each) heroes.push(await addActor(table, hero(options), { owner: table.player }));
  await addParty(table, heroes);
  return heroes;
}

export const dayCard = (client) => cardsOf(client, "day").at(-1);
export const morningCard = (client) => cardsOf(client, "saves").at(-1);

export const fieldOf = (dialog, name) => dialog.element.querySelector(`[name="${name}"]`);

/** The pages of the newest log that this user may read. */
export const logPages = (client) =>
  client.game.journal.contents.at(-1)?.pages.filter((page) => page.testUserPermission(client.user, "OBSERVER")) ?? [];

/** The text of each row, on the last of those pages. */
export function logRows(client) {
  const holder = client.window.document.createElement("div");
  holder.innerHTML = logPages(client).at(-1)?.text.content ?? "";
  return [...holder.querySelectorAll("tr")].slice(1).map(text);
}
