import { describe, expect, test } from "vitest";
import { bandit, bryn, korga } from "../../support/cast.js";
import { addScene, cellOf, drag, startCombat, step, toggleStatus } from "../../support/map.js";
import { useTable } from "../../support/table.js";
import { addWall, has, hold, place, warnings } from "./stage.js";

const table = useTable();

const spotOf = (token) => [...cellOf(token), token._source.elevation];

async function holding(holderAt, heldAt) {
  await addScene(table);
  const holder = await place(table, korga(), holderAt, { owner: table.player });
  const held = await place(table, bandit(), heldAt);
  await hold(table, holder, held);
  return { holder, held };
}

describe("up and down", () => {
  test.each([
    { from: 5, to: 0, before: 0, after: 0 },
    { from: 30, to: 0, before: 25, after: 0 },
    { from: 30, to: 10, before: 30, after: 10 },
    { from: 0, to: -10, before: 0, after: -10 },
    { from: 5, to: 20, before: 0, after: 15 },
  ])("a holder goes from $from to $to ft: the held, from $before to $after", async ({ from, to, before, after }) => {
    const { holder, held } = await holding([2, 2, from], [1, 2, before]);
    await drag(table.player, holder, [2, 2, to], { action: "fly" });
    expect([spotOf(held), has(held, "grappled")]).toEqual([[1, 2, after], true]);
  });

  test("a holder that lands further on brings the held along the ground", async () => {
    const { holder, held } = await holding([2, 2, 5], [1, 2, 0]);
    await drag(table.player, holder, [6, 2, 0], { action: "fly" });
    expect(spotOf(held)).toEqual([5, 2, 0]);
  });
});

describe("a fall", () => {
  /** As dnd5e 6's `plummet` moves a token. */
  async function fall(token, { skip }) {
    if (table.systemVersion < 6) skip();
    await table.player.get(token).move({ action: "fall", elevation: 0 });
    await table.settle();
  }

  test("leaves a held creature on the ground, and held", async (context) => {
    const { holder, held } = await holding([2, 2, 5], [1, 2, 0]);
    await fall(holder, context);
    expect([spotOf(holder), spotOf(held), has(held, "grappled")]).toEqual([[2, 2, 0], [1, 2, 0], true]);
  });

  test("drags nobody down: a creature in the air has a fall of its own", async (context) => {
    const { holder, held } = await holding([2, 2, 30], [1, 2, 30]);
    await fall(holder, context);
    expect([spotOf(held), has(held, "grappled")]).toEqual([[1, 2, 30], false]);
  });

  test("is not refused to a creature that is held, Restrained and above another", async (context) => {
    await addScene(table);
    const token = await place(table, bryn(), [2, 2, 20], { owner: table.player });
    const [holder, below] = [await place(table, bandit(), [1, 2, 20]), await place(table, korga(), [2, 2])];
    await startCombat(table, [token, holder, below]);
    await hold(table, holder, token);
    await toggleStatus(table.gm, token, "restrained");
    await fall(token, context);
    expect([spotOf(token), warnings(table.player)]).toEqual([[2, 2, 0], []]);
  });
});

describe("a hold at 60 ft", () => {
  const atLength = () => holding([14, 5], [2, 5]);

  test("is towed at that length", async () => {
    const { holder, held } = await atLength();
    await step(table.player, holder, "right", "right");
    expect([cellOf(held), has(held, "grappled")]).toEqual([[4, 5], true]);
  });

  test("goes slack when the holder comes closer, steps aside or climbs", async () => {
    const { holder, held } = await atLength();
    await step(table.player, holder, "left", "down");
    await drag(table.player, holder, [13, 6, 10], { action: "climb" });
    expect([spotOf(held), has(held, "grappled")]).toEqual([[2, 5, 0], true]);
  });

  test("is towed straight, and not by way of where the holder stood", async () => {
    const { holder, held } = await holding([2, 5], [6, 5]);
    const visited = [];
    table.gm.window.Hooks.on("moveToken", (token, { passed }) => {
      if (token === held) visited.push(...passed.waypoints.map(({ x }) => x / 100));
    });
    await drag(table.player, holder, [2, 7], [12, 7]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[8, 7], true]);
    expect(Math.min(...visited)).toBeGreaterThanOrEqual(6);
  });

  test("is pulled as far as the corner that the holder goes round", async () => {
    const { holder, held } = await atLength();
    await addWall(table, 0, 6, 14, 6);
    await drag(table.player, holder, [14, 9]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[14, 5], true]);
  });
});
