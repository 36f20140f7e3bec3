import { expect, test } from "vitest";

import { bandit, korga } from "../../support/cast.js";
import { hold, place } from "../../support/contests.js";
import { addEffect, setStatus } from "../../support/dnd5e.js";
import { addScene } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { addHero, clockOf, DAY, run, turn, watchSaves } from "./helpers.js";

const table = useTable({ players: ["Ann"] });

test.each([
  [{ pace: "slow" }, "slow", 18],
  [{}, "normal", 24],
  [{ pace: " FAST ", hours: "8" }, "fast", 30],
  [{ pace: "fast", hours: 4 }, "fast", 15],
  [{ pace: "slow", hours: 9 }, "slow", 20],
  [{ hours: 10 }, "normal", 30],
  [{ pace: "fast", hours: 9 }, "fast", 34],
  [{ speed: 25, pace: "slow" }, "slow", 13],
  [{ speed: 25 }, "normal", 20],
  [{ speed: 25, pace: "fast" }, "fast", 26],
  [{ speed: 60, pace: "slow" }, "slow", 32],
  [{ speed: 60 }, "normal", 48],
  [{ speed: 60, pace: "fast" }, "fast", 64],
  [{ terrain: "Desert", pace: "fast" }, "normal", 24],
  [{ terrain: "desert", pace: "fast", road: true }, "fast", 30],
  [{ terrain: "swamp", pace: "fast" }, "slow", 18],
  [{ terrain: "mountain", pace: "fast", road: true }, "normal", 24],
  [{ terrain: "arctic", pace: "fast", skis: true }, "fast", 30],
  [{ terrain: "waterborne", pace: "fast", speed: 40, hours: 12 }, "normal", 48],
])("%j is a %s day of %i miles, and one day on the clock", async (day, pace, miles) => {
  const [hero, start] = [await addHero(table), clockOf(table)];
  expect(await run(table, hero, day)).toMatchObject({ pace, miles });
  expect(clockOf(table) - start).toBe(DAY);
});

test("the terrain table has the SRD's figures", () => {
  const rows = table.gm.api.travel
    .terrains()
    .map((it) => [it.key, it.maxPace, it.distance, it.forage, it.navigation, it.search, it.chance].join(" "));
  expect([...rows]).toEqual([
    "arctic normal 6d6 * 10 20 10 10 0",
    "coastal normal 2d10 * 10 10 5 15 0",
    "desert normal 6d6 * 10 20 10 10 0",
    "forest normal 2d8 * 10 10 15 15 0",
    "grassland fast 6d6 * 10 15 5 15 0",
    "hill normal 2d10 * 10 15 10 15 0",
    "mountain slow 4d10 * 10 20 15 20 0",
    "swamp slow 2d8 * 10 10 15 20 0",
    "underdark normal 2d6 * 10 20 10 20 0",
    "urban normal 2d6 * 10 20 15 15 0",
    "waterborne vessel 6d6 * 10 15 10 15 0",
  ]);
});

test("stages share the day's first eight hours, and its forced march", async () => {
  const [hero, saves] = [await addHero(table), watchSaves(table.gm)];
  table.dice(20, 20);
  const stages = [
    { pace: "fast", hours: 6 },
    { terrain: "swamp", hours: 4.5 },
  ];
  // 22.5 fast, then 4.5 slow to the eighth hour, then 5.
  expect(await run(table, hero, { stages })).toMatchObject({ miles: 32, hours: 10.5 });
  expect(saves.map(({ dc }) => dc)).toEqual([11, 12]);
});

test("one traveller at half speed makes the party Slow, unless mounted", async () => {
  const [fit, weary] = [await addHero(table), await addHero(table, { name: "Weary", exhaustion: 2 })];
  expect(await run(table, [fit, weary], { night: "poor" })).toMatchObject({ pace: "slow", miles: 18 });
  expect(text(table.player.lastCard())).toContain("Weary is at half speed or less");
  expect(await run(table, [fit, { actor: weary, speed: 60 }], { night: "poor" })).toMatchObject({ miles: 24 });
  await turn(table, "paceLimits", false);
  expect(await run(table, [fit, weary], { terrain: "swamp", pace: "fast" })).toMatchObject({ miles: 30 });
});

test("the storm's levels count before the pace is set", async () => {
  table.dice(9);
  expect(await run(table, await addHero(table), { torrential: true })).toMatchObject({ pace: "slow" });
});

test("sleep and holds do not slow the party, but other causes do", async () => {
  const hero = await addHero(table);
  for (const status of ["grappled", "sleeping"]) await setStatus(table, table.gm, hero, status);
  expect(await run(table, hero)).toMatchObject({ pace: "normal", miles: 24 });
  await addEffect(table, hero, { name: "Stone", statuses: ["petrified"] });
  expect(await run(table, hero)).toMatchObject({ miles: 0 });
});

test("nor does holding someone", async () => {
  await addScene(table);
  const holder = await place(table, korga(), [2, 2]);
  await hold(table, holder, await place(table, bandit(), [3, 2]));
  expect(await run(table, holder.actor)).toMatchObject({ pace: "normal", miles: 24 });
});

test.each([
  ["speed", "add", 10, 2],
  ["bonus", "add", 10, 2],
  ["speed", "multiply", 0.5, 0],
  ["bonus", "add", -15, 0],
])("a normal speed counts what effects add, not what they take: %s, %s %s", async (field, type, value, exhaustion) => {
  const hero = await addHero(table, { exhaustion });
  const walk = table.systemVersion === 6 ? "speeds.walk" : "walk";
  const key = `system.attributes.movement.${field === "speed" ? walk : field}`;
  await addEffect(table, hero, { changes: [{ key, type, value }] });
  expect(await run(table, hero)).toMatchObject({ pace: "slow", miles: 18 });
});

test("speed 0 is a day of no miles and no march, unless that creature is carried", async () => {
  const [fit, spent] = [await addHero(table), await addHero(table, { name: "Spent", exhaustion: 5 })];
  const saves = watchSaves(table.gm);
  expect(await run(table, [fit, spent], { hours: 10, night: "poor" })).toMatchObject({ miles: 0 });
  expect(saves).toEqual([]);
  expect(await run(table, [fit, { actor: spent, by: "passenger" }], { hours: 9 })).toMatchObject({ miles: 27 });
  expect(saves.map(({ name }) => name)).toEqual(["Hero"]);
});

test("when all are mounted, the slowest mount sets the miles", async () => {
  const [a, b] = [await addHero(table), await addHero(table)];
  expect(
    await run(table, [
      { actor: a, speed: 40 },
      { actor: b, speed: 60 },
    ]),
  ).toMatchObject({ miles: 32 });
  expect(
    await run(table, [
      { actor: a, by: "passenger" },
      { actor: b, speed: 60 },
    ]),
  ).toMatchObject({ miles: 48 });
});
