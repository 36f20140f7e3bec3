import { expect, it } from "vitest";
import { usePractice } from "../support/browser.js";

const practice = usePractice();
const { gm, player } = practice;

const hurtEveryone = () =>
  gm.evaluate(async () => {
    for (const { actor } of game.actors.party.system.members) await actor.update({ "system.attributes.hp.value": 10 });
  });

it("offers hit dice after a poor night", async () => {
  await hurtEveryone();
  await gm.evaluate(() => {
    const day = { actors: [game.actors.party], terrain: "grassland", night: "poor", waterSource: true };
    return game.modules.get("grit-and-grapple").api.travel.run(day);
  });
  await practice.dice(6);
  await player.click(player.lastCard("Spend hit dice").getByRole("group", { name: "Korga" }), "Roll a d12 (6 left)");
  expect(await player.text(player.lastCard("Spend hit dice"))).toContain("Korga 19 / 65 HP Roll a d12 (5 left)");
  await player.expectAccessible();
});

it("lets the GM overrule a rest in a poor scene", async () => {
  await hurtEveryone();
  await gm.evaluate(() => canvas.scene.update({ "flags.grit-and-grapple.campsite": [1, "poor"] }));
  await player.click(await player.sheet("Korga"), "Long rest");
  await player.click(player.window("A poor camp"), "Rest");
  await gm.click(gm.lastCard("A poor camp"), "Allow a long rest");
  expect(await player.text(player.lastCard())).toContain("+55 HP");
  await gm.click(await gm.sheet("Pip"), "Long rest");
  await gm.expectAccessible();
  await gm.click(gm.window("A poor camp"), "Allow a long rest");
  expect(await gm.text(gm.window("Long Rest"))).not.toContain("A poor camp");
});
