import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

it("a player grapples and restrains a bandit, it escapes, and she learns what a night in plate costs", async () => {
  await practice.dice(7, 12);
  await player.target("Bandit 1");
  const hud = await player.openHud("Korga");
  await player.expectAccessible();
  await player.click(hud, "Grapple");
  await player.screenshot("contest-waiting");
  await player.click(player.window(), "Normal");
  expect(await player.text(player.lastCard())).toContain("Korga wins: Bandit 1 is Grappled");

  await practice.dice(8, 14);
  await player.click(player.lastCard(), "Restrain");
  await player.click(player.window(), "Normal");
  expect(await gm.statuses("Bandit 1")).toEqual(["grappled", "restrained"]);

  await practice.dice(20, 2);
  await gm.click(await gm.openHud("Bandit 1"), "Escape from Korga");
  await gm.click(gm.lastCard(), "Bonus or override");
  await gm.expectAccessible();
  await gm.screenshot("contest-adjust");
  await gm.click(gm.window(), "Apply");
  await player.click(player.lastCard(), "Athletics");
  await player.click(player.window(), "Normal");
  expect([await gm.statuses("Bandit 1"), await gm.statuses("Korga")]).toEqual([[], []]);

  await player.click(await player.sheet("Bryn"), "Long rest");
  expect(await player.text(player.window())).toContain("In Plate Armor: 1 hit die, exhaustion stays.");
  await player.expectAccessible();
  await player.screenshot("rest-dialog");
  await player.click(player.window(), "Rest");
  expect(await player.text(player.lastCard())).toContain("1 hit die back instead of 3");
  await player.expectAccessible();
}, 180_000);

it("the GM keeps an exhaustion history, is asked before a death, marks a campsite and starts a hold", async () => {
  await gm.click(await gm.sheet("Bryn"), "Needs");
  await gm.click(gm.window(), "Exhaustion history");
  for (const cause of ["Sickening Radiance", "", "", "", "A cursed idol"]) {
    await gm.fill(gm.window(), { cause });
    await gm.click(gm.window(), "Add a level");
  }
  expect(await gm.text(gm.window())).toContain("Level 5");
  await gm.expectAccessible();
  await gm.screenshot("exhaustion");
  await gm.click(gm.window(), "Close");
  await gm.click(gm.window(), "Close");
  await gm.click(gm.lastCard(), "Spare");
  expect(await gm.unfolded(gm.lastCard())).toContain("Bryn is spared");

  await gm.useTool("Campsite");
  await gm.fill(gm.window(), { "scene.campsite": "poor" });
  await gm.expectAccessible();
  await gm.click(gm.window(), "Save");
  await player.click(await player.sheet("Pip"), "Long rest");
  expect(await player.text(player.window())).toContain("A poor camp");
  await player.click(player.window(), "Rest");

  await gm.target("Korga");
  await gm.click(await gm.openHud("Bandit 1"), "Hold with no roll");
  await gm.fill(gm.window(), { escapeDc: 12 });
  await gm.expectAccessible();
  await gm.click(gm.window(), "Start the hold");
  await practice.setTheme("light");
  await player.openHud("Korga");
  await player.screenshot("held");
  expect(await player.statuses("Korga")).toEqual(["grappled"]);
}, 180_000);

it("is played by keyboard: a grapple, a held creature's turn, a refusal and the clean-up", async () => {
  const focused = (seat) => seat.locator(":focus");
  await gm.evaluate(() => game.settings.set("grit-and-grapple", "escapeReminder", true));
  await player.act(() => player.token("Bandit 1").focus());
  await player.press("t");
  await player.token("Korga").focus();
  await practice.dice(7, 12);
  await player.press("Enter");
  expect(await focused(player).getAttribute("aria-label")).toBe("Grapple");
  await player.press("Enter");
  expect(await focused(player).innerText()).toBe("Normal");
  await player.press("Enter");
  expect(await player.statuses("Bandit 1")).toEqual(["grappled"]);

  await gm.evaluate(async () => {
    await CONFIG.Token.documentClass.createCombatants([canvas.scene.tokens.getName("Bandit 1")]);
    await game.combat.startCombat();
  });
  expect(await gm.text(gm.lastCard())).toContain("Bandit 1 is held");
  await gm.target("Pip");
  await gm.select("Bandit 2");
  await gm.press("Shift+G");
  expect(await gm.text(gm.window())).toContain("Pip is out of Bandit 2's reach.");
  await gm.expectAccessible();
  await gm.press("Escape");

  await (await gm.tab("Settings")).getByRole("button", { name: "Remove data" }).focus();
  await gm.press("Enter");
  expect(await focused(gm).innerText()).toBe("Cancel");
  await gm.expectAccessible();
  await gm.press("Escape");
  expect([await gm.locator(".application").count(), await focused(gm).innerText()]).toEqual([0, "Remove data"]);
}, 180_000);
