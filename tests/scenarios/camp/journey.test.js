import { expect, test } from "vitest";
import { addParty, korga, pip, sylvi } from "../../support/cast.js";
import { hurt, vitals } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { camp, cardOf, done, fourHeroes, gather, hoursIn, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const travel = (actors, more) =>
  done(table, table.gm.api.travel.run({ actors, terrain: "forest", pace: "normal", hours: 8, camp: true, ...more }));

async function danger(...faces) {
  await done(table, table.gm.api.travel.setTerrain("forest", { chance: 20 }));
  table.dice(...faces);
}

test("a travel day that ends in camp totals one day, and is undone night first", async () => {
  const { gm } = table;
  const actors = await gather(table, ...fourHeroes());
  await addParty(table, actors);
  const before = actors.map(vitals);
  await travel(actors);
  const day = gm.game.messages.contents.at(-1);
  expect([hoursIn(table), actors.map(vitals)]).toEqual([16, before]);

  const app = gm.app("CampWindow");
  expect(text(app)).toContain("This night ends the travel day.");
  await gm.click(app, "Begin the night");
  await expect(travel(actors)).rejects.toThrow(/under way/);
  await gm.click(app, "Run to dawn");
  expect([hoursIn(table), actors.map((actor) => vitals(actor).hp)]).toEqual([24, [65, 52, 46, 33]]);
  await table.elapse(5000);
  expect(gm.lastCard()).toBe(cardOf(gm, "campSummary"));
  expect(buttons(gm.card(day)).join()).not.toContain("Undo");

  await gm.click(gm.lastCard(), "Undo the night");
  expect([hoursIn(table), actors.map(vitals)]).toEqual([16, before]);
  await done(table, gm.api.travel.undo());
  expect(hoursIn(table)).toBe(0);
});

test("the day is whole for elves too, and its poor site carries into the camp", async () => {
  const actors = await gather(table, sylvi({ hp: 9 }));
  await travel(actors, { night: "poor" });
  await camp(table, "begin");
  await camp(table, "finish");
  expect([hoursIn(table), vitals(actors[0]).hp]).toEqual([24, 9]);
  expect(text(table.gm.lastCard())).toContain("A poor camp");
});

test("a safe day needs unbroken sleep", async () => {
  await table.set("grit-and-grapple.safeDaysOnly", true);
  const actors = await gather(table, korga({ exhaustion: 1 }), pip({ exhaustion: 1 }));
  await travel(actors, { hours: 0, night: "safe" });
  await camp(table, "begin");
  await hurt(table, table.gm, actors[1], 1);
  await camp(table, "finish");
  expect(actors.map((actor) => vitals(actor).exhaustion)).toEqual([0, 1]);
});

test("one camper's short rations spoil nobody else's safe day", async () => {
  await table.set("grit-and-grapple.safeDaysOnly", true);
  const [fed, hungry] = await gather(table, korga({ exhaustion: 1 }), pip({ exhaustion: 1 }));
  await travel([fed, { actor: hungry, food: 0.5 }], { hours: 0, night: "safe" });
  await camp(table, "begin");
  await camp(table, "finish");
  expect([vitals(fed).exhaustion, vitals(hungry).exhaustion]).toEqual([0, 1]);
});

test("each watch gets one secret check, and running to dawn stops at an encounter", async () => {
  const { gm, player } = table;
  const actors = await gather(table, ...fourHeroes());
  await danger(90, 20, 3, 4, 1, 21);
  await camp(table, "begin", { actors, terrain: " Forest" });
  expect(await camp(table, "run")).toBe("encounter");
  expect([hoursIn(table), sleepOf(actors[3])]).toEqual([2, []]);
  expect(text(gm.lastCard())).toMatch(/An encounter in the night.*00:00–02:00 Pip.*70 ?ft/);

  expect(await camp(table, "run")).toBe("dawn");
  expect(table.server.dice.rolled).toHaveLength(6);
  expect(text(gm.lastCard())).toMatch(/Encounter checks.*22:00 .*00:00 .*02:00 /);
  expect(player.chat().map(text).join()).not.toMatch(/encounter/i);
});

test("with encounter checks switched off, nothing is rolled", async () => {
  const actors = await gather(table, korga());
  await danger(1);
  await table.set("grit-and-grapple.encounters", false);
  await camp(table, "begin", { actors, terrain: "forest" });
  expect(await camp(table, "run")).toBe("dawn");
  expect(table.server.dice.rolled).toEqual([]);
});
