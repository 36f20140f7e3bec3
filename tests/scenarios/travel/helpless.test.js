/** Travellers who are dead, down or immune, and what the card says of a day's hardships. */
import { expect, test } from "vitest";
import { addActor, addParty, bryn } from "../../support/cast.js";
import { rest, setStatus, vitals } from "../../support/dnd5e.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addHero, ask, cardsOf, HOUR, levelOf, openDialog, run, settled, turn } from "./helpers.js";

const table = useTable({ players: ["Ann"] });
const dayCard = (client = table.gm) => cardsOf(client, "day").at(-1);
const knockOut = (actor) => settled(table, actor.update({ "system.attributes.hp.value": 0 }));

test.for(["dead", "unconscious"])("a forager who is %s rolls nothing and feeds nobody", async (status) => {
  await turn(table, "trackSupplies", true);
  const [forager, friend] = [await addHero(table, { name: "Fay" }), await addHero(table)];
  await setStatus(table, table.gm, forager, status);
  const rolled = [];
  table.gm.window.Hooks.on("dnd5e.rollSkill", (rolls) => void rolled.push(rolls));
  await run(table, [{ actor: forager, task: "forage" }, friend], { waterSource: true });
  expect([rolled, table.gm.api.needs.status(friend).daysHungry]).toEqual([[], 1]);
});

test("a walker at 0 HP must be carried", async () => {
  const [down, friend] = [await addHero(table), await addHero(table)];
  await knockOut(down);
  expect((await run(table, [down, friend])).miles).toBe(0);
  expect((await run(table, [{ actor: down, by: "passenger" }, friend])).miles).toBe(24);
});

test("the GM grants a night at 0 HP in one click, and Undo takes it back with the day", async () => {
  const hero = await addHero(table);
  await knockOut(hero);
  await run(table, hero);
  expect(buttons(dayCard(table.player))).toEqual(["Read the rule"]);
  await table.gm.click(dayCard(), /anyway/);
  expect([vitals(hero).hp > 0, buttons(dayCard()).filter((label) => /anyway/.test(label))]).toEqual([true, []]);
  await table.gm.click(dayCard(), "Undo");
  expect(vitals(hero).hp).toBe(0);
});

test("a refused night cannot be granted once the morning is past", async () => {
  const hero = await addHero(table);
  await knockOut(hero);
  await run(table, hero);
  await settled(table, table.gm.game.time.advance(2 * HOUR));
  expect(buttons(dayCard())).not.toContain("Rest anyway");
});

test("the card says why a storm did an immune traveller no harm", async () => {
  const hero = await addHero(table, { immunities: ["exhaustion"] });
  await run(table, hero, { torrential: true });
  expect([levelOf(hero), text(dayCard())]).toEqual([0, expect.stringContaining("Immune to exhaustion")]);
});

test("thirst at level 5 is told as two levels", async () => {
  await run(table, await addHero(table, { exhaustion: 5 }), { water: 0 });
  expect(text(dayCard())).toContain("2 levels");
});

test("a save with disadvantage says so, before and after", async () => {
  const hero = await addActor(table, bryn(), { owner: table.player });
  await ask(table, hero, { water: 0.5 });
  expect(text(cardsOf(table.player, "saves")[0])).toContain("disadvantage");
  table.dice(1, 1);
  await table.gm.click(cardsOf(table.gm, "saves")[0], "Apply");
  expect(text(dayCard())).toContain("with disadvantage");
});

test("each of a day's entries in the history has its own hour", async () => {
  const hero = await addHero(table);
  table.dice(1, 1);
  await run(table, hero, { hours: 10 });
  expect(table.gm.api.exhaustion.history(hero).map(({ time }) => time / HOUR)).toEqual([24, 10, 9]);
});

test("a player's newer answer about armor counts, though the dialog was open", async () => {
  const hero = await addActor(table, bryn({ spent: 5 }), { owner: table.player });
  await addParty(table, [hero]);
  const dialog = await openDialog(table);
  await table.gm.click(dialog, "Apply");
  await rest(table, table.player, hero, {
    answers: { "grit-and-grapple.inArmor": false },
    "grit-and-grapple": { anyway: true },
  });
  await table.gm.click(table.gm.app("TravelDayDialog") ?? (await openDialog(table)), "Apply");
  expect(text(dayCard())).not.toContain("Slept in");
});
