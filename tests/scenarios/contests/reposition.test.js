import { expect, test } from "vitest";
import { bandit, goblin, hero, items, ogre } from "../../support/cast.js";
import { adjust, has, hold, lastNotice, place, start, useHud } from "../../support/contests.js";
import { addScene, addWalls, cellOf, openHud } from "../../support/map.js";
import { MODULE_ID } from "../../support/packages.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

/** Tam, at 5, 5, holds a creature. */
async function holding(at, { grid = "square", reach = 5, source = bandit() } = {}) {
  await addScene(table, { grid });
  const arm = items.meleeWeapon({ reach, type: "natural" });
  const tam = await place(table, hero({ name: "Tam", items: [arm] }), [5, 5], { owner: table.player });
  const held = await place(table, source, at);
  await hold(table, tam, held);
  return { tam, held };
}

const radiosIn = ({ element }) => [...element.querySelectorAll("input[name=place]")];
const labelsIn = (dialog) => radiosIn(dialog).map((radio) => radio.getAttribute("aria-label"));

async function openMap(tam, client = table.player) {
  await useHud(client, tam, /^Move (Bandit|Ogre)/);
  return client.app("Tam moves");
}

async function pick(dialog, label) {
  radiosIn(dialog)[labelsIn(dialog).indexOf(label)].checked = true;
  await table.player.click(dialog, "Move");
}

const movesOffered = async (client, tam) =>
  buttons(await openHud(client, tam)).filter((label) => /^(Move|Pull) /.test(label));

test("the holder puts the held on its other side, and the GM takes that back", async () => {
  const { tam, held } = await holding([6, 5]);
  expect(await movesOffered(table.player, tam)).toEqual(["Move Bandit"]);
  await pick(await openMap(tam), "5 ft west of Tam");
  expect([cellOf(held), cellOf(tam), has(held, "grappled")]).toEqual([[4, 5], [5, 5], true]);
  expect(text(table.player.lastCard())).toContain("Bandit is moved 10 ft.");
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([cellOf(held), has(held, "grappled")]).toEqual([[6, 5], true]);
});

test("the card of a won grapple offers the move", async () => {
  await addScene(table);
  const tam = await place(table, hero({ name: "Tam" }), [5, 5], { owner: table.player });
  const held = await place(table, bandit(), [6, 5]);
  const card = await start(table, table.player, "grapple", tam, held);
  await adjust(table.gm, card, { ruling: "attacker" });
  await table.player.click(table.player.card(card), "Move");
  await pick(table.player.app("Tam moves"), "5 ft north of Tam");
  expect(cellOf(held)).toEqual([5, 4]);
});

test.each([
  ["square", 5, 7],
  ["square", 10, 23],
  ["hex", 5, 5],
  ["hex", 10, 17],
  ["hexColumns", 10, 17],
  ["gridless", 5, 7],
])("on a %s scene, a reach of %i ft has %i other spaces", async (grid, reach, count) => {
  const { tam, held } = await holding([6, 5], { grid, reach });
  const dialog = await openMap(tam);
  expect(new Set(labelsIn(dialog)).size).toBe(count);
  await pick(dialog, labelsIn(dialog)[0]);
  expect([held.y < tam.y, has(held, "grappled")]).toEqual([true, true]);
});

test("a reach of 60 ft offers every space out to its end", async () => {
  const { tam, held } = await holding([6, 5], { reach: 60 });
  const dialog = await openMap(tam);
  expect(labelsIn(dialog)).not.toContain("65 ft east of Tam");
  await pick(dialog, "60 ft east of Tam");
  expect([cellOf(held), has(held, "grappled")]).toEqual([[17, 5], true]);
});

