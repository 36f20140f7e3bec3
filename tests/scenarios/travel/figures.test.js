/** A table's own figures, by each route, and what a change leaves of a day that has begun. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FIGURE_TABLE } from "../../../src/rules/figures";
import { addParty, items } from "../../support/cast.js";
import { useItem } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import { addDelver, answer, dueCard, gallons, rations, statusOf, toNextDay } from "../needs/dungeon.js";
import { openNeeds, partOf, trackedHero } from "../needs/windows.js";
import {
  addHero,
  advance,
  ask,
  cardsOf,
  clockOf,
  DAY,
  levelOf,
  openDialog,
  quantityOf,
  run,
  settled,
  suppliesOf,
  turn,
  watchSaves,
} from "./helpers.js";

const table = useTable({ players: ["Ann"] });
const OURS = { waterDc: 12, foodPounds: 2, hungerGraceDays: 1, marchAfterHours: 10 };

const setFigures = (figures) => table.set("grit-and-grapple.figures", [1, figures]);
const savesCard = () => cardsOf(table.gm, "saves").at(-1);
const repeat = (actors, days, day) =>
  settled(table, table.gm.api.travel.repeat({ actors, terrain: "grassland", ...day }, days));
const hoursIn = (dialog) => dialog.element.querySelector('[name="stages.0.hours"]').value;
const hintsIn = ({ element }) =>
  [...element.querySelectorAll("[data-tooltip], [data-tooltip-text]")]
    .map(({ dataset }) => dataset.tooltipText ?? dataset.tooltip)
    .join("\n");

/** Food that is counted by the pound. */
const bread = (quantity) => ({
  name: "Bread",
  type: "loot",
  system: { quantity },
  flags: { "grit-and-grapple": { supply: [1, { kind: "food", worth: 1 }] } },
});

describe("water at DC 12, 2 lb of food, a grace of 1 + Con and a 10-hour day", () => {
  test("by the API and its forecast", async () => {
    await setFigures(OURS);
    const [hero, saves] = [await addHero(table), watchSaves(table.gm)];
    const [{ odds }] = table.gm.api.travel.forecast({ actors: [hero], terrain: "grassland", water: "half" });
    expect(odds[0]).toBeCloseTo(0.45);
    table.dice(12);
    expect(await run(table, hero, { water: "half", food: "none" })).toMatchObject({ hours: 10, miles: 24 });
    expect([saves.map(({ dc }) => dc), levelOf(hero)]).toEqual([[12], 0]);
    await run(table, hero, { food: "none" });
    expect([levelOf(hero), statusOf(table, hero).graceDays]).toEqual([1, 1]);
  });

  test("in the window, which follows a change while it is open", async () => {
    await addParty(table, [await addHero(table)]);
    const dialog = await openDialog(table);
    expect(hintsIn(dialog)).toContain("past the day's first 8 hours");
    await setFigures({ ...OURS, hotWaterFactor: 3, roadEncounterShare: 0.25, normalHourMiles: 2.5 });
    await table.gm.fill(dialog, { "all.water": "0.5" });
    expect(hoursIn(dialog)).toBe("10");
    for (const hint of ["past the day's first 10 hours", "3 times the water", "leaves 1/4 of", "2 lb", "DC 12"])
      expect(hintsIn(dialog)).toContain(hint);
    expect(hintsIn(dialog)).toContain("24 mi in the day's first 10 hours, and 2.5 mi in each later one");
    await table.gm.click(dialog, "Apply");
    expect(text(cardsOf(table.gm, "day").at(-1))).toContain("10 hours");
  });

  test.for([
    [8, "6"],
    [5, "5"],
  ])("yesterday's %i hours are %s once a full day is 6", async ([hours, today]) => {
    const hero = await addHero(table);
    await run(table, await addParty(table, [hero]), { hours });
    await setFigures({ marchAfterHours: 6 });
    expect(hoursIn(await openDialog(table))).toBe(today);
  });

  test.for([10, 6])("a march is forced, and can be halted, after %i hours", async (marchAfterHours) => {
    await setFigures({ marchAfterHours });
    await ask(table, await addHero(table), { hours: marchAfterHours + 2 });
    expect(text(savesCard())).toContain("DC 11");
    await table.gm.click(savesCard(), `Halt after ${marchAfterHours} hours`);
    await table.gm.click(savesCard(), "Apply");
    expect(text(cardsOf(table.gm, "day").at(-1))).toContain(`Grassland, ${marchAfterHours} hours`);
  });

  test("in a Repeat, where a ration is still a day and bread goes by the pound", async () => {
    await setFigures(OURS);
    await turn(table, "trackSupplies", true);
    const hero = await addHero(table, { items: [rations(2), bread(5)] });
    expect(await repeat([hero], 9, { waterSource: true })).toEqual({ days: 4, stopped: "shortage" });
    expect(text(table.gm.lastCard())).toMatch(/10 hours.*Used 8 lb of food\. Left: 1 lb of food/);
  });

  test("on the clock's card", async () => {
    await setFigures(OURS);
    await turn(table, "trackSupplies", true);
    const hero = await addDelver(table, { items: [bread(1), gallons(0.5)] });
    await toNextDay(table);
    expect(text(dueCard(table))).toMatch(/Hungry for 0\.5 days\. After 1, .*DC 12/);
    table.dice(12, 20);
    await answer(table, "Apply");
    expect([levelOf(hero), quantityOf(hero, "Bread")]).toEqual([0, 0]);
  });

  test("in the Needs windows", async () => {
    await setFigures(OURS);
    const { hero, party, window } = await trackedHero(table, { items: [bread(6)] });
    expect(partOf(window, "food")).toMatch(/0 lb of 2 lb/);
    expect(text(await openNeeds(table, table.gm, party))).toContain("3 days");
    await table.player.click(window, "Eat");
    expect([quantityOf(hero, "Bread"), statusOf(table, hero).food]).toEqual([4, 1]);
  });
});

