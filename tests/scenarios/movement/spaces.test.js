import { describe, expect, test } from "vitest";
import { bandit, bryn, korga, monster, ogre, sylvi } from "../../support/cast.js";
import * as map from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addWall, has, hold, place, warnings, win } from "./stage.js";

const { addScene, cellOf, drag, nextTurn, preview, startCombat, step } = map;

describe.each(["legacy", "modern"])("crossing, under the %s rules", (rules) => {
  const table = useTable({ rules, players: ["Ann"] });

  async function crossing(data, token, grid) {
    await addScene(table, { grid });
    const mover = await place(table, sylvi(), [2, 2], { owner: table.player });
    await place(table, data, [3, 2], token);
    return () => preview(table.player, mover, [5, 2]);
  }

  test.each([
    ["an ally", bryn(), {}, "square", { cost: 20, blocked: false }],
    ["an ally on hexes", bryn(), {}, "hex", { cost: expect.closeTo(20), blocked: false }],
    ["an ally with no grid", bryn(), {}, "gridless", { cost: 20, blocked: false }],
    ["an ally overhead", bryn(), { elevation: 10 }, "square", { cost: 15, blocked: false }],
    ["a neutral creature", bandit(), { disposition: 0 }, "square", { cost: 20, blocked: false }],
    ["a hidden creature", bandit(), { hidden: true }, "square", { cost: 15, blocked: false }],
    ["an enemy", bandit(), {}, "square", { blocked: true }],
  ])("%s", async (_, data, token, grid, ruler) => {
    expect((await crossing(data, token, grid))()).toMatchObject(ruler);
  });

  test("switched off, dnd5e's own answers stand", async () => {
    const ruler = await crossing(bryn());
    await table.set("grit-and-grapple.alliesDifficult", false);
    expect(ruler().cost).toBe(rules === "modern" ? 15 : 20);
    await place(table, bandit(), [4, 2], { disposition: 0 });
    await table.set("grit-and-grapple.passNonhostile", false);
    expect(ruler().blocked).toBe(true);
  });
});

