import { expect, test } from "vitest";
import { addActor, addParty, bandit, bryn, hero, items } from "../../support/cast.js";
import { buttons, text, useTable } from "../../support/table.js";
import { cardsOf, levelOf, openDialog, settled, suppliesOf, turn } from "../travel/helpers.js";
import { dayCard, fieldOf, go, morningCard, party, plan, REDWATER } from "./helpers.js";

const table = useTable();

const pick = (client, label) => client.click(morningCard(client), label);

async function roll(client, label, ...faces) {
  table.dice(...faces);
  await pick(client, label);
  await client.click(client.app(), "Normal");
}

async function askBoth() {
  const [ann, ben] = table.players;
  const heroes = [
    await addActor(table, bryn(), { owner: ann }),
    await addActor(table, hero({ name: "Wren" }), { owner: ben }),
  ];
  await addParty(table, heroes);
  await plan(table, REDWATER);
  const dialog = await openDialog(table);
  await table.gm.click(dialog, "Ask players");
  return { ann, ben, heroes, dialog };
}

const choicesIn = (dialog) => [
  ...["task", "food", "water"].map((name) => fieldOf(dialog, `actors.0.${name}`).value),
  fieldOf(dialog, "actors.0.inArmor").checked,
];

test("each player chooses on one card, the GM's window follows, and the choices carry over", async () => {
  const { ann, ben, dialog } = await askBoth();
  for (const label of ["Task: Search", "Food: Half", "Sleeps: Without it"]) await pick(ann, `Bryn, ${label}`);
  expect(choicesIn(dialog)).toEqual(["search", "0.5", "1", false]);
  expect(text(morningCard(ben))).toMatch(/Bryn yet to roll Search · Food: Half/);
  expect(morningCard(ben).querySelector('[aria-label^="Bryn,"], [aria-label^="Bryn:"]')).toBe(null);
  await table.gm.click(dialog, "Apply");
  expect(text(dayCard(ben))).toMatch(/Bryn's search/);
  await table.gm.close(dialog);

  const [messages, tomorrow] = [ann.chat().length, await openDialog(table)];
  expect(choicesIn(tomorrow)).toEqual(["search", "0.5", "1", false]);
  await table.gm.click(tomorrow, "Apply");
  expect(ann.chat()).toHaveLength(messages + 1);
});

test("the GM answers for anyone, or for all", async () => {
  const { ann, ben, dialog } = await askBoth();
  await table.gm.fill(dialog, { "actors.1.task": "forage", "all.water": "Half" });
  expect(buttons(morningCard(ben))).toContain("Roll to forage in Forest");
  expect(text(morningCard(ann))).toContain("Waiting for Bryn and Wren");
  await roll(table.gm, "Wren: Roll to forage in Forest", 2);
  expect(text(morningCard(ann))).toContain("Wren forages in vain (2 against DC 10)");
});

test("a player's check goes through dnd5e's dialog, so a bonus die counts", async () => {
  const { ben } = await askBoth();
  await pick(ben, "Wren, Task: Search");
  table.dice(12, 3);
  await pick(ben, "Wren: Roll to search in Forest");
  await ben.fill(ben.app(), { "roll.0.situational": "1d4" });
  await ben.click(ben.app(), "Normal");
  expect(text(morningCard(table.gm))).toContain("Wren's search succeeds (15 against DC 15)");
});

test("nobody gets a second try by changing their mind, and only the GM can change what has been rolled for", async () => {
  const { ben, dialog } = await askBoth();
  await pick(ben, "Wren, Task: Forage");
  await pick(ben, "Wren, Water: Half");
  await roll(ben, "Wren: Roll to forage in Forest", 2);
  await roll(ben, "Roll for Wren", 2);
  await expect(pick(ben, "Wren, Task: Search")).rejects.toThrow("disabled");
  await expect(pick(ben, "Wren, Water: Full")).rejects.toThrow("disabled");
  await table.gm.fill(dialog, { "actors.1.task": "none" });
  expect(text(morningCard(ben))).not.toContain("in vain");
  await pick(ben, "Wren, Task: Forage");
  expect([text(morningCard(ben)).includes("in vain"), table.server.dice.rolled.length]).toEqual([true, 2]);
});

test("a forager's find takes away the save that thirst had called for", async () => {
  await turn(table, "trackSupplies", true);
  const [forager] = await party(table, { name: "Wren", items: [items.rations(), items.waterskin()] });
  await go(table, { actors: [{ actor: forager, task: "forage" }], terrain: "forest" }, "ask");
  expect(buttons(morningCard(table.player))).toContain("Roll");
  await roll(table.player, "Wren: Roll to forage", 15, 2, 3);
  expect(buttons(morningCard(table.player))).not.toContain("Roll");
  await pick(table.gm, "Apply");
  expect([levelOf(forager), await suppliesOf(table)]).toEqual([0, { food: 2, water: 2.5, berries: 0 }]);
});

test("a player takes no berries that the packs do not hold", async () => {
  await turn(table, "trackSupplies", true);
  await party(
    table,
    { name: "Ash", items: [items.berries({ quantity: 1 }), items.rations({ quantity: 2 })] },
    { name: "Elm" },
  );
  await go(table, { terrain: "forest", waterSource: true }, "ask");
  await pick(table.player, "Ash, Food: Goodberries");
  await pick(table.player, "Elm, Food: Goodberries");
  expect(table.player.notifications.at(-1).message).toContain("not enough goodberries");
});

test("the choices outlast a cancelled day, also with the window closed", async () => {
  const { ann, dialog } = await askBoth();
  await table.gm.close(dialog);
  await pick(ann, "Bryn, Task: Navigate");
  await pick(table.gm, "Cancel");
  expect(choicesIn(await openDialog(table))[0]).toBe("navigate");
});

test("the card has no row for an NPC, nor for the dead", async () => {
  const [alive, dead] = await party(table, { name: "Ash" }, { name: "Elm" });
  await settled(table, dead.toggleStatusEffect("dead", { active: true }));
  const npc = await addActor(table, bandit({ name: "Secret Prince" }));
  await go(table, { actors: [alive, dead, { actor: npc, task: "search" }], terrain: "forest" }, "ask");
  expect(text(morningCard(table.player))).not.toMatch(/Elm|Prince|Bandit/);
  expect(buttons(morningCard(table.gm))).toContain("Roll to search in Forest");
});

test("when Apply meets an encounter on a day with saves, the players can roll them, and read nothing of it", async () => {
  const [hero] = await party(table, { name: "Ash" });
  await plan(table, [{ terrain: "forest", miles: 99, chance: 100 }]);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { "stages.0.hours": 9 });
  table.dice(1, 1, 1, 5);
  await table.gm.click(dialog, "Apply");
  expect(text(morningCard(table.gm))).toContain("Hour 5, at 04:00. Forest: an encounter, 20 ft away");
  expect(morningCard(table.player).innerHTML).not.toMatch(/encounter/i);
  await roll(table.player, "Roll for Ash", 20);
  await table.gm.click(dialog, "Apply");
  expect([levelOf(hero), cardsOf(table.player, "day").length]).toEqual([0, 1]);
});

