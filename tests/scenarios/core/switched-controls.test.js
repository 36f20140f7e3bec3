import { expect, test } from "vitest";
import { addActor, hero } from "../../support/cast.js";
import { addScene, addToken, openHud, tools, useTool } from "../../support/map.js";
import { buttons, useTable } from "../../support/table.js";

const table = useTable({ gms: 2, players: ["Ann"], modules: ["ionrift-respite"] });
const offered = (tool) => table.gms.map((gm) => tools(gm).includes(tool));

test.each([
  ["camp", "gritCamp"],
  ["poorCamp", "gritCampsite"],
])("the tool for %s follows its switch, for every GM", async (rule, tool) => {
  await table.set(`grit-and-grapple.${rule}`, false);
  expect(offered(tool)).toEqual([false, false]);
  await table.set(`grit-and-grapple.${rule}`, true);
  expect(offered(tool)).toEqual([true, true]);
});

test("the camp's tool goes while another module runs the camp", async () => {
  for (const { game } of [...table.gms, table.player])
    game.settings.register("ionrift-respite", "interceptRests", { scope: "world", type: Boolean, default: false });
  await table.set("ionrift-respite.interceptRests", true);
  expect(offered("gritCamp")).toEqual([false, false]);
  await table.set("ionrift-respite.interceptRests", false);
  expect(offered("gritCamp")).toEqual([true, true]);
});

test("the camp's window and its entry on an open sheet go with the switch", async () => {
  const { gm } = table;
  await addScene(table);
  const sheet = await gm.openSheet(await addActor(table, { name: "Party", type: "group" }));
  await useTool(gm, "gritCamp");
  const shown = () => [/camp/i.test(buttons(sheet).join()), gm.windows().length];
  expect(shown()).toEqual([true, 2]);
  await table.set("grit-and-grapple.camp", false);
  expect(shown()).toEqual([false, 1]);
  await table.set("grit-and-grapple.camp", true);
  expect(shown()).toEqual([true, 1]);
});

test("a player's open HUD loses a maneuver that is switched off", async () => {
  const { player } = table;
  await addScene(table);
  const token = await addToken(table, await addActor(table, hero(), { owner: player }), [1, 1]);
  const hud = await openHud(player, token);
  expect(buttons(hud)).toContain("Tumble");
  await table.set("grit-and-grapple.tumble", false);
  expect(buttons(hud)).not.toContain("Tumble");
});
