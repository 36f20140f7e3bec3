/** What the stand-in's map promises, with the system's own blocking and cost code in the loop and no module. */
import { beforeEach, describe, expect, it } from "vitest";
import { addActor, bandit, korga, ogre } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { useTable } from "../../support/table.js";

const { addDoor, addRegion, addScene, addToken, addWalls, cellOf, drag, preview, step, undo } = map;
const table = useTable({ module: false, players: ["Ann"] });
const line = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
const hero = async (place) => addToken(table, await addActor(table, korga(), { owner: table.player }), place);
const monster = async (build, place, data) => addToken(table, await addActor(table, build()), place, data);

function heard(client, hook, read) {
  const calls = [];
  client.window.Hooks.on(hook, (...args) => void calls.push(read(...args)));
  return calls;
}

describe("on a square grid", () => {
  let token;
  beforeEach(async () => {
    await addScene(table);
    token = await hero([1, 1]);
  });

  describe("moving", () => {
    it("is a leg for each waypoint, offered to the mover and then told to everyone", async () => {
      const leg = (_, { chain, passed, pending, method }) => [chain.length, passed.cost, pending.cost, method];
      const [offered, offeredToGm] = [table.player, table.gm].map((client) => heard(client, "preMoveToken", leg));
      const told = heard(table.gm, "moveToken", leg);
      await drag(table.player, token, [4, 1], [4, 3]);
      expect(offered).toEqual([
        [0, 15, 10, "dragging"],
        [1, 10, 0, "dragging"],
      ]);
      expect([told, offeredToGm, cellOf(token)]).toEqual([offered, [], [4, 3]]);
    });

    it("leaves the prepared position stale in hooks", async () => {
      const seen = heard(table.gm, "moveToken", (moved) => [moved.x, moved._source.x]);
      await step(table.player, token, "right");
      expect([seen, token.x]).toEqual([[[100, 200]], 200]);
    });

    it("strands a token whose second leg is refused, which move() reports by generation", async () => {
      table.gm.window.Hooks.on("preMoveToken", (_, { chain }) => chain.length === 0);
      const stops = heard(table.player, "stopToken", (stopped) => stopped.movement.state);
      const moving = token.move([{ x: 300, checkpoint: true }, { y: 300 }]);
      await table.settle();
      expect([await moving, cellOf(token), stops]).toEqual([table.generation < 14, [3, 1], ["stopped"]]);
    });

    it("counts a plain update and a resize, and keeps the rest of a refused one", async () => {
      const methods = heard(table.gm, "moveToken", (_, { method }) => method);
      await token.update({ x: 300 });
      await token.resize({ width: 2, height: 2 });
      table.gm.window.Hooks.on("preMoveToken", () => false);
      await token.update({ x: 900, name: "Renamed" });
      expect([methods, cellOf(token), token.name]).toEqual([["api", "api"], [2.5, 0.5], "Renamed"]);
    });

    it("is refused to a player who does not own the token", async () => {
      await expect(drag(table.player, await monster(bandit, [5, 5]), [6, 6])).rejects.toThrow("cannot control");
    });

    it("is taken back whole by Ctrl+Z, with its history", async () => {
      await map.startCombat(table, [token]);
      await step(table.player, token, "down");
      await drag(table.player, token, [4, 2], [4, 4]);
      expect(token.measureMovementPath(token.movementHistory).cost).toBe(30);
      const methods = heard(table.gm, "moveToken", (_, { method }) => method);
      await undo(table.player);
      expect([cellOf(token), methods, token.movementHistory.length]).toEqual([[1, 2], ["undo"], 2]);
      await token.revertRecordedMovement();
      expect([cellOf(token), token.movementHistory.length]).toEqual([[1, 1], 0]);
    });
  });

  describe("walls", () => {
    it("stop a walk and a blink, but not a displacement or an open door", async () => {
      const door = await addDoor(table, [4, 0], [4, 5]);
      await drag(table.player, token, [6, 1]);
      expect(cellOf(token)).toEqual([3, 1]);
      expect(await token.move({ x: 600, action: "blink" })).toBe(false);
      expect(await token.move({ x: 600, action: "displace" })).toBe(true);
      await map.setDoor(table.player, door, true);
      await drag(table.player, token, [1, 1]);
      expect(cellOf(token)).toEqual([1, 1]);
    });

    it("can leave a token off the grid", async () => {
      await addWalls(table, line(4, 0, 4, 9));
      await token.move({ x: 600 });
      expect(cellOf(token)).toEqual([3.25, 1]);
    });

    it("test only the centre, which stays on its own side of a wall that it stands on", async () => {
      await addWalls(table, line(5, 5, 12, 5), line(5, 6, 12, 6));
      const brute = await monster(ogre, [2, 4.5]);
      await drag(table.gm, brute, [7, 4.5], { snap: false });
      await drag(table.gm, brute, [7, 5]);
      await step(table.gm, brute, "right", "down");
      expect(cellOf(brute)).toEqual([8, 5]);
    });

    it("are not applied by a client that views another scene", async () => {
      await addWalls(table, line(4, 0, 4, 9));
      await map.view(table.gm, await addScene(table));
      await token.move({ x: 600 });
      expect([token.object, cellOf(token)]).toEqual([null, [6, 1]]);
    });

    it.runIf(table.generation >= 14)("belong to levels, and cut a footprint", async () => {
      const upstairs = await map.addLevel(table);
      await addWalls(table, line(4, 0, 4, 9), { levels: [upstairs.id] });
      await drag(table.player, token, [6, 1]);
      expect(cellOf(token)).toEqual([6, 1]);
      const giant = await monster(ogre, [2, 4], { level: upstairs.id, elevation: 20, width: 3, height: 3 });
      expect([giant.object, giant.getOccupiedGridSpaceOffsets().length]).toEqual([null, 6]);
    });
  });

  describe("the system", () => {
    it("stops a drag before an enemy, unless the GM moves freely", async () => {
      await monster(bandit, [4, 1]);
      expect(preview(table.player, token, [6, 1])).toMatchObject({ blocked: true, cost: 10 });
      await drag(table.player, token, [6, 1]);
      expect(cellOf(token)).toEqual([3, 1]);
      await map.useTool(table.gm, "unconstrainedMovement");
      await drag(table.gm, token, [6, 1]);
      expect(cellOf(token)).toEqual([6, 1]);
    });

    it("adds to the cost for an ally's space, difficult terrain and crawling", async () => {
      await hero([2, 1]);
      await addRegion(table, [4, 0, 2, 3], { type: "dnd5e.difficultTerrain" });
      expect(preview(table.player, token, [7, 1])).toMatchObject({ distance: 30, cost: 45 });
      expect(preview(table.player, token, [7, 1], { action: "crawl" }).cost).toBe(75);
    });
  });

  describe("regions", () => {
    it("stop a move at infinite cost", async () => {
      await addRegion(table, [4, 0, 1, 3], { type: "modifyMovementCost", system: { difficulties: { walk: null } } });
      await drag(table.player, token, [7, 1]);
      expect(cellOf(token)).toEqual([3, 1]);
    });

    it("hold a Large token by its centre in Foundry 13, and by any cell in 14", async () => {
      const region = await addRegion(table, [4, 4, 1, 1]);
      const brute = await monster(ogre, [4, 4]);
      expect(region.tokens.has(brute)).toBe(table.generation >= 14);
    });

    it("cut a move at their border when they listen, and tell every client", async () => {
      const [events] = [table.gm, table.player].map(({ window }) => {
        const names = [];
        const note = ({ name }) => names.push(name);
        window.CONFIG.RegionBehavior.dataModels.modifyMovementCost.events = {
          tokenEnter: note,
          tokenMoveIn: note,
          tokenExit: note,
        };
        return names;
      });
      await addRegion(table, [3, 0, 2, 3], { type: "modifyMovementCost" });
      const legs = heard(table.gm, "moveToken", (_, { destination, passed }) => [destination.x, passed.cost]);
      await drag(table.player, token, [7, 1]);
      for (const { window } of table.clients) delete window.CONFIG.RegionBehavior.dataModels.modifyMovementCost.events;
      expect(events).toEqual(["tokenEnter", "tokenMoveIn", "tokenExit"]);
      expect(legs.flat()).toEqual([250, 10, 450, 10, 700, 10]);
    });
  });

  it.each([15, 5 + 10 * Math.SQRT2, 20, 25, 20, 20, 25].map((feet, rule) => [rule, feet]))(
    "measures three across and two down under diagonal rule %i",
    async (rule, feet) => {
      await table.set("core.gridDiagonals", rule);
      const { distance, cost } = preview(table.player, token, [4, 3]);
      expect([distance, cost]).toEqual([expect.closeTo(feet), expect.closeTo(feet)]);
    },
  );

  it("gives each unlinked token an actor of its own, whose statuses the HUD toggles", async () => {
    const base = await addActor(table, bandit());
    const [first, second] = [await addToken(table, base, [3, 3]), await addToken(table, base, [4, 3])];
    await map.toggleStatus(table.gm, first, "prone");
    const prone = [first.actor, second.actor, base].map((actor) => table.player.get(actor).statuses.has("prone"));
    expect(prone).toEqual([true, false, false]);
    await map.target(table.player, second);
    expect([...table.gm.game.users.get(table.player.user.id).targets.ids]).toEqual([second.id]);
    await second.delete();
    await table.settle();
    expect(table.player.user.targets.size).toBe(0);
  });

  it("runs a combat: turns, six seconds a round, and history cleared at a turn's start", async () => {
    const foe = await monster(bandit, [8, 8]);
    const turns = heard(table.player, "combatTurnChange", (_, prior, { round, tokenId }) => [round, tokenId]);
    await map.startCombat(table, [token, foe]);
    await step(table.player, token, "right");
    await map.nextTurn(table, table.player);
    expect(token.movementHistory).toHaveLength(2);
    await map.nextTurn(table);
    expect(turns.flat()).toEqual([1, token.id, 1, foe.id, 2, token.id]);
    expect([table.player.game.time.worldTime, token.movementHistory.length]).toEqual([6, 0]);
    await map.endCombat(table);
    expect(table.player.game.combat).toBeNull();
  });

  it("rolls initiative", async () => {
    table.dice(11);
    await token.actor.rollInitiative({ createCombatants: true });
    await table.settle();
    expect([token.combatant.initiative, table.player.chat().length]).toEqual([13, 1]);
  });
});

