import { describe, expect, test } from "vitest";
import { addActor, bandit, bryn, items } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { cardsOf, levelOf, openDialog, settled, turn } from "../travel/helpers.js";
import { fieldOf, go, party, plan, REDWATER } from "./helpers.js";

const surely = (level) => Array(7).fill(0).with(level, 1);

describe.each(["legacy", "modern"])("%s", (rules) => {
  const table = useTable({ players: ["Ann"], rules });
  const forecast = (options) => table.gm.api.journey.forecast(options);

  test("it gives the days and what to pack for the rest of the route, and changes nothing", async () => {
    const actors = await party(table, {}, {});
    await plan(table, REDWATER);
    const writes = table.server.writes.length;
    expect(forecast({ actors, pace: "normal", hours: 8 })).toMatchObject({
      ...{ days: 7, food: 14, water: 14, isExact: true },
      travellers: actors.map((actor) => ({ actor, odds: surely(0) })),
    });
    expect([forecast({ pace: "slow" }).days, forecast({ hot: true }).water]).toEqual([8, 28]);
    expect([table.server.writes.length, table.server.dice.rolled]).toEqual([writes, []]);
    await go(table);
    expect(forecast().days).toBe(6);
  });

  test("over one day it agrees with that day's exact odds", async () => {
    const actors = await party(table, {}, { abilities: { con: 16 }, exhaustion: 1 });
    await plan(table, [{ terrain: "grassland", miles: 20 }]);
    const day = { actors, hours: 14, pace: "slow", torrential: true, water: 0.5 };
    const [exact, { travellers, isExact }] = [table.gm.api.travel.forecast(day), forecast(day)];
    expect(isExact).toBe(false);
    for (const [seat, { odds }] of travellers.entries())
      for (const [level, chance] of odds.entries())
        expect(Math.abs(chance - exact[seat].odds[level])).toBeLessThan(0.02);
  });

  test("a slowed traveller speeds up as it recovers, as on the days themselves", async () => {
    await party(table, { exhaustion: 4 });
    await plan(table, [{ terrain: "forest", miles: 130 }]);
    const { days } = forecast();
    let played = 0;
    while (!table.gm.api.journey.status().arrived) played = (await go(table)).day;
    // Slow for three days under the 2014 rules, and for two under those of 2024.
    expect([days, played]).toEqual(rules === "legacy" ? [7, 7] : [6, 6]);
  });

  test("it says when the packs run out, and what that costs by arrival", async () => {
    await turn(table, "trackSupplies", true);
    const [hero] = await party(table, { items: [items.rations({ quantity: 2 }), items.water({ quantity: 8 * 7 })] });
    await plan(table, [{ terrain: "forest", miles: 24 * 7 }]);
    expect(forecast()).toMatchObject({
      days: 7,
      food: 7,
      runsOut: { food: 3, water: null },
      travellers: [{ odds: surely(2) }],
    });
    for (let day = 0; day < 7; day++) await go(table);
    expect(levelOf(hero)).toBe(2);
  });
});

describe("the window", () => {
  const table = useTable({ players: ["Ann"] });
  const rowOf = (window, label) =>
    [...window.element.querySelectorAll("tr")].map(text).find((row) => row.startsWith(label));

  async function openForecast() {
    const dialog = await openDialog(table);
    await table.gm.click(dialog, "Forecast");
    return dialog;
  }

  test("someone who sleeps in armor does not recover on the way", async () => {
    const actor = await addActor(table, bryn({ exhaustion: 1 }));
    await plan(table, REDWATER);
    const oddsOf = (inArmor) => table.gm.api.journey.forecast({ actors: [{ actor, inArmor }] }).travellers[0].odds;
    expect([oddsOf(true), oddsOf(false)]).toEqual([surely(1), surely(0)]);
  });

  test("it compares paces and lengths of day, follows the sheets, and a click plans today", async () => {
    const [hero] = await party(table, { name: "Ash" });
    await plan(table, [{ terrain: "grassland", miles: 60 }]);
    const dialog = await openForecast();
    expect(rowOf(dialog, "Days")).toMatch(/^Days 4 3 2 3 2 2\b/);
    expect(rowOf(dialog, "Ash")).toMatch(/^Ash arrives fresh 100%/);
    expect(text(dialog)).toMatch(/This is exact.*It leaves out foraging/);
    await settled(table, hero.update({ "system.attributes.exhaustion": 2 }));
    expect(rowOf(dialog, "Days")).toMatch(/^Days 4 3 3 /);
    await table.gm.click(dialog, "Fast pace, 10 hours a day");
    expect(text(dialog)).toContain("a simulation of 4,200 journeys, within 2 points");
    await table.gm.click(dialog, "Today");
    expect(fieldOf(dialog, "stages.0.hours").value).toBe("10");
  });

  test("the players are shown it from where they believe they are, without an NPC's odds", async () => {
    const { gm, player } = table;
    const [hero] = await party(table, { name: "Ash" });
    const npc = await addActor(table, bandit({ name: "Spy" }));
    await plan(table, [{ terrain: "forest", miles: 72 }]);
    table.dice(1, 5);
    await go(table, { actors: [{ actor: hero, task: "navigate" }, npc] });
    const dialog = await openForecast();
    expect([text(dialog).includes("60 mi to go"), rowOf(dialog, "Spy")]).toEqual([true, expect.any(String)]);
    await gm.click(dialog, "Show the players");
    expect(JSON.stringify(player.game.messages.contents.at(-1).flags)).not.toContain("Spy");
    await player.click(cardsOf(player, "forecast")[0], "Compare paces");
    expect(text(player.app())).toMatch(/48 mi to go.*Ash arrives fresh/);
    expect(player.api.journey.forecast({ actors: [hero, npc] }).travellers.map(({ actor }) => actor.name)).toEqual([
      "Ash",
    ]);
  });

  test("it says what is missing", async () => {
    await party(table, {});
    const forecast = (options) => () => table.gm.api.journey.forecast(options);
    expect(text(await openForecast())).toContain("There is no route");
    expect(forecast()).toThrow("There is no route");
    await plan(table, [
      { terrain: "forest", miles: 99 },
      { terrain: "waterborne", miles: 5 },
    ]);
    expect(forecast()).toThrow("speed:");
    expect(forecast({ hours: 0 })).toThrow("hours:");
    expect(forecast({ terrain: "hill" })).toThrow("terrain: there is no such option");
    expect(forecast({ pase: "fast" })).toThrow("pase");
  });
});
