/** Undo takes back only what the module itself changed, and names what it could not. */
import { expect, test } from "vitest";
import { addActor, bandit, bryn, items, korga } from "../../support/cast.js";
import { statusesOf, vitals } from "../../support/dnd5e.js";
import { during, touches } from "../../support/mishaps.js";
import { buttons, text, useTable } from "../../support/table.js";
import { camp, cardOf } from "../camp/camp.js";
import { addHero, clockOf, quantityOf, run, settled, turn } from "../travel/helpers.js";

const table = useTable();
const undoDay = () => table.gm.click(cardOf(table.gm, "day"), "Undo");

async function forage() {
  await turn(table, "trackSupplies", true);
  const forager = await addHero(table, { abilities: { wis: 18 } });
  table.dice(20, 6, 1);
  await run(table, [{ actor: forager, task: "forage" }], { terrain: "forest" });
  const stack = table.player.get(forager).itemTypes.consumable.find(({ system }) => system.quantity === 9);
  return { forager, stack, left: () => quantityOf(forager, stack.name) };
}

test("what a player adds to foraged food stays", async () => {
  const { stack, left } = await forage();
  await settled(table, stack.update({ "system.quantity": 49 }));
  await undoDay();
  expect(left()).toBe(40);
});

test("foraged food that a player has edited stays, and the GM alone is told", async () => {
  const { stack, left } = await forage();
  await settled(table, stack.update({ name: "Truffles", "system.price.value": 50 }));
  await undoDay();
  expect([left(), clockOf(table)]).toEqual([9, 0]);
  expect(text(cardOf(table.gm, "day"))).toMatch(/Undone.*Left as it is: .*Truffles/);
  expect(text(cardOf(table.player, "day"))).not.toContain("Truffles");
});

test("foraged food that was given away is named", async () => {
  const { forager, stack } = await forage();
  await settled(table, stack.delete());
  await undoDay();
  expect(text(cardOf(table.gm, "day"))).toContain(`an item that ${forager.name} no longer has`);
});

test.for(["player", "gm"])("an item and gold that the %s adds while the rest is written stay", async (seat) => {
  const actor = await addActor(table, bryn({ hp: 20, spent: 5 }), { owner: table.player });
  const sheet = table[seat].get(actor);
  const edit = () =>
    Promise.all([sheet.createEmbeddedDocuments("Item", [items.rations()]), sheet.update({ "system.currency.gp": 70 })]);
  await during(table, () => run(table, actor), touches('"hp"'), edit);
  expect(vitals(actor).hp).toBe(52);
  await undoDay();
  expect([vitals(actor).hp, quantityOf(actor, "Rations"), actor.system.currency.gp]).toEqual([20, 1, 70]);
});

test.for([
  ["is Bloodied again", { exhaustion: 0 }, 20, true],
  ["is not Bloodied again, by a maximum that exhaustion halves", { exhaustion: 4 }, 20, false],
])("a creature whose rest is undone %s", async ([, more, hp, isBloodied]) => {
  const actor = await addActor(table, bryn({ armor: null, ...more }), { owner: table.player });
  await settled(table, actor.update({ "system.attributes.hp.value": hp }));
  await run(table, [{ actor, inArmor: false }], { night: "safe" });
  expect([vitals(actor).hp, statusesOf(actor).includes("bloodied")]).toEqual([52, false]);
  await undoDay();
  expect([vitals(actor).hp, actor.statuses.has("bloodied")]).toEqual([hp, isBloodied]);
});

test("a day under a death waits for the death to be undone, and then the question has lapsed", async () => {
  const { gm } = table;
  const hero = await addHero(table, { exhaustion: 4 });
  await run(table, hero, { water: 0 });
  await gm.click(cardOf(gm, "death"), "Confirm death");
  expect(buttons(cardOf(gm, "day"))).not.toContain("Undo");
  expect(text(cardOf(gm, "day"))).toContain("Undo the death before you undo this");
  await expect(gm.api.travel.undo()).rejects.toThrow("Undo the death");

  await gm.click(cardOf(gm, "death"), "Undo");
  await undoDay();
  expect(vitals(hero).exhaustion).toBe(4);
});

test("a question of death lapses when the level falls", async () => {
  const { gm } = table;
  const hero = await addHero(table, { exhaustion: 5 });
  await settled(table, gm.api.exhaustion.change({ actor: hero, levels: 1 }));
  const asked = cardOf(gm, "death");
  await settled(table, hero.update({ "system.attributes.exhaustion": 0 }));
  expect(text(cardOf(gm, "death"))).toMatch(/has lapsed\.$/);
  await gm.click(asked, "Confirm death");
  expect(vitals(hero).exhaustion).toBe(0);
});

test("a day has no Undo while a night is under way", async () => {
  const { gm } = table;
  const hero = await addHero(table);
  await run(table, hero, { camp: true });
  await camp(table, "begin");
  expect(buttons(cardOf(gm, "day"))).not.toContain("Undo");
  await camp(table, "cancel");
  expect(buttons(cardOf(gm, "day"))).toEqual(expect.arrayContaining(["Undo", "Open the camp"]));
});

test("a day's card shows a sidekick's rest to its owner, and to no other player", async () => {
  const [ann, ben] = table.players;
  const sidekick = await addActor(table, bandit({ hp: 1 }), { owner: ann });
  await run(table, [sidekick, await addActor(table, korga())]);
  expect(text(cardOf(ann, "day"))).toContain("From the rest");
  expect(text(cardOf(ben, "day"))).not.toContain("From the rest");
});

test("hit points that cannot all be taken back are named, with the figures", async () => {
  const actor = await addActor(table, korga({ hp: 10 }), { owner: table.player });
  await run(table, actor);
  await settled(table, actor.update({ "system.attributes.hp.value": 30 }));
  await undoDay();
  expect(vitals(actor).hp).toBe(1);
  expect(text(cardOf(table.gm, "day"))).toContain("Only 29 of 55 could be taken back: Korga's hit points");
});

test.for([
  ["came and went", 0, { torrential: true }, false],
  ["the rest removed", 2, {}, true],
])("undoing a level that %s leaves a level set to 5 by hand", async ([, exhaustion, day, isNamed]) => {
  const hero = await addHero(table, { exhaustion });
  table.dice(20, 20);
  await run(table, hero, day);
  expect(table.gm.api.exhaustion.history(hero).filter(({ from, to }) => to < from)).toHaveLength(1);
  await settled(table, hero.update({ "system.attributes.exhaustion": 5 }));
  await undoDay();
  expect([vitals(hero).exhaustion, text(cardOf(table.gm, "day")).includes("Check the level")]).toEqual([5, isNamed]);
});

test("each creature's Undo is written with options of its own", async () => {
  const actors = [await addActor(table, bryn({ hp: 20, armor: null })), await addActor(table, korga({ hp: 5 }))];
  await run(table, actors);
  const seen = [];
  table.gm.window.Hooks.on("preUpdateActor", (_actor, _changes, { dnd5e }) => void (dnd5e && seen.push(dnd5e)));
  await undoDay();
  expect(seen.length).toBeGreaterThan(1);
  expect(new Set(seen).size).toBe(seen.length);
});
