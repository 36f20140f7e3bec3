import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ viewport: { width: 1366, height: 768 } });

async function pictures(seat, name) {
  await seat.expectAccessible();
  for (const theme of ["light", "dark"]) {
    await practice.setTheme(theme);
    await seat.screenshot(`${name}-${theme}`);
  }
}

it("a player eats, drinks and marks an item from the token, while the GM watches the party", async () => {
  const { gm, player } = practice;
  await gm.evaluate(async () => {
    const { travel } = game.modules.get("grit-and-grapple").api;
    const [korga, pip] = ["Korga", "Pip"].map((name) => game.actors.getName(name));
    await game.settings.set("grit-and-grapple", "trackSupplies", true);
    for (const water of ["full", "none"]) {
      const actors = game.actors.party.system.members.map(({ actor }) =>
        actor === korga ? { actor, food: "none", water } : { actor, food: actor === pip ? "half" : "full" },
      );
      await travel.run({ actors, terrain: "grassland" });
    }
    await game.time.advance(9.5 * 3600);
  });
  await gm.useTool("Party needs");
  const party = gm.locator(".grit-party-needs");
  expect(await gm.text(party)).toMatch(/Korga.*Hungry 2 of 6 days.*Dehydration.*Awake 9 hours/);

  await player.click(await player.openHud("Korga"), "Needs");
  const panel = player.locator(".grit-needs");
  expect(await player.text(panel)).toContain("can remove a level. That counts on the packs");
  await pictures(player, "needs-hungry");
  await player.act(() => panel.getByRole("button", { name: "Eat" }).dblclick());
  expect(await player.text(panel)).toMatch(/Fed today.*Ate 1 lb from Rations.*Food 4 lb 4 days/);
  await player.act(() => panel.getByRole("button", { name: "Drink" }).press("Enter"));
  expect(await player.text(panel)).toContain("0.5 gal of 1 gal today");
  await pictures(player, "needs-fed");
  await player.click(panel, "Undo");
  expect(await player.text(panel)).toContain("Drink takes 0.5 gal from Waterskin. That is not a full day's.");

  await player.click(panel, "Mark items");
  const marks = player.window("Counts as");
  expect(await player.text(marks)).not.toContain("Greataxe");
  await player.act(() => marks.getByText("Mark another item").click());
  await player.act(() => marks.getByLabel("Greataxe: Counts as").selectOption("both"));
  await player.act(() => marks.getByLabel("Greataxe: Water in each use").fill("2"));
  await pictures(player, "needs-marks");
  await player.click(marks, "Save");

  expect(await gm.text(party)).toMatch(/Korga Fed today.*Food 5 days Water 2.5 days/);
  await pictures(gm, "needs-party");
  await gm.click(party, "Needs: Sylvi");
  await gm.click(gm.locator(".grit-needs"), "Mark items and exemptions");
  await pictures(gm, "needs-exemptions");
  await gm.fill(gm.window("Counts as"), { noFood: true });
  await gm.click(gm.window("Counts as"), "Save");
  expect(await gm.text(party)).toContain("Sylvi Needs none");
}, 180_000);
