import { describe, expect, test } from "vitest";
import { bandit, korga, ogre, pip } from "../../support/cast.js";
import { adjust, lastNotice, start } from "../../support/contests.js";
import { addDoor, addScene, cellOf, drag, setDoor, step } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { addCorridor, addWall, has, hold, place } from "./stage.js";

const table = useTable();

/** A wall down column 3, with a door in row 2. Korga and a bandit face each other through it. */
async function atTheDoor({ open }) {
  await addScene(table);
  await addWall(table, 3, 0, 3, 2);
  await addWall(table, 3, 3, 3, 9);
  const door = await addDoor(table, [3, 2], [3, 3], { open });
  const holder = await place(table, korga(), [2, 2], { owner: table.player });
  return { door, holder, held: await place(table, bandit(), [3, 2]) };
}

describe("a contest across a wall", () => {
  test.each(["grapple", "shove"])("a %s is refused until the door opens", async (maneuver) => {
    const { door, holder, held } = await atTheDoor({ open: false });
    expect(await start(table, table.player, maneuver, holder, held)).toBeNull();
    expect(lastNotice(table.player)).toContain("closed door is between Korga and Bandit");
    await setDoor(table.gm, door, true);
    expect(await start(table, table.player, maneuver, holder, held)).toBeTruthy();
  });

  test("the GM can go ahead, and the hold that is won lasts", async () => {
    const { holder, held } = await atTheDoor({ open: false });
    const card = await start(table, table.gm, "grapple", holder, held, { override: true });
    await adjust(table.gm, card, { ruling: "attacker" });
    expect(has(held, "grappled")).toBe(true);
  });

  test("a door's jamb can be reached round", async () => {
    const { holder, held } = await atTheDoor({ open: true });
    await step(table.player, holder, "up");
    expect(await start(table, table.player, "grapple", holder, held)).toBeTruthy();
  });
});

describe("a wall between a held pair", () => {
  test("shutting the door ends the hold, and a card says why", async () => {
    const { door, holder, held } = await atTheDoor({ open: true });
    await hold(table, holder, held);
    await setDoor(table.player, door, false);
    expect(has(held, "grappled")).toBe(false);
    expect(text(table.player.lastCard())).toContain("closed door has come between Korga and Bandit");
  });

  test("so does drawing a wall, but not one elsewhere or one that lets creatures through", async () => {
    await addScene(table);
    const [holder, held] = [await place(table, korga(), [2, 2]), await place(table, bandit(), [3, 2])];
    await hold(table, holder, held);
    await addWall(table, 4, 0, 4, 9);
    await addWall(table, 3, 0, 3, 9, { move: 0 });
    expect(has(held, "grappled")).toBe(true);
    await addWall(table, 3, 0, 3, 9);
    expect(has(held, "grappled")).toBe(false);
  });

  test("a hold that the GM allowed through it lasts, until the holder walks out of reach", async () => {
    const { holder, held } = await atTheDoor({ open: false });
    await hold(table, holder, held);
    await addWall(table, 8, 0, 8, 9);
    await step(table.player, holder, "down");
    expect([cellOf(held)[0], has(held, "grappled")]).toEqual([3, true]);
    await step(table.player, holder, "left");
    expect([cellOf(held)[0], has(held, "grappled")]).toEqual([3, false]);
  });

  test("or until the door is opened and shut again", async () => {
    const { door, holder, held } = await atTheDoor({ open: false });
    await hold(table, holder, held);
    await setDoor(table.gm, door, true);
    expect(has(held, "grappled")).toBe(true);
    await setDoor(table.gm, door, false);
    expect(has(held, "grappled")).toBe(false);
  });

  test("a creature dragged through the doorway and round its corner, step by step, stays held", async () => {
    const { holder, held } = await atTheDoor({ open: true });
    await hold(table, holder, held);
    await step(table.player, holder, "up", "up", "down", "down", "right", "down", "down");
    expect([cellOf(holder), cellOf(held), has(held, "grappled")]).toEqual([[3, 4], [3, 3], true]);
  });

  test("an ogre that squeezes keeps its grip, but does not reach whoever is behind the wall", async () => {
    await addScene(table);
    await addCorridor(table);
    const [brute, rogue] = [await place(table, ogre(), [7, 4]), await place(table, pip(), [6, 5])];
    await hold(table, brute, rogue);
    await drag(table.gm, brute, [14, 4]);
    await addWall(table, 1, 0, 1, 2);
    expect([has(brute, "squeezing"), has(rogue, "grappled")]).toEqual([true, true]);
    const outside = await place(table, korga(), [14, 4], { owner: table.player });
    await start(table, table.player, "shove", outside, brute);
    expect(lastNotice(table.player)).toContain("A wall or a closed door is between");
  });
});
