import { expect, test } from "vitest";
import { buttons, text, useTable } from "../../support/table.js";
import { openDialog, settled, turn } from "../travel/helpers.js";
import {
  dayCard,
  go,
  logPages,
  logRows,
  morningCard,
  party,
  plan,
  REDWATER,
  repeat,
  travelled,
  undo,
} from "./helpers.js";

const table = useTable({ players: ["Ann"] });

async function setOut(route = REDWATER, count = 1) {
  const guides = await party(table, ...["Guide", "Scout"].slice(0, count).map((name) => ({ name })));
  await plan(table, route);
  return { actors: guides.map((actor) => ({ actor, task: "navigate" })) };
}

test("a failed navigation loses 1d6 tenths of the stage, and the players believe that they made it all", async () => {
  const [{ gm, player }, day] = [table, await setOut()];
  table.dice(14, 3);
  expect(await go(table, day)).toMatchObject({ miles: 17, lost: 7 });
  table.dice(15);
  await go(table, day);
  expect([travelled(gm), travelled(player)]).toEqual([41, 48]);
  expect(text(dayCard(gm))).toMatch(/Day 2: 24 mi 41 mi of 138 mi.*The players believe they have made 48 mi of 138/);
  const seen = [...player.chat().map((card) => card.innerHTML), ...logPages(player).map((page) => page.text.content)];
  expect(seen.join()).not.toMatch(/\b(17|41|7) mi|Guide|believe|vain|lost/);
  expect(logRows(player)).toEqual([
    expect.stringContaining("24 mi today 24 mi of 138"),
    expect.stringContaining("48 mi of 138"),
  ]);
  expect(logRows(gm)[0]).toMatch(/17 mi of 138 mi 7 mi lost.*Guide loses the way/);
  expect(player.api.journey.forecast().days).toBe(5);
});

test("once the GM tells them, the players are shown the truth, and that outlasts the Undo of a later day", async () => {
  const [{ gm, player }, day] = [table, await setOut()];
  table.dice(1, 5, 1, 5);
  await repeat(table, 2, day);
  expect(text(dayCard(player))).toContain("Days 1 to 2: 48 mi");
  const dialog = await openDialog(table);
  await gm.click(dialog, "Tell them");
  expect([travelled(player), buttons(dialog).includes("Tell them")]).toEqual([24, false]);
  expect(text(player.lastCard())).toContain("24 mi short of where it thought it was. It has made 24 mi of 138 mi");
  expect(text(dayCard(player))).toContain("Days 1 to 2: 24 mi");
  expect(logRows(player).at(-1)).toContain("off course");
  await undo(table);
  expect([travelled(gm), travelled(player), logRows(gm)]).toEqual([0, 0, []]);
});

test("a party that is lost crosses later, believes no more than the whole way, and learns on arrival", async () => {
  const day = await setOut([{ terrain: "forest", miles: 20 }]);
  table.dice(1, 5);
  await go(table, day);
  expect(table.player.api.journey.status()).toEqual({ travelled: 20, total: 20, arrived: false });
  table.dice(1, 5);
  expect(await go(table, day)).toMatchObject({ miles: 8, lost: 8, hours: expect.closeTo(16 / 3), arrived: true });
  expect(table.player.chat().map(text)).toEqual([
    expect.stringContaining("Day 1: 12 mi"),
    expect.stringContaining("Day 2: 8 mi"),
  ]);
});

test("a leg that a lost party never reaches has no check and no encounter", async () => {
  const day = await setOut([
    { terrain: "forest", miles: 20 },
    { terrain: "swamp", miles: 20, chance: 100 },
  ]);
  table.dice(1, 6);
  expect(await go(table, day)).toMatchObject({ miles: 10, encounter: false });
  expect(table.server.dice.rolled).toHaveLength(2);
});

test("nor does it when the player rolls the navigation later", async () => {
  const day = await setOut([
    { terrain: "forest", miles: 20 },
    { terrain: "swamp", miles: 20, chance: 100 },
  ]);
  await go(table, day, "ask");
  expect(text(morningCard(table.gm))).toContain("Swamp: an encounter");
  const offered = buttons(morningCard(table.player)).filter((label) => label.includes(":"));
  table.dice(1, 6);
  await table.player.click(morningCard(table.player), "Guide: Roll to navigate in Forest");
  await table.player.click(table.player.app(), "Normal");
  // The button for the swamp stays, or its going would tell them.
  expect(buttons(morningCard(table.player)).filter((label) => label.includes(":"))).toEqual(offered.slice(1));
  expect(text(morningCard(table.player))).not.toMatch(/against DC|vain/);
  await table.gm.click(morningCard(table.gm), "Apply");
  expect(text(dayCard(table.gm))).not.toContain("Swamp");
});

test("a road needs no check, one good navigator is enough, and the rule has a switch", async () => {
  const day = await setOut(
    [
      { terrain: "forest", miles: 24, road: true },
      { terrain: "forest", miles: 100 },
    ],
    2,
  );
  await go(table, day);
  expect(table.server.dice.rolled).toEqual([]);
  table.dice(1, 15);
  expect((await go(table, day)).miles).toBe(24);
  await turn(table, "gettingLost", false);
  table.dice(1, 1);
  expect((await go(table, day)).miles).toBe(24);
  expect(table.server.dice.rolled).toHaveLength(4);
});

test("the same holds with no route, and under a table's own figures", async () => {
  const [guide] = await party(table, {});
  await settled(table, table.gm.api.figures.set({ lostDie: 4, lostShare: 0.125 }));
  table.dice(1, 4);
  await go(table, { actors: [{ actor: guide, task: "navigate" }], terrain: "forest" });
  expect([travelled(table.gm), travelled(table.player)]).toEqual([12, 24]);
});

test("Repeat does not roll the forced march that getting lost brings on", async () => {
  const day = await setOut([{ terrain: "forest", miles: 20 }]);
  table.dice(1, 5);
  expect(await repeat(table, 3, { ...day, hours: 10 })).toEqual({ days: 0, stopped: "save" });
  expect(buttons(morningCard(table.player))).toContain("Roll");
});

test("Roll for all leaves nothing on the card that would tell a lost party", async () => {
  const { gm, player } = table;
  const { actors } = await setOut(
    [
      { terrain: "forest", miles: 20 },
      { terrain: "swamp", miles: 20 },
    ],
    2,
  );
  await go(table, { actors: [actors[0], { ...actors[1], task: "search" }] }, "ask");
  table.dice(1, 10, 20, 19, 6);
  await gm.click(morningCard(gm), "Roll for all");
  expect(buttons(morningCard(player)).join()).not.toContain("Swamp");
  expect(text(morningCard(player))).toMatch(/Forest: Scout's search.*Swamp: Scout's search.*Waiting for the GM/);
  await gm.click(morningCard(gm), "Apply");
  expect([travelled(gm), text(dayCard(player)).includes("Swamp")]).toEqual([10, false]);
});

test("telling the truth about one journey tells nothing of the one before", async () => {
  const day = await setOut();
  table.dice(1, 5, 1, 5);
  await go(table, day);
  await plan(table, REDWATER);
  await go(table, day);
  await settled(table, table.gm.api.journey.tell());
  for (let step = 0; step < 2; step++) await undo(table);
  expect([travelled(table.player), text(table.player.chat()[0])]).toEqual([
    24,
    expect.stringContaining("Day 1: 24 mi"),
  ]);
});
