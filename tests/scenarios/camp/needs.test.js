/** What a camp leaves in the record of food, water and sleep, alone or as the end of a travel day. */
import { expect, test } from "vitest";
import { addParty, korga, sylvi } from "../../support/cast.js";
import { hurt, vitals } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addDelver, answer, gallons, rations, sleep, statusOf } from "../needs/dungeon.js";
import { addHero, cardsOf, levelOf, openDialog, quantityOf, run, turn, watchSaves } from "../travel/helpers.js";
import { camp, cardOf, done, gather, hoursIn, pass } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const dueCards = () => cardsOf(table.gm, "saves");

/** A hero who got up at 06:00, at 22:00. */
async function heroAtDusk() {
  await pass(table, 6);
  const hero = await addDelver(table);
  await pass(table, 16);
  return hero;
}

test("a night cut short at 01:30 is no sleep, and the next travel day rolls for it", async () => {
  const hero = await heroAtDusk();
  await camp(table, "begin", { actors: [hero] });
  await camp(table, "advance", { minutes: 210 });
  await camp(table, "shortRest");
  expect(statusOf(table, hero)).toMatchObject({ hoursAwake: expect.closeTo(19.5, -0.1), nextSleepDc: 10 });
  const saves = watchSaves(table.gm);
  await run(table, hero);
  expect([saves.map(({ dc }) => dc), dueCards()]).toEqual([[10], []]);
});

test("Undo takes away the card of a save that the night owed", async () => {
  const hero = await heroAtDusk();
  await camp(table, "begin", { actors: [hero], watches: [{ actors: hero, hours: 8 }] });
  await camp(table, "finish");
  expect(dueCards().map(text)).toEqual([expect.stringContaining("DC 10")]);
  await table.gm.click(cardOf(table.gm, "campSummary"), "Undo the night");
  expect(dueCards()).toEqual([]);
});

test("so does Back into the night, and the card comes again at dawn", async () => {
  const hero = await heroAtDusk();
  await camp(table, "begin", { actors: [hero], watches: [{ actors: hero, hours: 8 }] });
  await camp(table, "finish");
  await table.gm.click(cardOf(table.gm, "campSummary"), "Back into the night");
  expect(dueCards()).toEqual([]);
  await camp(table, "finish");
  expect(dueCards()).toHaveLength(1);
});

test.for([true, false])("a traveller spared from level 6 has slept, and not rested (in camp: %s)", async (camps) => {
  const hero = await addDelver(table, { exhaustion: 5 });
  await done(table, hero.update({ "system.attributes.hp.value": 1 }));
  await run(table, hero, { water: 0, camp: camps });
  await table.gm.click(
    table.gm.chat().findLast((card) => buttons(card).includes("Spare")),
    "Spare",
  );
  if (camps) {
    await table.gm.click(table.gm.app("CampWindow"), "Begin the night");
    await table.gm.click(table.gm.app("CampWindow"), "Run to dawn");
    expect(text(table.gm.lastCard())).toContain("No rest, but a night's sleep");
  }
  expect([vitals(hero), statusOf(table, hero), dueCards()]).toMatchObject([
    { hp: 1, exhaustion: 5 },
    { hoursAwake: 0 },
    [],
  ]);
});

test("a camp off the road eases only the fed and watered, and the day's meals come on a card after it", async () => {
  await turn(table, "trackSupplies", true);
  const heroes = [await addHero(table, { name: "Ada", items: [rations(1), gallons(1)] })];
  await addParty(table, heroes);
  await sleep(table, heroes[0]);
  await done(table, heroes[0].update({ "system.attributes.exhaustion": 2 }));
  for (const level of [1, 1]) {
    await pass(table, 16);
    await camp(table, "begin");
    const before = dueCards().length;
    await pass(table, 8);
    expect(dueCards()).toHaveLength(before);
    await camp(table, "finish");
    expect([levelOf(heroes[0]), dueCards().length]).toEqual([level, before + 1]);
    if (before === 0) await answer(table, "Apply");
  }
  expect(text(cardOf(table.player, "campSummary"))).toMatch(/exhaustion stays at 1.*(food|water)/);
  expect(quantityOf(heroes[0], "Rations")).toBe(0);
});

/** A day's camp, cancelled after this many minutes. The elf's trance ends after 240. */
async function cancelAfter(minutes) {
  const actors = await gather(table, korga({ hp: 9 }), sylvi({ hp: 9 }));
  await addParty(table, actors);
  await run(table, actors, { camp: true });
  await camp(table, "begin");
  if (minutes) await camp(table, "advance", { minutes });
  await camp(table, "cancel");
  return actors;
}

const hitPoints = (actors) => actors.map((actor) => vitals(actor).hp);

test.for([0, 300])("the next day can follow a day's camp that was cancelled after %i minutes", async (minutes) => {
  const actors = await cancelAfter(minutes);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { camp: false });
  await table.gm.click(dialog, /^Apply/);
  expect([hoursIn(table), hitPoints(actors)]).toEqual([40 + minutes / 60, [65, 46]]);
});

test.for([
  ["the travel window", 0, async () => table.gm.click(await openDialog(table), /^Undo/)],
  ["the travel window", 300, async () => table.gm.click(await openDialog(table), /^Undo/)],
  ["the night's card", 300, () => table.gm.click(cardOf(table.gm, "campSummary"), "Undo the day")],
  ["the API", 300, () => done(table, table.gm.api.travel.undo())],
])("%s undoes the day at once, with a camp cancelled after %i minutes", async ([, minutes, undo]) => {
  const actors = await cancelAfter(minutes);
  await undo();
  expect([hoursIn(table), hitPoints(actors)]).toEqual([0, [9, 9]]);
  expect(table.gm.chat().map(text).join()).not.toMatch(/left as|has changed since/i);
});

test("a day with two cancelled camps is undone at once too", async () => {
  const actors = await cancelAfter(300);
  await camp(table, "begin");
  await camp(table, "advance", { minutes: 30 });
  await camp(table, "cancel");
  await table.gm.click(cardOf(table.gm, "campSummary"), "Undo the day");
  expect([hoursIn(table), hitPoints(actors)]).toEqual([0, [9, 9]]);
});

test.for([true, false])(
  "a camp made again after the elf's trance waits for nobody (after a day: %s)",
  async (travels) => {
    const actors = await gather(table, korga({ hp: 9 }), sylvi({ hp: 9 }));
    if (travels) await run(table, actors, { camp: true });
    await camp(table, "begin", { actors });
    await camp(table, "advance", { minutes: 300 });
    await camp(table, "cancel");
    await hurt(table, table.gm, actors[1], 6);
    const start = hoursIn(table);
    expect(await camp(table, "begin", { actors })).toMatchObject({ waited: 0 });
    await camp(table, "finish");
    expect([hoursIn(table) - start, hitPoints(actors)]).toEqual([8, [65, 40]]);
    expect(text(table.gm.lastCard())).toContain("Rested before the camp was cancelled");
  },
);
