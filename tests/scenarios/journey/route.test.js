import { expect, test } from "vitest";
import { items } from "../../support/cast.js";
import { buttons, text, useTable } from "../../support/table.js";
import { clockOf, DAY, levelOf, openDialog, quantityOf, settled, turn, watchSaves } from "../travel/helpers.js";
import { dayCard, fieldOf, go, party, plan, REDWATER, repeat, travelled, undo } from "./helpers.js";

const table = useTable({ players: ["Ann"] });
const status = () => table.gm.api.journey.status();

test("the party crosses into the next leg at the hour that it gets there, and arrives", async () => {
  await party(table, {});
  expect(await plan(table, REDWATER)).toEqual({ travelled: 0, total: 138, arrived: false });
  const days = [];
  while (!status().arrived) days.push(await go(table));
  // Day 3: 12 miles of forest in 4 hours, and 9 of swamp. Day 5: 3 of swamp in 1⅓ hours, and 20 of desert.
  expect(days.map(({ miles }) => miles)).toEqual([24, 24, 21, 18, 23, 24, 4]);
  expect(days.at(-1)).toMatchObject({ arrived: true, hours: expect.closeTo(4 / 3) });
  expect([status(), clockOf(table)]).toEqual([{ travelled: 138, total: 138, arrived: true }, 7 * DAY]);
  const cards = table.player.chat().map(text);
  expect(cards).toHaveLength(7);
  expect(cards[2]).toMatch(/Forest, 4 hours at a Normal pace. Reaches Old Bridge. Swamp, 4 hours at a Slow pace/);
  expect(cards[6]).toContain("The party arrives at Redwater, after 7 days.");
  expect(cards.slice(0, 6).join()).not.toContain("Redwater");
});

test("the day of arrival has no forced march beyond the destination, and all of its meal and night", async () => {
  await turn(table, "trackSupplies", true);
  const [hero] = await party(table, { exhaustion: 1, items: [items.rations({ quantity: 2 })] });
  const saves = watchSaves(table.gm);
  await plan(table, [{ terrain: "forest", miles: 27 }]);
  table.dice(20);
  expect(await go(table, { hours: 12, waterSource: true })).toMatchObject({ miles: 27, hours: 9 });
  expect([saves.map(({ dc }) => dc), levelOf(hero), quantityOf(hero, "Rations")]).toEqual([[11], 0, 1]);
});

test("a storm that slows the party makes it cross later", async () => {
  await party(table, {});
  await plan(table, [
    { terrain: "forest", miles: 9 },
    { terrain: "hill", miles: 50 },
  ]);
  table.dice(1);
  await go(table, { torrential: true });
  expect(text(dayCard(table.gm))).toMatch(/Forest, 4 hours at a Slow pace.*Hill, 4 hours at a Slow pace/);
});

test("Repeat stops at the destination, with a route or with only a length", async () => {
  await party(table, {});
  expect(await repeat(table, 7, { terrain: "forest", distance: 60 })).toEqual({ days: 3, stopped: "arrived" });
  await plan(table, [{ terrain: "forest", miles: 60 }]);
  expect(await repeat(table, 7)).toEqual({ days: 3, stopped: "arrived" });
  expect(text(dayCard(table.player))).toMatch(/Days 1 to 3: 60 mi 60 mi of 60 mi.*The party arrives/);
  expect(await repeat(table, 7)).toEqual({ days: 0, stopped: "arrived" });
  expect(buttons(await openDialog(table))).not.toContain("Repeat");
  expect([(await go(table)).miles, status().travelled, clockOf(table)]).toEqual([0, 60, 7 * DAY]);
});

test("a day with a terrain of its own is a detour, and a new journey leaves the route behind", async () => {
  await party(table, {});
  await plan(table, REDWATER);
  await go(table);
  expect((await go(table, { terrain: "hill" })).miles).toBe(24);
  expect([travelled(table.gm), text(dayCard(table.gm))]).toEqual([24, expect.stringContaining("A detour")]);
  await go(table, { terrain: "hill", newJourney: true, hours: 4 });
  expect(status()).toEqual({ travelled: 12, total: 0, arrived: false });
  await undo(table);
  expect(status()).toEqual({ travelled: 24, total: 138, arrived: false });
});

