import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

async function look(seat, name) {
  await seat.expectAccessible();
  for (const theme of ["light", "dark"]) {
    await practice.setTheme(theme);
    await seat.screenshot(`gear-${name}-${theme}`);
  }
}

it("stops a cast that lacks its diamonds, takes a ruby instead, and refunds it", async () => {
  await gm.evaluate(async () => {
    const bryn = game.actors.getName("Bryn");
    await bryn.items.getName("Diamond").update({ "system.price.value": 100 });
    await bryn.createEmbeddedDocuments("Item", [{ name: "Ruby", type: "loot", system: { price: { value: 400 } } }]);
  });
  const sheet = await player.sheet("Bryn");
  await player.click(sheet, "Cast Revivify");
  expect(await player.text(player.window())).toContain("Carried, but not enough: Diamond (100 gp).");
  await player.fill(player.window(), { item0: "Ruby (400 gp)" });
  await look(player, "missing");
  await player.click(player.window(), "Use this item");
  await player.click(player.window(), "Cast Spell");
  expect(await player.text(player.lastCard())).toContain("Used up: Ruby (400 gp).");
  expect(await player.text(sheet)).toContain("Ruby ×0");

  await player.click(player.lastCard(), "Refund");
  expect(await player.text(sheet)).not.toContain("Ruby ×0");
  await player.click(player.lastCard(), "Read the rule");
  expect(await player.text(player.window())).toContain("Material components");
  await look(player, "rule");
});

it("counts down a change of armor, and cures exhaustion with a potion", async () => {
  await gm.click(await gm.tab("Combat"), "Roll initiative and begin");
  const sheet = await player.sheet("Bryn");
  await player.click(sheet, "Unequip Plate Armor");
  expect(await player.text(sheet)).toMatch(/Taking off Plate Armor.*AC 18/);
  await player.click(sheet, "Use Potion of Vitality");
  await player.click(player.window(), "Use Ability");
  await look(gm, "cards");

  await gm.click(gm.lastCard("starts to take off"), "Finish now");
  await player.click(player.lastCard("Remove a level"), "Remove a level from Bryn");
  expect(await player.text(sheet)).toMatch(/AC 10.*Exhaustion 0/);
});

it("hands out the basic attacks from the macro", async () => {
  await gm.select("Korga");
  await gm.click(await gm.tab("Macros"), "Give basic attacks");
  await gm.expectAccessible();
  await practice.dice(10);
  await player.click(await player.sheet("Korga"), "Attack Unarmed Strike");
  await player.click(player.window(), "Normal");
  expect(await player.text(player.lastCard())).toContain("17");
});

it("shows a lacking component in Needs, and asks which item a translated line means", async () => {
  await gm.act(() =>
    gm.evaluate(async () => {
      const bryn = window.game.actors.getName("Bryn");
      await bryn.items.getName("Revivify").update({ "system.materials.value": "poudre de diamant pour 300 po" });
      await bryn.items.getName("Diamond").update({ name: "Poudre de diamant", "system.price.value": 900 });
    }),
  );
  const sheet = await player.sheet("Bryn");
  await player.click(sheet, "Needs");
  expect(await player.text(player.window())).toContain("Revivify poudre de diamant pour 300 po");
  await player.lookAt("needs-components");
  await player.click(player.window(), "Close");
  await player.click(sheet, "Cast Revivify");
  await player.fill(player.window(), { item0: "Poudre de diamant (900 gp)", split0: true });
  await player.lookAt("which-component");
  await player.click(player.window(), "Use this item");
  await player.click(player.window(), "Cast Spell");
  expect(await player.text(player.lastCard())).toContain("Used up: Poudre de diamant (300 gp).");
});
