import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ viewport: { width: 1366, height: 768 } });

it("Check this Foundry loads on a click, tells of a failure, fits the screen and leaves the world alone", async () => {
  const { gm } = practice;
  const world = () => practice.page.evaluate(() => Object.values(window.practice.server.world).flat());
  const fetched = [];
  practice.page.on("request", (request) => fetched.push(request.url()));
  const before = await world();
  await gm.evaluate(() => Hooks.on("preMoveToken", (_token, { chain }) => chain.length === 0));

  await gm.click(await gm.tab("Settings"), "Check this Foundry");
  await gm.locator(".grit-dialog").waitFor();
  expect(fetched.filter((url) => url.includes("/self-check-"))).toHaveLength(1);
  await gm.screenshot("self-check-question");
  await gm.click(gm.window(), "Start");
  const app = gm.locator(".grit-self-check");
  await app.locator('[data-check="legs"][data-status="running"]').waitFor();
  await gm.screenshot("self-check-progress");
  await app.locator("textarea").waitFor();

  const notPassed = app.locator('li:not([data-status="pass"])');
  expect(await notPassed.evaluateAll((rows) => rows.map(({ dataset }) => dataset.check))).toEqual(["legs"]);
  expect(await world()).toEqual(before);
  const { y, height } = await app.getByRole("button", { name: "Copy the report" }).boundingBox();
  expect(y + height).toBeLessThan(768);
  for (const theme of ["light", "dark"]) {
    await practice.setTheme(theme);
    await gm.expectAccessible();
    await gm.screenshot(`self-check-${theme}`);
  }
});