describe("a change of the rules", () => {
  test("leaves an open day its DCs, hours, needs, switches and terrain, and reaches the next", async () => {
    await turn(table, "trackSupplies", true);
    const hero = await addHero(table, { items: [bread(3), gallons(0.5)] });
    table.dice(11, 14);
    await ask(table, await addParty(table, [hero]), { hours: 9 });
    await table.gm.click(savesCard(), "Roll for all");
    await setFigures({ ...OURS, marchDc: 20 });
    for (const rule of ["water", "forcedMarch"]) await turn(table, rule, false);
    await settled(table, table.gm.api.travel.setTerrain("grassland", { maxPace: "slow" }));
    await table.reload(table.gm);
    expect(hintsIn(await openDialog(table))).toMatch(/first 8 hours.*DC 11.*DC 15/s);
    await table.gm.click(savesCard(), "Apply");
    expect(text(cardsOf(table.gm, "day").at(-1))).toMatch(/27 mi.*Used 1 lb of food.*14 against DC 15/);
    const ada = table.gm.get(hero);
    expect([levelOf(ada), quantityOf(ada, "Bread")]).toEqual([1, 2]);
    expect(await run(table, ada)).toMatchObject({ hours: 10, pace: "slow" });
    expect(quantityOf(ada, "Bread")).toBe(0);
  });

  test("leaves an open day its night", async () => {
    const [hero, start] = [await addHero(table, { exhaustion: 2 }), clockOf(table)];
    await run(table, hero);
    await ask(table, hero);
    await setFigures({ restWaitHours: 40 });
    await turn(table, "safeDaysOnly", true);
    await table.gm.click(savesCard(), "Apply");
    expect([levelOf(hero), clockOf(table) - start]).toEqual([0, 2 * DAY]);
  });

  test("leaves a day that waits for its camp the hour of its night", async () => {
    const [hero, start] = [await addHero(table, { exhaustion: 2 }), clockOf(table)];
    await run(table, hero);
    await run(table, hero, { camp: true });
    await setFigures({ restWaitHours: 40 });
    await settled(table, table.gm.api.camp.begin({ watches: [] }));
    await settled(table, table.gm.api.camp.finish());
    expect([levelOf(hero), clockOf(table) - start]).toEqual([0, 2 * DAY]);
  });

  test("an open day's card does not hold the chance of an encounter", async () => {
    await settled(table, table.gm.api.travel.setTerrain("grassland", { chance: 37 }));
    await ask(table, await addHero(table), { hours: 9 });
    const [, { day }] = table.player.game.messages.contents.at(-1).flags["grit-and-grapple"].saves;
    expect(day.terms.terrains).toMatchObject([{ key: "grassland", chance: 0 }]);
  });

  test("leaves a Repeat as it began", async () => {
    const hero = await addHero(table);
    const { Hooks, game } = table.gm.window;
    Hooks.once("gritAndGrapple.travelDay", () => {
      void game.settings.set("grit-and-grapple", "figures", [1, { marchAfterHours: 6, normalDayMiles: 10 }]);
    });
    expect(await repeat([hero], 18)).toEqual({ days: 18, stopped: null });
    expect(text(table.gm.lastCard())).toContain(`${18 * 24} mi`);
    expect(await run(table, hero)).toMatchObject({ hours: 6, miles: 10 });
  });

  test("leaves the days on the clock's card their needs, and its rolls their DCs", async () => {
    await turn(table, "trackSupplies", true);
    const hero = await addDelver(table, { items: [bread(5), gallons(5)] });
    await toNextDay(table);
    table.dice(10);
    await answer(table, "Roll for all");
    await setFigures({ foodPounds: 2, sleepDc: 18 });
    expect(statusOf(table, hero).nextSleepDc).toBe(10);
    await answer(table, "Apply");
    expect([levelOf(hero), quantityOf(hero, "Bread"), statusOf(table, hero).nextSleepDc]).toEqual([0, 4, 23]);
    await toNextDay(table);
    expect(text(dueCard(table))).toMatch(/2 lb of food.*DC 23/);
  });

  test.for([3, 0.5])("does not charge again for what was eaten, when a day comes to need %f", async (amount) => {
    await turn(table, "trackSupplies", true);
    const hero = await addDelver(table, { items: [rations(3), gallons(4)] });
    await useItem(table, table.player, hero, "Rations");
    for (let pint = 0; pint < 4; pint++) await useItem(table, table.player, hero, "Water (Pint)");
    await setFigures({ foodPounds: amount, waterGallons: amount });
    expect(statusOf(table, hero)).toMatchObject({ food: 1, water: 0.5 });
    await run(table, hero);
    expect([quantityOf(hero, "Rations"), quantityOf(hero, "Water (Pint)")]).toEqual([2, 28 - amount * 4]);
  });

  test("leaves half a ration half a ration, and a waterskin half a gallon", async () => {
    await setFigures({ foodPounds: 4, waterGallons: 2 });
    await turn(table, "trackSupplies", true);
    const hero = await addHero(table, { items: [rations(2), items.waterskin()] });
    await run(table, hero, { food: "half", waterSource: true });
    expect(await suppliesOf(table, hero)).toMatchObject({ food: 6, water: 0.5 });
    await setFigures({});
    expect(await suppliesOf(table, hero)).toMatchObject({ food: 1.5, water: 0.5 });
  });

  test("a shorter grace costs one level a day from then on, and none for the days before", async () => {
    const hero = await addHero(table);
    for (let day = 0; day < 3; day++) await run(table, hero, { food: "none" });
    await setFigures({ hungerGraceDays: 1 });
    expect(levelOf(hero)).toBe(0);
    await run(table, hero, { food: "none" });
    expect(levelOf(hero)).toBe(1);
  });
});

