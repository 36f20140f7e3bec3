import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

it("plays on the map from both seats", async () => {
  expect(await practice.page.locator("header").innerText()).toContain("This is not Foundry");
  expect([await gm.token("Ogre").count(), await player.token("Ogre").count()]).toEqual([1, 0]);

  expect(await player.drag("Pip", [3, 6], [3, 10])).toBe("10 ft, blocked");
  await player.click(player.locator("#map"), "Open the door");
  expect(await player.drag("Pip", [3, 9], [6, 9])).toBe("25 ft, costs 35 ft");
  await player.press("ArrowDown");
  expect(await gm.cellOf("Pip")).toEqual([6, 10]);
  await player.press("Control+z");
  await player.press("Control+z");
  expect(await gm.cellOf("Pip")).toEqual([3, 7]);

  const hud = await gm.openHud("Bandit 2");
  await gm.click(hud, "Assign Status Effects");
  await gm.click(hud, "Prone");
  expect([await player.statuses("Bandit 2"), await player.statuses("Bandit 1")]).toEqual([["prone"], []]);
  expect(await player.token("Bandit 2").getAttribute("aria-label")).toBe("Bandit 2, Prone");
  await gm.expectAccessible();

  await practice.dice(15);
  await player.target("Bandit 1");
  await player.click(await player.sheet("Korga"), "Attack Greataxe");
  await player.expectAccessible();
  await player.click(player.window(), "Normal");
  expect(await gm.text(gm.lastCard())).toContain("22");

  await gm.click(await gm.tab("Combat"), "Roll initiative and begin");
  expect(await player.text(await player.tab("Combat"))).toContain("Round 1");
  await gm.useTool("+1 h");
  await practice.setPlayerOnline(false);
  await practice.setPlayerOnline(true);
  expect(await player.text(player.locator("#clock"))).toBe("Day 1, 09:00");
  for (const tab of ["Macros", "Settings"]) {
    await gm.tab(tab);
    await gm.expectAccessible();
  }
}, 180_000);

it("settles once a seat's short timers have run, and leaves the long ones", async () => {
  await practice.gm.evaluate(() => {
    window.waits = [];
    const wait = (delay) => new Promise((resolve) => setTimeout(resolve, delay)).then(() => window.waits.push(delay));
    void (async () => {
      for (const delay of [250, 250, 250, 600_000]) await wait(delay);
    })();
  });
  expect(await practice.gm.evaluate(() => window.waits)).toEqual([250, 250, 250]);
});
