import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SIZE } from "../creature";
import { FloorPlan, type WallData } from "./floor-plan";
import { wallStopsPush } from "./push";
import { steer } from "./steer";

const at = (x, y) => ({ x: x * 100, y: y * 100 });
/** Walls through the points, in cells. */
const line = (...numbers): WallData[] =>
  Array.from({ length: numbers.length / 2 - 1 }, (_, index) => ({
    c: numbers.slice(index * 2, index * 2 + 4).map((cells) => cells * 100),
  }));
const planOf = (...walls) => new FloorPlan(walls.flat(), 100);
const door = (from, to, ds) => ({ c: [1000, from * 100, 1000, to * 100], door: 1, ds });

/** A room up to x = 10, and a corridor east from it between y = 5 and y = 5 + width. */
const corridor = (width = 1) => planOf(line(10, 0, 10, 5, 30, 5), line(10, 12, 10, 5 + width, 30, 5 + width));
/** A thin wall along x = 10, with a gap. */
const doorway = (from, to, ...more) => planOf(line(10, 0, 10, from), line(10, to, 10, 12), more);

describe("standing", () => {
  test.each([
    [1, "medium", "free"],
    [1, "large", "squeezing"],
    [1.37, "large", "squeezing"],
    [1.87, "large", "free"],
    [0.5, "large", "blocked"],
    [1, "huge", "blocked"],
    [2, "huge", "squeezing"],
    [3, "huge", "free"],
    [3, "gargantuan", "squeezing"],
    [4, "gargantuan", "free"],
  ])("in a corridor %s squares wide, a %s creature is %s", (width, size, fit) => {
    expect(corridor(width).fit(at(20, 5 + width / 2), SIZE[size])).toBe(fit);
  });

  test("beside one wall, in a corner or beside a pillar, there is room", () => {
    const room = planOf(line(0, 20, 0, 0, 20, 0), line(9.4, 9.5, 9.6, 9.5), line(9.5, 9.4, 9.5, 9.6));
    for (const place of [at(1, 1), at(0.5, 0.5), at(0.05, 8), at(0.1, 0.1), at(10, 10), at(9.5, 10.5)]) {
      expect(room.fit(place, SIZE.large)).toBe("free");
    }
    expect(room.fit(at(0.5, 0.5), SIZE.huge)).toBe("free");
  });

  test("a centre on a wall is on the side that it came from, or else on the narrow side", () => {
    const plan = corridor();
    expect(plan.fit(plan.standing(at(20, 5), at(15, 5.5)), SIZE.large)).toBe("squeezing");
    expect(plan.fit(plan.standing(at(20, 5), at(15, 3)), SIZE.large)).toBe("free");
    expect(plan.fit(at(20, 5), SIZE.large)).toBe("squeezing");
  });

  test("walls of no length, and walls that let movement through, take no room", () => {
    const open = line(0, 5, 30, 5).map((wall) => ({ ...wall, move: 0 }));
    expect(planOf(open, line(0, 6, 30, 6), line(20, 4.9, 20, 4.9)).fit(at(20, 5.5), SIZE.large)).toBe("free");
    expect(planOf().fit(at(1, 1), SIZE.gargantuan)).toBe("free");
  });

  test("a corridor is as narrow at any angle and in any place", () => {
    const angle = fc.double({ min: 0, max: 2 * Math.PI, noNaN: true });
    const share = fc.double({ min: 0.05, max: 0.95, noNaN: true });
    const turned = fc.property(angle, share, fc.constantFrom(1, 2), (angle, share, width) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const place = (along, across) => [50 + along * cos - across * sin, 50 + along * sin + across * cos];
      const plan = planOf([0, width].flatMap((across) => line(...place(-9, across), ...place(9, across))));
      expect(plan.fit(at(...place(0, width * share)), SIZE.large)).toBe(width === 1 ? "squeezing" : "free");
    });
    fc.assert(turned, { seed: 3, numRuns: 300 });
  });

  test("the index changes no answer", () => {
    const wall = fc.array(fc.integer({ min: 0, max: 1200 }), { minLength: 4, maxLength: 4 }).map((c) => ({ c }));
    const coordinate = fc.integer({ min: 0, max: 1200 });
    const size = fc.constantFrom(SIZE.large, SIZE.huge, SIZE.gargantuan);
    const same = fc.property(fc.array(wall, { maxLength: 14 }), coordinate, coordinate, size, (walls, x, y, size) => {
      const scanning = new FloorPlan(walls, 100, (all) => () => all);
      expect(new FloorPlan(walls, 100).fit({ x, y }, size)).toBe(scanning.fit({ x, y }, size));
    });
    fc.assert(same, { seed: 5, numRuns: 500 });
  });
});

