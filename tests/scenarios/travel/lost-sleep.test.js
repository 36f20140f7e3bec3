import { expect, test } from "vitest";
import { addParty } from "../../support/cast.js";
import { rest } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addHero, advance, cardsOf, DAY, editNeeds, HOUR, levelOf, run, turn, watchSaves } from "./helpers.js";

const table = useTable({ players: ["Ann"] });
const cards = (client = table.gm) => cardsOf(client, "saves");

async function rested(...names) {
  const heroes = [];
  for (const name of names) heroes.push(await addHero(table, { name }));
  await run(table, heroes);
  return heroes;
}

test("nobody is tracked before a first rest or travel day", async () => {
  await addHero(table);
  await advance(table, 3 * DAY);
  expect(cards()).toEqual([]);
});

test("after 24 hours the clock posts one card, and rolls and harms nothing", async () => {
  const [heroes, saves] = [await rested("A", "B"), watchSaves(table.gm)];
  await advance(table, DAY - 1);
  expect(cards()).toEqual([]);
  for (const seconds of [1, 6, HOUR]) await advance(table, seconds);
  expect([cards().length, saves, heroes.map(levelOf)]).toEqual([1, [], [0, 0]]);
  table.dice(9, 10);
  await table.gm.click(cards()[0], "Apply");
  expect(heroes.map(levelOf)).toEqual([1, 0]);
  await advance(table, DAY);
  expect(text(cards(table.player).at(-1))).toContain("A DC 15");
});

test("rewinding never charges a day twice, and Undo opens the card again", async () => {
  const [hero] = await rested("A");
  await advance(table, DAY);
  table.dice(1);
  await table.gm.click(cards()[0], "Apply");
  await advance(table, -DAY);
  await advance(table, DAY);
  expect([cards().length, levelOf(hero)]).toEqual([1, 1]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([cards().length, levelOf(hero)]).toEqual([1, 0]);
  await table.gm.click(cards()[0], "They slept");
  await advance(table, DAY);
  expect(text(cards().at(-1))).toContain("A DC 10");
});

test("a rest that finishes after the clock has moved cancels its own save, and the last one the card", async () => {
  const [a, b] = await rested("A", "B");
  await advance(table, DAY + HOUR);
  await rest(table, table.player, a);
  expect(text(cards()[0])).toContain("Waiting for B");
  await rest(table, table.player, b);
  expect(cards()).toEqual([]);
});

test("a jump of a year posts one card at once; downtime owes nothing", async () => {
  const [hero] = await rested("A");
  await advance(table, 365 * DAY);
  expect(cards().length).toBe(1);
  expect(text(cards()[0])).toContain("365 days");
  expect(buttons(cards(table.player)[0])).toEqual(["Read the rule"]);
  await table.gm.click(cards()[0], "Downtime");
  await advance(table, HOUR);
  expect([cards().length, levelOf(hero)]).toEqual([1, 0]);
});

test("the saves of a year stop at level 5", async () => {
  const [[hero], saves] = [await rested("A"), watchSaves(table.gm)];
  await advance(table, 365 * DAY);
  await table.gm.click(cards()[0], "Call for the saves");
  table.dice(10, 15, 20);
  await table.gm.click(cards()[0], "Apply");
  expect(saves.map(({ dc }) => dc)).toEqual([10, 15, 20, 25, 30, 35, 40, 45, 50]);
  expect([levelOf(hero), hero.statuses.has("dead")]).toEqual([5, false]);
});

test("a deleted card stays away until another day is owed", async () => {
  await rested("A");
  await advance(table, DAY);
  await table.gm.game.messages.contents.at(-1).delete();
  for (const seconds of [-1, 2]) await advance(table, HOUR + seconds);
  expect(cards()).toEqual([]);
  await advance(table, DAY);
  expect(cards().length).toBe(1);
});

test("the switch, the exemption and leaving the party each stop it", async () => {
  const [sleepless, retired, plain] = await rested("Sleepless", "Retired", "Plain");
  await editNeeds(table, table.gm, sleepless, { noSleep: true });
  await addParty(table, [sleepless, plain]);
  await advance(table, DAY);
  expect(text(cards()[0])).toContain("Waiting for Plain.");
  await turn(table, "lostSleep", false);
  await advance(table, DAY);
  expect([cards(), levelOf(retired)]).toEqual([[], 0]);
});

test("travel days post no card of the clock's", async () => {
  const heroes = await rested("A");
  for (const night of ["none", "poor", "rest", "none"]) await run(table, heroes, { night });
  expect(cards()).toEqual([]);
});

test("a roll from before a rest does not answer for a later night", async () => {
  const [a] = await rested("A", "B");
  await advance(table, DAY);
  await table.gm.click(cards()[0], "Roll for all");
  await rest(table, table.player, a);
  await advance(table, DAY);
  await table.gm.click(cards()[0], "Call for the saves");
  expect(text(cards()[0])).toContain("Waiting for A.");
});
