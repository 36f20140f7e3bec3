/** The same days give the same creature, whichever way they pass. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { addParty, items } from "../../support/cast.js";
import { statusesOf, useItem } from "../../support/dnd5e.js";
import { buttons, useTable } from "../../support/table.js";
import { camp } from "../camp/camp.js";
import { addHero, advance, cardsOf, clockOf, DAY, HOUR, levelOf, run, settled } from "../travel/helpers.js";
import { answer, sleep, statusOf, TRACKED } from "./dungeon.js";

const table = useTable({ players: ["Ann"], settings: TRACKED });
const isDue = () => cardsOf(table.gm, "saves").flatMap(buttons).includes("Apply");
const applyCard = () => isDue() && answer(table, "Apply");

/** Each passes one day that ends in a night's sleep. */
const ROUTES = {
  "a travel day": (hero) => run(table, hero),
  async "a travel day and its camp"(hero) {
    await run(table, hero, { camp: true });
    await camp(table, "begin", { watches: [] });
    await camp(table, "finish");
  },
  async "the clock's card, and a rest from the sheet"(hero) {
    await advance(table, DAY);
    await answer(table, "They slept");
    await applyCard();
    await sleep(table, hero);
  },
  async "eating by hand, and a macro"(hero) {
    if (hero.items.getName("Rations")) await useItem(table, table.player, hero, "Rations");
    await advance(table, DAY);
    await settled(table, table.gm.api.needs.settle({ slept: true }));
    await sleep(table, hero);
  },
  async "a camp by itself"() {
    await advance(table, 16 * HOUR);
    await camp(table, "begin", { watches: [] });
    await camp(table, "finish");
    await applyCard();
  },
};

/** What is put in the pack before a day, and the face that all of its dice show. */
const day = fc.record({
  food: fc.constantFrom("none", "none", "berry", "ration"),
  pints: fc.constantFrom(0, 4, 8, 8, 8, 8),
  die: fc.constantFrom(1, 20),
});
const story = fc.record({
  con: fc.constantFrom(6, 8),
  exhaustion: fc.integer({ min: 0, max: 1 }),
  days: fc.array(day, { minLength: 4, maxLength: 4 }),
  /** For a last telling, which takes another route each day. */
  mixed: fc.array(fc.constantFrom(...Object.keys(ROUTES)), { minLength: 4, maxLength: 4 }),
});

async function play({ con, exhaustion, days }, routeOn) {
  const hero = await addHero(table, { abilities: { con } });
  await addParty(table, [hero]);
  await sleep(table, hero);
  await settled(table, hero.update({ "system.attributes.exhaustion": exhaustion }));
  const [start, evenings] = [clockOf(table), []];
  for (const [index, { food, pints, die }] of days.entries()) {
    // What follows a question of death is the GM's to say.
    if (levelOf(hero) > 3) break;
    const meal = { none: [], berry: [items.berries({ quantity: 1 })], ration: [items.rations()] }[food];
    await hero.createEmbeddedDocuments("Item", [...meal, ...(pints ? [items.water({ quantity: pints })] : [])]);
    await table.settle();
    table.server.dice.queued = Array(8).fill(die);
    await ROUTES[routeOn(index)](hero);
    const pack = hero.itemTypes.consumable.map(({ name, system }) => [name, system.quantity]);
    const days = (clockOf(table) - start) / DAY;
    evenings.push({ days, level: levelOf(hero), statuses: statusesOf(hero), pack, ...statusOf(table, hero) });
  }
  return evenings;
}

const stories = fc.sample(story, { seed: 11, numRuns: Number(process.env.ROUTE_STORIES ?? 2) });

test.for(stories)("story %# ends the same by every route", { timeout: 60_000 }, async (each) => {
  const [first, ...others] = Object.keys(ROUTES);
  const expected = await play(each, () => first);
  for (const route of others)
    expect({ route, evenings: await play(each, () => route) }).toEqual({ route, evenings: expected });
  expect(await play(each, (index) => each.mixed[index])).toEqual(expected);
});
