/** What dnd5e makes of other creatures' spaces, difficult terrain and ways of moving. */
import { beforeEach, describe, expect, test } from "vitest";
import { addActor, bandit, bryn, hero, monster, ogre, vehicle } from "../../support/cast.js";
import { attack, recordHooks, setExhaustion, setStatus, vitals } from "../../support/dnd5e.js";
import { addRegion, addScene, addToken, preview, select, target } from "../../support/map.js";
import { useTable } from "../../support/table.js";

const [SECRET, NEUTRAL, FRIENDLY] = [-2, 0, 1];
const BLOCKED = "blocked";

/** Who stands in the way, and what 20 ft across that space cost under the 2014 and the 2024 rules. */
const OCCUPANTS = [
  ["an enemy", {}, {}, BLOCKED, BLOCKED],
  ["a neutral creature", {}, { disposition: NEUTRAL }, BLOCKED, BLOCKED],
  ["an ally", {}, { disposition: FRIENDLY }, 25, 20],
  ["a Small enemy", { size: "sm" }, {}, BLOCKED, BLOCKED],
  ["a Tiny enemy", { size: "tiny" }, {}, 25, 20],
  ["a Huge enemy", { size: "huge" }, {}, 35, 35],
  ["a dead enemy", { status: "dead" }, {}, 25, 25],
  ["a stunned enemy", { status: "stunned" }, {}, BLOCKED, 25],
  ["a hidden enemy", {}, { hidden: true }, 20, 20],
  ["a secret enemy", {}, { disposition: SECRET }, 20, 20],
  ["an enemy overhead", {}, { elevation: 10 }, 20, 20],
];

describe.each(["legacy", "modern"])("under the %s rules", (rules) => {
  const table = useTable({ module: false, players: [], rules });
  const place = async (data, cell, options) => addToken(table, await addActor(table, data), cell, options);
  const crossing = (token, options) => {
    const { blocked, cost } = preview(table.gm, token, [5, 1], options);
    return blocked ? BLOCKED : cost;
  };

  beforeEach(() => addScene(table));

  test.each(OCCUPANTS)("the space of %s", async (name, { status, ...creature }, token, legacy, modern) => {
    const other = await place(monster(creature), [2, 1], token);
    if (status) await setStatus(table, table.gm, other.actor, status);
    expect(crossing(await place(hero(), [1, 1]))).toBe({ legacy, modern }[rules]);
  });

  test("an ogre pays for each step on which any of its cells is in a Medium creature's space", async () => {
    const other = await place(hero(), [3, 1]);
    await setStatus(table, table.gm, other.actor, "dead");
    expect(crossing(await place(ogre(), [1, 1]))).toBe(30);
  });

  if (rules === "modern") return;

  test("vehicles and selected tokens are in nobody's way", async () => {
    const [mover, other] = [await place(hero(), [1, 1]), await place(monster(), [2, 1])];
    await place(vehicle(), [3, 1], { disposition: -1 });
    await select(table.gm, mover, other);
    expect(crossing(mover)).toBe(20);
  });

  test("a nimble halfling passes a larger enemy", async () => {
    await place(monster(), [2, 1]);
    const halfling = hero({ size: "sm", data: { flags: { dnd5e: { halflingNimbleness: true } } } });
    expect(crossing(await place(halfling, [1, 1]))).toBe(25);
  });

  test("the hooks decide, through the set of tokens found", async () => {
    const [mover, other] = [await place(hero(), [1, 1]), await place(monster(), [2, 1])];
    const costs = [];
    for (const question of ["Blocking", "Difficult"]) {
      table.gm.window.Hooks.on(`dnd5e.determineOccupiedGridSpace${question}`, (space, token, options, found) => {
        if (token === mover.object && space.i === 1 && space.j === 2) found.delete(other.object);
      });
      costs.push(crossing(mover));
    }
    expect(costs).toEqual([25, 20]);
  });

  test("on a gridless scene what is found is an empty array", async () => {
    const scene = await addScene(table, { grid: "gridless" });
    await scene.activate();
    await table.settle();
    const calls = recordHooks(table.gm, "dnd5e.determineOccupiedGridSpaceDifficult");
    expect(crossing(await place(hero(), [1, 1]))).toBe(20);
    expect(calls[0].args[3]).toEqual([]);
  });

  test.each([
    ["noBlocking", 30],
    ["none", 20],
  ])("with movement automation at %s an enemy and rubble cost %i", async (automation, cost) => {
    await table.set("dnd5e.movementAutomation", automation);
    await place(monster(), [2, 1]);
    await addRegion(table, [4, 0, 1, 3], { type: "dnd5e.difficultTerrain" });
    expect(crossing(await place(hero(), [1, 1]))).toBe(cost);
  });

  test("difficult terrain counts once, with a creature in it too, and adds to Foundry's own difficulty", async () => {
    const mover = await place(hero(), [1, 1]);
    await place(hero(), [2, 1]);
    await addRegion(table, [2, 0, 1, 3], [{ type: "dnd5e.difficultTerrain" }, { type: "dnd5e.difficultTerrain" }]);
    expect(crossing(mover)).toBe(25);
    await addRegion(table, [2, 0, 1, 3], { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } });
    expect(crossing(mover)).toBe(30);
  });

  test("some creatures ignore difficult terrain", async () => {
    await addRegion(table, [2, 0, 1, 3], { type: "dnd5e.difficultTerrain" });
    await addRegion(table, [3, 0, 1, 3], { type: "dnd5e.difficultTerrain", system: { magical: true } });
    const data = { system: { attributes: { movement: { ignoredDifficultTerrain: ["nonmagical"] } } } };
    expect(crossing(await place(hero({ data }), [1, 1]))).toBe(25);
  });

  test("crawling, and climbing or swimming without that speed, cost the distance again", async () => {
    const swimmer = await place(hero({ speed: { walk: 30, swim: 30 } }), [1, 1]);
    const costs = ["crawl", "climb", "swim", "fly", "jump"].map((action) => crossing(swimmer, { action }));
    expect(costs).toEqual([40, 40, 20, 20, 20]);
  });

  test("speed 0 stops nobody", async () => {
    const mover = await place(hero(), [1, 1]);
    await setStatus(table, table.gm, mover.actor, "grappled");
    expect(crossing(mover)).toBe(20);
  });

  test("an attack's target is the AC of the one targeted token", async () => {
    const [attacker, foe, other] = [
      await place(bryn(), [1, 1]),
      await place(bandit(), [2, 1]),
      await place(bandit(), [2, 2]),
    ];
    const armorClass = async (...targets) => {
      await target(table.gm, ...targets);
      return (await attack(table, table.gm, attacker.actor)).roll.options.target;
    };
    expect([await armorClass(foe), await armorClass(foe, other)]).toEqual([12, undefined]);
  });

  test("an unlinked token's exhaustion is its own", async () => {
    const { actor, baseActor } = await place(bandit(), [2, 1]);
    await setExhaustion(table, table.gm, actor, 2);
    expect([vitals(actor).speed, vitals(baseActor).speed]).toEqual([15, 30]);
  });
});
