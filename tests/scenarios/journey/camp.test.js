import { expect, test } from "vitest";
import { buttons, text, useTable } from "../../support/table.js";
import { camp, cardOf, fourHeroes, gather, hoursIn } from "../camp/camp.js";
import { settled, suppliesOf, turn } from "../travel/helpers.js";
import { go, logRows, party, plan } from "./helpers.js";

const table = useTable({ players: ["Ann"] });

const nightCard = (client) => cardOf(client, "campNight");

async function roll(label, ...faces) {
  table.dice(...faces);
  await table.player.click(nightCard(table.player), label);
  await table.player.click(table.player.app(), "Normal");
}

test("campers forage and search before bed, once each, and Undo takes the find back", async () => {
  const { gm, player } = table;
  await turn(table, "trackSupplies", true);
  await party(table, { name: "Ash" }, { name: "Elm" }, { name: "Oak" });
  await camp(table, "begin", { terrain: "forest" });
  await roll("Ash: Forage", 10, 4, 2);
  await roll("Elm: Search", 14);
  expect(text(nightCard(gm))).toMatch(
    /Ash forages 4 lb of food and 2 gal of water.*Elm's search fails \(14 against DC 15/,
  );
  expect(buttons(nightCard(player)).filter((label) => /Forage|Search/.test(label))).toEqual(["Forage", "Search"]);
  await camp(table, "advance", { minutes: 90 });
  expect(buttons(nightCard(player))).not.toContain("Forage");
  await camp(table, "finish");
  expect(text(player.lastCard())).toContain("Ash forages");
  expect(await suppliesOf(table)).toMatchObject({ food: 4, water: 2 });
  await camp(table, "undo");
  expect(await suppliesOf(table)).toMatchObject({ food: 0, water: 0 });
});

test("someone who foraged on the way can only search, and the night joins the day's row of the log", async () => {
  const { gm, player } = table;
  const [ash] = await party(table, { name: "Ash", exhaustion: 1 });
  await plan(table, [{ terrain: "forest", miles: 99, chance: 30 }]);
  table.dice(1, 1, 99);
  await go(table, { actors: [{ actor: ash, task: "forage" }], camp: true });
  const before = [logRows(player), logRows(gm)];
  // The leg's own chance holds at night too.
  table.dice(30, 1, 1, 1, 99, 99, 99);
  await camp(table, "begin");
  expect(buttons(nightCard(player))).not.toContain("Forage");
  await camp(table, "finish");
  expect(logRows(player)).toEqual([`${before[0][0]} A night in camp. Ash: Exhaustion 1 → 0.`]);
  expect(logRows(gm)[0]).toMatch(/A night in camp. 16:00 Forest: an encounter/);
  await camp(table, "undo");
  expect([logRows(player), logRows(gm)]).toEqual(before);
});

test("a night's encounter comes at its own hour, with the watchers' passive Perception", async () => {
  const { gm } = table;
  const actors = await gather(table, ...fourHeroes());
  await settled(table, gm.api.travel.setTerrain("forest", { chance: 20 }));
  table.dice(90, 20, 3, 4, 2, 90);
  await camp(table, "begin", { actors, terrain: "forest" });
  expect([await camp(table, "next"), hoursIn(table), cardOf(gm, "campNote")]).toEqual(["watch", 2, undefined]);
  expect([await camp(table, "advance", { minutes: 30 }), hoursIn(table)]).toEqual(["watch", 2.5]);
  expect([await camp(table, "run"), hoursIn(table)]).toEqual(["encounter", 3]);
  expect(text(gm.lastCard())).toMatch(
    /An encounter in the night 01:00 On watch: 00:00–02:00 Pip \(passive Perception 14\)/,
  );
  expect(await camp(table, "run")).toBe("dawn");
});

test("after Relocate the dawn card no longer says that the party waits", async () => {
  const actors = await gather(table, ...fourHeroes());
  await camp(table, "begin", { actors });
  await camp(table, "finish");
  await camp(table, "begin", { actors });
  expect(text(nightCard(table.gm))).toContain("16 hours");
  await camp(table, "relocate", { minutes: 30 });
  await camp(table, "finish");
  expect(text(table.gm.lastCard())).not.toContain("16 hours");
});

test("calling the camp off gives no second try, and logs no encounter that had yet to come", async () => {
  await party(table, { name: "Ash" });
  await plan(table, [{ terrain: "forest", miles: 99, chance: 30 }]);
  table.dice(99, 1, 1, 1, 2);
  await go(table, { camp: true });
  await camp(table, "begin");
  await roll("Ash: Forage", 1);
  await camp(table, "cancel");
  expect(logRows(table.gm)[0]).not.toContain("encounter");
  await camp(table, "begin");
  expect(buttons(nightCard(table.player))).not.toContain("Forage");
});
