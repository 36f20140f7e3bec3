import { describe, expect, test } from "vitest";
import { addActor, addParty, items, monster } from "../../support/cast.js";
import { rest, setStatus, statusesOf } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import {
  addHero,
  editNeeds,
  levelOf,
  openDialog,
  pintsOf,
  quantityOf,
  run,
  settled,
  suppliesOf,
  turn,
  watchSaves,
} from "./helpers.js";

const settings = { "grit-and-grapple.trackSupplies": true };
const FED = { waterSource: true };

describe("tracked supplies", () => {
  const table = useTable({ players: ["Ann"], settings });
  const supplies = (...actors) => suppliesOf(table, ...actors);

  test("food follows days, not rests", async () => {
    const hero = await addHero(table, { items: [items.rations({ quantity: 5 })] });
    await turn(table, "restWait", false);
    await rest(table, table.player, hero);
    await run(table, hero, FED);
    await rest(table, table.player, hero);
    expect(quantityOf(hero, "Rations")).toBe(4);
  });

  test("a stack of 3 waterskins with the top one empty is 8 pints, and no skin is deleted", async () => {
    const hero = await addHero(table, { items: [items.waterskin({ quantity: 3, pints: 0 })] });
    expect((await supplies(hero)).water).toBe(1);
    await run(table, hero);
    expect([levelOf(hero), pintsOf(hero), quantityOf(hero, "Waterskin"), (await supplies(hero)).water]).toEqual([
      0, 0, 3, 0,
    ]);
    await settled(table, table.gm.api.travel.undo());
    expect([pintsOf(hero), hero.itemTypes.consumable.length]).toEqual([8, 1]);
    await run(table, hero);
    await run(table, hero, { waterSource: true });
    expect(pintsOf(hero)).toBe(12);
  });

  test.each([
    [4, 0, 0],
    [3, 1, 0],
    [1, 0, 1],
  ])("a hot day on %i full skins: %i saves, %i levels", async (quantity, rolled, level) => {
    const saves = watchSaves(table.gm);
    for (const skins of [
      items.waterskin({ quantity }),
      Array.from({ length: quantity }, () => items.waterskin({ edition: 2024 })),
    ]) {
      const hero = await addHero(table, { items: [skins] });
      table.dice(20);
      await run(table, hero, { hot: true });
      expect([saves.splice(0).length, levelOf(hero), quantityOf(hero, "Waterskin")]).toEqual([rolled, level, quantity]);
    }
  });

  test("a 2024 waterskin is refilled with pints", async () => {
    const hero = await addHero(table, { items: [items.waterskin({ edition: 2024, pints: 1 })] });
    await run(table, hero, { waterSource: true });
    expect(hero.itemTypes.container[0].system.contents.reduce((sum, item) => sum + item.system.quantity, 0)).toBe(4);
  });

  test("2014, 2024, imported and renamed rations count, and any item can be marked", async () => {
    const hero = await addHero(table, {
      items: [
        items.rations(),
        items.container({ contents: [items.rations({ edition: 2024 })] }),
        items.loot({ name: "RATIONS (1 day)" }),
        items.rations({ name: "Hardtack" }),
        items.loot({ name: "Wheel of Cheese", quantity: 2 }),
        items.loot({ name: "Holy Water" }),
        items.loot({ name: "Scroll of Restoration" }),
      ],
    });
    expect(await supplies(hero)).toEqual({ food: 4, water: 0, berries: 0 });
    const [cheese, hardtack] = ["Wheel of Cheese", "Hardtack"].map((name) => hero.items.getName(name).id);
    await editNeeds(table, table.player, hero, { [`kind-${cheese}`]: "Food", [`worth-${cheese}`]: 2.5 });
    expect((await supplies(hero)).food).toBe(9);
    await editNeeds(table, table.gm, hero, { [`kind-${hardtack}`]: "Not a supply" });
    for (let day = 0; day < 5; day++) await run(table, hero, FED);
    expect([(await supplies(hero)).food, quantityOf(hero, "Hardtack"), quantityOf(hero, "Wheel of Cheese")]).toEqual([
      3, 1, 2,
    ]);
  });

  test("one traveller's rations feed the whole party", async () => {
    const party = [await addHero(table, { items: [items.rations({ quantity: 4 })] })];
    for (const name of ["B", "C", "D"]) party.push(await addHero(table, { name }));
    await run(table, party, FED);
    expect(quantityOf(party[0], "Rations")).toBe(0);
    expect(text(table.gm.lastCard())).not.toContain("Hunger");
  });

  test("the packs lose just what the dialog showed, half rations included", async () => {
    const heroes = [
      await addHero(table),
      await addHero(table),
      await addHero(table, { items: [items.waterskin({ quantity: 4 })] }),
    ];
    const party = await addParty(table, heroes, {
      items: [items.rations({ quantity: 8 }), items.water({ quantity: 40 })],
    });
    const dialog = await openDialog(table);
    await table.gm.fill(dialog, { "all.food": "Half" });
    expect(text(dialog)).toContain("Food 8 lb → 6.5 lb 4 more days");
    expect(text(dialog)).toContain("Water 7 gal → 4 gal 1 more day");
    await table.gm.click(dialog, "Apply");
    expect(text(dialog)).toMatch(/Food 6.5 lb →.*Water 4 gal →/);
    expect(quantityOf(party, "Water (Pint)") + pintsOf(heroes[2])).toBe(32);
    await table.gm.click(dialog, "Apply");
    expect([quantityOf(party, "Rations"), (await supplies()).food]).toEqual([5, 5]);
  });

  test("an animal eats only once it is added: four shares if Large, and sixteen if Huge", async () => {
    const hero = await addHero(table);
    const [mule, mammoth] = [
      await addActor(table, monster({ size: "lg" })),
      await addActor(table, monster({ size: "huge" })),
    ];
    const party = await addParty(table, [hero, mule, mammoth], { items: [items.rations({ quantity: 30 })] });
    await run(table, party, FED);
    expect(quantityOf(party, "Rations")).toBe(29);
    await run(table, [party, mule, mammoth], FED);
    expect(quantityOf(party, "Rations")).toBe(8);
  });

  test("berries are eaten when food runs out, and give no water", async () => {
    const cook = await addHero(table, { items: [items.rations(), items.berries()] });
    const other = await addHero(table);
    await run(table, [cook, other]);
    expect(await supplies(cook)).toEqual({ food: 0, water: 0, berries: 9 });
    expect([statusesOf(cook), text(table.gm.lastCard()).includes("Hunger")]).toEqual([
      ["dehydration", "exhaustion"],
      false,
    ]);
  });

  test("untracked, an empty pack starves nobody and a full one is left alone", async () => {
    await turn(table, "trackSupplies", false);
    const [poor, rich] = [await addHero(table), await addHero(table, { items: [items.rations()] })];
    await run(table, [poor, rich]);
    expect([levelOf(poor), quantityOf(rich, "Rations")]).toEqual([0, 1]);
  });

  test("Rest Recovery's marks on actors and items are honoured", async () => {
    const flags = { "rest-recovery": { data: { consumable: { dayWorth: true } } } };
    const flask = items.rations({ name: "Flask", flags, system: { identifier: "flask", type: { subtype: "water" } } });
    const golem = await addHero(table, { items: [flask], data: { flags: { dnd5e: { noFoodWater: true } } } });
    await run(table, golem);
    expect([levelOf(golem), (await supplies(golem)).water]).toEqual([0, 1]);
  });

  test("the needs dialog sets exemptions and marks items", async () => {
    const hero = await addHero(table, { items: [items.loot({ name: "<b>Cask</b>" })] });
    await addParty(table, [hero]);
    const dialog = await openDialog(table);
    await table.gm.click(dialog, "Needs: Hero");
    await table.gm.click(table.gm.app("NeedsPanel"), "Mark items and exemptions");
    const [needs, { id }] = [table.gm.app("Counts as"), hero.itemTypes.loot[0]];
    expect(text(needs)).toContain("<b>Cask</b>");
    await table.gm.fill(needs, { noFood: true, [`kind-${id}`]: "water", [`worth-${id}`]: 10 });
    await table.gm.click(needs, "Save");
    expect(text(dialog)).toContain("Water 10 gal → 9 gal");
    expect(text(dialog)).not.toContain("not enough");
  });

  test('"Has eaten and drunk" ends hunger and the goodberry poison, with no GM online', async () => {
    const hero = await addHero(table, { abilities: { con: 3 } });
    await turn(table, "restWait", false);
    for (let day = 0; day < 2; day++) await run(table, hero, { ...FED, food: "goodberries", night: "poor" });
    await table.disconnect(table.gm);
    await rest(table, table.player, hero, { answers: { "grit-and-grapple.fed": true } });
    expect(statusesOf(table.player.get(hero))).toEqual([]);
  });
});