describe("doorways", () => {
  test.each([
    [1, "large", "squeezing"],
    [2, "large", "free"],
    [2, "huge", "squeezing"],
    [1, "huge", "blocked"],
    [0.5, "large", "blocked"],
  ])("a gap %s squares wide is found on the way: %s is %s", (width, size, fit) => {
    const [plan, y] = [doorway(5, 5 + width), 5 + width / 2];
    expect(plan.fit(at(7, y), SIZE[size])).toBe("free");
    expect(plan.fitThrough(at(7, y), at(13, y), SIZE[size])).toBe(fit);
    expect(plan.fit(at(10, y), SIZE[size])).toBe(fit);
  });

  test("an open door is at least one square wide", () => {
    const plan = doorway(5.25, 5.75, door(5.25, 5.75, 1));
    expect(plan.fit(at(10, 5.5), SIZE.large)).toBe("squeezing");
    expect(plan.fitThrough(at(7, 5.5), at(13, 5.5), SIZE.large)).toBe("squeezing");
    expect(plan.fitThrough(at(7, 5.5), at(13, 5.5), SIZE.huge)).toBe("blocked");
  });

  test("walking past a doorway is free", () => {
    expect(doorway(5, 6).fitThrough(at(9, 1), at(9, 11), SIZE.large)).toBe("free");
  });
});

describe("walls in the way", () => {
  test("a closed or locked door blocks, and an open one does not", () => {
    const blocks = (ds) => doorway(5, 6, door(5, 6, ds)).blocks(at(9, 5.5), at(11, 5.5));
    expect([0, 1, 2].map(blocks)).toEqual([true, false, true]);
  });

  test("a one-way wall blocks from its own side", () => {
    // Drawn southwards, its left is the east.
    const plan = planOf({ c: [1000, 0, 1000, 1200], dir: 1 });
    expect([plan.blocks(at(11, 5), at(9, 5)), plan.blocks(at(9, 5), at(11, 5))]).toEqual([true, false]);
  });

  test("a line may brush a corner, but not slip through the joint of two walls", () => {
    expect(planOf(line(10, 0, 10, 5)).separates(at(9.5, 4.5), at(10.5, 5.5))).toBe(false);
    expect(planOf(line(10, 0, 10, 5, 10, 9)).separates(at(9.5, 4.5), at(10.5, 5.5))).toBe(true);
  });

  test("a point a pixel from a wall is still on its own side", () => {
    expect(planOf(line(0, 5, 20, 5)).separates(at(8, 5.01), at(9, 4.9))).toBe(true);
  });

  test("a push needs room for the whole body, and a squeezing one slides along its corridor", () => {
    const plan = corridor();
    expect(wallStopsPush(plan, at(8.5, 2.5), at(9.5, 2.5), 100)).toBe(false);
    expect(wallStopsPush(plan, at(8.5, 2.5), at(9.5, 2.5), 300)).toBe(true);
    expect(wallStopsPush(plan, at(9, 5.5), at(10, 5.5), 200)).toBe(true);
    expect(wallStopsPush(plan, at(15, 5.5), at(16, 5.5), 200)).toBe(false);
  });
});

describe("steering", () => {
  const route = (plan, from, to, more = {}) => steer(plan, { from, to, size: SIZE.large, ...more });

  test("from either wall of a corridor, a Large creature goes to its middle", () => {
    for (const y of [5, 6]) expect(route(corridor(), at(12, 5.5), at(16, y))).toEqual([at(16, 5.5)]);
  });

  test("it steps aside to get into a corridor, and out of one", () => {
    expect(route(corridor(), at(9, 5), at(25, 5))).toEqual([at(10, 5.5), at(25, 5.5)]);
    const out = route(corridor(), at(28, 5.5), at(9, 5));
    expect(out.at(-1)).toEqual(at(9, 5));
    expect(corridor().blocks(at(28, 5.5), out[0])).toBe(false);
  });

  test("it threads a doorway and is back on the grid beyond", () => {
    const plan = doorway(5, 6);
    const points = [at(7, 5), ...route(plan, at(7, 5), at(13, 5))];
    expect(points.at(-1)).toEqual(at(13, 5));
    expect(points.slice(1).some((to, index) => plan.blocks(points[index], to))).toBe(false);
  });

  test("through a doorway to a spot on a room's wall, it stops beside that wall", () => {
    const plan = doorway(5, 6, ...line(10, 5, 20, 5));
    expect(route(plan, at(7, 5), at(14, 5)).at(-1)).toEqual(at(14, 5.5));
  });

  test("open floor, a plain wall and a closed door are left to Foundry", () => {
    expect(route(corridor(), at(2, 2), at(8, 8))).toBeNull();
    expect(route(corridor(), at(8, 2), at(10, 2))).toBeNull();
    expect(route(doorway(5, 6, door(5, 6, 0)), at(7, 5), at(13, 5))).toBeNull();
  });

  test("only unconstrained movement drops it into a corridor through a wall", () => {
    expect(route(corridor(), at(4, 1), at(20, 5))).toBeNull();
    expect(route(corridor(), at(4, 1), at(20, 5), { ignoreWalls: true })).toEqual([at(20, 5.5)]);
  });
});
