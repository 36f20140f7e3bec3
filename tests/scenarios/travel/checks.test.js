import { describe, expect, test } from "vitest";
import { addParty, items } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { addHero, cardsOf, clockOf, DAY, levelOf, openDialog, run, settled, suppliesOf, turn } from "./helpers.js";

describe("2014", () => {
  const table = useTable({ players: ["Ann"] });
  const setTerrain = (...args) => settled(table, table.gm.api.travel.setTerrain(...args));

  test("navigation and search roll against the terrain, and navigation is secret", async () => {
    const [guide, scout] = [await addHero(table, { name: "Guide" }), await addHero(table, { name: "Scout" })];
    table.dice(14, 15);
    await run(
      table,
      [
        { actor: guide, task: "navigate" },
        { actor: scout, task: "search" },
      ],
      { terrain: "forest" },
    );
    expect(text(table.gm.lastCard())).toContain("Guide loses the way (14 against DC 15)");
    expect(text(table.player.lastCard())).toContain("Scout's search succeeds (15 against DC 15)");
    expect(table.player.lastCard().innerHTML).not.toContain("Guide");
  });

  test("a forager finds 1d6 + Wis of each, which makes up today's lack, and the rest is packed", async () => {
    await turn(table, "trackSupplies", true);
    const forager = await addHero(table, { abilities: { wis: 14 } });
    table.dice(13, 3, 1);
    await run(table, [{ actor: forager, task: "forage" }], { terrain: "forest" });
    expect([levelOf(forager), await suppliesOf(table, forager)]).toEqual([0, { food: 4, water: 2, berries: 0 }]);
    await settled(table, table.gm.api.travel.undo());
    expect(forager.itemTypes.consumable).toEqual([]);
  });

  test("a find is at least 0, and a Fast pace allows none", async () => {
    const forager = [{ actor: await addHero(table, { abilities: { wis: 6 } }), task: "forage" }];
    table.dice(20, 1, 3);
    await run(table, forager);
    expect(text(table.gm.lastCard())).toContain("forages 0 lb of food and 1 gal of water");
    await run(table, forager, { pace: "fast" });
    expect(text(table.gm.lastCard())).toContain("Nobody can forage at a Fast pace");
  });

  test("no encounter is checked until a chance is set; a road halves it; a hit is for the GM alone", async () => {
    const hero = await addHero(table);
    await run(table, hero, { terrain: "forest" });
    expect(table.server.dice.rolled).toEqual([]);
    const results = [{ name: "Owlbear", range: [1, 1] }];
    const beasts = await table.gm.window.RollTable.create({ name: "Beasts", formula: "1d1", results });
    await setTerrain("Forest", { chance: 30, table: beasts.uuid });
    table.dice(16, 30, 3, 4, 1);
    expect(await run(table, hero, { terrain: "forest", road: true })).toMatchObject({ encounter: false });
    expect(await run(table, hero, { terrain: "forest" })).toMatchObject({ encounter: true });
    expect(text(table.gm.lastCard())).toMatch(/an encounter, 70 ft away.*Owlbear/);
    expect(table.player.lastCard().innerHTML).not.toMatch(/encounter|Owlbear/);
  });

  test("Repeat travels quiet days, and stops before a save or a shortage", async () => {
    const hero = await addHero(table, { items: [items.rations({ quantity: 2 })] });
    const repeat = (day, days) => settled(table, table.gm.api.travel.repeat({ actors: [hero], ...day }, days));
    const start = clockOf(table);
    expect(await repeat({}, 3)).toEqual({ days: 3, stopped: null });
    expect(await repeat({ hours: 9 }, 3)).toEqual({ days: 0, stopped: "save" });
    expect(await repeat({ food: 0 }, 9)).toEqual({ days: 3, stopped: "save" });
    await turn(table, "trackSupplies", true);
    expect(await repeat({ waterSource: true }, 9)).toEqual({ days: 2, stopped: "shortage" });
    expect([levelOf(hero), clockOf(table) - start]).toEqual([0, 8 * DAY]);
  });

  test("Repeat stops at an encounter, whose day waits unseen for the GM", async () => {
    const [hero, start] = [await addHero(table), clockOf(table)];
    await addParty(table, [hero]);
    await setTerrain("grassland", { chance: 10 });
    const dialog = await openDialog(table);
    table.dice(50, 10);
    await table.gm.click(dialog, "Repeat");
    expect([clockOf(table) - start, cardsOf(table.player, "saves").length]).toEqual([DAY, 0]);
    expect(text(table.gm.lastCard())).toContain("an encounter");
    await table.gm.click(dialog, "Apply");
    expect(clockOf(table) - start).toBe(2 * DAY);
  });

  test("the terrain editor adds a terrain, and names the field of a bad formula", async () => {
    await addParty(table, [await addHero(table)]);
    const dialog = await openDialog(table);
    await table.gm.click(dialog, "Edit terrains");
    const editor = table.gm.app("TerrainEditor");
    await table.gm.click(editor, "Add terrain");
    await table.gm.fill(editor, { "11.name": " Salt <i>flats</i> ", "11.maxPace": "slow", "2.distance": "lots" });
    await table.gm.click(editor, "Save");
    expect(table.gm.notifications.at(-1).message).toMatch(
      /Encounter distance \(Desert\): "lots" is not a dice formula/,
    );
    expect(table.gm.api.travel.terrains().length).toBe(11);
    await table.gm.fill(editor, { "2.distance": "3D6 x 20" });
    await table.gm.click(editor, "Save");
    await table.gm.fill(dialog, { "stages.0.terrain": "Salt <i>flats</i>" });
    expect(text(dialog)).toContain("Salt <i>flats</i> caps the pace at Slow");
    expect(table.gm.api.travel.terrains()[2].distance).toBe("3d6 * 20");
  });

  test("a terrain can be changed again and again", async () => {
    for (const chance of [10, 20]) await setTerrain("hill", { chance });
    expect(table.gm.api.travel.terrains().find(({ key }) => key === "hill").chance).toBe(20);
  });

  test.each([{ distance: "99999d6" }, { distance: "" }, { chance: 101 }, { forage: -1 }, { maxPace: "brisk" }])(
    "a terrain with %j is refused",
    async (changes) => {
      await expect(setTerrain("hill", changes)).rejects.toThrow(Object.keys(changes)[0]);
    },
  );
});

describe("2024", () => {
  const table = useTable({ players: ["Ann"], rules: "modern" });

  test("the pace reaches dnd5e's skill roll, unless that is switched off", async () => {
    const [modes, forager] = [[], [{ actor: await addHero(table), task: "forage" }]];
    table.gm.window.Hooks.on("dnd5e.rollSkill", ([roll]) => modes.push(roll.options.advantageMode));
    for (const pace of ["slow", "normal", "fast"]) await run(table, forager, { pace });
    await turn(table, "paceChecks", false);
    await run(table, forager, { pace: "fast" });
    expect(modes).toEqual([1, 0, -1, 0]);
  });
});
