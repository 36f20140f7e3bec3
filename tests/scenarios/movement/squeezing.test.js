import { describe, expect, test } from "vitest";
import { addActor, bandit, bryn, hero, monster, ogre, pip, vehicle } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { expectErrors, useTable } from "../../support/table.js";
import { addCorridor, addWall, FORCED, has, place, warnings } from "./stage.js";

const { addScene, cellOf, drag, preview, step } = map;
const table = useTable({ players: ["Ann"] });

const squeezes = (token) => has(token, "squeezing");
const narrowSpace = (size) => ({ type: "grit-and-grapple.narrowSpace", system: { size } });

/** An ogre at the mouth of the corridor. */
async function atTheMouth(options) {
  await addScene(table, options);
  await addCorridor(table);
  return place(table, ogre(), [8, 4]);
}

describe("walls", () => {
  test.each([4, 5])("dragged to row %s, an ogre goes down the middle of the corridor and back", async (row) => {
    const brute = await atTheMouth();
    expect(preview(table.gm, brute, [12, row])).toMatchObject({ distance: 20, cost: 40 });
    await drag(table.gm, brute, [12, row]);
    expect([cellOf(brute), squeezes(brute)]).toEqual([[12, 4.5], true]);
    await drag(table.gm, brute, [5, 4]);
    expect([cellOf(brute), squeezes(brute)]).toEqual([[5, 4], false]);
  });

  test("the keys take it down the corridor and round a bend", async () => {
    await addScene(table);
    await map.addWalls(
      table,
      [
        [10, 0],
        [10, 5],
        [14, 5],
        [14, 12],
      ],
      [
        [10, 12],
        [10, 6],
        [13, 6],
        [13, 12],
      ],
    );
    const brute = await place(table, ogre(), [8, 4]);
    await step(table.gm, brute, "right", "right", "right", "right", "down", "down");
    const [column, row] = cellOf(brute);
    expect([column, squeezes(brute)]).toEqual([12.5, true]);
    expect(row).toBeGreaterThanOrEqual(6);
  });

  test("a doorway costs one extra step, and the ogre is back on the grid beyond it", async () => {
    await addScene(table);
    await map.addWalls(
      table,
      [
        [10, 0],
        [10, 5.2],
      ],
      [
        [10, 5.8],
        [10, 12],
      ],
    );
    const door = await map.addDoor(table, [10, 5.2], [10, 5.8]);
    const brute = await place(table, ogre(), [6, 4]);
    expect(preview(table.gm, brute, [12, 4]).blocked).toBe(true);
    await map.setDoor(table.gm, door, true);
    expect(preview(table.gm, brute, [12, 4])).toMatchObject({ distance: 30, cost: 35, blocked: false });
    await drag(table.gm, brute, [12, 4]);
    expect([cellOf(brute), squeezes(brute), warnings(table.gm)]).toEqual([[12, 4], false, []]);
  });

  test("in difficult terrain a foot costs three, and the turn's history is charged once", async () => {
    const brute = await atTheMouth();
    await map.addRegion(table, [0, 0, 30, 12], { type: "dnd5e.difficultTerrain" });
    await map.startCombat(table, [brute]);
    expect(preview(table.gm, brute, [12, 4]).cost).toBe(60);
    expect(preview(table.gm, brute, [12, 4], { action: FORCED }).cost).toBe(0);
    await drag(table.gm, brute, [12, 4]);
    expect(brute.object.measureMovementPath(brute.movementHistory).cost).toBe(60);
  });

  test("the status follows a door, and the token's size", async () => {
    await addScene(table);
    await addWall(table, 0, 5, 20, 5);
    const door = await map.addDoor(table, [4, 6], [8, 6]);
    const brute = await place(table, ogre(), [5, 4.5]);
    expect(squeezes(brute)).toBe(true);
    await map.setDoor(table.gm, door, true);
    expect(squeezes(brute)).toBe(false);
    await map.setDoor(table.gm, door, false);
    expect(squeezes(brute)).toBe(true);
    await brute.resize({ width: 1, height: 1 });
    await table.settle();
    expect(squeezes(brute)).toBe(false);
  });

  test("with its centre on a wall, it is on the side that it came from", async () => {
    await addScene(table);
    await addCorridor(table);
    const [inside, outside] = [await place(table, ogre(), [12, 4.5]), await place(table, ogre(), [18, 1])];
    await drag(table.gm, inside, [13, 4], { snap: false });
    await drag(table.gm, outside, [18, 4]);
    await step(table.gm, outside, "right");
    expect([inside, outside].map(cellOf)).toEqual([
      [13, 4],
      [19, 4],
    ]);
    expect([inside, outside].map(squeezes)).toEqual([true, false]);
  });

  test("a gap that is too narrow counts as squeezing, and warns the GM alone, once", async () => {
    await addScene(table);
    await addCorridor(table);
    const giant = await place(table, monster({ name: "Giant", size: "huge" }), [6, 4]);
    await drag(table.gm, giant, [12, 4]);
    await step(table.gm, giant, "right");
    expect(squeezes(giant)).toBe(true);
    expect([warnings(table.gm), warnings(table.player)]).toEqual([
      [expect.stringContaining("too narrow for Giant")],
      [],
    ]);
  });

  test("whoever is behind the corridor's wall is not in the way, and whoever is in the corridor is", async () => {
    const brute = await atTheMouth();
    for (const row of [4, 6]) await place(table, bryn(), [13, row]);
    const ahead = await place(table, bryn(), [18, 5], { owner: table.player });
    await map.startCombat(table, [brute]);
    expect(preview(table.gm, brute, [13, 4])).toMatchObject({ distance: 25, cost: 50 });
    await drag(table.gm, brute, [21, 4]);
    expect([cellOf(brute), warnings(table.gm)]).toEqual([[16, 4.5], []]);
    expect(preview(table.player, ahead, [14, 5]).blocked).toBe(true);
  });

  test.each([
    ["gridless", 40],
    [{ type: 1, distance: 1.5, units: "Meters" }, 12],
  ])("on a %j scene", async (grid, cost) => {
    await addScene(table, { grid });
    await addCorridor(table);
    const brute = await place(table, ogre(), [12, 4.5]);
    expect(squeezes(brute)).toBe(true);
    expect(preview(table.gm, brute, [16, 4.5]).cost).toBeCloseTo(cost);
  });

  test("on hexes", async () => {
    await addScene(table, { grid: "hex" });
    const brute = await place(table, ogre(), [4, 4]);
    const { y } = brute.getCenterPoint();
    for (const side of [-0.5, 0.5]) await addWall(table, 0, y / 100 + side, 20, y / 100 + side);
    expect(squeezes(brute)).toBe(true);
    expect(preview(table.gm, brute, [8, 4])).toMatchObject({ cost: expect.closeTo(40), blocked: false });
  });

  test.runIf(table.generation >= 14)("walls on another level take no room", async () => {
    await addScene(table);
    const upstairs = await map.addLevel(table);
    await addCorridor(table, { levels: [upstairs.id] });
    const below = await place(table, ogre(), [12, 4.5]);
    const above = await place(table, ogre(), [12, 4.5, 20], { level: upstairs.id });
    expect([below, above].map(squeezes)).toEqual([false, true]);
  });

  test("a linked creature squeezes while the GM is elsewhere, and stops when its token is deleted", async () => {
    await addScene(table);
    await addCorridor(table);
    const bear = await place(table, hero({ size: "lg" }), [8, 4], { owner: table.player, width: 2, height: 2 });
    await map.view(table.gm, await addScene(table));
    await drag(table.player, bear, [12, 4]);
    const { actor } = bear;
    expect(actor.statuses.has("squeezing")).toBe(true);
    await bear.delete();
    await table.settle();
    expect(actor.statuses.has("squeezing")).toBe(false);
  });
});

