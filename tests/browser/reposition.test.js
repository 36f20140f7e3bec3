import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ viewport: { width: 1366, height: 768 } });
const { gm, player } = practice;

const hold = (holder, held) =>
  gm.act(() =>
    gm.evaluate(
      async (names) => {
        const [holder, held] = names.map((name) => window.canvas.scene.tokens.getName(name));
        await window.game.modules.get("grit-and-grapple").api.hold({ holder, held });
      },
      [holder, held],
    ),
  );

it("a player moves the held by keyboard, and the holder stays", async () => {
  await hold("Korga", "Bandit 1");
  await player.click(await player.openHud("Korga"), "Move Bandit 1");
  await player.lookAt("reposition-near");
  const picked = () => player.text(player.window().locator(".grit-picked"));
  await player.press("ArrowDown");
  await player.press("ArrowRight");
  expect(await picked()).toBe("5 ft east of Korga");
  await player.press("Enter");
  expect(await gm.cellOf("Korga")).toEqual([3, 3]);
  expect(await gm.cellOf("Bandit 1")).toEqual([4, 3]);
  expect(await gm.statuses("Bandit 1")).toEqual(["grappled"]);
});

it("the GM moves the held with a double click, at a long reach", async () => {
  await gm.act(() =>
    gm.evaluate(async () => {
      const tentacle = {
        name: "Tentacle",
        type: "weapon",
        system: { type: { value: "natural" }, range: { reach: 60, units: "ft" } },
      };
      await window.canvas.scene.tokens.getName("Bandit 1").actor.createEmbeddedDocuments("Item", [tentacle]);
    }),
  );
  await hold("Bandit 1", "Korga");
  await gm.click(await gm.openHud("Bandit 1"), "Move Korga");
  await gm.lookAt("reposition-far");
  await gm.act(() => gm.window().getByRole("radio").last().dblclick());
  expect(await gm.text(gm.lastCard())).toContain("Bandit 1 moves Korga");
  await gm.click(await gm.openHud("Bandit 1"), "Pull Korga closer");
  expect(await gm.text(gm.lastCard())).toContain("Bandit 1 pulls Korga closer");
});

it("the HUD's panel goes above a token that is at the foot of the screen", async () => {
  await practice.page.setViewportSize({ width: 1366, height: 600 });
  const panel = (await gm.openHud("Crocodile")).locator(".grit-hud");
  await expect.poll(() => panel.getAttribute("class")).toContain("grit-above");
  const { y, height } = await panel.boundingBox();
  expect([y > 0, y + height < 600]).toEqual([true, true]);
});
