import { describe, expect, test } from "vitest";
import { bandit, bryn, korga, monster, ogre, pip } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { expectErrors, text, useTable } from "../../support/table.js";
import { addCorridor, addWall, FORCED, has, hold, place, speedOf, warnings } from "./stage.js";

const { addScene, cellOf, drag, preview, step, undo } = map;
const table = useTable({ modules: ["Rideable"] });

/** Korga at [2, 2], holding a bandit on her west. */
async function grappling(options) {
  await addScene(table, options);
  const holder = await place(table, korga(), [2, 2], { owner: table.player });
  const held = await place(table, bandit(), [1, 2]);
  await hold(table, holder, held);
  return { holder, held };
}

describe("following", () => {
  test("an enemy that a player holds comes along in one move, on every client, and is not in the way", async () => {
    const { holder, held } = await grappling();
    await table.connect("GM"); // A second tab, which must not drag as well.
    const moves = [];
    table.players[1].window.Hooks.on("moveToken", (token) => void moves.push(token.name));
    await drag(table.player, holder, [5, 2]);
    expect(moves).toEqual(["Korga", "Bandit"]);
    for (const client of table.clients) expect(cellOf(client.get(held))).toEqual([4, 2]);

    expect(preview(table.player, holder, [2, 2])).toMatchObject({ cost: 15, blocked: false });
    await drag(table.player, holder, [4, 2]);
    expect([cellOf(holder), cellOf(held), has(held, "grappled")]).toEqual([[4, 2], [5, 2], true]);
  });

  test("holding a Small creature halves speed, and a Tiny one does not", async () => {
    await addScene(table);
    const holder = await place(table, bryn(), [2, 2], { owner: table.player });
    const small = await place(table, monster({ size: "sm" }), [1, 2]);
    const tiny = await place(table, monster({ size: "tiny" }), [3, 2]);
    await hold(table, holder, small);
    expect(speedOf(holder)).toBe(15);
    await table.gm.api.release({ holder, held: small });
    await hold(table, holder, tiny);
    expect(speedOf(holder)).toBe(30);
    await drag(table.player, holder, [6, 2]);
    expect(has(tiny, "grappled")).toBe(true);
    expect(cellOf(tiny)[0]).toBeGreaterThanOrEqual(5);
  });

  test("it goes round a corner the way its holder went", async () => {
    const { holder, held } = await grappling();
    await addWall(table, 3, 0, 3, 5);
    const visited = [];
    table.gm.window.Hooks.on("moveToken", (token, { passed }) => {
      if (token === held) visited.push(...passed.waypoints.map(({ x, y }) => [x / 100, y / 100]));
    });
    await drag(table.player, holder, [2, 5], [4, 5], [4, 2]);
    expect(cellOf(held)).toEqual([4, 3]);
    expect(visited).toContainEqual([2, 5]);
  });

  test("it comes round the end of a wall that stands between the two", async () => {
    await addScene(table);
    await addWall(table, 2, 2, 2, 9);
    const holder = await place(table, korga(), [2, 2], { owner: table.player });
    const held = await place(table, bandit(), [1, 2]);
    await hold(table, holder, held);
    await drag(table.player, holder, [6, 2]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[5, 2], true]);
  });

  test("key presses that outrun the GM's client are followed in order", async () => {
    const { holder, held } = await grappling();
    await map.select(table.player, holder);
    const { stepTokens } = table.player.window.canvas._gestures;
    for (const keys of [
      [1, 0],
      [1, 0],
      [1, 0],
      [0, 1],
      [0, 1],
      [0, 1],
    ])
      await stepTokens(...keys);
    await table.settle();
    expect([cellOf(holder), cellOf(held), has(held, "grappled")]).toEqual([[5, 5], [5, 4], true]);
  });

  test("it follows while the GM views another scene", async () => {
    const { holder, held } = await grappling();
    await map.view(table.gm, await addScene(table));
    await step(table.player, holder, "right", "down");
    expect([cellOf(held), has(held, "grappled")]).toEqual([[3, 2], true]);
  });

  test("it stays on its side when the GM carries the holder through a wall", async () => {
    const { holder, held } = await grappling();
    await addWall(table, 4, 0, 4, 9);
    await map.useTool(table.gm, "unconstrainedMovement");
    await drag(table.gm, holder, [7, 2]);
    await map.useTool(table.gm, "unconstrainedMovement");
    expect(cellOf(held)[0]).toBeLessThan(4);
    expect(has(held, "grappled")).toBe(false);
  });

  test.each(["hex", "hexColumns", "gridless", { type: 1, distance: 1.5, units: "m" }])("on %j", async (grid) => {
    const { holder, held } = await grappling({ grid });
    await drag(table.player, holder, [8, 2]);
    expect(has(held, "grappled")).toBe(true);
    expect(cellOf(held)[0]).toBeCloseTo(7, 0);
  });

  test("it is lifted with a flier", async () => {
    const { holder, held } = await grappling();
    await drag(table.player, holder, [5, 2, 30], { action: "fly" });
    expect([held._source.elevation, has(held, "grappled")]).toEqual([30, true]);
  });

  test("two held creatures and an ally on the trail each keep a space of their own", async () => {
    const { holder, held } = await grappling();
    const second = await place(table, bandit(), [2, 1]);
    const ally = await place(table, bryn(), [5, 2]);
    await hold(table, holder, second);
    await drag(table.player, holder, [6, 2]);
    expect(new Set([holder, held, second, ally].map((token) => String(cellOf(token)))).size).toBe(4);
    expect([held, second].map((token) => has(token, "grappled"))).toEqual([true, true]);
  });

  test("an ogre drags a halfling down a corridor, and Korga drags the ogre", async () => {
    await addScene(table);
    await addCorridor(table);
    const brute = await place(table, ogre(), [7, 4]);
    const rogue = await place(table, pip(), [6, 5]);
    await hold(table, brute, rogue);
    await drag(table.gm, brute, [14, 4]);
    expect([cellOf(brute), cellOf(rogue)]).toEqual([
      [14, 4.5],
      [13, 5],
    ]);

    await table.gm.api.release({ holder: brute, held: rogue });
    const holder = await place(table, korga(), [16, 5], { owner: table.player });
    await hold(table, holder, brute);
    await drag(table.player, holder, [20, 5]);
    expect([cellOf(brute), has(brute, "grappled"), has(brute, "squeezing")]).toEqual([[18, 4.5], true, true]);
  });
});

