import { expect, test } from "vitest";
import { text, useTable } from "../../support/table.js";
import { levelOf, openDialog, settled, turn } from "../travel/helpers.js";
import { dayCard, fieldOf, go, logRows, party, plan, repeat, undo } from "./helpers.js";

const table = useTable({ players: ["Ann"] });

const weatherIn = (dialog) => ["hot", "torrential"].map((name) => fieldOf(dialog, name).checked);

async function desert(chances) {
  const heroes = await party(table, {});
  await settled(table, table.gm.api.travel.setTerrain("desert", chances));
  await plan(table, [{ terrain: "desert", miles: 200 }]);
  return heroes;
}

test("weather is rolled when the day is opened, once, and shown before anything is applied", async () => {
  const [hero] = await desert({ heat: 50, storm: 10 });
  table.dice(50, 10);
  await table.gm.close(await openDialog(table));
  await table.reload(table.gm);
  const dialog = await openDialog(table);
  expect([weatherIn(dialog), levelOf(table.gm.get(hero)), table.server.dice.rolled.length]).toEqual([
    [true, true],
    0,
    2,
  ]);
  expect(text(dialog)).toContain("Hot (d100 50, chance 50%). Torrential (d100 10, chance 10%).");
  table.dice(20, 51, 11);
  await table.gm.click(dialog, "Apply");
  expect(text(dayCard(table.player))).toContain("The weather is hot and torrential.");
  expect(weatherIn(dialog)).toEqual([false, false]);
  await undo(table);
  expect([weatherIn(dialog), table.server.dice.rolled.length]).toEqual([[true, true], 5]);
});

test("the GM overrules it, and a macro gets it unless it says otherwise", async () => {
  await desert({ heat: 100 });
  await go(table, { hot: false });
  expect([text(dayCard(table.gm)).includes("hot"), table.server.dice.rolled]).toEqual([false, []]);
  await go(table);
  expect(text(dayCard(table.gm))).toContain("The weather is hot.");
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { hot: false });
  await table.gm.click(dialog, "Apply");
  expect([text(dayCard(table.gm)).includes("hot"), weatherIn(dialog)]).toEqual([false, [true, false]]);
});

test("Repeat stops before a rolled storm, which is still there when the window opens", async () => {
  await desert({ storm: 10 });
  table.dice(50, 50, 5);
  expect(await repeat(table, 5)).toEqual({ days: 2, stopped: "save" });
  expect(weatherIn(await openDialog(table))).toEqual([false, true]);
});

test("switched off, nothing is rolled, and the players never learn the chances", async () => {
  await desert({ heat: 100, storm: 100 });
  expect(JSON.stringify(table.player.api.travel.terrains())).not.toMatch(/heat|storm/);
  await turn(table, "rolledWeather", false);
  await go(table);
  expect(table.server.dice.rolled).toEqual([]);
});

test.each([
  ["stays open", false],
  ["is opened again", true],
])("a storm and a forced march do not carry over in a window that %s", async (_, reopens) => {
  await party(table, { abilities: { con: 30 } });
  let dialog = await openDialog(table);
  await table.gm.click(dialog, "Add stage");
  const day = { torrential: true, hot: true, "stages.0.hours": 6, "stages.1.hours": 5, "all.food": "Half" };
  await table.gm.fill(dialog, day);
  await table.gm.click(dialog, "Apply");
  const look = async () => {
    if (reopens) await table.gm.close(dialog);
    dialog = await openDialog(table);
    return [
      ...weatherIn(dialog),
      ...["stages.0.hours", "stages.1.hours", "actors.0.food"].map((name) => fieldOf(dialog, name).value),
    ];
  };
  expect(await look()).toEqual([false, false, "6", "2", "0.5"]);
  await undo(table);
  expect(await look()).toEqual([true, true, "6", "5", "0.5"]);
});

test.each([
  ["Apply", false],
  ["Apply", true],
  ["Repeat", true],
])("undoing a new journey's %s gives the tick back (reopened: %s)", async (button, reopens) => {
  await party(table, {});
  await go(table, { terrain: "forest" });
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { newJourney: true, days: 2 });
  await table.gm.click(dialog, button);
  expect(fieldOf(dialog, "newJourney").checked).toBe(false);
  if (reopens) await table.gm.close(dialog);
  await undo(table);
  expect(fieldOf(await openDialog(table), "newJourney").checked).toBe(true);
});

test("the window's weather is that of a Repeat's first day alone, also after a cancelled day", async () => {
  await desert({ heat: 5 });
  table.dice(5);
  const dialog = await openDialog(table);
  await table.gm.click(dialog, "Ask players");
  await table.gm.click(dialog, "Cancel the day");
  table.dice(...Array(20).fill(50));
  await table.gm.fill(dialog, { days: 3 });
  await table.gm.click(dialog, "Repeat");
  expect(logRows(table.gm).map((row) => row.includes("hot"))).toEqual([true, false, false]);
});

test("a storm can be waited out", async () => {
  await desert({ storm: 10 });
  table.dice(10, 11);
  const dialog = await openDialog(table);
  expect(weatherIn(dialog)).toEqual([false, true]);
  await table.gm.click(dialog, "Downtime");
  expect(weatherIn(dialog)).toEqual([false, false]);
});
