import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

it("shows the double's dialogs and cards accessibly, and works them by keyboard", async () => {
  await gm.evaluate(() => void game.actors.party.shortRest());
  await gm.expectAccessible();
  await gm.click(gm.window("Short Rest"), "Rest");

  await gm.evaluate(() => void game.actors.getName("Bryn").update({ "system.attributes.hp.value": 10 }));
  await player.click(player.lastCard().locator("li", { hasText: "Bryn" }), "Short Rest");
  await player.click(player.window("Short Rest"), "Roll");
  await player.expectAccessible();
  await player.click(player.window("Short Rest"), "Rest");
  expect(await player.text(player.lastCard())).toContain("Hit dice spent: 1");

  await player.evaluate(async () => {
    const data = { name: "Ward", type: "spell", system: { method: "spell", activities: { wardActivity0000: {} } } };
    const [spell] = await game.actors.getName("Bryn").createEmbeddedDocuments("Item", [data]);
    void spell.use();
  });
  await player.expectAccessible();
  await player.click(player.window("Ward"), "Cast Spell");
  await player.expectAccessible();
  await player.click(player.lastCard(), "Refund Resource");
  expect(await player.text(player.lastCard())).toContain("Consume Resource");

  await practice.dice(3, 14);
  await player.evaluate(() => void game.actors.getName("Korga").rollSkill({ skill: "ath", advantage: true }));
  await player.press("Enter");
  expect(await player.text(player.lastCard())).toMatch(/\(Advantage\).*21/);
}, 180_000);
