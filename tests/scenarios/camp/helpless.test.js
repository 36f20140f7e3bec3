/** The dead, the incapacitated and those at 0 hit points, in camp. */
import { expect, test } from "vitest";
import { bryn, korga, pip } from "../../support/cast.js";
import { hurt, rest, setStatus, vitals } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { armorOf, ASLEEP, camp, cardOf, fourHeroes, gather, pass, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const FALLS = [
  ["at 0 HP", (actor) => hurt(table, table.gm, actor, vitals(actor).hp)],
  ["dead", (actor) => setStatus(table, table.gm, actor, "dead")],
  ["paralyzed", (actor) => setStatus(table, table.gm, actor, "paralyzed")],
];

test.each(FALLS)("a watcher who is %s is a gap, in the planner and in the night", async (_, fell) => {
  const { gm, player } = table;
  const actors = await gather(table, ...fourHeroes());
  await camp(table, "open", { actors });
  await fell(actors[3]);
  expect(text(gm.app("CampWindow"))).toContain("Nobody is on watch 00:00–02:00.");
  await gm.click(gm.app("CampWindow"), "Begin the night");
  await fell(actors[0]);
  expect(text(gm.app("CampWindow"))).toContain("Nobody is on watch 22:00–02:00.");
  expect(text(cardOf(player, "campNight"))).toContain("22:00–00:00 nobody");
  expect(gm.api.camp.status().campers[0].activity).toBe("out");
});

test("a watcher who recovers takes up the watch, and the hour that was missed stays a gap", async () => {
  const actors = await gather(table, ...fourHeroes());
  await camp(table, "begin", { actors });
  await setStatus(table, table.gm, actors[0], "stunned");
  await pass(table, 1.5);
  await setStatus(table, table.gm, actors[0], "stunned", false);
  expect(text(cardOf(table.player, "campNight"))).toContain("22:00–23:00 nobody 23:00–00:00 Korga");
  expect(sleepOf(actors[0])).toEqual([]);
});

test.each(FALLS)("someone who is %s takes no armor off, and keeps her habit", async (_, fell) => {
  const [paladin] = await gather(table, bryn());
  await camp(table, "begin", { actors: [paladin] });
  await table.player.click(cardOf(table.player, "campNight"), /^Without armor/);
  await camp(table, "cancel");
  const habit = paladin.flags["grit-and-grapple"].sleepsInArmor;
  await fell(paladin);
  await camp(table, "begin", { actors: [paladin] });
  expect([armorOf(paladin).system.equipped, paladin.flags["grit-and-grapple"].sleepsInArmor]).toEqual([true, habit]);
  expect(buttons(cardOf(table.player, "campNight")).join()).not.toContain("Without armor");
});

async function fellInHerSleep() {
  const actors = await gather(table, bryn(), korga());
  await camp(table, "begin", { actors, watches: [] });
  await table.player.click(cardOf(table.player, "campNight"), /^Without armor/);
  await pass(table, 2);
  await hurt(table, table.gm, actors[0], 52);
  return actors[0];
}

test.each([
  ["a short rest", () => camp(table, "shortRest")],
  ["cancelling", () => camp(table, "cancel")],
  ["switching the camp off", () => table.set("grit-and-grapple.camp", false)],
  [
    "leaving",
    async () => (await camp(table, "open"), table.gm.click(table.gm.app("CampWindow"), "Bryn leaves the camp")),
  ],
])("a sleeper at 0 HP stays Unconscious and Prone, and out of her armor, after %s", async (_, end) => {
  const paladin = await fellInHerSleep();
  await end();
  await table.reload(table.gm);
  const her = table.gm.get(paladin);
  expect([sleepOf(her), armorOf(her).system.equipped]).toEqual([ASLEEP, false]);
  await hurt(table, table.gm, her, -1);
  for (const status of ["unconscious", "prone"]) await setStatus(table, table.player, her, status, false);
  expect(sleepOf(her)).toEqual([]);
});

test("nobody is offered to shake her", async () => {
  await fellInHerSleep();
  await camp(table, "resume");
  expect(buttons(cardOf(table.gm, "campNight")).filter((label) => label.startsWith("Shake"))).toEqual([
    "Shake Korga awake",
  ]);
});

test("the card says that her armor is still off, and Back into the night has her asleep again", async () => {
  const paladin = await fellInHerSleep();
  await camp(table, "shortRest");
  expect(text(cardOf(table.player, "campSummary"))).toMatch(/Plate.* is still off/);
  await table.gm.click(cardOf(table.gm, "campSummary"), "Back into the night");
  await hurt(table, table.gm, paladin, -1);
  await camp(table, "finish");
  expect([sleepOf(paladin), vitals(paladin).ac]).toEqual([[], 18]);
});

test("a dawn whose rest heals her gets her up and dressed, and its Undo has her down again", async () => {
  const paladin = await fellInHerSleep();
  await camp(table, "finish");
  expect([sleepOf(paladin), vitals(paladin)]).toMatchObject([[], { hp: 52, ac: 18 }]);
  expect(text(table.gm.lastCard())).toContain("is back on");
  await camp(table, "undo");
  expect([sleepOf(paladin), vitals(paladin).hp]).toEqual([ASLEEP, 0]);
});

test("a night that began at 0 HP is no rest, but is sleep, as on the road", async () => {
  const [actor] = await gather(table, pip());
  await rest(table, table.player, actor, { dialog: false, advanceTime: false });
  await pass(table, 16);
  await hurt(table, table.gm, actor, 33);
  await camp(table, "begin", { actors: [actor] });
  await camp(table, "finish");
  expect([vitals(actor).hp, table.gm.api.needs.status(actor).hoursAwake]).toEqual([0, 0]);
});
