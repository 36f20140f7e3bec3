/** What is eaten, drunk and conjured from the sheet. */
import { expect, test } from "vitest";
import { items } from "../../support/cast.js";
import { cast, useItem } from "../../support/dnd5e.js";
import { MODULE_ID } from "../../support/packages.js";
import { text, useTable } from "../../support/table.js";
import {
  addHero,
  advance,
  cardsOf,
  DAY,
  levelOf,
  quantityOf,
  run,
  settled,
  suppliesOf,
  turn,
} from "../travel/helpers.js";
import { addDelver, toNextDay, gallons, rations, statusOf, TRACKED } from "./dungeon.js";

const table = useTable({ players: ["Ann"], settings: TRACKED });
const day = (hero, more) => run(table, hero, { waterSource: true, ...more });
const use = (hero, name) => useItem(table, table.player, hero, name);
const give = (hero, ...data) => settled(table, hero.createEmbeddedDocuments("Item", data.flat(Infinity)));

test.for([1, 5])("three days hungry, one of %i rations eaten from the sheet is that day's food", async (quantity) => {
  const hero = await addDelver(table);
  for (let each = 0; each < 3; each++) await day(hero);
  expect(statusOf(table, hero)).toMatchObject({ food: 0, daysHungry: 3, graceDays: 3 });
  await give(hero, rations(quantity));
  await use(hero, "Rations");
  expect(statusOf(table, hero)).toMatchObject({ food: 1, daysHungry: 0 });
  await day(hero);
  expect([levelOf(hero), quantityOf(hero, "Rations")]).toEqual([0, quantity - 1]);
  expect(statusOf(table, hero)).toMatchObject({ food: 0, daysHungry: 0 });
});

test("pints that were drunk are not taken again, and Undo leaves them drunk", async () => {
  const hero = await addDelver(table, { items: [rations(1), gallons(2)] });
  for (let pint = 0; pint < 3; pint++) await use(hero, "Water (Pint)");
  expect(statusOf(table, hero).water).toBe(3 / 8);
  await run(table, hero);
  expect(quantityOf(hero, "Water (Pint)")).toBe(8);
  await settled(table, table.gm.api.travel.undo());
  expect([quantityOf(hero, "Water (Pint)"), statusOf(table, hero).water]).toEqual([13, 3 / 8]);
});

test("a use that is refunded was no meal", async () => {
  const hero = await addDelver(table, { items: [rations(2)] });
  const { card } = await use(hero, "Rations");
  await table.player.click(table.player.card(card), "Refund Resource");
  expect([quantityOf(hero, "Rations"), statusOf(table, hero).food]).toEqual([2, 0]);
});

test("a use that is refunded after its day has ended is owed for", async () => {
  const hero = await addDelver(table, { items: [rations(2)] });
  const { card } = await use(hero, "Rations");
  await toNextDay(table);
  await table.player.click(table.player.card(card), "Refund Resource");
  await table.gm.api.needs.settle({ actors: [hero], waterSource: true, slept: true });
  expect(quantityOf(hero, "Rations")).toBe(1);
});

test("a refund puts back the Malnutrition that the meal lifted", async () => {
  const hero = await addDelver(table);
  for (let each = 0; each < 4; each++) await day(hero);
  await give(hero, rations(2));
  const { card } = await use(hero, "Rations");
  await table.player.click(table.player.card(card), "Refund Resource");
  expect([hero.statuses.has("malnutrition"), statusOf(table, hero).daysHungry]).toEqual([true, 4]);
});

test("a full meal from the sheet lifts Malnutrition, with no GM online", async () => {
  const hero = await addDelver(table);
  for (let each = 0; each < 4; each++) await day(hero);
  await give(hero, rations(1));
  expect(hero.statuses.has("malnutrition")).toBe(true);
  await table.disconnect(table.gm);
  await use(hero, "Rations");
  expect(table.player.get(hero).statuses.has("malnutrition")).toBe(false);
});