describe("at one table", () => {
  const table = useTable();

  /** Sylvi, with someone on her east. */
  async function facing(data, { grid, ...token } = {}) {
    await addScene(table, { grid });
    const mover = await place(table, sylvi(), [2, 2], { owner: table.player });
    return { mover, other: await place(table, data, [3, 2], token) };
  }

  describe("stopping in another's space", () => {
    test.each(["square", "hex", "gridless"])("on %s, only a combat forbids it, and only to players", async (grid) => {
      const { mover, other } = await facing(bryn(), { grid });
      await drag(table.player, mover, [3, 2]);
      expect(cellOf(mover)).toEqual([3, 2]);
      await drag(table.player, mover, [1, 2]);
      await startCombat(table, [mover, other]);
      await drag(table.player, mover, [2, 2], [3, 2]);
      expect(cellOf(mover)).toEqual([1, 2]);
      expect(warnings(table.player)).toEqual(["Sylvi cannot end a move in Bryn's space."]);
      await drag(table.player, mover, [3, 2], [4, 2]);
      expect(cellOf(mover)).toEqual([4, 2]);
      await drag(table.gm, mover, [3, 2]);
      expect([cellOf(mover), warnings(table.gm)]).toEqual([[3, 2], ["Sylvi ends its move in Bryn's space."]]);
    });

    test.each([
      ["a hidden token", bandit(), { hidden: true }],
      ["a fallen monster", bandit({ hp: 0 }), { disposition: 0 }],
      ["a Tiny creature", monster({ size: "tiny" }), { disposition: 1 }],
      ["a swarm", monster({ data: { system: { details: { type: { swarm: "tiny" } } } } }), { disposition: 1 }],
      ["a larger ally", ogre(), { disposition: 1 }],
      ["someone overhead", bryn(), { elevation: 5 }],
    ])("the space of %s is exempt", async (_, data, token) => {
      const { mover } = await facing(data, token);
      await startCombat(table, [mover]);
      await drag(table.player, mover, [3, 2]);
      expect([cellOf(mover), warnings(table.player)]).toEqual([[3, 2], []]);
    });

    test("keys pass through, and ending the turn there brings the owner one reminder", async () => {
      const { mover, other } = await facing(bryn());
      const combat = await startCombat(table, [mover, other]);
      await step(table.player, mover, "right");
      await nextTurn(table);
      await combat.previousTurn();
      await nextTurn(table);
      const reminders = (client) => client.chat().filter((card) => text(card).includes("another creature's space"));
      expect(table.players.map((client) => reminders(client).length)).toEqual([1, 0]);
      expect(reminders(table.gm)).toHaveLength(1);
    });

    test("switched off, there is no refusal and no reminder", async () => {
      const { mover, other } = await facing(bryn());
      await table.set("grit-and-grapple.noSharedSpaces", false);
      await startCombat(table, [mover, other]);
      await drag(table.player, mover, [3, 2]);
      await nextTurn(table);
      expect([cellOf(mover), table.player.chat()]).toEqual([[3, 2], []]);
    });
  });

  describe("a passage", () => {
    const isOpen = (mover) => !preview(table.player, mover, [4, 2]).blocked;

    test("a Tumble opens only the loser's space, and only until the turn ends", async () => {
      const { mover, other } = await facing(bandit());
      await place(table, bandit(), [2, 3]);
      await startCombat(table, [mover, other]);
      expect(isOpen(mover)).toBe(false);
      await win(table, "tumble", mover, other);
      expect(preview(table.player, mover, [4, 2])).toMatchObject({ cost: 15, blocked: false });
      expect(preview(table.player, mover, [2, 4]).blocked).toBe(true);
      await drag(table.player, mover, [3, 2]);
      expect(cellOf(mover)).toEqual([2, 2]);
      await nextTurn(table);
      expect([isOpen(mover), mover.actor.effects.size]).toEqual([false, 0]);
    });

    test.each([
      ["the turn is rewound", ({ combat }) => combat.previousTurn()],
      ["the combat is deleted", ({ combat }) => combat.delete()],
      ["the loser's token is deleted", ({ other }) => other.delete()],
      ["the winner's token is deleted", ({ mover }) => mover.delete()],
    ])("ends when %s", async (_, act) => {
      const { mover, other } = await facing(bandit());
      const combat = await startCombat(table, [other, mover]);
      await nextTurn(table);
      await win(table, "overrun", mover, other);
      const { actor } = mover;
      expect(actor.effects.size).toBe(1);
      await act({ combat, mover, other });
      await table.settle();
      expect(actor.effects.size).toBe(0);
    });

    test("outlasts a reload of the GM, and still ends with the turn", async () => {
      const { mover, other } = await facing(bandit());
      await startCombat(table, [mover, other]);
      await win(table, "tumble", mover, other);
      await table.reload(table.gm);
      expect(isOpen(mover)).toBe(true);
      await nextTurn(table);
      expect(table.gm.get(mover).actor.effects.size).toBe(0);
    });

    test("out of combat, lasts for one crossing, or until walking away or a combat", async () => {
      const { mover, other } = await facing(bandit());
      await win(table, "tumble", mover, other);
      await step(table.player, mover, "right", "right");
      expect([cellOf(mover), preview(table.player, mover, [2, 2]).blocked]).toEqual([[4, 2], true]);
      await win(table, "tumble", mover, other);
      await step(table.player, mover, "right");
      expect(mover.actor.effects.size).toBe(0);
      await step(table.player, mover, "left");
      await win(table, "tumble", mover, other);
      expect(mover.actor.effects.size).toBe(1);
      await startCombat(table, [mover, other]);
      expect(mover.actor.effects.size).toBe(0);
    });
  });

  describe("a push", () => {
    const offersPush = () => buttons(table.gm.lastCard()).some((label) => label.startsWith("Push"));

    test.each([
      ["square", [4, 2]],
      ["hex", [4, 2]],
      ["gridless", [4, 2]],
      [{ type: 1, distance: 1.5, units: "m" }, [4, 2]],
      [{ type: 1, distance: 10 }, [3.5, 2]],
    ])("on %j goes 5 ft straight away, with the GM on another scene", async (grid, cell) => {
      const { mover, other } = await facing(bandit(), { grid });
      await map.view(table.gm, await addScene(table));
      await win(table, "shove", mover, other);
      await table.player.click(table.player.lastCard(), /Push/);
      expect(cellOf(other)).toEqual(cell);
    });

    test.each([
      ["a wall", () => addWall(table, 4, 0, 4, 9), false],
      ["a closed door", () => map.addDoor(table, [4, 2], [4, 3]), false],
      ["a creature", () => place(table, bandit(), [4, 2]), false],
      ["the edge of the scene", () => table.gm.game.scenes.active.update({ width: 400 }), false],
      ["an open door", () => map.addDoor(table, [4, 2], [4, 3], { open: true }), true],
      ["a hidden creature", () => place(table, bandit(), [4, 2], { hidden: true }), true],
    ])("with %s behind the target", async (_, arrange, isOffered) => {
      const { mover, other } = await facing(bandit());
      await arrange();
      await win(table, "shove", mover, other);
      expect(buttons(table.gm.lastCard())).toContain("Knock Prone");
      expect(offersPush()).toBe(isOffered);
    });

    test("breaks a hold that it pulls apart, and drags nobody", async () => {
      const { mover, other } = await facing(bandit());
      const friend = await place(table, korga(), [2, 1]);
      await hold(table, other, friend);
      await win(table, "shove", mover, other);
      await table.player.click(table.player.lastCard(), /Push/);
      expect([cellOf(other), cellOf(friend), has(friend, "grappled")]).toEqual([[4, 2], [2, 1], false]);
    });
  });
});
