/** Arrow keys and drags for creatures that are wider than a cell, among the practice table's own walls. */
import { beforeEach, describe, expect, test } from "vitest";
import { bryn, goblin, monster, ogre, sylvi } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { useTable } from "../../support/table.js";
import { addWall, has, place, warnings } from "./stage.js";

const { cellOf, drag, preview, step } = map;
const table = useTable({ players: [] });

const NO_ROOM = "Ogre has no room to go that way.";
const line = (corners) => corners.split(" ").map((corner) => corner.split(",").map(Number));
/** The hall with its spur, the corridor and the den. */
const DUNGEON = ["9,8 1,8 1,1 9,1 9,5 15,5 15,1 19,1 19,8 15,8 15,6 9,6 9,8", "5,1 5,4"].map(line);
/** A room, a corridor of this width that turns a corner, and another room. */
const bent = (width) =>
  [`6,2 6,0 0,0 0,6 6,6 6,${2 + width} 9,${2 + width} 9,8 7,8 7,13 13,13 13,8 ${9 + width},8 ${9 + width},2 6,2`].map(
    line,
  );

beforeEach(() => map.addScene(table));

describe("at the corridor's mouths", () => {
  beforeEach(() => map.addWalls(table, ...DUNGEON));

  test("Left takes the ogre out onto the free squares, beside the heroes", async () => {
    await place(table, bryn(), [7, 6]);
    await place(table, sylvi(), [6, 5]);
    const brute = await place(table, ogre(), [9, 4.5]);
    await step(table.gm, brute, "left", "left");
    expect([cellOf(brute), has(brute, "squeezing"), warnings(table.gm)]).toEqual([[7, 4], false, []]);
    await step(table.gm, brute, "left");
    expect([cellOf(brute), warnings(table.gm)]).toEqual([[7, 4], [NO_ROOM]]);
  });

  test("it comes out beside an ally rather than on top of one", async () => {
    await place(table, goblin(), [7, 6]);
    const brute = await place(table, ogre(), [8, 4.5]);
    await step(table.gm, brute, "left");
    expect(cellOf(brute)).toEqual([7, 4]);
  });

  test.each([
    [8, "down", 7, 5],
    [8, "up", 7, 4],
    [14, "down", 15, 5],
    [14, "up", 15, 4],
  ])("from column %i, %s takes it into the room", async (column, key, ...end) => {
    const brute = await place(table, ogre(), [column, 4.5]);
    await step(table.gm, brute, key);
    expect([cellOf(brute), warnings(table.gm)]).toEqual([end, []]);
  });

  test("a key that is held against a wall says so once, and unconstrained movement is let be", async () => {
    const brute = await place(table, ogre(), [15, 2]);
    await step(table.gm, brute, "left", "left", "left");
    expect([cellOf(brute), warnings(table.gm)]).toEqual([[15, 2], [NO_ROOM]]);
    await map.useTool(table.gm, "unconstrainedMovement");
    await step(table.gm, brute, "left").finally(() => map.useTool(table.gm, "unconstrainedMovement"));
    expect(cellOf(brute)).toEqual([14, 2]);
  });
});

test("a one-way wall lets the keys through one way", async () => {
  await addWall(table, 5, 0, 5, 12, { dir: 1 });
  const brute = await place(table, ogre(), [3, 4]);
  await step(table.gm, brute, "right", "right");
  expect(cellOf(brute)).toEqual([5, 4]);
  await step(table.gm, brute, "left");
  expect([cellOf(brute), warnings(table.gm)]).toEqual([[5, 4], [NO_ROOM]]);
});

test("on hexes too, a key that leads nowhere says so", async () => {
  const scene = await map.addScene(table, { grid: "hex" });
  await map.view(table.gm, scene);
  const brute = await place(table, ogre(), [4, 4], { scene });
  await place(table, bryn(), [6, 4], { scene });
  await step(table.gm, brute, "right");
  expect([cellOf(brute), warnings(table.gm)]).toEqual([[4, 4], [NO_ROOM]]);
});

