import { describe, expect, test } from "vitest";
import { addEffect } from "../../support/dnd5e.js";
import { useTable } from "../../support/table.js";
import { addHero } from "./helpers.js";

const forecast = (table, actors, day) => table.gm.api.travel.forecast({ actors, terrain: "grassland", ...day });
const rounded = ({ odds }) => Array.from(odds, (chance) => Number(chance.toFixed(6)));

describe("2014", () => {
  const table = useTable({ players: ["Ann"] });

  test("it gives each actor its odds, and changes nothing", async () => {
    const [plain, tough] = [await addHero(table), await addHero(table, { abilities: { con: 16 }, saves: ["con"] })];
    const writes = table.server.writes.length;
    const result = forecast(table, [plain, tough], { hours: 10 });
    expect(result.map(({ actor }) => actor.uuid)).toEqual([plain.uuid, tough.uuid]);
    expect(rounded(result[0])).toEqual([0.225, 0.5, 0.275, 0, 0, 0, 0]);
    expect(rounded(result[1])).toEqual([0.525, 0.4, 0.075, 0, 0, 0, 0]);
    await table.settle();
    expect([table.server.writes.length, table.server.dice.rolled.length]).toEqual([writes, 0]);
  });

  test("level 3 brings disadvantage, which the creature's own advantage cancels", async () => {
    const hero = await addHero(table, { exhaustion: 2 });
    expect(rounded(forecast(table, [hero], { hours: 10 })[0])).toEqual([0, 0, 0.225, 0.37625, 0.39875, 0, 0]);
    await addEffect(table, hero, { changes: [{ key: "system.abilities.con.save.roll.mode", value: "1" }] });
    expect(rounded(forecast(table, [hero], { hours: 10 })[0])).toEqual([0, 0, 0.523125, 0.339375, 0.1375, 0, 0]);
  });

  test("it shows the chance of death, and none for the immune", async () => {
    const doomed = await addHero(table, { exhaustion: 4 });
    const golem = await addHero(table, { immunities: ["exhaustion"] });
    const result = forecast(table, [doomed, golem], { water: 0.5 });
    expect([rounded(result[0]), result[1].odds[0]]).toEqual([[0, 0, 0, 0, 0.09, 0, 0.91], 1]);
  });

  test("a dice bonus is left out and named, and its flat part is kept", async () => {
    const hero = await addHero(table);
    await addEffect(table, hero, { changes: [{ key: "system.bonuses.abilities.save", value: "1d4 + 1" }] });
    const [{ odds, diceLeftOut }] = forecast(table, [hero], { hours: 9 });
    expect(odds[0]).toBeCloseTo(0.55);
    expect(diceLeftOut[0]).toContain("1d4");
  });
});

describe("2024", () => {
  const table = useTable({ players: ["Ann"], rules: "modern" });

  test("each level, had or gained, is -2", async () => {
    const hero = await addHero(table, { exhaustion: 1 });
    expect(rounded(forecast(table, [hero], { hours: 10 })[0])).toEqual([0, 0.14, 0.41, 0.45, 0, 0, 0]);
  });
});