describe("undo", () => {
  test.each(["player", "gm"])("one Ctrl+Z by the %s brings both back, still holding", async (seat) => {
    const { holder, held } = await grappling();
    await drag(table[seat], holder, [5, 2]);
    await drag(table[seat], holder, [5, 6]);
    await undo(table[seat]);
    expect([cellOf(holder), cellOf(held)]).toEqual([
      [5, 2],
      [4, 2],
    ]);
    await undo(table[seat]);
    expect([cellOf(holder), cellOf(held), has(held, "grappled")]).toEqual([[2, 2], [1, 2], true]);
  });

  test("a whole turn's movement can be taken back after the GM reloads", async () => {
    const { holder, held } = await grappling();
    await map.startCombat(table, [holder, held]);
    await drag(table.player, holder, [4, 2], [4, 4]);
    await table.reload(table.gm);
    await table.player.get(holder).revertRecordedMovement();
    await table.settle();
    const seen = table.gm.get(held);
    expect([cellOf(seen), has(seen, "grappled")]).toEqual([[1, 2], true]);
  });
});

describe("who is not dragged", () => {
  test.each([FORCED, "blink"])("a %s move drags nobody, and ends the hold", async (action) => {
    const { holder, held } = await grappling();
    await drag(table.gm, holder, [4, 2], { action });
    expect([cellOf(held), has(held, "grappled")]).toEqual([[1, 2], false]);
    expect(text(table.player.lastCard())).toContain("out of Korga's reach");
  });

  test("a creature that someone else also holds", async () => {
    const { holder, held } = await grappling();
    const other = await place(table, bryn(), [0, 2]);
    await hold(table, other, held);
    await drag(table.player, holder, [5, 2]);
    expect(cellOf(held)).toEqual([1, 2]);
    expect(table.gm.api.holds(held).map((each) => each.holder.name)).toEqual(["Bryn"]);
  });

  test("a creature that the GM selected and moved along", async () => {
    const { holder, held } = await grappling();
    await map.select(table.gm, holder, held);
    await drag(table.gm, holder, [2, 6]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[1, 6], true]);
  });

  test.each([
    ["the switch is off", () => table.set("grit-and-grapple.dragging", false)],
    ["Rideable moves it", (held) => held.update({ "flags.Rideable.GrappledFlag": true })],
    ["a hook says no", () => table.gm.window.Hooks.on("gritAndGrapple.preDrag", () => false)],
  ])("when %s", async (_, arrange) => {
    const { holder, held } = await grappling();
    await arrange(held);
    await step(table.player, holder, "down");
    expect([cellOf(held), has(held, "grappled")]).toEqual([[1, 2], true]);
  });

  test("a hold waits for Rideable to move its creature, and ends if it never does", async () => {
    const { holder, held } = await grappling();
    await held.update({ "flags.Rideable.GrappledFlag": true });
    await drag(table.player, holder, [6, 2]);
    await held.update({ x: 500 });
    await table.elapse(5000);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[5, 2], true]);
    await drag(table.player, holder, [9, 2]);
    await table.elapse(5000);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[5, 2], false]);
  });

  test("with no GM online the player is told, and reach is tested when one returns", async () => {
    const { holder, held } = await grappling();
    await table.disconnect(table.gm);
    await drag(table.player, holder, [6, 2]);
    expect(warnings(table.player)).toEqual([expect.stringContaining("none is online")]);
    await table.connect("GM");
    expect(has(table.player.get(held), "grappled")).toBe(false);
  });

  test("a failed write leaves no hold across the room", async () => {
    const { holder, held } = await grappling();
    expectErrors("grit-and-grapple");
    table.server.failNext(({ documentName, userId }) => documentName === "Token" && userId === table.gm.user.id);
    await drag(table.player, holder, [6, 2]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[1, 2], false]);
  });
});

