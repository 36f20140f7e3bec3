import { beforeAll, expect, test } from "vitest";
import { playBusyWorld, storedIn } from "../../support/busy-world.js";
import { ogre } from "../../support/cast.js";
import { place } from "../../support/contests.js";
import { statusesOf } from "../../support/dnd5e.js";
import { addRegion, addWalls } from "../../support/map.js";
import { MODULE_ID } from "../../support/packages.js";
import { expectErrors, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });
let world;

beforeAll(async () => {
  const { gm } = table;
  world = await playBusyWorld(table);
  const behaviors = [{ type: `${MODULE_ID}.narrowSpace` }, { type: "dnd5e.difficultTerrain" }];
  await addRegion(table, [20, 20, 2, 2], behaviors, { name: "Bog" });
  // A copy of a marked item in the sidebar, and a token that the GM has set to move by force.
  await gm.game.items.documentClass.create(world.korga.actor.items.getName("Rations").toObject());
  await world.ogre.update({ movementAction: gm.api.movement.forcedAction });
});

async function cleanUp(label) {
  const { gm } = table;
  const asking = gm.openMenu(`${MODULE_ID}.cleanup`);
  await table.settle();
  await (label ? gm.click(gm.app(), label) : gm.close(gm.app()));
  await asking;
}

/** Each place in the world that names the module, its status or its movement action. Its switches are not data. */
function traces() {
  const { Setting, ...documents } = table.server.world;
  const stores = storedIn({ Setting }).map(({ key }) => key);
  return [...stores, ...(JSON.stringify(documents).match(/.{0,60}(grit[-A-Z]|squeezing).{0,60}/g) ?? [])];
}

test("after a busy game, the clean-up leaves no trace of the module", async () => {
  const { gm } = table;
  const kinds = storedIn(table.server.world).map(({ key }) => key);
  expect(kinds).toEqual(expect.arrayContaining(["held", "pin", "nightInCamp", "journey", "donning", "sleep"]));
  await cleanUp("Remove everything");

  expect(traces()).toEqual([]);
  for (const key of ["korga", "bryn", "bandit", "goblin"]) {
    expect(
      statusesOf(gm.get(world[key]).actor).filter((status) => status !== "exhaustion"),
      key,
    ).toEqual([]);
  }
  expect(gm.get(world.bryn).actor.items.getName("Plate").system.equipped).toBe(true);
  expect(gm.game.scenes.active.regions.map(({ name, behaviors }) => [name, behaviors.size])).toEqual([["Bog", 1]]);
  expect(gm.game.messages.some(({ type }) => type === "usage")).toBe(true);
});

test("an ogre that squeezes between walls is not given the status again", async () => {
  await addWalls(
    table,
    [
      [12, 13],
      [18, 13],
    ],
    [
      [12, 14],
      [18, 14],
    ],
  );
  const brute = await place(table, ogre(), [14, 12.5]);
  expect(statusesOf(brute.actor)).toEqual(["squeezing"]);
  await cleanUp("Remove everything");
  expect(traces()).toEqual([]);
});

test("a clean-up that fails halfway is finished by a second one", async () => {
  expectErrors("The server failed");
  table.server.failNext(({ action, documentName }) => action === "delete" && documentName === "ChatMessage");
  await cleanUp("Remove everything");
  expect(traces()).not.toEqual([]);
  await cleanUp("Remove everything");
  expect(traces()).toEqual([]);
});

test.for(["Cancel", undefined])("it does nothing when cancelled or closed (%s)", async (label) => {
  await cleanUp(label);
  expect(table.server.writes).toEqual([]);
});