describe("every key, from every place that the keys can reach", () => {
  const KEYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

  /** Whether a wall, which runs along the grid, passes through the inside of a box of cells. */
  const isCut = (lines, [left, top], [right, bottom]) =>
    lines.some((corners) =>
      corners.slice(1).some(([x1, y1], index) => {
        const [x0, y0] = corners[index];
        const overlaps = (a, b, low, high) => Math.max(a, b) > low && Math.min(a, b) < high;
        return overlaps(x0, x1, left, right) && overlaps(y0, y1, top, bottom);
      }),
    );

  test.each([
    ["Large, on the practice table", "lg", DUNGEON, [6, 5], [17, 1]],
    ["Huge, on the practice table", "huge", DUNGEON, [5, 5], [16, 1]],
    ["Large, round a 5 ft corner", "lg", bent(1), [1, 1], [11, 11]],
    ["Large, round a 10 ft corner", "lg", bent(2), [1, 1], [11, 11]],
    ["Huge, round a 10 ft corner", "huge", bent(2), [1, 1], [10, 10]],
  ])("%s", { timeout: 120_000 }, async (_, size, lines, start, farCorner) => {
    await map.addWalls(table, ...lines);
    const token = await place(table, monster({ size }), start);
    const { width, object } = token;
    const isInWall = ([x, y]) => isCut(lines, [x, y], [x + width, y + width]);
    const plan = table.gm.api.rules.floorPlan({
      walls: token.parent.walls.map((wall) => wall.toObject()),
      grid: { type: 1, size: 100, distance: 5, units: "ft" },
    });
    const isNarrow = ([x, y]) => plan.fit({ x: (x + width / 2) * 100, y: (y + width / 2) * 100, size }) !== "free";
    const { shown } = table.gm.window.ui.notifications;

    // Asking where a key leads is far quicker than moving, so only each newly found place is really stepped onto.
    const ways = new Map([[String(start), []]]);
    async function explore(from) {
      for (const key of KEYS) {
        const told = shown.length;
        const { x, y } = object._getShiftedPosition(...key, 0);
        const to = [x / 100, y / 100];
        const story = `${from} + ${key} -> ${to}`;
        const straight = from.map((each, axis) => each + key[axis]);
        const stuck = String(to) === String(from);
        expect(shown.slice(told).length, story).toBe(Number(stuck));
        const swept = [Math.min, (...each) => Math.max(...each) + width].map((pick) =>
          from.map((each, axis) => pick(each, straight[axis])),
        );
        if (from.every(Number.isInteger) && !isCut(lines, ...swept)) expect(to, story).toEqual(straight);
        if (stuck) continue;
        expect(
          key.every((sign, axis) => !sign || Math.sign(to[axis] - from[axis]) === sign),
          story,
        ).toBe(true);
        // A Huge creature has to overlap the walls for a step before and after a gap, but never walks into one.
        const ahead = to.map((each, axis) => each + width / 2 + (key[axis] * width) / 2);
        const centre = to.map((each) => each + width / 2);
        const box = [Math.min, Math.max].map((pick) => centre.map((each, axis) => pick(each, ahead[axis])));
        const isPassing = size === "huge" && (key.every(Boolean) || !isCut(lines, ...box));
        if (isInWall(to)) expect(isNarrow(to) || isPassing, story).toBe(true);
        ways.get(String(from)).push(String(to));
        if (ways.has(String(to))) continue;
        ways.set(String(to), []);
        await table.gm.window.canvas._gestures.stepTokens(...key);
        expect(cellOf(token), story).toEqual(to);
        await explore(to);
        await token.move({ x: from[0] * 100, y: from[1] * 100, action: "displace" }, { animate: false });
      }
    }
    await map.select(table.gm, token);
    await explore(start);

    expect([...ways.keys()]).toContain(String(farCorner));
    const leadsHome = new Set([String(start)]);
    for (const known of leadsHome) for (const [from, tos] of ways) if (tos.includes(known)) leadsHome.add(from);
    expect([...ways.keys()].filter((each) => !leadsHome.has(each))).toEqual([]);
  });
});

describe("a steered drag reaches every waypoint of its ruler", () => {
  beforeEach(() => map.addWalls(table, ...DUNGEON));

  test.each([3.8, 4, 4.4, 4.6, 5, 5.2])("with the pointer on row %s of the corridor", async (row) => {
    const brute = await place(table, ogre(), [16, 4]);
    expect(preview(table.gm, brute, [11, row])).toMatchObject({ distance: 25, blocked: false });
    await drag(table.gm, brute, [11, row]);
    expect(cellOf(brute)).toEqual([11, 4.5]);
  });

  test("round a corner, with a waypoint in the corridor", async () => {
    const brute = await place(table, ogre(), [16, 1]);
    const way = [
      [16, 4],
      [12, 4.3],
      [10, 4.7],
    ];
    expect(preview(table.gm, brute, ...way)).toMatchObject({ distance: 45, blocked: false });
    await drag(table.gm, brute, ...way);
    expect(cellOf(brute)).toEqual([10, 4.5]);
  });

  test("but not one behind a wall, and Shift still places it exactly", async () => {
    const brute = await place(table, ogre(), [16, 1]);
    expect(preview(table.gm, brute, [11, 4.3]).blocked).toBe(true);
    await drag(table.gm, brute, [16, 4.5], [12, 4.3], { snap: false });
    expect(cellOf(brute)).toEqual([12, 4.3]);
  });
});