describe.each(["hex", "hexColumns"])("on a %s grid", (grid) => {
  it("counts cells, and gives a Large token three", async () => {
    const scene = await addScene(table, { grid });
    const token = await hero([1, 1]);
    expect(preview(table.player, token, [5, 1])).toMatchObject({ distance: 20, cost: 20, spaces: 4 });
    await drag(table.player, token, [4, 6]);
    expect(cellOf(token)).toEqual([4, 6]);
    expect(scene.grid.getAdjacentOffsets({ i: 3, j: 3 })).toHaveLength(6);
    const [first, ...others] = (await monster(ogre, [8, 3])).getOccupiedGridSpaceOffsets();
    expect([...others].map((cell) => scene.grid.testAdjacency(first, cell))).toEqual([true, true]);
  });
});

it("measures straight lines without a grid, where nobody blocks", async () => {
  await addScene(table, { grid: "gridless" });
  const token = await hero([1, 1]);
  await monster(bandit, [2.5, 3]);
  expect(preview(table.player, token, [4, 5])).toEqual({ distance: 25, cost: 25, spaces: 0, blocked: false });
  await addRegion(table, [3, 0, 2, 3], { type: "dnd5e.difficultTerrain" });
  expect(preview(table.player, token, [7, 1]).cost).toBe(40);
});
