import { expect, test } from "vitest";
import { items } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { editNeeds, quantityOf, settled } from "../travel/helpers.js";
import { openNeeds, partOf, trackedHero } from "./windows.js";

const table = useTable();

async function openMarks(client, window) {
  await client.click(window, "Mark items");
  return client.app();
}

const namesIn = (dialog, selector) => [...dialog.element.querySelectorAll(`${selector} tbody th`)].map(text);
const likelyIn = (dialog) => namesIn(dialog, ".grit-scroll > table");

test("only what could be a supply is listed, and any other item joins the list once it is marked", async () => {
  const names = ["Wheel of Cheese", "Holy Water", "<i>Rope</i>"];
  const carried = [items.armor("light"), items.rations(), items.potionOfVitality()];
  const { hero, window } = await trackedHero(table, {
    items: [...carried, ...names.map((name) => items.loot({ name }))],
  });
  const dialog = await openMarks(table.player, window);
  expect(likelyIn(dialog)).toEqual(["Rations", "Wheel of Cheese"]);
  expect(namesIn(dialog, "details:not([open])")).toHaveLength(4);
  expect(text(dialog)).not.toContain("Needs no food");
  await table.player.fill(dialog, { [`kind-${hero.items.getName("<i>Rope</i>").id}`]: "Food" });
  await table.player.click(dialog, "Save");
  expect(partOf(window, "carried")).toContain("Food 2 lb 2 days");
  expect(likelyIn(await openMarks(table.player, window))).toContain("<i>Rope</i>");
});

test("what is both has an amount of each in the world's units, and eating it gives both", async () => {
  await table.set("dnd5e.metricWeightUnits", true);
  await table.set("dnd5e.metricVolumeUnits", true);
  const { hero, window } = await trackedHero(table, { items: [items.loot({ name: "Stew", quantity: 2 })] });
  const { id } = hero.items.getName("Stew");
  await editNeeds(table, table.gm, hero, { [`kind-${id}`]: "both", [`worth-${id}`]: 0.4, [`water-${id}`]: 2 });
  expect(partOf(window, "food")).toContain("Eat takes 0.4 kg from Stew. It also gives 2 L of water.");
  await table.player.click(window, "Eat");
  expect([table.gm.api.needs.status(hero), quantityOf(hero, "Stew")]).toMatchObject([{ food: 1, water: 0.5 }, 1]);
});

test("Save writes only what was changed, and passes over an item that has gone", async () => {
  const { hero, window } = await trackedHero(table, { items: [items.rations(), items.loot({ name: "Bread" })] });
  const [rations, bread] = ["Rations", "Bread"].map((name) => hero.items.getName(name));
  const dialog = await openMarks(table.gm, await openNeeds(table, table.gm, hero));
  const own = await openMarks(table.player, window);
  await table.player.fill(own, { [`worth-${rations.id}`]: 3 });
  await table.player.click(own, "Save");
  await table.gm.fill(dialog, { [`kind-${bread.id}`]: "Food" });
  await settled(table, bread.delete());
  const writes = table.server.writes.length;
  await table.gm.click(dialog, "Save");
  expect(table.server.writes).toHaveLength(writes);
  expect(partOf(window, "carried")).toContain("Food 3 lb 3 days");
});
