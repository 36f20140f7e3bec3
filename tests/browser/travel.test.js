import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const PARTY = ["Korga", "Bryn", "Sylvi", "Pip"];
const DAY = 86_400;

const stateOf = (seat) =>
  seat.evaluate((names) => {
    const actors = names.map((name) => game.actors.getName(name));
    return {
      time: game.time.worldTime,
      levels: actors.map((actor) => actor.system.attributes.exhaustion),
      thirsty: actors.map((actor) => actor.statuses.has("dehydration")),
    };
  }, PARTY);

async function openDialog() {
  const { gm } = practice;
  await gm.evaluate(() => game.settings.set("grit-and-grapple", "trackSupplies", true));
  await gm.useTool("Travel day");
  return gm.locator(".grit-day");
}

it("crosses a desert in six days on short rations, with a forced march, and undoes the last day", async () => {
  const { gm, player } = practice;
  const dialog = await openDialog();
  const { time: start } = await stateOf(gm);
  await gm.fill(dialog, { distance: 150, "stages.0.terrain": "desert", "stages.0.pace": "fast", "all.food": "Half" });
  expect(await gm.text(dialog)).toContain("Desert caps the pace at Normal");
  for (let day = 1; day <= 2; day++) await gm.click(dialog, "Apply");
  expect(await gm.text(dialog)).toMatch(/Day 3 48 mi of 150 mi/);

  await gm.fill(dialog, { hot: true, "all.water": "Half", "stages.0.hours": 10 });
  expect(await gm.text(dialog)).toMatch(/30 mi.*Food 28 lb → 26 lb.*Water 14 gal → 10 gal 2 more days/);
  expect(await gm.text(dialog)).toContain("March: saves DC 11 and 12 Thirst: save DC 15, disadvantage");
  await gm.expectAccessible();
  await gm.screenshot("travel-dialog-dark");
  await practice.setTheme("light");
  await gm.screenshot("travel-dialog-light");
  await gm.click(dialog, "Ask players");
  await practice.dice(15);
  await player.click(player.lastCard(), "Roll for Korga");
  await player.click(player.window(), "Normal");
  expect(await player.text(player.lastCard())).toContain("Waiting for Bryn, Sylvi, and Pip");
  await player.expectAccessible();
  await player.screenshot("travel-saves-player");
  await practice.dice(20, 20, 2, ...Array(9).fill(20));
  await gm.click(dialog, "Roll for all");
  await gm.screenshot("travel-saves-gm");
  await gm.unfolded(gm.lastCard());
  await gm.click(gm.lastCard(), "Late bonus for Sylvi");
  await gm.expectAccessible();
  await gm.press("Escape");
  await gm.click(dialog, "Apply");
  expect(await player.unfolded(player.lastCard())).toContain("Forced march, hour 9: 2 against DC 11, 1 level");

  await gm.fill(dialog, { hot: true });
  await practice.dice(...Array(5).fill(20));
  await gm.click(dialog, "Apply");
  await gm.fill(dialog, { hot: false, "all.water": "Full" });
  await gm.click(dialog, "Apply");

  await gm.fill(dialog, { hot: true });
  const [dawn, plan] = [await stateOf(gm), await gm.text(dialog)];
  // On half rations, no night has removed a level.
  expect(dawn).toEqual({ time: start + 5 * DAY, levels: [0, 1, 0, 1], thirsty: [false, false, false, false] });
  expect(plan).toMatch(/Day 6 126 mi of 150 mi.*Water 2 gal → 0 gal not enough for today/);
  await gm.click(dialog, "Apply");
  expect(await stateOf(player)).toEqual({
    time: start + 6 * DAY,
    levels: [1, 3, 1, 3],
    thirsty: [true, true, true, true],
  });
  expect(await player.text(player.lastCard())).toContain("150 mi of 150 mi");
  await gm.expectAccessible();
  await gm.screenshot("travel-summary");

  await gm.click(dialog, "Undo Day 6");
  expect([await stateOf(player), await gm.text(dialog)]).toEqual([dawn, plan]);
}, 180_000);

it("follows typing, and keeps the focus and the click that ends an edit", async () => {
  const { gm, page } = practice;
  const dialog = await openDialog();
  const hours = dialog.locator('[name="stages.0.hours"]');
  await gm.act(async () => {
    await hours.selectText();
    await page.keyboard.type("16", { delay: 80 });
  });
  expect(await gm.text(dialog)).toMatch(/48 mi.*Exhaustion can kill today/);
  expect(await hours.evaluate((field) => field === field.ownerDocument.activeElement)).toBe(true);
  await gm.click(dialog, "Add stage", { delay: 120 });
  expect(await dialog.locator(".grit-stage").count()).toBe(2);
  await gm.fill(dialog, {
    "actors.0.by": "mount",
    "actors.0.speed": 60,
    "actors.2.task": "forage",
    "actors.3.going": false,
  });
  await gm.expectAccessible();
  await gm.screenshot("travel-danger");
});

it("has an accessible terrain editor, needs dialog and lost-sleep card", async () => {
  const { gm } = practice;
  const dialog = await openDialog();
  await gm.click(dialog, "Edit terrains");
  await gm.click(gm.locator(".grit-terrains"), "Add terrain");
  await gm.expectAccessible();
  await gm.screenshot("travel-terrains");
  await gm.fill(gm.locator(".grit-terrains"), { "11.name": "Glacier" });
  await gm.click(gm.locator(".grit-terrains"), "Save");
  await gm.click(dialog, "Needs: Bryn");
  await gm.click(gm.locator(".grit-needs"), "Mark items and exemptions");
  await gm.expectAccessible();
  await gm.screenshot("travel-needs");
  await gm.click(gm.window("Counts as"), "Save");
  await gm.click(gm.locator(".grit-needs"), "Close");
  await gm.fill(dialog, { "stages.0.terrain": "Glacier" });
  await gm.click(dialog, "Apply");
  await gm.evaluate((seconds) => game.time.advance(seconds), DAY);
  expect(await gm.text(gm.lastCard())).toContain("LOST SLEEP");
  await gm.expectAccessible();
  await gm.click(gm.lastCard(), "Apply");
  await gm.evaluate((seconds) => game.time.advance(seconds), 5 * DAY);
  expect(await gm.text(gm.lastCard())).toContain("The GM can count them as downtime");
  await gm.expectAccessible();
});

it("plans by the table's own figures, and explains them", async () => {
  const { gm } = practice;
  const dialog = await openDialog();
  await gm.evaluate(() =>
    game.settings.set("grit-and-grapple", "figures", [1, { marchAfterHours: 10, waterDc: 12, hotWaterFactor: 3 }]),
  );
  await expect.poll(() => dialog.locator('[name="stages.0.hours"]').inputValue()).toBe("10");
  await gm.fill(dialog, { hot: true, "all.water": "Half", "stages.0.hours": 11 });
  expect(await gm.text(dialog)).toContain("March: save DC 11 Thirst: save DC 12");
  expect(await dialog.locator('label:has([name="hot"])').getAttribute("data-tooltip")).toContain("3 times the water");
  await gm.screenshot("travel-figures-dark");
  await practice.setTheme("light");
  await gm.screenshot("travel-figures-light");
});
