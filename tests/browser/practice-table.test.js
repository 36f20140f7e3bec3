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

it("reaches a token that lies under another, by a second click or by keyboard", async () => {
  const selected = () => gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name));
  const clickHeap = () => gm.act(() => gm.token("Pip").locator(".body").click({ force: true }));
  await gm.drag("Pip", [3, 3]);
  const picked = [];
  for (let count = 0; count < 3; count++) picked.push(...(await clickHeap().then(selected)));
  expect(picked).toEqual(["Pip", "Korga", "Pip"]);

  await gm.token("Korga").focus();
  await gm.press("t");
  expect(await gm.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Korga"]);
  await gm.press("Enter");
  expect(await selected()).toEqual(["Korga"]);
  await gm.press("Escape");
  await gm.drag("Korga", [2, 3]);
  expect([await gm.cellOf("Korga"), await gm.cellOf("Pip")]).toEqual([
    [2, 3],
    [3, 3],
  ]);
});

it("draws one ruler down the corridor, and the keys take the ogre out of it", async () => {
  await gm.carry("Ogre", [9, 4]);
  expect(await gm.locator(".way").count()).toBe(1);
  expect(await gm.locator(".ruler-label").textContent()).toBe("35 ft, costs 65 ft");
  await gm.screenshot("steered-ruler");
  await gm.act(() => practice.page.mouse.up());
  await gm.press("ArrowLeft");
  await gm.press("ArrowLeft");
  expect([await gm.cellOf("Ogre"), await gm.statuses("Ogre")]).toEqual([[7, 4], []]);
});

it("applies the 2024 crocodile's bite from its card", async () => {
  await practice.page.getByLabel("Rules").selectOption("modern");
  await practice.page.waitForURL(/modern/);
  await practice.settle();
  await gm.drag("Goblin", [3, 10]);
  await gm.target("Goblin");
  await gm.click(await gm.sheet("Crocodile"), "Use Bite");
  await gm.click(gm.window(), "Normal");
  await gm.click(gm.cards("Grappled & Restrained").first(), "Apply to selected tokens");
  expect(await gm.statuses("Goblin")).toEqual(["grappled", "restrained"]);
  await gm.expectAccessible();
  for (const theme of ["light", "dark"]) {
    await practice.setTheme(theme);
    await gm.screenshot(`crocodile-${theme}`);
  }
});

it("marks the dead, and those who only have no hit points", async () => {
  await gm.click(await gm.sheet("Goblin"), "Damage");
  const hud = await gm.openHud("Bandit 2");
  await gm.click(hud, "Assign Status Effects");
  await gm.click(hud, "Dead");
  const marked = (selector) => player.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.name));
  expect(await marked(".token.down")).toEqual(["Bandit 2", "Goblin"]);
  expect(await marked(".token:has(.skull)")).toEqual(["Bandit 2"]);
  expect(await gm.text(gm.locator('[data-actor="Bandit 2"] > button'))).toBe("Bandit 2 Dead");
});

it("keeps a wide window off the toolbar, the tabs and the chat, folds it, and brings it back", async () => {
  await practice.page.setViewportSize({ width: 1366, height: 768 });
  await gm.useTool("Travel day");
  const [day, toolbar, tabs, chat] = await Promise.all(
    [".application", "#toolbar", "#tabs", "#chat"].map((selector) => gm.locator(selector).boundingBox()),
  );
  expect(day.y).toBeGreaterThanOrEqual(toolbar.y + toolbar.height);
  expect(day.x).toBeGreaterThanOrEqual(tabs.x + tabs.width);
  expect(day.x + day.width).toBeLessThanOrEqual(chat.x);
  await gm.act(() => gm.window().locator(".window-title").dblclick());
  await gm.drag("Pip", [3, 6]);
  expect(await gm.cellOf("Pip")).toEqual([3, 6]);

  await gm.useTool("DM screen");
  await gm.useTool("Travel day");
  await gm.click(gm.locator(".grit-day"), "Apply");
  expect(await gm.text(gm.locator("#clock"))).toBe("Day 2, 08:00");
});