test("Undo puts nobody into a space that has been taken since", async () => {
  const { tam, held } = await holding([6, 5]);
  await pick(await openMap(tam), "5 ft west of Tam");
  await place(table, goblin(), [6, 5]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect(cellOf(held)).not.toEqual([6, 5]);
});

test("a Large creature goes all round the holder", async () => {
  const { tam } = await holding([6, 5], { source: ogre() });
  expect(radiosIn(await openMap(tam))).toHaveLength(11);
});

test("no space is offered that is taken or behind a wall, and a hidden token leaves no trace", async () => {
  const { tam } = await holding([6, 5]);
  await addWalls(table, [
    [0, 5],
    [12, 5],
  ]);
  await place(table, goblin(), [4, 5]);
  await place(table, goblin(), [5, 6], { hidden: true, name: "Lurker" });
  const dialog = await openMap(tam);
  expect(labelsIn(dialog)).toEqual([
    "5 ft south and 5 ft west of Tam",
    "5 ft south of Tam",
    "5 ft south and 5 ft east of Tam",
  ]);
  expect([...dialog.element.querySelectorAll(".grit-creature")].map(text)).toEqual(["Goblin", "Tam", "Bandit"]);
});

test.each([
  ["a creature steps in", () => place(table, goblin(), [4, 5]), /That space is taken/],
  [
    "a wall goes up",
    () =>
      addWalls(table, [
        [5, 0],
        [5, 12],
      ]),
    /walled off/,
  ],
  ["another takes hold", async (held) => hold(table, await place(table, goblin(), [7, 5]), held), /also holds Bandit/],
  ["the rule is switched off", () => table.set(`${MODULE_ID}.repositioning`, false), /move or pull/],
  ["the hold ends", (held, holder) => table.gm.api.release({ holder, held }), /hold has ended/],
])("the move is refused if %s while the map is open", async (_, meanwhile, reason) => {
  const { tam, held } = await holding([6, 5]);
  const dialog = await openMap(tam);
  await meanwhile(held, tam);
  await pick(dialog, "5 ft west of Tam");
  expect(lastNotice(table.player)).toMatch(reason);
  expect(cellOf(held)).toEqual([6, 5]);
});

test("there is no button for a hidden creature, but for the GM, nor for one that two hold", async () => {
  const { tam, held } = await holding([8, 5], { reach: 15 });
  await held.update({ hidden: true });
  await table.settle();
  expect([await movesOffered(table.player, tam), (await movesOffered(table.gm, tam)).length]).toEqual([[], 2]);
  await hold(table, await place(table, goblin(), [9, 5]), held);
  expect(await movesOffered(table.gm, tam)).toEqual([]);
});

test.each(["square", "hex", "gridless"])("on a %s scene a pull is 25 ft, and stops beside the holder", async (grid) => {
  const { tam, held } = await holding([14, 5], { grid, reach: 60 });
  await useHud(table.player, tam, "Pull Bandit closer");
  expect(cellOf(held)).toEqual([9, 5]);
  await useHud(table.player, tam, "Pull Bandit closer");
  expect([cellOf(held), await movesOffered(table.player, tam)]).toEqual([[6, 5], ["Move Bandit"]]);
});

test("a pull goes straight, and stops short of a taken space", async () => {
  const { tam, held } = await holding([9, 9], { reach: 60 });
  await place(table, goblin(), [6, 6]);
  await useHud(table.player, tam, "Pull Bandit closer");
  expect(cellOf(held)).toEqual([7, 7]);
  expect(buttons(await openHud(table.player, tam))).not.toContain("Pull Bandit closer");
  expect(cellOf(held)).toEqual([7, 7]);
});

test("two clicks at once pull once", async () => {
  const { tam, held } = await holding([16, 5], { reach: 60 });
  const hud = await openHud(table.player, tam);
  await Promise.all([1, 2].map(() => table.player.click(hud, "Pull Bandit closer")));
  expect(cellOf(held)).toEqual([11, 5]);
});

test("a pull breaks the held creature's own hold, and Undo restores it", async () => {
  const { tam, held } = await holding([12, 5], { reach: 60 });
  const third = await place(table, goblin(), [13, 5]);
  await hold(table, held, third);
  await useHud(table.player, tam, "Pull Bandit closer");
  expect([cellOf(third), has(third, "grappled")]).toEqual([[13, 5], false]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([cellOf(held), has(third, "grappled")]).toEqual([[12, 5], true]);
});
