import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ viewport: { width: 1366, height: 768 } });

it("every page of the DM screen fits the window and is accessible", async () => {
  const { gm } = practice;
  await gm.useTool("DM screen");
  const screen = gm.locator(".grit-screen");
  const titles = await screen.locator("nav button").allTextContents();
  expect(titles).toHaveLength(10);
  for (const [index, title] of titles.entries()) {
    await gm.click(screen.locator("nav"), title);
    expect(await screen.locator("h2").textContent()).toBe(title);
    expect(await screen.locator("article").evaluate((page) => page.scrollWidth <= page.clientWidth)).toBe(true);
    await gm.expectAccessible();
    for (const theme of ["light", "dark"]) {
      await practice.setTheme(theme);
      await gm.screenshot(`screen-${theme}-${index}`);
    }
  }
});

it("a player comes from the compendium, keeps their place through a change, and turns the page by keyboard", async () => {
  const { gm, player } = practice;
  await player.click(await player.tab("Macros"), "DM screen");
  await player.expectAccessible();
  await player.screenshot("screen-signpost");
  await player.act(() => player.window().getByRole("button", { name: "Travel" }).press("Enter"));
  const page = player.locator(".grit-screen article");
  const scrolled = () => page.evaluate(({ scrollTop }) => scrollTop);
  await page.evaluate((element) => element.scrollTo(0, 120));
  await gm.evaluate(() => game.settings.set("grit-and-grapple", "figures", [1, { stormDc: 13 }]));
  expect(await player.text(page)).toContain("DC 13");
  expect(await scrolled()).toBe(120);
  await player.screenshot("screen-player");

  const next = player.locator(".grit-screen").getByRole("button", { name: "Food and water" });
  await player.act(() => next.press("Enter"));
  expect([await page.locator("h2").textContent(), await scrolled()]).toEqual(["Food and water", 0]);
  expect(await next.evaluate((button) => button === document.activeElement)).toBe(true);
});
