import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();

it("a day off the road comes on one card, which the GM answers for water and applies", async () => {
  const { gm, player } = practice;
  await gm.evaluate(async () => {
    await game.settings.set("grit-and-grapple", "trackSupplies", true);
    await game.modules.get("grit-and-grapple").api.travel.run({ terrain: "grassland" });
    await game.time.advance(86_400);
  });
  await expect.poll(() => player.text(player.lastCard())).toMatch(/Food, water and sleep.*Korga: 1 lb of food/);
  expect(await player.text(player.lastCard())).not.toContain("They ate");
  await gm.expectAccessible();
  await gm.screenshot("clock-card-dark");
  await practice.setTheme("light");
  await gm.screenshot("clock-card-light");
  await gm.click(gm.lastCard(), "Water at hand");
  await gm.click(gm.locator('[data-kind="saves"]'), "Apply");
  expect(await player.text(player.lastCard())).toMatch(/Korga: 1 lb of food from the packs/);
});
