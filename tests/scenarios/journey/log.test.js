import { expect, test } from "vitest";
import { addActor, bandit } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { openDialog, settled, turn } from "../travel/helpers.js";
import { dayCard, go, logPages, logRows, party, plan, REDWATER, repeat, undo } from "./helpers.js";

const table = useTable({ players: ["Ann"] });

const edit = (page, change) => settled(table, page.update({ "text.content": change(page.text.content) }));
const names = () => table.gm.game.journal.map(({ name }) => name);

test("a row a day tells the place, the weather, the miles, the supplies and what befell whom", async () => {
  const { gm, player } = table;
  await turn(table, "trackSupplies", true);
  await party(table, { name: "Ash" });
  await plan(table, [
    { terrain: "forest", miles: 12, place: "Mill", chance: 100 },
    { terrain: "hill", miles: 99 },
  ]);
  table.dice(1, 1, 1, 1, 2);
  await go(table, { hours: 9, hot: true, waterSource: true, night: "poor" });
  expect(logRows(player)).toEqual([
    "1 Forest → Mill → Hill hot 27 mi today 27 mi of 111 mi nothing Ash: Forced march, hour 9: 2 against DC 11, 1 level. " +
      "Hungry for 1 day. After 3, each further day is a level of exhaustion. Exhaustion 0 → 1.",
  ]);
  expect([logPages(player).length, logPages(gm).length]).toEqual([1, 2]);
  expect(logRows(gm)[0]).toContain("an encounter");
  await gm.click(await openDialog(table), "Log");
  expect(text(gm.app("JournalEntrySheet"))).toContain("Forest → Mill → Hill");
});

test("the players' page has no blind roll, and nothing from an NPC's sheet", async () => {
  const [hero] = await party(table, { name: "Ash" });
  const npc = await addActor(table, bandit({ name: "Secret Prince" }));
  await settled(table, npc.update({ "prototypeToken.name": "Stranger" }));
  await go(table, {
    actors: [
      { actor: hero, task: "navigate" },
      { actor: npc, food: 0 },
    ],
    terrain: "forest",
  });
  expect(logRows(table.gm)[0]).toMatch(/against DC 15.*Stranger: Hungry/);
  expect(logRows(table.player)[0]).not.toMatch(/DC|Prince|hungry/);
});

test("Undo removes the row, and the log with its last one; each journey has its own", async () => {
  await party(table, {});
  await plan(table, REDWATER);
  await go(table);
  await repeat(table, 3);
  expect(logRows(table.player).map((row) => row[0])).toEqual(["1", "2", "3", "4"]);
  await go(table, { terrain: "hill", newJourney: true });
  expect(names()).toEqual(["Journey log: To Redwater", "Journey log"]);
  for (const left of [4, 1, 0]) {
    await undo(table);
    expect([logRows(table.player).length, logRows(table.gm).length]).toEqual([left, left]);
  }
  expect(names()).toEqual([]);
});

test("what the GM writes in the log stays, also in a row that is undone", async () => {
  await party(table, {});
  await go(table, { terrain: "forest" });
  const [players] = logPages(table.gm);
  // As an editor saves it: with markup and spacing of its own.
  await edit(players, (html) => `<p>Our tale.</p>${html.replaceAll("<td>", '\n<td colspan="1"> ')}`);
  await go(table, { terrain: "hill" });
  await edit(players, (html) => html.replace("Hill", "Hill of the Hag"));
  await undo(table);
  expect([logRows(table.player).length, logRows(table.gm).length]).toEqual([2, 1]);
  expect(text(dayCard(table.gm))).toContain("has been edited");
  await undo(table);
  expect(logRows(table.player)).toEqual([expect.stringContaining("Hill of the Hag")]);
  expect(players.text.content).toContain("Our tale.");
});

test("a log, a page or a table that is deleted comes back with the next day", async () => {
  await party(table, {});
  await go(table, { terrain: "forest" });
  await settled(table, table.gm.game.journal.contents[0].delete());
  await go(table, { terrain: "forest" });
  const [players, gms] = logPages(table.gm);
  await edit(players, () => "<p>Notes</p>");
  await settled(table, gms.delete());
  await go(table, { terrain: "forest" });
  expect([logRows(table.player), logRows(table.gm)].map((rows) => rows.map((row) => row[0]))).toEqual([["3"], ["3"]]);
  expect(logPages(table.player)).toHaveLength(1);
});

test("a place's name stays text, and becomes no roll or link", async () => {
  await party(table, {});
  const place = "<img src=x> [[/r 1d6]] @UUID[Actor.x]";
  await plan(table, { name: place, legs: [{ terrain: "forest", miles: 5, place }] });
  await go(table);
  const [
    {
      text: { content },
    },
  ] = logPages(table.player);
  expect(content).not.toMatch(/<img|\[\[|@UUID\[/);
  expect(logRows(table.player)[0].replaceAll("\u2060", "")).toContain(place);
});

test("downtime has a row, and with the switch off there is no log", async () => {
  await party(table, {});
  await go(table, { terrain: "forest" });
  await settled(table, table.gm.api.travel.downtime(3));
  expect(logRows(table.player).at(-1)).toBe("Downtime: 3 days");
  await turn(table, "journeyLog", false);
  await go(table, { terrain: "forest", newJourney: true });
  expect([names().length, logRows(table.gm).length]).toEqual([1, 2]);
});

test("a log that the GM has renamed outlasts its last row", async () => {
  await party(table, {});
  await go(table, { terrain: "forest" });
  await settled(table, table.gm.game.journal.contents[0].update({ name: "Our saga" }));
  await undo(table);
  expect([names(), logRows(table.gm)]).toEqual([["Our saga"], []]);
});
