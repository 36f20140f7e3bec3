/**
 * Browser tests: the practice table in the installed Chromium or Chrome, or the one that CHROME_PATH names. Without one
 * they are skipped, and where CI is set they fail. Each test gets a new table, and any error on the page fails it.
 *
 *     const practice = usePractice({ rules: "legacy", theme: "dark" });
 *     it("grapples", async () => {
 *       const { player } = practice; // or gm
 *       await practice.dice(7, 12);
 *       await player.target("Bandit 1");
 *       await player.click(await player.openHud("Korga"), "Grapple");
 *       await player.click(player.window(), "Normal");
 *       expect(await player.text(player.lastCard())).toContain("Korga wins");
 *       await player.expectAccessible();
 *     });
 *
 * A seat's action first brings that seat to the front, and afterwards waits until the table is quiet. Cards, windows and
 * the like are Playwright locators. Every action is in seats.js, and the party and the map are in
 * practice/page/sample-world.js.
 */
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { servePractice } from "../../practice/serve.js";
import { findBrowser, launchBrowser, NO_BROWSER, Practice } from "./seats.js";

export function usePractice(options) {
  const practice = new Practice();
  const executablePath = findBrowser();
  let browser, server;

  beforeAll(async () => {
    if (!executablePath && process.env.CI) throw new Error(NO_BROWSER);
    if (executablePath)
      [browser, server] = await Promise.all([launchBrowser(executablePath), servePractice(0, { isFrozen: true })]);
  });

  beforeEach(async ({ skip }) => {
    skip(!executablePath, NO_BROWSER);
    await practice.open(browser, server, options);
    expect(practice.errors).toEqual([]);
  });

  afterEach(async () => {
    if (!browser) return;
    await practice.settle().finally(() => practice.page.close());
    expect(practice.errors).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return practice;
}
