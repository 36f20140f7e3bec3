/** Food, water and sleep off the road, with dnd5e's own items and spells. */
import { describe, expect, test } from "vitest";
import { camp } from "../scenarios/camp/camp.js";
import { answer, statusOf, TRACKED } from "../scenarios/needs/dungeon.js";
import {
  advance,
  cardsOf,
  clockOf,
  DAY,
  HOUR,
  levelOf,
  quantityOf,
  run,
  suppliesOf,
} from "../scenarios/travel/helpers.js";
import { addActor, addItems, addParty, hero } from "../support/cast.js";
import { cast, rest, setExhaustion, useItem } from "../support/dnd5e.js";
import * as srd from "../support/srd.js";
import { buttons, useTable } from "../support/table.js";

describe.each([
  [2014, "legacy"],
  [2024, "modern"],
])("with the %i packs", (edition, rules) => {
  const table = useTable({ rules, players: ["Ann"], settings: TRACKED });

  async function addHero(name, ...kit) {
    const actor = await addActor(table, hero({ name, slots: { 1: 4, 2: 2, 3: 2 } }), { owner: table.player });
    await addItems(table, actor, ...kit);
    return actor;
  }
  const rations = (quantity) => {
    const data = srd.item("Rations", { edition });
    return { ...data, system: { ...data.system, quantity } };
  };
  const spell = (name) => srd.spell(name, { edition });
  const QUIET = { create: false, subsequentActions: false };

  test.for([
    ["Goodberry", {}, { berries: 10 }],
    ["Create Food and Water", {}, { food: 45, water: 30 }],
    ["Create or Destroy Water", { "spell.slot": "spell2" }, { water: 20 }],
  ])("%s adds to the supplies until it is refunded", async ([name, answers, made]) => {
    const caster = await addHero("Caster", spell(name));
    await addParty(table, [caster]);
    const { card } = await cast(table, table.player, caster, name, { ...QUIET, answers });
    const nothing = { food: 0, water: 0, berries: 0 };
    expect(await suppliesOf(table)).toEqual({ ...nothing, ...made });
    await table.player.click(table.player.card(card), "Refund");
    expect(await suppliesOf(table)).toEqual(nothing);
  });

  test("the Decanter and the Ioun Stone count as they come", async () => {
    const stone = srd.item("Ioun Stone of Sustenance", { edition });
    const sustained = await addHero("A", { ...stone, system: { ...stone.system, attuned: true } });
    const watered = await addHero("B", srd.item("Decanter of Endless Water", { edition }));
    for (const each of [sustained, watered]) await run(table, each);
    expect([sustained, watered].map((each) => [levelOf(each), statusOf(table, each).daysHungry])).toEqual([
      [0, 0],
      [0, 1],
    ]);
  });

  test("four days in a dungeon, then the road and a camp, and every figure adds up", { timeout: 60_000 }, async () => {
    const ada = await addHero("Ada", rations(3), srd.item("Waterskin", { edition }), spell("Create or Destroy Water"));
    const bo = await addHero("Bo", rations(3));
    const party = [ada, bo];
    await addParty(table, party);
    const sleep = async () => {
      for (const each of party) await rest(table, table.player, each, { advanceTime: false });
    };
    await sleep();
    await setExhaustion(table, table.gm, bo, 5);
    await cast(table, table.player, ada, "Create or Destroy Water", { ...QUIET, answers: { "spell.slot": "spell2" } });
    const figures = async () => {
      const { food, water } = await suppliesOf(table);
      return [food, water, levelOf(bo), statusOf(table, bo).daysHungry];
    };

    const mornings = [];
    for (let day = 1; day <= 4; day++) {
      await advance(table, 12 * HOUR);
      const hasRation = quantityOf(ada, "Rations") > 0;
      if (hasRation) await useItem(table, table.player, ada, "Rations");
      const skin = edition === 2014 ? "Waterskin" : "Water (Pint)";
      await useItem(table, table.player, ada, day === 1 ? skin : "Created Water (Pint)");
      expect(statusOf(table, ada)).toMatchObject({ food: Number(hasRation), water: 1 / 8, hoursAwake: 12 });
      await advance(table, 12 * HOUR);
      await sleep();
      await answer(table, "Apply");
      mornings.push(await figures());
    }
    expect(mornings).toEqual([
      [4, 18.5, 4, 0],
      [2, 16.5, 3, 0],
      [0, 14.5, 2, 0],
      [0, 12.5, 2, 1],
    ]);

    await addItems(table, bo, rations(2));
    await run(table, party, { camp: true });
    await camp(table, "begin", { watches: [] });
    await camp(table, "finish");
    expect([await figures(), clockOf(table)]).toEqual([[0, 10.5, 1, 0], 5 * DAY]);
    expect(statusOf(table, ada)).toEqual({
      food: 0,
      water: 0,
      daysHungry: 0,
      graceDays: 3,
      hoursAwake: 0,
      nextSleepDc: 10,
    });
    expect(cardsOf(table.gm, "saves").flatMap(buttons)).not.toContain("Apply");
  });
});
