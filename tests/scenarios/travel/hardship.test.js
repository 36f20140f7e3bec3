import { describe, expect, test } from "vitest";
import { addEffect, setExhaustion, statusesOf, vitals } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import { addHero, clockOf, DAY, editNeeds, HOUR, levelOf, run, settled, turn, watchSaves } from "./helpers.js";

/** A poor camp is sleep that removes no exhaustion, so the day's levels can be read afterwards. */
const POOR = { night: "poor" };

describe("2014", () => {
  const table = useTable({ players: ["Ann"] });

  async function levelsOver(days, hero, day) {
    const levels = [];
    for (let n = 0; n < days; n++) levels.push(await run(table, hero, { ...POOR, ...day }).then(() => levelOf(hero)));
    return levels;
  }

  test("a forced march: DC 11 to 14, each level counting before the next roll", async () => {
    const [hero, saves] = [await addHero(table, { exhaustion: 1 }), watchSaves(table.gm)];
    table.dice(11, 11, 12, 20, 14);
    await run(table, hero, { ...POOR, hours: 12 });
    expect(saves.map(({ dc, level, mode }) => [dc, level, mode])).toEqual([
      [11, 1, 0],
      [12, 1, 0],
      [13, 2, 0],
      [14, 3, -1],
    ]);
    expect(levelOf(hero)).toBe(3);
    expect(text(table.player.lastCard())).toContain("Forced march, hour 10: 11 against DC 12, 1 level");
  });

  test.each([
    [10, 1],
    [9, 2],
  ])("torrential weather, saving with %i, is %i levels", async (face, levels) => {
    const hero = await addHero(table);
    table.dice(face);
    await run(table, hero, { ...POOR, torrential: true, stages: [{ hours: 4 }, { hours: 4 }] });
    expect(levelOf(hero)).toBe(levels);
  });

  test.each([
    ["all of it", {}, { water: 1 }, [], [], 0],
    ["half", {}, { water: 0.5 }, [15], [[15, 0]], 0],
    ["half, failed", {}, { water: "Half" }, [14], [[15, 0]], 1],
    ["half, at a fast pace", {}, { water: 0.5, pace: "fast" }, [19], [[20, 0]], 1],
    ["half, where fast is capped", {}, { water: 0.5, pace: "fast", terrain: "desert" }, [15], [[15, 0]], 0],
    ["half, in medium armor", { armor: "medium" }, { water: 0.5 }, [20, 14], [[15, -1]], 1],
    ["half, in light armor", { armor: "light" }, { water: 0.5 }, [15], [[15, 0]], 0],
    ["less than half", {}, { water: 0.49 }, [], [], 1],
    ["none, already exhausted", { exhaustion: 1 }, { water: 0 }, [], [], 3],
    ["none, immune", { immunities: ["exhaustion"] }, { water: 0 }, [], [], 0],
  ])("water: %s", async (_, options, day, dice, rolls, level) => {
    const [hero, saves] = [await addHero(table, options), watchSaves(table.gm)];
    table.dice(...dice);
    await run(table, hero, day);
    expect(saves.map(({ dc, mode }) => [dc, mode])).toEqual(rolls);
    expect([levelOf(hero), hero.statuses.has("dehydration")]).toEqual([level, level > 0]);
  });

  test("a full day's water ends dehydration, and that night's rest removes a level", async () => {
    const hero = await addHero(table);
    await run(table, hero, { water: 0 });
    table.dice(20);
    await run(table, hero, { water: 0.5 });
    expect(levelOf(hero)).toBe(1);
    await run(table, hero);
    expect([levelOf(hero), statusesOf(hero)]).toEqual([0, []]);
  });

  test("fasting costs a level from the fourth day, and one full meal starts the count again", async () => {
    const hero = await addHero(table);
    expect(await levelsOver(5, hero, { food: 0 })).toEqual([0, 0, 0, 1, 2]);
    expect(statusesOf(hero)).toContain("malnutrition");
    await run(table, hero, POOR);
    expect(statusesOf(hero)).not.toContain("malnutrition");
    expect(await levelsOver(3, hero, { food: 0 })).toEqual([2, 2, 2]);
  });

  test("half food gives levels on days 8, 10 and 12", async () => {
    expect(await levelsOver(12, await addHero(table), { food: 0.5 })).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3]);
  });

  test("the grace is at least a day", async () => {
    expect(await levelsOver(2, await addHero(table, { abilities: { con: 3 } }), { food: 0 })).toEqual([0, 1]);
  });

  test("goodberries poison once, past the grace, until real food", async () => {
    const hero = await addHero(table);
    expect(await levelsOver(5, hero, { food: "goodberries" })).toEqual([0, 0, 0, 1, 1]);
    expect(statusesOf(hero)).toEqual(["exhaustion", "poisoned"]);
    await run(table, hero, POOR);
    expect(statusesOf(hero)).toEqual(["exhaustion"]);
    expect(await levelsOver(3, hero, { food: "goodberries" })).toEqual([1, 1, 1]);
  });

  test("real food ends a run of goodberry days with hunger switched off too", async () => {
    await turn(table, "food", false);
    const hero = await addHero(table);
    expect(await levelsOver(4, hero, { food: "goodberries" })).toEqual([0, 0, 0, 1]);
    await run(table, hero, POOR);
    expect(statusesOf(hero)).toEqual(["exhaustion"]);
  });

  test("no sleep: DC 10, 15, 20, pass or fail; the next rest removes nothing and resets the DC", async () => {
    const [hero, saves] = [await addHero(table), watchSaves(table.gm)];
    table.dice(10, 14, 20, 10);
    expect(await levelsOver(3, hero, { night: "none" })).toEqual([0, 1, 1]);
    expect(await levelsOver(2, hero, { night: "rest" })).toEqual([1, 0]);
    await run(table, hero, { night: "none" });
    expect(saves.map(({ dc }) => dc)).toEqual([10, 15, 20, 10]);
  });

  test("a poor camp is sleep, unless that is switched off; a fortified one or an idle day is a long rest", async () => {
    const [hero, saves] = [await addHero(table, { hp: 1 }), watchSaves(table.gm)];
    await run(table, hero, POOR);
    expect([saves.length, hero.system.attributes.hp.value]).toEqual([0, 1]);
    await turn(table, "poorCampIsSleep", false);
    await run(table, hero, POOR);
    expect(saves.map(({ dc }) => dc)).toEqual([10]);
    for (const day of [{ fortified: true }, { hours: 0 }]) {
      const other = await addHero(table, { hp: 1 });
      await run(table, other, { ...POOR, ...day });
      expect(other.system.attributes.hp.value).toBe(10);
    }
  });

  test("a safe day removes one level despite lost sleep and thirst, but not in armor", async () => {
    const [light, plated] = [await addHero(table), await addHero(table, { armor: "heavy" })];
    table.dice(1, 1);
    await run(table, [light, plated], { water: 0, night: "none" });
    expect(await run(table, [light, plated], { night: "safe" })).toMatchObject({ miles: 0 });
    expect([levelOf(light), levelOf(plated)]).toEqual([1, 2]);
    await run(table, [{ actor: plated, inArmor: false }], { night: "safe" });
    await run(table, plated, { night: "safe" });
    expect(levelOf(plated)).toBe(0);
  });

  test("the day stops at level 5, grants that traveller no rest, and the GM is asked", async () => {
    const hero = await addHero(table, { exhaustion: 4, hp: 1 });
    const { travellers } = await run(table, hero, { water: 0 });
    expect(travellers[0]).toMatchObject({ from: 4, to: 5, fatal: true });
    expect([levelOf(hero), hero.statuses.has("dead"), hero.system.attributes.hp.value]).toEqual([5, false, 1]);
    const gmOnly = table.gm.chat().filter((card) => !table.player.card(card));
    expect(gmOnly.map(text).at(-1)).toContain("Does Hero die?");
  });

  test("a hand edit is where the next gain starts", async () => {
    const hero = await addHero(table);
    await run(table, hero, { water: 0 });
    await setExhaustion(table, table.gm, hero, 0);
    await run(table, hero, { water: 0 });
    expect(levelOf(hero)).toBe(1);
  });

  test("rules that are switched off, and exemptions, change nothing", async () => {
    const [hero, saves] = [await addHero(table, { abilities: { con: 3 } }), watchSaves(table.gm)];
    await editNeeds(table, table.gm, hero, { noFood: true, noWater: true, noSleep: true });
    expect(await levelsOver(2, hero, { food: 0, water: 0, night: "none" })).toEqual([0, 0]);
    await editNeeds(table, table.gm, hero, { noFood: false, noWater: false, noSleep: false });
    for (const rule of ["torrential", "forcedMarch", "water", "food", "goodberries", "lostSleep"])
      await turn(table, rule, false);
    const day = { torrential: true, hours: 16, water: 0, night: "none" };
    expect(await levelsOver(2, hero, { ...day, food: 0 })).toEqual([0, 0]);
    expect(await levelsOver(2, hero, { ...day, food: "goodberries" })).toEqual([0, 0]);
    expect([saves, statusesOf(hero)]).toEqual([[], []]);
  });

  test("heavy clothing is disadvantage on thirst, which advantage cancels", async () => {
    const [hero, saves] = [await addHero(table), watchSaves(table.gm)];
    await editNeeds(table, table.gm, hero, { heavyClothing: true });
    table.dice(20, 20, 20);
    await run(table, hero, { water: 0.5 });
    await addEffect(table, hero, { changes: [{ key: "system.abilities.con.save.roll.mode", value: "1" }] });
    await run(table, hero, { water: 0.5 });
    expect(saves.map(({ mode }) => mode)).toEqual([-1, 0]);
  });

  test("a gritty night gives sleep and a short rest", async () => {
    await table.set("dnd5e.restVariant", "gritty");
    const [hero, saves, start] = [await addHero(table, { hp: 1 }), watchSaves(table.gm), clockOf(table)];
    await levelsOver(2, hero, { night: "rest" });
    expect([hero.system.attributes.hp.value, saves, clockOf(table) - start]).toEqual([1, [], 2 * DAY]);
    expect(text(table.gm.lastCard())).toContain("Day 2");
  });

  test("at 0 hit points there is no long rest", async () => {
    const hero = await addHero(table, { hp: 0 });
    await run(table, hero, { hours: 0 });
    expect(hero.system.attributes.hp.value).toBe(0);
    expect(text(table.gm.lastCard())).toContain("No long rest at 0 hit points");
  });

  test("the party waits out the 16 hours, and the card says so", async () => {
    const hero = await addHero(table, { hp: 1 });
    await run(table, hero);
    await settled(table, table.gm.game.time.advance(-2 * HOUR));
    const start = clockOf(table);
    await run(table, hero);
    expect(clockOf(table) - start).toBe(DAY + 2 * HOUR);
    expect(text(table.gm.lastCard())).toContain("waited 2 hours");
  });

  test("plate is slept in by default: a quarter of the spent dice", async () => {
    const hero = await addHero(table, { level: 12, spent: 4, hp: 5, armor: "heavy" });
    await run(table, hero);
    expect(vitals(hero)).toMatchObject({ hp: 120, hitDice: 9 });
    expect(text(table.player.lastCard())).toContain("Slept in Plate Armor");
  });
});

describe("2024", () => {
  const table = useTable({ players: ["Ann"], rules: "modern" });

  test("each level is -2 on the next save, and three make a speed of 30 Slow", async () => {
    const [hero, saves] = [await addHero(table), watchSaves(table.gm)];
    table.dice(10, 10, 10);
    await run(table, hero, { ...POOR, hours: 11 });
    expect(saves.map(({ total, mode }) => [total, mode])).toEqual([
      [10, 0],
      [8, 0],
      [6, 0],
    ]);
    expect(await run(table, hero)).toMatchObject({ pace: "slow" });
    expect(await run(table, hero)).toMatchObject({ pace: "normal" });
  });
});
