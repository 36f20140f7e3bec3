import { expect, test } from "vitest";
import { addActor, hero, items } from "../../support/cast.js";
import { addScene, addToken, startCombat } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { done } from "../camp/camp.js";

const table = useTable({ players: ["Ann"] });

const setFigures = (figures) => done(table, table.gm.api.figures.set(figures));
const owned = (data) => addActor(table, hero({ name: "Mira", ...data }), { owner: table.player });
const itemOf = (actor, name) => table.player.get(actor).items.getName(name);
const equip = (actor, name, equipped) => done(table, itemOf(actor, name).update({ "system.equipped": equipped }));
const wait = (minutes) => done(table, table.gm.game.time.advance(minutes * 60));
const off = (kind) => items.armor(kind, { equipped: false });

async function cast(materials, ...carried) {
  const mira = await owned({ slots: { 1: 1 }, items: [items.spell({ name: "Rite", materials }), ...carried] });
  void itemOf(mira, "Rite").system.activities.contents[0].use({}, { configure: false });
  await table.settle();
  return mira.system.spells.spell1.value === 0;
}

test.each([
  [{ focusCoversUnder: 101 }, "a pearl worth 100 gp", true],
  [{ focusCoversUnder: 100 }, "a pearl worth 100 gp", false],
  [{ focusCoversUnder: 0 }, "a pinch of sand", true],
])("with %j, a spell that needs %s is cast without it: %s", async (figures, materials, isCast) => {
  await setFigures(figures);
  expect(await cast(materials)).toBe(isCast);
});

test.each([
  [2, false],
  [4, true],
])("where %i times the price may go unasked, a gem of thrice the price does: %s", async (factor, isCast) => {
  await setFigures({ componentWasteFactor: factor });
  const gem = items.gem({ name: "Diamond", price: 900 });
  expect(await cast("one diamond costing 300 gp, consumed in casting", gem)).toBe(isCast);
});

test.each([
  [3, 1, "Mira loses 2 levels"],
  [1, 0, "Mira loses a level"],
])("a remedy of two levels takes %i to %i", async (exhaustion, left, told) => {
  await setFigures({ remedyLevels: 2 });
  const [remedy, dust] = [items.greaterRestoration(), items.gem({ name: "Diamond Dust", price: 100 })];
  const mira = await owned({ exhaustion, slots: { 5: 1 }, items: [remedy, dust] });
  const { message } = await done(table, itemOf(mira, remedy.name).use({}, { configure: false }));
  await table.player.click(table.player.card(message), "Remove 2 levels from Mira");
  expect(mira.system.attributes.exhaustion).toBe(left);
  expect(text(table.player.lastCard())).toContain(told);
});

test.each([
  ["light", "Leather Armor"],
  ["medium", "Breastplate"],
  ["heavy", "Plate Armor"],
])("%s armor takes the table's minutes", async (kind, name) => {
  await setFigures({ [`${kind}DonMinutes`]: 17, [`${kind}DoffMinutes`]: 13 });
  const mira = await owned({ items: [off(kind)] });
  await equip(mira, name, true);
  await equip(mira, name, false);
  expect(table.player.notifications.map(({ message }) => /\d+ minutes/.exec(message)?.[0])).toEqual([
    "17 minutes",
    "13 minutes",
  ]);
});

test("a countdown keeps the time that it began with, also when it moves up", async () => {
  await setFigures({ lightDonMinutes: 4 });
  const mira = await owned({ items: [items.armor("heavy"), off("light")] });
  await addScene(table);
  await startCombat(table, [await addToken(table, mira, [1, 1])]);
  await equip(mira, "Plate Armor", false);
  const first = table.gm.game.messages.contents.at(-1);
  await equip(mira, "Leather Armor", true);
  await setFigures({ lightDonMinutes: 1, heavyDoffMinutes: 1 });
  await wait(2);
  expect(mira.system.attributes.ac.value).toBe(18);
  await table.gm.click(table.gm.card(first), "Finish now");
  await wait(3);
  expect(mira.system.attributes.ac.value).toBe(10);
  await wait(1);
  expect(mira.system.attributes.ac.value).toBe(11);
});
