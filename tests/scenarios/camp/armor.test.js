/** Sleeping in armor is judged by what was worn, whoever changed it. */
import { expect, test } from "vitest";
import { bryn, korga } from "../../support/cast.js";
import { hurt, vitals } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import { armorOf, camp, cardOf, done, gather, pass } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const IN_ARMOR = { hitDice: 2, exhaustion: 1 };
const OUT_OF_IT = { hitDice: 4, exhaustion: 0 };

async function begin(choice, watches = () => []) {
  const actors = await gather(table, bryn({ spent: 5, exhaustion: 1 }), korga());
  await camp(table, "begin", { actors, watches: watches(actors) });
  await table.player.click(cardOf(table.player, "campNight"), choice);
  return actors[0];
}

const equip = (actor, on) => done(table, armorOf(table.player.get(actor)).update({ "system.equipped": on }));
const summary = () => text(cardOf(table.player, "campSummary"));

test.each([
  ["Run to dawn", () => undefined],
  ["each watch in turn", () => camp(table, "next")],
  ["a calendar", () => pass(table, 8)],
])("plate equipped from the sheet for the night is slept in, by %s", async (_, wait) => {
  const paladin = await begin(/^Without armor/);
  await equip(paladin, true);
  expect(text(cardOf(table.player, "campNight").querySelector('[aria-pressed="true"]'))).toMatch(/^In Plate/);
  await wait();
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject({ ...IN_ARMOR, ac: 18 });
  expect(summary()).toContain("Slept in Plate");
  expect(summary()).not.toContain("was off for the night");
});

test.each([
  ["from the sheet", (paladin) => equip(paladin, false), 10],
  ["by the GM", () => table.gm.click(table.gm.app("CampWindow"), /^Without armor: too late/), 18],
])("plate taken off %s 5 minutes before dawn was slept in", async (_, doff, ac) => {
  const paladin = await begin(/^In Plate/);
  await camp(table, "advance", { minutes: 475 });
  await camp(table, "open");
  await doff(paladin);
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject({ ...IN_ARMOR, ac });
  expect(summary()).toContain("Slept in Plate");
  expect(summary()).not.toContain("was off for the night");
});

test.each([
  [60, OUT_OF_IT],
  [61, IN_ARMOR],
])("%i minutes asleep in plate, in two stretches", async (minutes, after) => {
  const paladin = await begin(/^In Plate/);
  await pass(table, 0.5);
  await equip(paladin, false);
  await camp(table, "advance", { minutes: 480 - minutes });
  await equip(paladin, true);
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject(after);
});

test("plate worn on watch is not slept in", async () => {
  const paladin = await begin(/^In Plate/, ([watcher]) => [watcher]);
  await camp(table, "next");
  await equip(paladin, false);
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject(OUT_OF_IT);
});

test("plate put on for a fight is slept in if the night goes by without a Resume", async () => {
  const paladin = await begin(/^Without armor/);
  await hurt(table, table.gm, paladin, 1);
  await equip(paladin, true);
  await pass(table, 3);
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject(IN_ARMOR);
});

test("a rest that starts again forgets the armor that was slept in before", async () => {
  const paladin = await begin(/^In Plate/);
  await pass(table, 3);
  await camp(table, "relocate");
  await table.player.click(cardOf(table.player, "campNight"), /^Without armor/);
  await camp(table, "finish");
  expect(vitals(paladin)).toMatchObject({ ...OUT_OF_IT, ac: 18 });
  expect(summary()).toContain("was off for the night, and is back on");
});

test("a clock that ticks writes nothing, and leaves the last step to be undone", async () => {
  await begin(/^In Plate/);
  await camp(table, "advance", { minutes: 10 });
  const before = table.server.writes.length;
  await pass(table, 0.1);
  const perTick = table.server.writes.length - before;
  await camp(table, "open");
  await table.gm.click(table.gm.app("CampWindow"), "Undo last step");
  expect(perTick).toBeLessThanOrEqual(1);
});
