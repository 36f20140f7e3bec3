/** A night follows the character through its changes of shape. */
import { expect, test } from "vitest";
import { addActor, bryn, goblin, korga } from "../../support/cast.js";
import { hurt, revert, transform, vitals } from "../../support/dnd5e.js";
import { addScene, addToken } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { ASLEEP, camp, cardOf, gather, hoursIn, pass, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"], settings: { "dnd5e.allowPolymorphing": true } });

async function place(token = {}) {
  const [paladin, friend] = await gather(table, bryn({ exhaustion: 2 }), korga());
  await addScene(table);
  const placed = await addToken(table, paladin, [0, 0], { actorLink: true, ...token });
  const form = await addActor(table, goblin());
  const change = (options) => transform(table, table.gm, placed.actor, form, options);
  return { paladin, friend, token: placed, change };
}

function countRests() {
  const rests = [];
  table.gm.window.Hooks.on("dnd5e.restCompleted", ({ name }) => rests.push(name));
  return () => rests.filter((name) => name.startsWith("Bryn")).length;
}

test.for(["paladin", "shape"])("a night spent in another shape, with the %s named", async (named) => {
  const { paladin, change } = await place();
  const shape = await change();
  const rests = countRests();
  await camp(table, "begin", { actors: [{ paladin, shape }[named]], watches: [] });
  expect(sleepOf(shape)).toEqual(ASLEEP);
  await hurt(table, table.gm, shape, 1);
  expect(sleepOf(shape)).toEqual(["prone"]);
  await camp(table, "finish");
  expect([hoursIn(table), rests(), sleepOf(shape), vitals(shape).exhaustion]).toEqual([9, 1, [], 1]);
  await revert(table, table.gm, shape);
  expect([sleepOf(paladin), vitals(paladin).exhaustion]).toEqual([[], 1]);
});

test.for([[[]], [["all"]]])(
  "a sleeper who is transformed, keeping effects %j, sleeps on and rests once",
  async ([effects]) => {
    const { paladin, change } = await place();
    await camp(table, "begin", { actors: [paladin], watches: [] });
    await table.gm.click(cardOf(table.gm, "campNight"), /^Without armor/);
    await pass(table, 2);
    const [shape, rests] = [await change({ effects }), countRests()];
    expect(sleepOf(shape)).toEqual(ASLEEP);
    await camp(table, "finish");
    expect([rests(), sleepOf(shape), vitals(shape).exhaustion]).toEqual([1, [], 1]);
    await revert(table, table.gm, shape);
    expect([sleepOf(paladin), vitals(paladin)]).toMatchObject([[], { ac: 18, exhaustion: 1 }]);
  },
);

test.for(["gm", "player"])("a sleeper whom the %s reverts is still in the camp", async (seat) => {
  const { paladin, change } = await place();
  const shape = await change();
  await camp(table, "begin", { actors: [shape], watches: [] });
  await camp(table, "finish");
  await camp(table, "begin", { actors: [shape], watches: [] });
  await pass(table, 7.5);
  const rests = countRests();
  await revert(table, table[seat], shape);
  expect(sleepOf(paladin)).toEqual(ASLEEP);
  await camp(table, "finish");
  expect([rests(), vitals(paladin).exhaustion, table.gm.game.actors.contents.flatMap(sleepOf)]).toEqual([1, 0, []]);
  expect(text(table.gm.lastCard())).toContain("Long rest");
});

// dnd5e reads the token's delta as a document, which the stand-in keeps as plain data.
test("an unlinked token that changes and reverts is the same camper throughout", async () => {
  const { token, friend, change } = await place({ actorLink: false });
  await camp(table, "begin", { actors: [token, friend], watches: [] });
  await table.gm.click(cardOf(table.gm, "campNight"), /^Without armor/);
  const shape = await change();
  expect(sleepOf(shape)).toEqual(ASLEEP);
  await pass(table, 2);
  const [herself, rests] = [await revert(table, table.gm, shape), countRests()];
  expect([sleepOf(herself), vitals(herself).ac]).toEqual([ASLEEP, 10]);
  await camp(table, "finish");
  expect(hoursIn(table)).toBe(8);
  expect([rests(), sleepOf(herself), vitals(herself)]).toMatchObject([1, [], { ac: 18, exhaustion: 1 }]);
});
