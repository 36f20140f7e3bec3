import { expect, test } from "vitest";
import { addActor, addParty, bandit, hero, items } from "../../support/cast.js";
import { setExhaustion } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import { addHero, settled, sheetControl, turn } from "../travel/helpers.js";
import { openNeeds, wake } from "./windows.js";

const table = useTable();
const rowsOf = (window) => [...window.element.querySelectorAll("tbody tr")].map(text);

async function twoHeroes() {
  await turn(table, "trackSupplies", true);
  const own = await addHero(table, { name: "<b>Ada</b>", items: [items.rations({ quantity: 3 })] });
  const other = await addActor(table, hero({ name: "Bo" }), { owner: table.players[1] });
  const supplies = [items.rations({ quantity: 5 }), items.water({ quantity: 16 })];
  const members = [own, other, await addActor(table, bandit())];
  return { own, other, party: await addParty(table, members, { owner: table.player, items: supplies }) };
}

test("the GM has a row for each character and the pooled days, which follow what the players do", async () => {
  const { own, other, party } = await twoHeroes();
  await wake(table, own);
  const window = await openNeeds(table, table.gm, party);
  expect(text(window)).toContain("Food 8 lb 4 days Water 2 gal 1 day");
  await table.player.click(await openNeeds(table, table.player, own), "Eat");
  await setExhaustion(table, table.gm, other, 2);
  expect(rowsOf(window)).toEqual([
    "<b>Ada</b> Fed today 0 gal of 1 gal today Awake 0 hours Next save in 24 hours, at DC 10 0 Food 2 days Water 0 days",
    "Bo 0 lb of 1 lb today 0 gal of 1 gal today Not counted yet 2 Food 0 days Water 0 days",
  ]);
  expect(text(window)).toContain("Food 7 lb 3.5 days");
  await table.gm.click(window, "Needs: Bo");
  expect(table.gm.app("NeedsPanel").title).toBe("Needs: Bo");
});

test("a player who owns the group sees only their own characters, and can mark its items", async () => {
  const { party } = await twoHeroes();
  const window = await openNeeds(table, table.player, party);
  expect(rowsOf(window)).toEqual([expect.stringContaining("Ada")]);
  expect(sheetControl(table.players[1], party, "gritNeeds")).toBeUndefined();
  await table.player.click(window, "Mark items");
  await table.player.fill(table.player.app(), { [`kind-${party.items.getName("Rations").id}`]: "Not a supply" });
  await table.player.click(table.player.app(), "Save");
  expect(text(window)).toContain("Food 3 lb 1.5 days");
});

test("the GM's tool shows every character where there is no party, and no supplies while they are untracked", async () => {
  const toolOf = (client) => {
    const controls = { tokens: { tools: {} } };
    client.window.Hooks.callAll("getSceneControlButtons", controls);
    return controls.tokens.tools.gritNeeds;
  };
  expect(toolOf(table.player)).toBeUndefined();
  toolOf(table.gm).onChange();
  await table.settle();
  const window = table.gm.app("NeedsOverview");
  expect(text(window)).toContain("No characters to show.");
  const actor = await addHero(table, { items: [items.rations()] });
  expect(rowsOf(window)).toEqual(["Hero Not tracked Not tracked Not counted yet 0"]);
  await settled(table, actor.delete());
  expect(rowsOf(window)).toEqual([]);
});
