import { describe, expect, test } from "vitest";
import { bandit, bryn, korga } from "../../support/cast.js";
import { addScene, cellOf, drag, nextTurn, select, startCombat, step, undo } from "../../support/map.js";
import { useTable } from "../../support/table.js";
import { has, hold, place, warnings, win } from "./stage.js";

const table = useTable();

/** Korga at [2, 2], holding a bandit on her west. */
async function grappling() {
  await addScene(table);
  const holder = await place(table, korga(), [2, 2], { owner: table.player });
  const held = await place(table, bandit(), [1, 2]);
  await hold(table, holder, held);
  return { holder, held, now: () => [cellOf(holder), cellOf(held), has(held, "grappled")] };
}

const AS_AT_FIRST = [[2, 2], [1, 2], true];

describe.each(["player", "gm"])("Ctrl+Z by the %s", (seat) => {
  test("takes back a drag that passed its own start", async () => {
    const { holder, now } = await grappling();
    await drag(table[seat], holder, [5, 2], [5, 5], [2, 2], [2, 6]);
    await undo(table[seat]);
    expect(now()).toEqual(AS_AT_FIRST);
  });

  test("takes back only the last of several moves from one square", async () => {
    const { holder, now } = await grappling();
    await drag(table[seat], holder, [5, 2]);
    await drag(table[seat], holder, [2, 2]);
    await drag(table[seat], holder, [2, 6]);
    await undo(table[seat]);
    expect(now()).toEqual([[2, 2], [3, 2], true]);
  });

  test.each([
    ["in a line", [1, 0], [1, 0], [1, 0], [1, 0], [1, 0]],
    ["to and fro", [1, 0], [-1, 0], [1, 0], [0, 1], [0, -1]],
  ])("takes back five quick steps %s", async (_, ...steps) => {
    const { holder, now } = await grappling();
    await select(table[seat], holder);
    const { canvas } = table[seat].window;
    for (const keys of steps) await canvas._gestures.stepTokens(...keys);
    for (let left = steps.length; left > 0; left--) await canvas.tokens.undoHistory();
    await table.settle();
    expect(now()).toEqual(AS_AT_FIRST);
  });
});

test("a whole turn that passed its own start is taken back, and no earlier turn", async () => {
  const { holder, held, now } = await grappling();
  await startCombat(table, [holder, held]);
  await step(table.player, holder, "down", "up");
  const atTurnStart = now();
  await nextTurn(table);
  await nextTurn(table);
  await step(table.player, holder, "right", "left", "up");
  await table.player.get(holder).revertRecordedMovement();
  await table.settle();
  expect(now()).toEqual(atTurnStart);
});

test("neither a push nor its Undo is in the GM's Ctrl+Z history", async () => {
  await addScene(table);
  const shover = await place(table, korga(), [2, 2], { owner: table.player });
  const [target, other] = [await place(table, bandit(), [3, 2]), await place(table, bandit(), [8, 8])];
  await drag(table.gm, other, [8, 6]);
  await drag(table.gm, other, [8, 4]);
  await win(table, "shove", shover, target);
  await table.player.click(table.player.lastCard(), /Push/);
  await undo(table.gm);
  expect([target, other].map(cellOf).map(String)).toEqual(["4,2", "8,6"]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  await undo(table.gm);
  expect([target, other].map(cellOf).map(String)).toEqual(["3,2", "8,8"]);
});

describe("a held creature's Ctrl+Z", () => {
  /** Bryn walks up to a bandit, takes one more step beside it, and is grabbed. */
  async function caught(seat) {
    await addScene(table);
    const held = await place(table, bryn(), [6, 2], { owner: table.player });
    const holder = await place(table, bandit(), [1, 2]);
    await drag(table[seat], held, [2, 2]);
    await step(table[seat], held, "down");
    await hold(table, holder, held);
    return held;
  }

  test("is refused, as walking is", async () => {
    const held = await caught("player");
    await undo(table.player);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[2, 3], true]);
    expect(warnings(table.player)).toEqual([expect.stringContaining("Bryn is held by Bandit. That move cannot")]);
  });

  test.each([
    ["for the GM", "gm", true],
    ["with the rule switched off", "player", false],
  ])("frees it %s", async (_, seat, isOn) => {
    const held = await caught(seat);
    await table.set("grit-and-grapple.heldCannotWalk", isOn);
    await undo(table[seat]);
    await undo(table[seat]);
    expect([cellOf(held), has(held, "grappled")]).toEqual([[6, 2], false]);
  });
});