test("the first berries-only day past the grace costs a level, which stays while the poison does", async () => {
  const hero = await addDelver(table, { items: [items.berries()] });
  for (let each = 0; each < 5; each++) await day(hero);
  expect([levelOf(hero), hero.statuses.has("poisoned")]).toEqual([1, true]);
  await give(hero, rations(1));
  await day(hero);
  expect([levelOf(hero), hero.statuses.has("poisoned")]).toEqual([0, false]);
});

const caster = (name) => addDelver(table, { slots: { 1: 2 }, items: [items.spell({ name })] });

test.for([
  ["Goodberry", { berries: 10 }, {}],
  ["Create Food and Water", { food: 45, water: 30 }, { water: 30 }],
  ["create or destroy water", { water: 10 }, { water: 10 }],
])("%s adds to the supplies, and what spoils is gone in a day", async ([name, made, lasting]) => {
  const hero = await caster(name);
  await cast(table, table.player, hero, name);
  const nothing = { food: 0, water: 0, berries: 0 };
  expect(await suppliesOf(table)).toEqual({ ...nothing, ...made });
  await advance(table, 2 * DAY);
  await table.gm.click(cardsOf(table.gm, "saves").at(-1), "Downtime");
  expect(await suppliesOf(table)).toEqual({ ...nothing, ...lasting });
});

test("a refunded spell takes back what it made, and an untracked table gets no items", async () => {
  const hero = await caster("Goodberry");
  const held = hero.items.size;
  const { card } = await cast(table, table.player, hero, "Goodberry");
  expect(hero.items.size).toBe(held + 1);
  await table.player.click(table.player.card(card), "Refund Resource");
  expect([hero.items.size, hero.system.spells.spell1.value]).toEqual([held, 2]);
  await turn(table, "trackSupplies", false);
  await cast(table, table.player, hero, "Goodberry");
  expect(hero.items.size).toBe(held);
});

test("a Decanter of Endless Water is water at hand, and an attuned Ioun Stone of Sustenance ends both needs", async () => {
  const stone = (attuned) =>
    items.shield({
      name: "Ioun Stone of Sustenance",
      system: { type: { value: "trinket" }, properties: ["mgc"], attunement: "required", attuned },
    });
  const heroes = [
    await addHero(table, { items: [items.loot({ name: "Decanter of Endless Water" })] }),
    await addHero(table, { items: [stone(true)] }),
    await addHero(table, { items: [stone(false)] }),
  ];
  for (const hero of heroes) await run(table, hero);
  expect(heroes.map((hero) => [levelOf(hero), statusOf(table, hero).daysHungry])).toEqual([
    [0, 1],
    [0, 0],
    [1, 1],
  ]);
});

test("an item that is both food and water is both, and is taken once", async () => {
  const flags = { [MODULE_ID]: { supply: [1, { kind: "both", worth: 1 }] } };
  const hero = await addDelver(table, { items: [{ ...items.loot({ name: "Stew", quantity: 3 }), flags }] });
  await run(table, hero);
  expect([quantityOf(hero, "Stew"), levelOf(hero), statusOf(table, hero).daysHungry]).toEqual([2, 0, 0]);
});

test("an importer's empty waterskin is named to the GM, and can be filled", async () => {
  const skin = items.container({ name: "Waterskin", system: { weight: { value: 5, units: "lb" } } });
  const hero = await addDelver(table, { items: [skin, rations(2)] });
  await settled(table, table.gm.api.travel.open());
  expect(text(table.gm.app("TravelDayDialog"))).toMatch(/empty.*Ada|Ada.*empty/i);
  await table.gm.close(table.gm.app("TravelDayDialog"));
  await day(hero);
  expect((await suppliesOf(table)).water).toBe(0.5);
});

test("the dead eat no berry on a day of goodberries", async () => {
  const hero = await addDelver(table, { items: [items.berries()] });
  await settled(table, hero.toggleStatusEffect("dead", { active: true }));
  await day(hero, { food: "goodberries" });
  expect(quantityOf(hero, "Magical Berries")).toBe(10);
});
