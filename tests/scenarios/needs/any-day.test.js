/** Days that pass by the clock and by rests from the sheet. */
import { expect, test } from "vitest";
import { MODULE_ID } from "../../support/packages.js";
import { addActor, addParty, hero as heroData, items } from "../../support/cast.js";
import { rest, useItem } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import {
  addHero,
  advance,
  cardsOf,
  DAY,
  HOUR,
  levelOf,
  openDialog,
  pintsOf,
  quantityOf,
  run,
  settled,
  turn,
  watchSaves,
} from "../travel/helpers.js";
import { addDelver, answer, gallons, rations, sleep, statusOf, toNextDay, TRACKED } from "./dungeon.js";

const table = useTable({ players: ["Ann"], settings: TRACKED });
const cards = (client = table.gm) => cardsOf(client, "saves");

async function dungeonDay(hero) {
  await toNextDay(table);
  await sleep(table, hero);
}

test("a day in a dungeon posts one card that says what each would take, and takes nothing until it is applied", async () => {
  const hero = await addDelver(table, { items: [rations(2), gallons(2)] });
  await dungeonDay(hero);
  expect(cards().map(text)).toEqual([expect.stringMatching(/Ada: 1 lb of food and 1 gal.* from the packs/)]);
  expect([buttons(cards(table.player)[0]), quantityOf(hero, "Rations")]).toEqual([["Read the rule"], 2]);
  await answer(table, "Apply");
  expect([quantityOf(hero, "Rations"), quantityOf(hero, "Water (Pint)")]).toEqual([1, 8]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([quantityOf(hero, "Rations"), buttons(cards().at(-1))]).toEqual([2, expect.arrayContaining(["Apply"])]);
});

test("with supplies untracked, nothing is asked of someone who rests each night", async () => {
  await turn(table, "trackSupplies", false);
  const hero = await addDelver(table, { exhaustion: 2 });
  for (let day = 0; day < 2; day++) await dungeonDay(hero);
  expect([cards(), levelOf(hero)]).toEqual([[], 0]);
  await turn(table, "trackSupplies", true);
  await advance(table, HOUR);
  expect(cards()).toEqual([]);
});

test("someone who has eaten and drunk their fill by hand is not on the card", async () => {
  const hero = await addDelver(table, { items: [rations(1), items.loot({ name: "Decanter of Endless Water" })] });
  await useItem(table, table.player, hero, "Rations");
  await dungeonDay(hero);
  expect(cards()).toEqual([]);
});

test.for([true, false])(
  "two days with no food leave exhaustion 2 as it is (the GM settles each: %s)",
  async (settles) => {
    const hero = await addDelver(table, { exhaustion: 2, items: [gallons(5)] });
    for (let day = 0; day < 2; day++) {
      await dungeonDay(hero);
      if (settles) await answer(table, "Apply");
    }
    expect(levelOf(hero)).toBe(2);
  },
);

test("the same on the road", async () => {
  const hero = await addDelver(table, { exhaustion: 2, items: [gallons(5)] });
  for (let day = 0; day < 2; day++) await run(table, hero);
  expect([levelOf(hero), text(table.gm.lastCard())]).toEqual([2, expect.stringContaining("until a full day's food")]);
});

test("a week with an empty pack is hunger, day by day", async () => {
  const hero = await addDelver(table, { items: [gallons(7)] });
  const levels = [];
  for (let day = 0; day < 7; day++) {
    await dungeonDay(hero);
    await answer(table, "Apply");
    levels.push(levelOf(hero));
  }
  expect([levels, statusOf(table, hero).daysHungry]).toEqual([[0, 0, 0, 1, 2, 3, 4], 7]);
});

test.for([true, false])("They slept excuses only sleep (supplies tracked: %s)", async (isTracked) => {
  await turn(table, "trackSupplies", isTracked);
  const hero = await addDelver(table);
  await run(table, hero, isTracked ? {} : { water: 0, food: 0 });
  await advance(table, 2 * DAY);
  await answer(table, "They slept");
  expect([hero.statuses.has("dehydration"), statusOf(table, hero).hoursAwake]).toEqual([true, 0]);
  expect(statusOf(table, hero).daysHungry).toBe(isTracked ? 1 : 0);
  expect(cards().flatMap(buttons).includes("They ate")).toBe(isTracked);
});

test("They ate, Water at hand and They slept each answer for their own need", async () => {
  const hero = await addDelver(table, { items: [rations(1), items.waterskin({ pints: 0 })] });
  await toNextDay(table);
  await answer(table, "They ate");
  await answer(table, "Water at hand");
  expect(
    cards()
      .flatMap(buttons)
      .filter((label) => label.startsWith("They")),
  ).toEqual(["They slept"]);
  await answer(table, "They slept");
  expect([quantityOf(hero, "Rations"), pintsOf(hero), levelOf(hero)]).toEqual([1, 4, 0]);
  expect(cards().flatMap(buttons)).not.toContain("Apply");
});

test("a clock that is set back 50 days buys no free days", async () => {
  await turn(table, "trackSupplies", false);
  await advance(table, 60 * DAY);
  await addDelver(table);
  const saves = watchSaves(table.gm);
  await advance(table, -50 * DAY);
  for (let day = 0; day < 3; day++) {
    await advance(table, DAY);
    table.dice(20);
    await answer(table, "Apply");
  }
  expect(saves.map(({ dc }) => dc)).toEqual([10, 15, 20]);
});

test("a day that passes a second time is not eaten twice", async () => {
  const hero = await addDelver(table, { items: [rations(3), gallons(3)] });
  await dungeonDay(hero);
  await answer(table, "Apply");
  await advance(table, -HOUR);
  await advance(table, 2 * HOUR);
  expect([cards().flatMap(buttons).includes("Apply"), quantityOf(hero, "Rations")]).toEqual([false, 2]);
});

test("the part of a day before a travel day is not charged", async () => {
  const hero = await addDelver(table, { items: [rations(3), gallons(3)] });
  await advance(table, 7 * HOUR);
  await run(table, hero);
  await advance(table, 23 * HOUR);
  expect([cards(), quantityOf(hero, "Rations")]).toEqual([[], 2]);
});

test("the dead owe nothing, then or after they are revived", async () => {
  const hero = await addDelver(table, { items: [rations(3), gallons(3)] });
  await settled(table, hero.toggleStatusEffect("dead", { active: true }));
  await advance(table, 3 * DAY);
  expect(cards()).toEqual([]);
  await settled(table, hero.toggleStatusEffect("dead", { active: false }));
  await advance(table, HOUR);
  expect([cards(), statusOf(table, hero).hoursAwake]).toEqual([[], 1]);
  await dungeonDay(hero);
  await answer(table, "Apply");
  expect(quantityOf(hero, "Rations")).toBe(2);
});

test("needs.settle does what the card's Apply does, once, and only for a GM", async () => {
  const hero = await addDelver(table, { items: [rations(3)] });
  await advance(table, 2 * DAY);
  await expect(settled(table, table.player.api.needs.settle())).rejects.toThrow("Only the GM");
  const settle = () => settled(table, table.gm.api.needs.settle({ waterSource: true, slept: true }));
  expect((await settle()).map(({ actor, from, to }) => [actor.uuid, from, to])).toEqual([[hero.uuid, 0, 0]]);
  expect([await settle(), quantityOf(hero, "Rations"), cards()]).toEqual([[], 1, []]);
});

test("needs.status is for a creature's owner", async () => {
  const hero = await addDelver(table, { abilities: { con: 14 } });
  await advance(table, 5 * HOUR);
  expect(statusOf(table, hero)).toEqual({
    food: 0,
    water: 0,
    daysHungry: 0,
    graceDays: 5,
    hoursAwake: 5,
    nextSleepDc: 10,
  });
  const other = await addHero(table);
  await settled(table, other.update({ [`ownership.${table.player.user.id}`]: 0 }));
  expect(() => statusOf(table, other)).toThrow("You do not own");
});

test("a rest before the GM has applied a full day is judged by that day, and not by the thirst before it", async () => {
  const hero = await addDelver(table, { items: [rations(2)] });
  await dungeonDay(hero);
  await answer(table, "Apply");
  expect([levelOf(hero), hero.statuses.has("dehydration")]).toEqual([1, true]);
  await settled(table, hero.createEmbeddedDocuments("Item", [gallons(1)]));
  await dungeonDay(hero);
  expect(levelOf(hero)).toBe(0);
});

test("in a travel day's camp, needs.status tells of the meal that the day has settled", async () => {
  const hero = await addDelver(table, { items: [gallons(1)] });
  await run(table, hero, { camp: true });
  expect(statusOf(table, hero)).toMatchObject({ food: 0, water: 1, daysHungry: 1 });
});

test("days that the clock passed by mistake are not owed once it is set back, though a meal had noted them", async () => {
  const hero = await addDelver(table, { items: [rations(5), gallons(5)] });
  await advance(table, 2 * DAY);
  await useItem(table, table.player, hero, "Rations");
  await advance(table, -2 * DAY);
  expect(cards()).toEqual([]);
  await run(table, hero);
  expect([cards(), quantityOf(hero, "Rations"), quantityOf(hero, "Water (Pint)")]).toEqual([[], 4, 32]);
});

test("a day on which the dead were carried is undone whole, their record too", async () => {
  const hero = await addHero(table);
  await settled(table, hero.toggleStatusEffect("dead", { active: true }));
  const record = JSON.stringify(hero.flags[MODULE_ID] ?? {});
  await run(table, hero);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([JSON.stringify(hero.flags[MODULE_ID] ?? {}), text(table.gm.lastCard())]).toEqual([
    record,
    expect.not.stringMatching(/changed/),
  ]);
});

test.for([
  ["an empty pack", [], [5, 5, 5], 3],
  ["three rations", [rations(3)], [4, 3, 2], 0],
])("where nobody moves the clock, each long rest is a day: %s", async ([, pack, levels, daysHungry]) => {
  const hero = await addDelver(table, { exhaustion: 5, items: [gallons(3), ...pack] });
  for (const level of levels) {
    await sleep(table, hero);
    await answer(table, "Apply");
    expect(levelOf(hero)).toBe(level);
  }
  expect([statusOf(table, hero).daysHungry, hero.itemTypes.consumable]).toEqual([daysHungry, []]);
});

test("hunger runs through days that are settled after a hungry travel day", async () => {
  const hero = await addDelver(table, { items: [gallons(9)] });
  for (let day = 0; day < 3; day++) await dungeonDay(hero);
  expect(text(await openDialog(table))).toContain("Earlier days are waiting");
  await run(table, hero);
  await settled(table, table.gm.api.needs.settle());
  expect([levelOf(hero), statusOf(table, hero).daysHungry, hero.statuses.has("malnutrition")]).toEqual([1, 4, true]);
});

test("the last ration, eaten while its day waits for the GM, is that day's food and not the next's too", async () => {
  const hero = await addDelver(table, { items: [rations(1), gallons(1)] });
  await dungeonDay(hero);
  await useItem(table, table.player, hero, "Rations");
  await answer(table, "Apply");
  expect(statusOf(table, hero)).toMatchObject({ food: 0, daysHungry: 0 });
  expect(text(table.gm.lastCard())).not.toContain("Short of food");
});

test.for(["card", "travel day"])("a pint drunk after a %s stays drunk, and the day is still undone", async (route) => {
  const hero = await addDelver(table, { items: [rations(2), gallons(3)] });
  if (route === "card") await dungeonDay(hero).then(() => answer(table, "Apply"));
  else await run(table, hero);
  const { messageId } = table.gm.lastCard().dataset;
  const card = () => table.gm.card(table.gm.game.messages.get(messageId));
  await useItem(table, table.player, hero, "Water (Pint)");
  await table.gm.click(card(), "Undo");
  expect(text(card())).not.toContain("Left as");
  expect([statusOf(table, hero).water, quantityOf(hero, "Rations")]).toEqual([1 / 8, 2]);
  if (route !== "card") await dungeonDay(hero);
  await answer(table, "Apply");
  expect(quantityOf(hero, "Rations")).toBe(1);
});

test("the pack of a companion who has never rested is shared too", async () => {
  const hero = await addDelver(table);
  await addParty(table, [hero, await addHero(table, { items: [rations(1), gallons(1)] })]);
  await dungeonDay(hero);
  expect(text(cards().at(-1))).toMatch(/Ada: 1 lb of food and 1 gal/);
});

test("someone who joins the party owes nothing for their time away", async () => {
  const away = await addDelver(table);
  const stayed = await addHero(table);
  await addParty(table, [stayed]);
  await advance(table, 10 * DAY);
  await addParty(table, [stayed, away]);
  await advance(table, HOUR);
  expect([cards(), statusOf(table, away).hoursAwake]).toEqual([[], 1]);
});

test("with no primary party, a character that only the GM plays is left alone", async () => {
  const [played, villain] = [await addHero(table), await addActor(table, heroData({ name: "Villain" }))];
  for (const each of [played, villain]) await rest(table, table.gm, each, { dialog: false, advanceTime: false });
  await advance(table, DAY);
  expect(cards(table.player).map(text)).toEqual([expect.not.stringContaining("Villain")]);
});
