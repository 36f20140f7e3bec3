import { expect, test } from "vitest";
import { addActor, addParty, bryn } from "../../support/cast.js";
import { rest } from "../../support/dnd5e.js";
import { addScene, useTool } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { cardsOf, openDialog, watchSaves } from "../travel/helpers.js";

const table = useTable({ rules: "modern", players: ["Ann"] });

test("five changes in the window reach a rest, a travel day, its forecast and the DM screen", async () => {
  const { gm, player } = table;
  await addScene(table);
  const knight = await addActor(table, bryn({ spent: 6 }), { owner: player });
  await addParty(table, [knight]);
  const rules = await gm.openMenu("grit-and-grapple.houseRules");
  await gm.fill(rules, {
    "figure.waterDc": "12",
    "figure.armorHitDiceShare": "1/2",
    "figure.foodPounds": "2",
    "figure.hungerGraceDays": "1",
    "figure.marchAfterHours": "10",
  });
  await gm.click(rules, "Save");
  await gm.close(rules);

  await rest(table, player, knight);
  expect(knight.system.attributes.hd.value).toBe(3);
  expect(text(player.lastCard())).toContain("Armor allows 1/2 of the 6 spent");

  // Her Constitution save is +2, so DC 12 needs a 10, with disadvantage for the plate.
  const [{ odds }] = gm.api.travel.forecast({ actors: [knight], terrain: "grassland", water: "half" });
  expect(odds[0]).toBeCloseTo(0.55 ** 2);
  const [dialog, saves] = [await openDialog(table), watchSaves(gm)];
  await gm.fill(dialog, { "all.water": "0.5" });
  await gm.click(dialog, "Apply");
  expect([saves.map(({ dc }) => dc), text(cardsOf(gm, "day").at(-1))]).toEqual([
    [12],
    expect.stringContaining("10 hours"),
  ]);
  expect(player.api.needs.status(player.get(knight)).graceDays).toBe(3);

  await useTool(player, "gritScreen");
  const pages = [];
  for (const title of ["Rests", "Travel", "Food and water"]) {
    await player.click(player.app("DmScreen"), title);
    pages.push(text(player.app("DmScreen")));
  }
  for (const words of ["1/2", "10 hours", "DC 12", "2 lb", "1 day"]) expect(pages.join(" ")).toContain(words);
});