test("planning a route can be undone, which brings back the journey before it", async () => {
  await party(table, {});
  await go(table, { terrain: "forest", distance: 100 });
  await plan(table, REDWATER);
  expect(table.player.chat()).toHaveLength(1);
  await undo(table);
  expect(status()).toEqual({ travelled: 24, total: 100, arrived: false });
});

test("a route is typed in the window, and its stages fill themselves in", async () => {
  const { gm } = table;
  await party(table, {});
  const dialog = await openDialog(table);
  await gm.click(dialog, "Route");
  await gm.click(dialog, "Add leg");
  await gm.fill(dialog, {
    "route.name": " <b>North</b> ",
    ...{ "route.legs.0.terrain": "swamp", "route.legs.0.miles": 30 },
    ...{ "route.legs.1.terrain": "forest", "route.legs.1.miles": "6", "route.legs.1.place": "<i>Mill</i>" },
  });
  await gm.click(dialog, "leg 2: Move up");
  await gm.click(dialog, "Start a new journey");
  expect(text(dialog)).toMatch(/Day 1 <b>North<\/b> Forest Swamp 0 mi of 36 mi \+19 mi today/);
  expect(text(dialog)).toMatch(/Forest, 2 hours at a Normal pace. Reaches <i>Mill<\/i>.*Swamp, 6 hours at a Slow/);
  await gm.click(dialog, "Apply");
  expect(text(dayCard(table.player))).toContain("Reaches <i>Mill</i>.");
  expect(text(dialog)).toMatch(/19 mi of 36 mi \+17 mi today arrives today/);
});

test("the GM edits the route and the position, and Undo takes back only the day's own miles", async () => {
  const { gm } = table;
  await party(table, {});
  await plan(table, REDWATER);
  await go(table);
  const dialog = await openDialog(table);
  await gm.click(dialog, "Route");
  await gm.fill(dialog, { "route.legs.0.miles": 70 });
  // A day that passes while the route is being edited is kept.
  await go(table);
  await gm.click(dialog, "Save to this journey");
  expect(status()).toMatchObject({ travelled: 48, total: 148 });
  await gm.fill(dialog, { "route.position": 200 });
  await gm.click(dialog, "Save to this journey");
  expect(gm.notifications.at(-1).message).toBe("Position: the route is only 148 mi long.");
  await gm.fill(dialog, { "route.position": 80 });
  await gm.click(dialog, "Save to this journey");
  await undo(table);
  expect(status()).toMatchObject({ travelled: 56, total: 148 });
  expect(text(dayCard(gm))).not.toMatch(/left|changed/i);
});

test("a route that is edited while a day is open does not change that day, and never lets it overshoot", async () => {
  const { gm } = table;
  await party(table, {});
  await plan(table, REDWATER);
  await go(table, {}, "ask");
  const dialog = await openDialog(table);
  await gm.click(dialog, "Route");
  await gm.fill(dialog, { "route.position": 130 });
  await gm.click(dialog, "Save to this journey");
  await gm.click(gm.lastCard(), "Apply");
  expect(status()).toEqual({ travelled: 138, total: 138, arrived: true });
});

test("a journey under way takes a route and goes on, and goes on again without it", async () => {
  const { gm } = table;
  await party(table, {});
  await go(table, { terrain: "forest", distance: 100 });
  const dialog = await openDialog(table);
  await gm.click(dialog, "Route");
  await gm.fill(dialog, { "route.legs.0.miles": 90 });
  await gm.click(dialog, "Save to this journey");
  await gm.click(dialog, "Today");
  expect([text(dialog), fieldOf(dialog, "onRoute").checked]).toEqual([
    expect.stringMatching(/Day 2.*24 mi of 90 mi/),
    true,
  ]);
  await settled(table, gm.api.journey.end());
  await gm.click(dialog, "Apply");
  expect(travelled(gm)).toBe(48);
});