describe("a Narrow space Region", () => {
  test("squeezes whoever is larger than it allows, for as long as it is there", async () => {
    await addScene(table);
    const region = await map.addRegion(table, [4, 0, 4, 9], narrowSpace("sm"));
    const [paladin, rogue] = [await place(table, bryn(), [3, 2]), await place(table, pip(), [3, 4])];
    expect([preview(table.gm, paladin, [9, 2]).cost, preview(table.gm, rogue, [9, 4]).cost]).toEqual([50, 30]);
    await drag(table.gm, paladin, [5, 2]);
    await drag(table.gm, rogue, [5, 4]);
    expect([paladin, rogue].map(squeezes)).toEqual([true, false]);
    await region.behaviors.contents[0].update({ disabled: true });
    await table.settle();
    expect(squeezes(paladin)).toBe(false);
    await region.behaviors.contents[0].update({ disabled: false, "system.size": "tiny" });
    await table.settle();
    expect([paladin, rogue].map(squeezes)).toEqual([true, true]);
    await region.delete();
    await table.settle();
    expect([paladin, rogue].map(squeezes)).toEqual([false, false]);
  });

  test("is not charged on top of the walls", async () => {
    const brute = await atTheMouth();
    await map.addRegion(table, [10, 5, 14, 1], narrowSpace("med"));
    expect(preview(table.gm, brute, [12, 4]).cost).toBe(40);
  });
});

