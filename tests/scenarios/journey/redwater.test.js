/** 138 miles of forest, swamp and desert, from the plan to the arrival, through the window and the cards. */
import { describe, expect, test } from "vitest";
import { addActor, addItems, addParty, bryn, items, korga, pip, sylvi } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";
import { cardOf } from "../camp/camp.js";
import { clockOf, DAY, levelOf, openDialog, settled, suppliesOf, turn } from "../travel/helpers.js";
import { dayCard, logRows, morningCard, REDWATER, travelled } from "./helpers.js";

describe.each(["legacy", "modern"])("%s", (rules) => {
  const table = useTable({ players: ["Ann"], rules });

  test("a route is planned, packed for by its forecast, and played to arrival", async () => {
    const { gm, player } = table;
    await turn(table, "trackSupplies", true);
    await settled(table, gm.api.travel.setTerrain("desert", { heat: 100 }));
    const heroes = [];
    for (const build of [korga, bryn, sylvi, pip]) heroes.push(await addActor(table, build(), { owner: player }));
    const group = await addParty(table, heroes);

    const dialog = await openDialog(table);
    await gm.fill(dialog, { "actors.2.task": "navigate" });
    await gm.click(dialog, "Route");
    await gm.fill(dialog, { "route.name": REDWATER.name });
    for (const [index, leg] of REDWATER.legs.entries()) {
      if (index > 0) await gm.click(dialog, "Add leg");
      for (const [field, value] of Object.entries(leg))
        await gm.fill(dialog, { [`route.legs.${index}.${field}`]: value });
    }
    await gm.click(dialog, "Start a new journey");

    const actors = heroes.map((actor) => ({ actor, task: actor.name === "Sylvi" ? "navigate" : "none" }));
    const { safe, runsOut } = gm.api.journey.forecast({ actors });
    expect(runsOut).toEqual({ food: 1, water: 1 });
    await addItems(table, group, items.rations({ quantity: safe.food }), items.water({ quantity: safe.water * 8 }));
    expect(gm.api.journey.forecast({ actors }).runsOut).toEqual({ food: null, water: null });

    await gm.click(dialog, "Ask players");
    await player.click(morningCard(player), "Bryn, Sleeps: Without it");
    table.dice(1, 5);
    await player.click(morningCard(player), "Sylvi: Roll to navigate in Forest");
    await player.click(player.app(), "Normal");
    await gm.click(dialog, "Apply");
    expect([travelled(gm), travelled(player)]).toEqual([12, 24]);

    await gm.fill(dialog, { camp: true });
    table.dice(20);
    await gm.click(dialog, "Apply");
    await gm.click(gm.app("CampWindow"), "Begin the night");
    table.dice(20, 1, 1);
    await player.click(cardOf(player, "campNight"), "Pip: Forage");
    await player.click(player.app(), "Normal");
    await gm.click(gm.app("CampWindow"), "Run to dawn");

    await gm.fill(dialog, { camp: false, "actors.2.task": "none", days: 30 });
    await gm.click(dialog, "Repeat");
    expect(player.api.journey.status()).toEqual({ travelled: 138, total: 138, arrived: true });
    expect(text(dayCard(player))).toContain("The party arrives at Redwater, after 7 days.");
    expect([clockOf(table), heroes.map(levelOf)]).toEqual([7 * DAY, [0, 0, 0, 0]]);
    expect(logRows(player)).toHaveLength(7);
    expect(logRows(player)[1]).toContain("A night in camp. Pip forages");
    await gm.close(dialog);
    // Two of the seven days began in the desert's heat. Pip found 2 of each.
    expect(await suppliesOf(table)).toMatchObject({ food: safe.food - 28 + 2, water: safe.water - 36 + 2 });
  });
});
