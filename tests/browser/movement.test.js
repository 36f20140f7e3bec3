import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

/** An NPC rolls first, as soon as a contest starts. */
async function contest(seat, attacker, button, ...faces) {
  await practice.dice(...faces);
  await seat.click(await seat.openHud(attacker), button);
  return rollDefault(seat);
}

/** Gives the label of the roll dialog's default button. */
async function rollDefault(seat) {
  const button = seat.window().locator("button[autofocus]");
  const label = await seat.text(button);
  await seat.act(() => button.click());
  return label;
}

async function attack(seat, attacker, weapon) {
  await seat.select(attacker);
  await seat.click(await seat.sheet(attacker), `Attack ${weapon}`);
  return rollDefault(seat);
}

async function pickAction(token, label) {
  const hud = await gm.openHud(token);
  await gm.click(hud, "Select Movement Action");
  await gm.click(hud, label);
}

const totals = async () => (await gm.lastCard().locator(".grit-total").allTextContents()).map(Number);
const cells = (...names) => Promise.all(names.map((name) => player.cellOf(name)));

it("plays a brawl in a corridor", async () => {
  await player.target("Bandit 1");
  await contest(player, "Korga", "Grapple", 13, 7);
  expect([await totals(), await gm.statuses("Bandit 1")]).toEqual([[14, 14], []]);
  await contest(player, "Korga", "Grapple", 7, 12);
  expect([await gm.statuses("Bandit 1"), await gm.statuses("Bandit 2")]).toEqual([["grappled"], []]);

  expect(await player.drag("Korga", [4, 4], [6, 4], [6, 3])).toBe("20 ft");
  expect(await cells("Korga", "Bandit 1")).toEqual([
    [6, 3],
    [6, 4],
  ]);
  await player.screenshot("movement-dragging");
  // Each waypoint ends a leg, and each leg is one step of Ctrl+Z.
  for (let leg = 0; leg < 3; leg++) await player.press("Control+z");
  expect(await cells("Korga", "Bandit 1")).toEqual([
    [3, 3],
    [3, 2],
  ]);

  await practice.dice(11, 5);
  await gm.click(await gm.openHud("Bandit 1"), "Escape from Korga");
  await player.click(player.lastCard(), "Athletics");
  await rollDefault(player);
  expect([await totals(), await gm.statuses("Bandit 1")]).toEqual([[12, 12], ["grappled"]]);

  await contest(player, "Korga", "Restrain Bandit 1", 8, 14);
  await player.drag("Korga", [3, 5]);
  expect(await player.cellOf("Korga")).toEqual([3, 3]);
  expect(await player.notifications()).toContain("Korga is Restrained, and cannot move.");
  await player.select("Pip");
  await player.click(await player.sheet("Pip"), "Attack Shortbow");
  expect(await player.text(player.window())).toContain("Advantage: the target is Restrained");
  await player.expectAccessible();
  expect(await rollDefault(player)).toBe("Advantage");

  await gm.act(() =>
    gm.evaluate(async () => {
      const { actor } = window.canvas.scene.tokens.getName("Bandit 1");
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Net", statuses: ["restrained"] }]);
    }),
  );
  await pickAction("Korga", "Forced");
  await gm.drag("Korga", [3, 5]);
  expect([await gm.statuses("Korga"), await gm.statuses("Bandit 1")]).toEqual([[], ["restrained"]]);

  const heard = await player.cards().count();
  await gm.drag("Ogre", [15, 4]);
  expect(await gm.drag("Ogre", [11, 4])).toBe("20 ft, costs 40 ft");
  expect([await gm.cellOf("Ogre"), await gm.statuses("Ogre")]).toEqual([[11, 4.5], ["squeezing"]]);
  expect(await player.cards().count()).toBe(heard);
  await gm.click(await gm.openHud("Ogre"), "Hide");

  await player.drag("Pip", [4, 7], [8, 7], [8, 5], [10, 5]);
  await gm.target("Pip");
  await player.target("Ogre");
  expect([await attack(gm, "Ogre", "Greatclub"), await attack(player, "Pip", "Shortbow")]).toEqual([
    "Disadvantage",
    "Advantage",
  ]);
  await player.click(await player.openHud("Pip"), "Grapple");
  expect(await player.notifications()).toContain("Ogre is 2 or more sizes larger than Pip.");
  await player.drag("Pip", [8, 5], [8, 4]);

  await gm.click(await gm.tab("Combat"), "Roll initiative and begin");
  await player.drag("Sylvi", [10, 5]);
  expect(await contest(player, "Sylvi", "Tumble", 10, 2, 15)).toBe("Advantage");
  expect(await player.drag("Sylvi", [14, 5])).toBe("20 ft, costs 30 ft");
  await player.drag("Bryn", [8, 5], [10, 5]);
  expect(await contest(player, "Bryn", "Overrun", 10, 19, 3)).toBe("Disadvantage");
  expect(await player.drag("Bryn", [13, 5])).toContain("blocked");
  await gm.screenshot("movement-squeezing");
  await gm.expectAccessible();

  // The ogre backs into its den, against the far wall.
  await player.drag("Sylvi", [15, 5], [15, 2]);
  await gm.drag("Ogre", [17, 4]);
  expect([await gm.cellOf("Ogre"), await gm.statuses("Ogre")]).toEqual([[17, 4], []]);
  await player.drag("Bryn", [16, 5]);
  await contest(player, "Bryn", "Shove", 2, 18);
  expect(await player.lastCard().locator("[data-choice]").allTextContents()).toEqual(["Knock Prone"]);
  await player.expectAccessible();

  await player.drag("Pip", [8, 5], [15, 5], [16, 4]);
  await practice.setPlayerOnline(false);
  await practice.dice(18, 3);
  await gm.click(await gm.openHud("Ogre"), "Grapple");
  await gm.click(gm.lastCard(), "Acrobatics");
  await rollDefault(gm);
  expect(await gm.statuses("Pip")).toEqual(["grappled"]);
  expect(await gm.text(gm.lastCard())).not.toContain("halves");
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Ogre")
      .actor.applyDamage(100)
      .then(() => {}),
  );
  expect(await gm.statuses("Pip")).toEqual([]);
}, 300_000);