describe("by hand", () => {
  test("switched on, it stays and costs until it is switched off", async () => {
    await addScene(table);
    const token = await place(table, bryn(), [2, 2], { owner: table.player });
    await map.toggleStatus(table.player, token, "squeezing");
    await drag(table.player, token, [5, 2]);
    expect([squeezes(token), preview(table.player, token, [7, 2]).cost]).toEqual([true, 20]);
    await map.toggleStatus(table.player, token, "squeezing");
    expect([squeezes(token), preview(table.player, token, [7, 2]).cost]).toEqual([false, 10]);
  });

  test("switched off, it stays off through a new wall and a reload, until the token moves", async () => {
    const brute = await atTheMouth();
    await drag(table.gm, brute, [12, 4]);
    await map.toggleStatus(table.gm, brute, "squeezing");
    await addWall(table, 0, 0, 1, 0);
    await table.reload(table.gm);
    const token = table.gm.get(brute);
    expect(squeezes(token)).toBe(false);
    await step(table.gm, token, "right");
    expect(squeezes(token)).toBe(true);
    await step(table.gm, token, "left");
    expect(squeezes(token)).toBe(true);
  });
});

describe("keeping out of the way", () => {
  test.each(["squeezing", "squeezeFromWalls"])("with %s off there is no status, cost or steering", async (rule) => {
    const brute = await atTheMouth();
    await drag(table.gm, brute, [12, 4]);
    await table.set(`grit-and-grapple.${rule}`, false);
    expect([squeezes(brute), preview(table.gm, brute, [16, 4]).cost]).toEqual([false, 20]);
    await drag(table.gm, brute, [16, 4]);
    expect([cellOf(brute), squeezes(brute)]).toEqual([[16, 4], false]);
  });

  test("a move that changes no status writes nothing else", async () => {
    const brute = await atTheMouth();
    const walker = await place(table, bandit(), [2, 2]);
    await drag(table.gm, brute, [12, 4]);
    const before = table.server.writes.length;
    await drag(table.gm, brute, [16, 4]);
    await drag(table.gm, walker, [4, 4]);
    expect(table.server.writes.slice(before).map(({ documentName }) => documentName)).toEqual(["Token", "Token"]);
  });

  test("walls of no length, tokens without actors, vehicles and tokens off the grid are no trouble", async () => {
    const brute = await atTheMouth();
    await addWall(table, 6, 3, 6, 3);
    const prop = await map.addToken(table, null, [12, 4.5], { width: 2, height: 2 });
    const cart = await map.addToken(table, await addActor(table, vehicle()), [16, 4.5], { width: 2, height: 2 });
    await map.startCombat(table, [brute, prop, cart]);
    await drag(table.gm, prop, [14.13, 4.47], { snap: false });
    await drag(table.gm, brute, [5.01, 2.03], { snap: false });
    await map.nextTurn(table);
    await map.nextTurn(table);
    expect([squeezes(brute), squeezes(cart), cellOf(prop)]).toEqual([false, false, [14.13, 4.47]]);
  });

  test("a fault of ours never stops the GM's move", async () => {
    const brute = await atTheMouth();
    await map.startCombat(table, [brute]);
    expectErrors("A broken setting");
    const { settings } = table.gm.game;
    const { get } = settings;
    settings.get = function (namespace, key) {
      if (/^(squeez|noShared)/.test(key)) throw new Error("A broken setting");
      return get.call(this, namespace, key);
    };
    await drag(table.gm, brute, [4, 4]).finally(() => (settings.get = get));
    expect(cellOf(brute)).toEqual([4, 4]);
  });
});

describe("the API", () => {
  const walls = [5, 6].map((row) => ({ c: [0, row * 50, 900, row * 50], move: 20, door: 0, ds: 0, dir: 0 }));
  const grid = { type: 1, size: 50, distance: 5, units: "ft" };

  test("a floor plan answers from plain data", () => {
    const plan = table.player.api.rules.floorPlan({ walls, grid });
    const fit = (size) => plan.fit({ x: 400, y: 275, size });
    expect(["med", "lg", " Large ", "huge"].map(fit)).toEqual(["free", "squeezing", "squeezing", "blocked"]);
    expect(plan.fit({ x: 400, y: 250, size: "lg", from: { x: 400, y: 100 } })).toBe("free");
  });

  test("a bad argument is named", () => {
    const { floorPlan } = table.player.api.rules;
    expect(() => floorPlan({ walls })).toThrow("grid");
    expect(() => floorPlan({ walls: [{ c: [0, 0, NaN, 1] }], grid })).toThrow("walls.0.c.2");
    expect(() => floorPlan({ walls: Array(100_001), grid })).toThrow("too many");
    expect(() => floorPlan({ walls, grid: { size: 0 } })).toThrow("grid.size");
    expect(() => floorPlan({ walls, grid }).fit({ x: 0, y: 0, size: "enormous" })).toThrow(/size.*enormous/);
  });
});

describe("beside a module whose Squeezing halves speed", () => {
  const shared = useTable({ players: [], modules: ["elkan5e"] });

  test("the status is set, and the ruler adds nothing", async () => {
    await addScene(shared);
    await addCorridor(shared);
    const brute = await place(shared, ogre(), [12, 4.5]);
    expect([squeezes(brute), preview(shared.gm, brute, [16, 4]).cost]).toEqual([true, 20]);
  });
});