test("a lost-sleep DC that does not rise is still a save for each night", async () => {
  await setFigures({ sleepDcStep: 0 });
  const [hero, saves] = [await addDelver(table), watchSaves(table.gm)];
  await advance(table, 3 * DAY);
  table.dice(10, 9, 10);
  await settled(table, table.gm.api.needs.settle());
  expect([saves.map(({ dc }) => dc), levelOf(hero)]).toEqual([[10, 10, 10], 1]);
});

test("under any figures a full day fits the clock and ends as forecast, and too long a day is refused", async () => {
  const quantities = Object.entries(FIGURE_TABLE).filter(([, row]) => "least" in row);
  const anyFigures = fc.record(
    Object.fromEntries(
      quantities.map(([name, { least: min, most: max, isWhole }]) => [
        name,
        isWhole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }),
      ]),
    ),
  );
  await turn(table, "trackSupplies", true);
  for (const figures of fc.sample(anyFigures, { seed: 14, numRuns: 12 })) {
    await setFigures(figures);
    const hero = await addHero(table, { items: [rations(1), gallons(3)] });
    const [day, start] = [{ actors: [hero], terrain: "grassland", hot: true, torrential: true }, clockOf(table)];
    await expect(run(table, hero, { stages: [{}, { hours: 16 }] })).rejects.toThrow("do not fit in one day");
    const [{ odds }] = table.gm.api.travel.forecast(day);
    const { hours } = await run(table, hero, { ...day, night: "poor" });
    expect([hours, clockOf(table) - start]).toEqual([figures.marchAfterHours, DAY]);
    expect(odds[levelOf(hero)]).toBeGreaterThan(0);
    expect(statusOf(table, hero).daysHungry).toBe(0);
  }
}, 60_000);
