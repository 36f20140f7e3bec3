import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();

const LEGS = [
  { terrain: "forest", miles: 60, place: "Old Bridge" },
  { terrain: "swamp", miles: 30 },
  { terrain: "desert", miles: 48, place: "Redwater" },
];

/** Screenshots and an accessibility check, in both themes. */
async function inspect(seat, name) {
  for (const theme of ["light", "dark"]) {
    await practice.setTheme(theme);
    await seat.screenshot(`journey-${name}-${theme}`);
    await seat.expectAccessible();
  }
}

it("plans 138 miles, packs by the forecast, is lost once, camps once and arrives", async () => {
  const { gm, player } = practice;
  await gm.evaluate(async () => {
    await game.settings.set("grit-and-grapple", "trackSupplies", true);
    await game.modules.get("grit-and-grapple").api.travel.setTerrain("desert", { heat: 100 });
  });
  await gm.useTool("Travel day");
  const dialog = gm.locator(".grit-day");
  await gm.fill(dialog, { "actors.2.task": "navigate" });
  await gm.click(dialog, "Route");
  await gm.fill(dialog, { "route.name": "To Redwater" });
  for (const [index, leg] of LEGS.entries()) {
    if (index > 0) await gm.click(dialog, "Add leg");
    await gm.fill(
      dialog,
      Object.fromEntries(Object.entries(leg).map(([key, value]) => [`route.legs.${index}.${key}`, value])),
    );
  }
  await inspect(gm, "route");
  await gm.click(dialog, "Start a new journey");

  await gm.click(dialog, "Forecast");
  const picked = (label) => gm.text(dialog.locator("tr", { hasText: label }).locator("td.grit-picked"));
  expect(await picked("of water")).toMatch(/day \d/);
  await inspect(gm, "forecast");
  const gallons = Number((await picked("Water to pack")).match(/([\d.]+) gal$/)[1]);
  await gm.evaluate(
    (quantity) => game.actors.party.items.getName("Water (Pint)").update({ system: { quantity } }),
    gallons * 8,
  );
  expect(await picked("of water")).toBe("lasts");
  await gm.click(dialog, "Show the players");
  await player.click(player.lastCard(), "Compare paces");
  await inspect(player, "shown");
  await player.press("Escape");

  await gm.click(dialog, "Today");
  await gm.click(dialog, "Ask players");
  await player.click(player.lastCard(), "Korga, Task: Forage");
  await player.click(player.lastCard(), "Bryn, Sleeps: Without it");
  await inspect(player, "morning");
  await practice.dice(1, 5);
  await player.click(player.lastCard(), "Sylvi: Roll to navigate in Forest");
  await player.click(player.window(), "Normal");
  expect(await dialog.locator('[name="actors.0.task"]').inputValue()).toBe("forage");
  await inspect(gm, "answers");
  await gm.click(dialog, "Apply");
  expect(await player.text(player.lastCard())).toContain("24 mi of 138 mi");
  expect(await gm.text(dialog)).toMatch(/12 mi of 138 mi.*The players believe they have made 24 mi/);

  await gm.fill(dialog, { camp: true, "actors.2.task": "none" });
  await gm.click(dialog, "Apply");
  await gm.click(gm.locator(".grit-camp"), "Begin the night");
  await player.click(player.lastCard(), "Pip: Search");
  await player.click(player.window(), "Normal");
  await inspect(player, "camp");
  await gm.click(gm.locator(".grit-camp"), "Run to dawn");
  await gm.fill(dialog, { camp: false });
  await gm.click(dialog, "Apply");
  await inspect(gm, "today");
  await gm.click(dialog, "Tell them");
  await gm.click(dialog, "Repeat");
  expect(await player.text(player.lastCard())).toContain("The party arrives at Redwater, after 7 days.");

  await player.click(await player.tab("Journal"), "Journey log: To Redwater");
  expect(await player.text(player.window())).not.toMatch(/for the GM|lost/);
  await inspect(player, "log");
  await gm.click(dialog, "Log");
  await gm.click(gm.window(), "The journey, for the GM");
  expect(await gm.text(gm.window())).toContain("12 mi lost");
  await inspect(gm, "log-gm");
}, 180_000);
