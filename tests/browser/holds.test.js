import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice({ rules: "legacy", viewport: { width: 1366, height: 768 } });
const { gm, player } = practice;

it("a bite that only says that it grapples holds in one click, and the player escapes", async () => {
  await gm.act(() =>
    gm.evaluate(
      () => void window.canvas.scene.tokens.getName("Crocodile").move({ x: 100, y: 300, action: "displace" }),
    ),
  );
  await gm.target("Korga");
  await gm.click(await gm.sheet("Crocodile"), "Use Bite");
  await gm.click(gm.window(), "Normal");
  await gm.lookAt("bite-offer");
  await gm.click(gm.lastCard("Hold Korga"), "Hold Korga");
  expect(await gm.statuses("Korga")).toEqual(["grappled", "restrained"]);
  await gm.click(gm.lastCard(), "Change the terms");
  await gm.lookAt("hold-terms");
  await gm.click(gm.window(), "Apply");
  await player.click(player.lastCard(), "Escape");
  await player.lookAt("hold-escape");
  await practice.dice(15);
  await player.click(player.lastCard(), /^Athletics/);
  await player.click(player.window(), "Normal");
  expect(await gm.statuses("Korga")).toEqual([]);
});

it("a hero who is Grappled by nobody known escapes against the GM's DC", async () => {
  await gm.act(() => gm.evaluate(() => void window.game.actors.getName("Korga").toggleStatusEffect("grappled")));
  await player.click(await player.openHud("Korga"), "Escape");
  await gm.click(gm.lastCard(), "Name the holder or a DC");
  await gm.fill(gm.window(), { escapeDc: 12 });
  await gm.lookAt("loose-holder");
  await gm.click(gm.window(), "Apply");
  await practice.dice(15);
  await player.click(player.lastCard(), /^Athletics/);
  await player.click(player.window(), "Normal");
  await player.lookAt("loose-free");
  expect(await gm.statuses("Korga")).toEqual([]);
});
