import { describe, expect, test } from "vitest";
import { addActor, addItems, bandit, items } from "../../support/cast.js";
import { revert, setExhaustion, setStatus, transform } from "../../support/dnd5e.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";
import { addHero, advance, DAY, editNeeds, HOUR, levelOf, pintsOf, quantityOf } from "../travel/helpers.js";
import { run, settled, sheetControl, turn } from "../travel/helpers.js";
import { mealButtons, openNeeds, partOf, trackedHero, wake } from "./windows.js";

const table = useTable();
const packed = () => ({ items: [items.rations({ quantity: 3 }), items.waterskin({ quantity: 3 })] });
const statusOf = (actor) => table.player.api.needs.status(table.player.get(actor));

describe("what it shows", () => {
  test("today's needs, the next save and the days carried follow the clock and the pack", async () => {
    const { hero, window } = await trackedHero(table, packed(), { items: [items.rations({ quantity: 4 })] });
    expect(partOf(window, "food")).toBe("Food 0 lb of 1 lb today Eat takes 1 lb from Rations. Eat");
    expect(partOf(window, "carried")).toContain("Food 3 lb 3 days Water 1.5 gal 1.5 days");
    expect(partOf(window, "carried")).toContain("Party: 7 lb of food (7 days) and 1.5 gal of water");
    await advance(table, 10 * HOUR);
    expect(partOf(window, "sleep")).toContain("Awake 10 hours Next save in 14 hours, at DC 10");
    await settled(table, hero.items.getName("Rations").delete());
    expect(partOf(window, "food")).toBe("Food 0 lb of 1 lb today No food in this pack.");
    expect(mealButtons(window)).toEqual(["Drink"]);
  });

  test("days that wait for the GM are named, and become hunger and the next DC once they are settled", async () => {
    const { hero, window } = await trackedHero(table);
    await advance(table, 2 * DAY);
    expect(text(window)).toContain("The GM has yet to settle 2 days");
    expect(partOf(window, "sleep")).toContain("Awake 48 hours 2 saves due, from DC 10");
    table.dice(20, 20);
    await settled(table, table.gm.api.needs.settle({ actors: [hero], waterSource: true }));
    expect(text(window)).not.toContain("for the GM");
    expect(partOf(window, "food")).toContain("Hungry 2 of 3 days");
    expect(partOf(window, "sleep")).toContain("Next save in 24 hours, at DC 20");
  });

  test("it says why a need asks nothing, and offers no button for it", async () => {
    const { hero, window } = await trackedHero(table, packed());
    await editNeeds(table, table.gm, hero, { noFood: true });
    await turn(table, "lostSleep", false);
    await addItems(table, hero, [items.loot({ name: "Decanter of Endless Water" })]);
    expect(["food", "water", "sleep"].map((need) => partOf(window, need))).toEqual([
      "Food Needs none",
      "Water Water at hand",
      "Sleep Rule switched off",
    ]);
    expect(mealButtons(window)).toEqual([]);
  });

  test("the dead are offered nothing", async () => {
    const { hero, window } = await trackedHero(table, packed());
    await setStatus(table, table.gm, hero, "dead");
    expect(text(window)).toContain("Hero is dead");
    expect(mealButtons(window)).toEqual([]);
  });

  test("with supplies untracked it asks nothing, until there is a lack to end", async () => {
    const hero = await addHero(table, packed());
    const window = await openNeeds(table, table.player, hero);
    expect(text(window)).toMatch(/Food Not tracked.*Not counted yet.*Supplies are not tracked/);
    expect(text(window)).not.toContain("Carried");
    expect(mealButtons(window)).toEqual([]);
    await run(table, hero, { water: "none" });
    expect(partOf(window, "water")).toContain("Dehydration A full day's water lifts it.");
    expect(mealButtons(window)).toEqual(["Drink"]);
  });

  test("a creature that the clock does not follow is told so", async () => {
    await turn(table, "trackSupplies", true);
    const window = await openNeeds(table, table.gm, await addActor(table, bandit(packed())));
    expect(text(window)).toContain("only travel days count");
    expect(mealButtons(window)).toEqual([]);
  });

  test("what it says of the next rest is what the rest does", async () => {
    await turn(table, "restWait", false);
    const { hero, window } = await trackedHero(table, { items: [items.water({ quantity: 24 })] });
    await setExhaustion(table, table.gm, hero, 2);
    await setStatus(table, table.gm, hero, "malnutrition");
    expect(partOf(window, "exhaustion")).toMatch(/Level 2.*would remove no level.*until a full day's food.*0 → 2/);
    await wake(table, hero);
    expect(levelOf(hero)).toBe(2);
    await hero.createEmbeddedDocuments("Item", [items.rations({ quantity: 3 })]);
    await table.settle();
    await table.player.click(window, "Eat");
    expect(partOf(window, "exhaustion")).toContain("can remove a level");
    await wake(table, hero);
    expect(levelOf(hero)).toBe(1);
    expect(mealButtons(window)).not.toContain("Undo");
  });

  test("goodberry sickness is named, and a berry does not lift it where real food does", async () => {
    const { hero, window } = await trackedHero(table, { abilities: { con: 3 }, items: [items.berries()] });
    for (let day = 0; day < 2; day++) await run(table, hero, { food: "goodberries", waterSource: true });
    await table.player.click(window, "Eat");
    expect(partOf(window, "food")).toBe(
      "Food A goodberry today Sick from goodberries A full day's real food lifts it.",
    );
    await addItems(table, hero, [items.rations()]);
    await table.player.click(window, "Eat");
    expect([partOf(window, "food"), hero.statuses.has("poisoned")]).toEqual(["Food Fed today", false]);
  });

  test("in the night after a travel day its meal shows as had, and is not offered again", async () => {
    const { hero, window } = await trackedHero(table, packed());
    await run(table, hero, { food: "half", camp: true });
    expect(partOf(window, "food")).toContain("Short today Hungry 0.5 of 3 days");
    expect(partOf(window, "water")).toBe("Water Watered today");
    expect(mealButtons(window)).toEqual(["Eat"]);
  });

  test("amounts are in the world's units", async () => {
    const { window } = await trackedHero(table, packed());
    await table.set("dnd5e.metricWeightUnits", true);
    await table.set("dnd5e.metricVolumeUnits", true);
    expect(text(window)).toMatch(/Eat takes 0.4 kg from Rations.*Drink takes 4 L from Waterskin.*Water 6 L 1.5 days/);
  });

  test("names stay text", async () => {
    const name = `<img src=x onerror="x()">"'`;
    const { hero, window } = await trackedHero(table, { name, items: [items.rations({ name: `Rations ${name}` })] });
    await settled(table, table.gm.api.exhaustion.change({ actor: hero, levels: 1, cause: name }));
    await table.player.click(window, "Eat");
    expect(text(window)).toContain(`Ate 1 lb from Rations ${name}.`);
    expect(partOf(window, "exhaustion")).toContain(name);
    expect(window.element.querySelector("img:not(.grit-face)")).toBeNull();
  });
});

describe("Eat and Drink", () => {
  test("take what they said with no GM online, and the day's end takes no more", async () => {
    const { hero, window } = await trackedHero(table, packed());
    await table.disconnect(table.gm);
    await table.player.click(window, "Eat");
    await table.player.click(window, "Drink");
    expect(text(window)).toMatch(/Fed today.*Watered today.*Drank 1 gal from Waterskin/);
    expect(statusOf(hero)).toMatchObject({ food: 1, water: 1 });
    const gm = await table.connect("GM");
    await settled(table, gm.game.time.advance(DAY));
    await settled(table, gm.api.needs.settle({ actors: [gm.get(hero)], slept: true }));
    expect([quantityOf(gm.get(hero), "Rations"), pintsOf(gm.get(hero))]).toEqual([2, 4]);
    expect(mealButtons(window)).toEqual(["Eat", "Drink"]);
  });

  test("a double click takes once, also when there is something else to eat next", async () => {
    const { hero, window } = await trackedHero(table, { items: [items.loot({ name: "Bread" }), items.berries()] });
    const bread = hero.items.getName("Bread").id;
    await editNeeds(table, table.gm, hero, { [`kind-${bread}`]: "food", [`worth-${bread}`]: 0.5 });
    await Promise.all([table.player.click(window, "Eat"), table.player.click(window, "Eat")]);
    await table.player.click(window, "Eat", { detail: 2 });
    expect([statusOf(hero).food, quantityOf(hero, "Magical Berries")]).toEqual([0.5, 10]);
    expect(partOf(window, "food")).toContain("Eat takes 1 berry from Magical Berries.");
  });

  test("a button that is out of date takes nothing", async () => {
    const { hero, window } = await trackedHero(table, packed());
    window.element.querySelector("[data-action=partake]").dataset.takes = "Eat takes 1 lb from Bread.";
    await table.player.click(window, "Eat");
    expect(table.player.notifications.at(-1).message).toContain("Nothing was taken");
    expect(quantityOf(hero, "Rations")).toBe(3);
  });

  test("Undo takes them back, newest first, with the last ration and what they lifted", async () => {
    const { hero, window } = await trackedHero(table, { items: [items.rations(), items.waterskin({ quantity: 2 })] });
    await setStatus(table, table.gm, hero, "dehydration");
    const before = text(window);
    await table.player.click(window, "Eat");
    await table.player.click(window, "Drink");
    expect([quantityOf(hero, "Rations"), pintsOf(hero), hero.statuses.has("dehydration")]).toEqual([0, 0, false]);
    await table.player.close(window);
    const again = await openNeeds(table, table.player, hero);
    await table.player.click(again, "Undo");
    expect(statusOf(hero)).toMatchObject({ food: 1, water: 0 });
    await table.player.click(again, "Undo");
    expect([quantityOf(hero, "Rations"), pintsOf(hero), hero.statuses.has("dehydration")]).toEqual([1, 8, true]);
    expect(text(again)).toBe(before);
  });

  test("in another shape the character eats from its own pack, and is still fed when it reverts", async () => {
    const { hero, window } = await trackedHero(table, packed());
    const shape = await transform(table, table.gm, hero, await addActor(table, bandit()));
    expect(await openNeeds(table, table.player, shape)).toBe(window);
    await table.player.click(window, "Eat");
    expect([partOf(window, "food"), quantityOf(hero, "Rations")]).toEqual(["Food Fed today", 2]);
    await revert(table, table.gm, shape);
    expect([partOf(window, "food"), statusOf(hero).food]).toEqual(["Food Fed today", 1]);
  });

  test("a write that fails takes nothing", async () => {
    const { hero, window } = await trackedHero(table, packed());
    expectErrors("The server failed to update Actor.");
    table.server.failNext(({ documentName }) => documentName === "Actor");
    await table.player.click(window, "Eat");
    expect([quantityOf(hero, "Rations"), statusOf(hero).food, mealButtons(window)]).toEqual([3, 0, ["Eat", "Drink"]]);
  });

  test("water at hand ends Dehydration, and nothing leaves the pack", async () => {
    const decanter = items.loot({ name: "Decanter of Endless Water" });
    const { hero, window } = await trackedHero(table, packed(), { items: [decanter] });
    await setStatus(table, table.gm, hero, "dehydration");
    await table.player.click(window, "Drink");
    expect([pintsOf(hero), hero.statuses.has("dehydration")]).toEqual([12, false]);
  });
});

describe("who sees it", () => {
  test("only owners have the entry, and the window closes when its creature is taken away or deleted", async () => {
    const { hero } = await trackedHero(table);
    expect(sheetControl(table.players[1], hero, "gritNeeds")).toBeUndefined();
    await openNeeds(table, table.gm, hero);
    await settled(table, hero.update({ [`ownership.${table.player.user.id}`]: 2 }));
    expect([table.player.windows().length, table.gm.windows().length]).toEqual([0, 1]);
    await settled(table, hero.delete());
    expect(table.gm.windows()).toEqual([]);
  });

  test("it shows no roll or DC of a save, and leads to the history", async () => {
    const { hero, window } = await trackedHero(table, { items: [items.rations(), items.waterskin()] });
    table.dice(7);
    await run(table, hero, { night: "poor" });
    expect(partOf(window, "exhaustion")).toContain("0 → 1");
    expect(partOf(window, "exhaustion")).not.toMatch(/DC|15|\b7\b/);
    expect(buttons(window)).toContain("Mark items");
    await table.player.click(window, "Exhaustion history");
    expect(text(table.player.app("ExhaustionHistory"))).toContain("0 → 1");
  });
});