test("a waterborne leg needs a vessel only on the day that reaches it", async () => {
  await party(table, {});
  const legs = [
    { terrain: "forest", miles: 30 },
    { terrain: "waterborne", miles: 100 },
  ];
  await plan(table, legs);
  await go(table);
  await expect(go(table)).rejects.toThrow("the Waterborne leg needs its Vessel speed");
  await plan(table, [legs[0], { ...legs[1], speed: 60 }]);
  await go(table);
  expect((await go(table)).miles).toBe(6 + 36);
});

const leg = { terrain: "forest", miles: 10 };

test.each([
  [{ legs: [{ ...leg, miles: 0 }] }, /legs.0.miles: a leg needs a length above 0/],
  [{ legs: [leg, { ...leg, miles: -5 }] }, /legs.1.miles: a leg needs a length above 0/],
  [{ legs: [{ terrain: "forest" }] }, /legs.0.miles: a value is needed/],
  [{ legs: [{ ...leg, miles: Infinity }] }, /at most 10,000 mi/],
  [{ legs: [{ ...leg, terrain: "moon" }] }, /legs.0.terrain: there is no "moon"/],
  [{ legs: Array(101).fill(leg) }, /legs: there are too many; the most is 100/],
  [{ legs: [{ ...leg, miles: 9999 }, leg] }, /at most 10,000 mi/],
  [{ legs: [] }, /at least one leg/],
  [{ legs: [{ ...leg, raod: true }] }, /legs.0.raod: there is no such option/],
  [{ legs: [{ ...leg, chance: 101 }] }, /legs.0.chance/],
])("%j is refused, and changes nothing", async (route, message) => {
  await expect(plan(table, route)).rejects.toThrow(message);
  expect(table.server.writes).toEqual([]);
});

test("a route as people type it is the same route", async () => {
  await plan(table, [{ terrain: " FOREST ", miles: " 12,5 " }, ...Array(99).fill({ terrain: "Hill", miles: "1" })]);
  await party(table, {});
  expect([status().total, (await go(table)).miles]).toEqual([111.5, 24]);
});

test("only the GM plans a route", async () => {
  await expect(settled(table, table.player.api.journey.plan(REDWATER))).rejects.toThrow("Only the GM");
});

async function editRoute(fields, client = table.gm) {
  const dialog = await openDialog(table, client);
  await client.click(dialog, "Route");
  await client.fill(dialog, fields);
  await client.click(dialog, "Save to this journey");
  return dialog;
}

test("after the Undo of a day that the GM moved on from, the party camps on the leg that it is now on", async () => {
  await party(table, {});
  await plan(table, REDWATER);
  await go(table);
  await editRoute({ "route.position": 100 });
  await undo(table);
  await settled(table, table.gm.api.camp.open());
  expect([travelled(table.gm), fieldOf(table.gm.app("CampWindow"), "terrain").value]).toEqual([76, "swamp"]);
});

test("a day reaches no place that the party has been moved back from", async () => {
  await party(table, {});
  await plan(table, REDWATER);
  await editRoute({ "route.position": 130 });
  await go(table, {}, "ask");
  await editRoute({ "route.position": 10 });
  await table.gm.click(table.gm.lastCard(), "Apply");
  expect(text(dayCard(table.player))).not.toContain("Redwater");
});

test("a route that is cut short of the party has been arrived at, and Undo goes back to the day before", async () => {
  const [guide] = await party(table, {});
  await plan(table, [{ terrain: "forest", miles: 100 }]);
  await go(table);
  table.dice(1, 5);
  await go(table, { actors: [{ actor: guide, task: "navigate" }] });
  await editRoute({ "route.legs.0.miles": 30 });
  expect(text(table.player.lastCard())).toContain("The party arrives, after 2 days.");
  expect(text(dayCard(table.player))).toContain("Day 2: 12 mi");
  await undo(table);
  expect([travelled(table.gm), travelled(table.player)]).toEqual([24, 24]);
});

test("a new journey follows its route, though the last day was to be a detour", async () => {
  await party(table, {});
  await plan(table, REDWATER);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { onRoute: false });
  await plan(table, REDWATER);
  expect(fieldOf(dialog, "onRoute").checked).toBe(true);
});