describe("with Simple Nutrition", () => {
  const table = useTable({ players: ["Ann"], settings, modules: ["simple-nutrition-5e"] });

  test("each need that it tracks for an actor is left to it", async () => {
    const flags = { "simple-nutrition-5e": { nutrition: { config: { trackFood: false } } } };
    const theirs = await addHero(table, { items: [items.rations({ quantity: 5 }), items.waterskin()] });
    const shared = await addHero(table, { data: { flags } });
    await setStatus(table, table.gm, theirs, "malnutrition");
    await run(table, [theirs, shared]);
    expect([quantityOf(theirs, "Rations"), pintsOf(theirs), levelOf(shared)]).toEqual([4, 4, 0]);
    expect(statusesOf(theirs)).toEqual(["malnutrition"]);
  });
});

describe("with Rest Recovery's meals", () => {
  const table = useTable({ players: ["Ann"], settings, modules: ["rest-recovery"] });

  test("nobody eats twice", async () => {
    table.gm.game.settings.register("rest-recovery", "enable-food-and-water", {
      scope: "world",
      type: Boolean,
      default: true,
    });
    const hero = await addHero(table, { items: [items.rations()] });
    await run(table, hero);
    expect([quantityOf(hero, "Rations"), levelOf(hero)]).toEqual([1, 0]);
  });
});
