import { expect, test } from "vitest";
import { addActor, addParty, bandit, bryn, items, korga } from "../../support/cast.js";
import { place } from "../../support/contests.js";
import { vitals } from "../../support/dnd5e.js";
import { addScene } from "../../support/map.js";
import { during } from "../../support/mishaps.js";
import { text, useTable } from "../../support/table.js";
import { addHero, cardsOf, clockOf, DAY, quantityOf, settled, turn } from "./helpers.js";

const table = useTable({ players: ["Ann"] });
const repeat = (actors, days, day) => table.gm.api.travel.repeat({ actors, terrain: "grassland", ...day }, days);
const isDay = (day) => () => clockOf(table) >= day * DAY;

test("its days are one card, which adds them up, and one Undo", async () => {
  await turn(table, "trackSupplies", true);
  const hero = await addHero(table, { exhaustion: 2, items: [items.rations({ quantity: 12 })] });
  const told = [];
  table.gm.window.Hooks.on("gritAndGrapple.travelDay", ({ day }) => void told.push(day));
  expect(await settled(table, repeat([hero], 12, { waterSource: true }))).toEqual({ days: 12, stopped: null });

  expect(told).toHaveLength(12);
  expect(cardsOf(table.player, "day").map(text)).toEqual([
    expect.stringMatching(
      /Days 1 to 12: 282 mi.*Used 12 lb of food.*exhaustion 2 → 0.*removed a level\. \(On 2 days\.\)/,
    ),
  ]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([clockOf(table), vitals(hero).exhaustion, quantityOf(hero, "Rations")]).toEqual([0, 2, 12]);
  expect(text(table.gm.lastCard())).toMatch(/Days 1 to 12: 282 mi Undone/);
});

test("each day's checks are on the card, and the secret ones are the GM's", async () => {
  const actors = [{ actor: await addHero(table, { name: "Guide" }), task: "navigate" }];
  await settled(table, repeat(actors, 2));
  expect(table.gm.lastCard().textContent).toMatch(/Day by day\s+Day 1\s+Grassland: Guide.*Day 2\s+Grassland: Guide/s);
  expect(table.player.lastCard().innerHTML).not.toMatch(/Guide|Day by day/);
});

test("a player's contest is served within a day or two, and the Repeat goes on", async () => {
  const { player } = table;
  await addScene(table);
  const [attacker, defender] = [
    await place(table, korga(), [2, 2], { owner: player }),
    await place(table, bandit(), [3, 2]),
  ];
  let servedOn;
  async function shove() {
    await player.api.contest({ maneuver: "shove", attacker: player.get(attacker), defender: player.get(defender) });
    servedOn = clockOf(table) / DAY;
  }
  await during(table, () => repeat([attacker.actor], 8), isDay(1), shove);
  expect(servedOn).toBeLessThanOrEqual(3);
  expect([clockOf(table) / DAY, cardsOf(player, "day").length]).toEqual([8, 1]);
});

test("a day that another module cancels leaves the days before it", async () => {
  const hero = await addHero(table);
  table.gm.window.Hooks.on("gritAndGrapple.preTravelDay", () => clockOf(table) < 2 * DAY);
  await expect(settled(table, repeat([hero], 5))).rejects.toThrow("Another module cancelled it.");
  expect([clockOf(table), text(table.gm.lastCard())]).toEqual([2 * DAY, expect.stringContaining("Days 1 to 2")]);
});

test("the window shows how far it is, and Stop ends it with the day under way", async () => {
  const { gm } = table;
  await addParty(table, [await addHero(table)]);
  await settled(table, gm.api.travel.open());
  const dialog = gm.app("TravelDayDialog");
  await gm.fill(dialog, { days: 30 });
  let shown;
  const stop = () => {
    shown = text(dialog);
    return gm.click(dialog, "Stop");
  };
  await during(table, () => gm.click(dialog, "Repeat"), isDay(3), stop);
  expect(shown).toMatch(/day [3-5] of 30/);
  expect(clockOf(table) / DAY).toBeLessThanOrEqual(5);
  expect(gm.notifications.at(-1).message).toBe(`Days travelled: ${clockOf(table) / DAY}. Stopped there.`);
  expect(text(dialog)).not.toContain("of 30");
});

test("what the rests gave back is added up", async () => {
  const hero = await addActor(table, bryn({ hp: 20, spent: 5 }));
  await settled(table, repeat([{ actor: hero, inArmor: true }], 5));
  const card = text(table.gm.lastCard());
  expect(card).toContain("+32 HP and 5 hit dice");
  expect(card).toMatch(/Slept in Plate Armor: 1 hit die back.*first day's figures/);
});
