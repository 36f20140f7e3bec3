import { expect, test } from "vitest";
import { addActor, addParty, ogre } from "../../support/cast.js";
import { answerRequest, openRest, rest, setExhaustion, vitals } from "../../support/dnd5e.js";
import { addScene, addToken } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { addHero, cardsOf, levelOf, run, settled } from "../travel/helpers.js";

const table = useTable({ players: ["Ann"] });
const DEAD = "Bryn is dead, and no rest undoes a death.";
const change = (actor, levels) => settled(table, table.gm.api.exhaustion.change({ actor, levels }));
const undo = (actor, { id }) => settled(table, table.gm.api.exhaustion.undo({ actor, id }));
const question = () => cardsOf(table.gm, "death").at(-1);
const latest = (actor) => table.gm.api.exhaustion.history(actor)[0];
const told = (client) => client.notifications.map(({ message }) => message);

async function atTheBrink() {
  const actor = await addHero(table, { name: "Bryn", exhaustion: 4, hp: 3 });
  return { actor, cause: await change(actor, 2) };
}

async function dead() {
  const brink = await atTheBrink();
  await table.gm.click(question(), "Confirm death");
  return brink;
}

test.each(["long", "short"])("the dead get no %s rest, and are told so", async (type) => {
  const { actor } = await dead();
  await rest(table, table.player, actor, { type, "grit-and-grapple": { anyway: true } });
  expect([levelOf(actor), told(table.player), table.player.windows()]).toEqual([6, [DEAD], []]);
});

test("the party rests without its dead, at once or by request", async () => {
  const { actor } = await dead();
  const living = await addHero(table, { exhaustion: 1 });
  const party = await addParty(table, [actor, living]);
  await rest(table, table.gm, party, { answers: { autoRest: true } });
  expect([levelOf(actor), levelOf(living), told(table.gm)]).toEqual([6, 0, [DEAD]]);
  await rest(table, table.gm, party, { answers: { autoRest: false } });
  await answerRequest(table.player, actor);
  expect([levelOf(actor), told(table.player)]).toEqual([6, [DEAD]]);
});

test("a rest whose dialog stood open through the death gives nothing", async () => {
  const { actor } = await atTheBrink();
  const { dialog } = await openRest(table, table.player, actor);
  await table.gm.click(question(), "Confirm death");
  const before = vitals(actor);
  await table.player.click(dialog, "Rest");
  expect([vitals(actor), told(table.player)]).toEqual([before, [DEAD]]);
});

test("the question lapses with a cure, and does not come back with the fifth level", async () => {
  const { actor } = await atTheBrink();
  await setExhaustion(table, table.player, actor, 0);
  await change(actor, 5);
  await table.elapse(100);
  expect(text(question())).toContain("the question has lapsed");
  expect(buttons(question())).not.toContain("Confirm death");
  await change(actor, 1);
  expect([cardsOf(table.gm, "death").length, buttons(question())]).toEqual([2, expect.arrayContaining(["Spare"])]);
});

test("what came before a death is undone only after it", async () => {
  const { actor, cause } = await dead();
  await expect(undo(actor, cause)).rejects.toThrow("Undo the death before");
  await undo(actor, latest(actor));
  expect([levelOf(actor), text(question())]).toEqual([5, expect.stringContaining("was undone")]);
  await undo(actor, cause);
  expect(levelOf(actor)).toBe(4);
});

test("the day that caused a death is undone after it, to the level of that morning", async () => {
  const actor = await addHero(table, { name: "Bryn", exhaustion: 4 });
  await run(table, actor, { water: 0 });
  await table.gm.click(question(), "Confirm death");
  await expect(settled(table, table.gm.api.travel.undo())).rejects.toThrow("Undo the death before");
  await undo(actor, latest(actor));
  await settled(table, table.gm.api.travel.undo());
  expect([levelOf(actor), actor.statuses.has("dead")]).toEqual([4, false]);
  expect(text(question())).not.toContain("dies of");
});

test("the card knows of a return from death, and takes no second level", async () => {
  const { actor } = await dead();
  const death = latest(actor);
  await change(actor, -1);
  expect(text(question())).toContain("has been brought back");
  expect(buttons(question())).not.toContain("Undo");
  await undo(actor, death);
  expect(levelOf(actor)).toBe(5);
});

test.each([
  [
    [0, 1, 2],
    [1, 1, 0],
  ],
  [
    [0, 2, 1],
    [1, 0, 0],
  ],
  [
    [1, 0, 2],
    [2, 1, 0],
  ],
  [
    [2, 0, 1],
    [0, 0, 0],
  ],
])("a gain, a removal and a gain, undone in the order %j, leave %j", async (order, levels) => {
  const actor = await addHero(table);
  const rows = [await change(actor, 1), await change(actor, -1), await change(actor, 1)];
  const seen = [];
  for (const index of order) seen.push(await undo(actor, rows[index]).then(() => levelOf(actor)));
  expect(seen).toEqual(levels);
});

test("the history is under the token's name, and says who was spared", async () => {
  await addScene(table);
  const { actor } = await addToken(table, await addActor(table, ogre({ exhaustion: 5 })), [1, 1], { name: "Grum" });
  await change(actor, 1);
  expect(text(question())).toContain("Does Grum die?");
  await table.gm.click(question(), "Spare");
  await settled(table, table.gm.api.exhaustion.open(actor));
  const history = table.gm.app("ExhaustionHistory");
  expect([history.title, text(history)]).toEqual(["Exhaustion: Grum", expect.stringContaining("Spared by the GM")]);
  expect(cardsOf(table.gm, "death")).toHaveLength(1);
});