describe("walking away", () => {
  async function caught() {
    await addScene(table);
    const held = await place(table, bryn(), [2, 2], { owner: table.player });
    const holder = await place(table, bandit(), [1, 2]);
    await hold(table, holder, held);
    return held;
  }

  test("a held creature's player cannot, by mouse or by key, and is told why; the GM can", async () => {
    const held = await caught();
    await drag(table.player, held, [5, 2]);
    await step(table.player, held, "down");
    expect(cellOf(held)).toEqual([2, 2]);
    expect(warnings(table.player)).toEqual(Array(2).fill(expect.stringContaining("Bryn is held by Bandit")));
    await drag(table.gm, held, [5, 2]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[5, 2], false]);
  });

  test("a change of size and a teleport go through", async () => {
    const held = await caught();
    await table.player.get(held).update({ width: 2, height: 2 });
    await drag(table.player, held, [8, 2], { action: "blink" });
    expect([held._source.width, cellOf(held), has(held, "grappled")]).toEqual([2, [8, 2], false]);
  });

  test("a Restrained creature cannot walk, but its last move can be undone", async () => {
    await addScene(table);
    const token = await place(table, bryn(), [2, 2], { owner: table.player });
    await drag(table.player, token, [4, 2]);
    await map.toggleStatus(table.gm, token, "restrained");
    await step(table.player, token, "right");
    expect([cellOf(token), warnings(table.player)]).toEqual([[4, 2], ["Bryn is Restrained, and cannot move."]]);
    await undo(table.player);
    expect(cellOf(token)).toEqual([2, 2]);
  });

  test("switched off, nobody is stopped", async () => {
    const held = await caught();
    await table.set("grit-and-grapple.heldCannotWalk", false);
    await drag(table.player, held, [5, 2]);
    expect(cellOf(held)).toEqual([5, 2]);
  });

  test("Forced lasts until the GM lets go of the token", async () => {
    await addScene(table);
    const token = await place(table, bryn(), [2, 2], { owner: table.player, movementAction: "fly" });
    await table.gm.click(await map.openHud(table.gm, token), "Forced");
    await step(table.gm, token, "right", "right");
    expect(token.movementAction).toBe(FORCED);
    await map.select(table.gm);
    expect(token.movementAction).toBe("fly");
    await undo(table.gm);
    expect(cellOf(token)).toEqual([3, 2]);
  });

  test("Forced movement is the GM's, and costs nothing", async () => {
    const held = await caught();
    const maySelect = (client) => client.window.CONFIG.Token.movement.actions[FORCED].canSelect(client.get(held));
    expect([table.gm, table.player].map(maySelect)).toEqual([true, false]);
    expect(preview(table.gm, held, [5, 2], { action: FORCED })).toMatchObject({ distance: 15, cost: 0 });
    await drag(table.player, held, [5, 2], { action: FORCED });
    expect([cellOf(held), warnings(table.player)]).toEqual([[2, 2], [expect.stringContaining("for the GM")]]);
  });
});