test("a halt shows in the window, leaves out a later encounter, and can be taken back", async () => {
  await party(table, { abilities: { con: 30 } });
  await plan(table, [{ terrain: "forest", miles: 99, chance: 100 }]);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { "stages.0.hours": 12 });
  table.dice(1, 1, 1, 11, 20, 20, 20, 20);
  await table.gm.click(dialog, "Roll for all");
  const seen = () => [text(dialog).match(/\+(\d+) mi today/)[1], text(morningCard(table.gm)).includes("an encounter")];
  expect(seen()).toEqual(["36", true]);
  await pick(table.gm, "Halt after 9 hours");
  expect(seen()).toEqual(["27", false]);
  await pick(table.gm, "March on");
  expect([seen(), table.server.dice.rolled.length]).toEqual([["36", true], 8]);
});

test("a save that arises after Apply has met an encounter brings the card to the players", async () => {
  await party(table, { name: "Ash" });
  await plan(table, [{ terrain: "forest", miles: 99, chance: 100 }]);
  const dialog = await openDialog(table);
  await table.gm.click(dialog, "Apply");
  expect(morningCard(table.player)).toBeUndefined();
  await table.gm.fill(dialog, { "actors.0.water": "Half" });
  expect(buttons(morningCard(table.player))).toContain("Roll");
});

test("someone who dies while the card is open loses their row", async () => {
  const { ben, heroes } = await askBoth();
  await pick(ben, "Wren, Task: Search");
  await settled(table, heroes[1].toggleStatusEffect("dead", { active: true }));
  expect(text(morningCard(ben))).not.toContain("Wren");
});
