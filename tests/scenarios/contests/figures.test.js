import { beforeEach, expect, test } from "vitest";
import { bandit, goblin, korga, ogre, sylvi } from "../../support/cast.js";
import { has, hold, lastNotice, place, roll, start, useHud } from "../../support/contests.js";
import { addEffect, attack, setExhaustion, setStatus, vitals } from "../../support/dnd5e.js";
import { addScene, cellOf, target } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { done } from "../camp/camp.js";

const table = useTable({ players: ["Ann"] });
const setFigures = (figures) => done(table, table.gm.api.figures.set(figures));
let hero;

beforeEach(async () => {
  await addScene(table);
  hero = await place(table, korga(), [2, 2], { owner: table.player });
});

async function win(maneuver, other, meanwhile) {
  table.dice(1);
  const card = await start(table, table.player, maneuver, hero, other);
  if (meanwhile) await setFigures(meanwhile);
  await roll(table, table.player, card, "attacker", "Athletics", 20);
  return card;
}

test("a grapple goes by the reach and the sizes that it began with, and the next by the new ones", async () => {
  await setFigures({ reachFeet: 10, contestSizeGap: 2 });
  const giant = await place(table, ogre({ size: "huge" }), [4, 2]);
  await win("grapple", giant, { reachFeet: 5, contestSizeGap: 0 });
  expect(has(giant, "grappled")).toBe(true);
  await useHud(table.player, hero, "Shove", await place(table, ogre({ name: "Brute" }), [0, 2]));
  expect(lastNotice(table.player)).toMatch(/is larger than Korga\.$/);
});

test("a push goes as far as it would have when the shove began", async () => {
  await setFigures({ pushFeet: 15 });
  const thug = await place(table, bandit(), [3, 2]);
  const card = await win("shove", thug, { pushFeet: 5 });
  await table.player.click(table.player.card(card), /Push.* 15 ?ft/);
  expect(cellOf(thug)).toEqual([6, 2]);
  expect(text(table.player.card(card))).toMatch(/15 ?ft/);
});

test("a long push does not go through a creature", async () => {
  await setFigures({ pushFeet: 15 });
  await place(table, goblin(), [4, 2]);
  const card = await win("shove", await place(table, bandit(), [3, 2]));
  expect(buttons(table.player.card(card)).filter((label) => /Push|Prone/.test(label))).toEqual([
    expect.stringContaining("Prone"),
  ]);
});

test("a change of what can be carried freely reaches a hold that is under way", async () => {
  await hold(table, hero, await place(table, goblin(), [3, 2]));
  expect(vitals(hero.actor).speed).toBe(20);
  await setFigures({ lightHoldSizeGap: 1 });
  expect(vitals(hero.actor).speed).toBe(40);
  await done(table, table.gm.api.figures.reset());
  expect(vitals(hero.actor).speed).toBe(20);
});

test("a pull goes the table's distance", async () => {
  await setFigures({ pullFeet: 10 });
  const thug = await place(table, bandit(), [10, 2]);
  await hold(table, hero, thug);
  await useHud(table.player, hero, "Pull Bandit closer");
  expect(cellOf(thug)).toEqual([8, 2]);
});

test("slipping free costs the table's movement", async () => {
  await setFigures({ slipFreeFeet: 15 });
  const thug = await place(table, bandit(), [3, 2]);
  await hold(table, thug, hero, 30);
  await addEffect(table, hero.actor, { name: "Freedom of Movement" });
  const card = await start(table, table.player, "escape", hero, thug);
  expect(text(table.player.card(card))).toMatch(/15 ?ft/);
});

test("attacks go by the table's distance to the prone, and its level of exhaustion", async () => {
  const archer = await place(table, sylvi(), [2, 5], { owner: table.player });
  const thug = await place(table, bandit(), [4, 5]);
  await setStatus(table, table.gm, thug.actor, "prone");
  await setExhaustion(table, table.gm, archer.actor, 2);
  await target(table.player, thug);
  const modes = [];
  for (const figures of [{}, { nearFeet: 10 }, { exhaustionRollLevel: 2 }]) {
    await setFigures(figures);
    modes.push((await attack(table, table.player, archer.actor)).mode);
  }
  expect(modes).toEqual(["disadvantage", "advantage", "normal"]);
});
