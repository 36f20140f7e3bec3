import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ viewport: { width: 1366, height: 768 } });
const { gm, player } = practice;

const open = async (seat) => seat.click(await seat.tab("Settings"), "House rules");
const figures = () => player.evaluate(() => window.game.modules.get("grit-and-grapple").api.figures.get());

it("the GM types figures with the caret staying put, and a player reads them", async () => {
  await open(gm);
  await gm.lookAt("house-rules");
  await gm.fill(gm.window(), { "filter.search": "water" });
  const dc = gm.window().getByRole("textbox", { name: "DC (Water)", exact: true });
  await dc.clear();
  await gm.act(() => dc.pressSequentially("129", { delay: 60 }));
  await gm.lookAt("house-rules-typo");
  await gm.act(() => dc.press("Backspace"));
  await gm.act(() => dc.press("Enter"));
  expect((await figures()).waterDc).toBe(12);
  await open(player);
  await player.fill(player.window(), { "filter.topic": "Food and water" });
  expect(await player.text(player.window())).toContain("at DC 12");
  await player.lookAt("house-rules-player");
});

it("a preset is previewed from the first-run card", async () => {
  await gm.click(gm.lastCard("Where things are"), "Contests and movement only");
  await gm.lookAt("house-rules-preset");
  await gm.click(gm.window(), "Apply");
  expect(await gm.text(gm.lastCard())).toContain("Camp: off");
});

it("an export that Notepad has saved again as UTF-16 is imported", async () => {
  await open(gm);
  await gm.fill(gm.window(), { "figure.foodPounds": "2" });
  const [download] = await Promise.all([practice.page.waitForEvent("download"), gm.click(gm.window(), "Export")]);
  const json = readFileSync(await download.path(), "utf8");
  await gm.click(gm.window(), "Discard");
  const [chooser] = await Promise.all([practice.page.waitForEvent("filechooser"), gm.click(gm.window(), "Import")]);
  const buffer = Buffer.from(`\uFEFF${json.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles({ name: "rules.json", mimeType: "application/json", buffer });
  await gm.window("Rules from a file").waitFor();
  await gm.click(gm.window("Rules from a file"), "Apply");
  expect((await figures()).foodPounds).toBe(2);
});

it("five changes reach a rest, the travel window and the DM screen", async () => {
  await open(gm);
  await gm.fill(gm.window(), {
    "figure.waterDc": "12",
    "figure.armorHitDiceShare": "0.5",
    "figure.foodPounds": "2",
    "figure.hungerGraceDays": "1",
    "figure.marchAfterHours": "10",
  });
  await gm.click(gm.window(), "Save");
  await gm.click(gm.window(), "Close");
  await player.click(await player.sheet("Bryn"), "Long rest");
  await player.click(player.window(), "Rest");
  expect(await player.text(player.lastCard())).toContain("2 hit dice back instead of 3. Armor allows 1/2");
  await gm.useTool("Travel day");
  await gm.fill(gm.window(), { "all.water": "Half" });
  expect(await gm.text(gm.window())).toContain("Thirst: save DC 12");
  await gm.click(gm.window(), "Apply");
  expect(await gm.text(gm.lastCard("Day 1"))).toContain("10 hours");
  await player.useTool("DM screen");
  await player.click(player.locator(".grit-screen nav"), "Food and water");
  expect(await player.text(player.locator(".grit-screen"))).toMatch(/2 lb.*1 day/);
});
