/** What people do to a night without asking the camp: set the clock, copy a sleeper, disable the module. */
import { expect, test } from "vitest";
import { bryn, korga } from "../../support/cast.js";
import { hurt, rest, vitals } from "../../support/dnd5e.js";
import { addScene, addToken } from "../../support/map.js";
import { text, useTable } from "../../support/table.js";
import { ASLEEP, camp, cardOf, done, fourHeroes, gather, hoursIn, pass, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"] });

const BACK = -50 * 24;

test("a clock set back 50 days takes the night with it, and dawn is as far off as it was", async () => {
  const actors = await gather(table, ...fourHeroes());
  await pass(table, -BACK);
  await camp(table, "begin", { actors });
  await camp(table, "advance", { minutes: 300 });
  await hurt(table, table.gm, actors[0], 1);
  await camp(table, "resume");
  await pass(table, BACK);
  expect(actors.map(sleepOf)).toEqual([ASLEEP, ASLEEP, [], ASLEEP]);
  await camp(table, "run");
  expect([hoursIn(table), actors.map((actor) => vitals(actor).hp)]).toEqual([9, [65, 52, 46, 33]]);
  expect(text(table.gm.lastCard())).toMatch(/03:00, damage.*Sylvi [^:]*02:00/);
});

test("set back within the night, the hours are played again and nobody rests twice", async () => {
  const actors = await gather(table, ...fourHeroes());
  await camp(table, "begin", { actors });
  await pass(table, 5);
  await hurt(table, table.gm, actors[2], 6);
  await pass(table, -4);
  await camp(table, "run");
  expect([hoursIn(table), vitals(actors[2]).hp]).toEqual([8, 40]);
});

test("set back while the module is disabled, the night starts over from there", async () => {
  await camp(table, "begin", { actors: await gather(table, korga()) });
  await table.withModuleDisabled(() => pass(table, -20));
  await camp(table, "run");
  expect(hoursIn(table)).toBe(-12);
});

async function sleepOutOfPlate(actors) {
  await camp(table, "begin", { actors, watches: [] });
  await table.gm.click(cardOf(table.gm, "campNight"), /^Without armor/);
}

const stateOf = (actor) => [sleepOf(actor), vitals(actor).ac];
const dataOf = (document) => ({ ...document.toObject(), _id: undefined });

test("a copy of a sleeper is up and dressed, and gets no rest", async () => {
  const [paladin] = await gather(table, bryn({ hp: 9 }));
  await sleepOutOfPlate([paladin]);
  const copy = await done(table, table.gm.window.Actor.create(dataOf(paladin)));
  expect([stateOf(copy), stateOf(paladin)]).toEqual([
    [[], 18],
    [ASLEEP, 10],
  ]);
  await camp(table, "finish");
  expect([vitals(copy).hp, vitals(paladin).hp]).toEqual([9, 52]);
});

test.each([
  ["token", async (token) => (await token.parent.createEmbeddedDocuments("Token", [dataOf(token)]))[0]],
  [
    "scene",
    async (token) =>
      (await table.gm.window.Scene.create({ ...dataOf(token.parent), active: false })).tokens.contents[0],
  ],
])("so is the copy of an unlinked sleeper's %s", async (_, duplicate) => {
  const [paladin] = await gather(table, bryn());
  await addScene(table);
  const token = await addToken(table, paladin, [0, 0], { actorLink: false });
  await sleepOutOfPlate([token]);
  const copy = await done(table, duplicate(token));
  expect([stateOf(copy.actor), stateOf(token.actor)]).toEqual([
    [[], 18],
    [ASLEEP, 10],
  ]);
});

test("a rest taken with the module disabled is the night's one rest, and a copy made then gets up", async () => {
  const actors = await gather(table, bryn({ spent: 6, exhaustion: 2 }), korga({ hp: 9 }));
  await sleepOutOfPlate(actors);
  let copy;
  await table.withModuleDisabled(async () => {
    copy = await done(table, table.gm.window.Actor.create(dataOf(table.gm.get(actors[0]))));
    await rest(table, table.player, actors[0], { dialog: false });
    await pass(table, 8);
  });
  const [paladin, other] = actors.map((actor) => table.gm.get(actor));
  expect([paladin, table.gm.get(copy)].map(stateOf)).toEqual([
    [[], 18],
    [[], 18],
  ]);
  await camp(table, "finish");
  expect([vitals(paladin), vitals(other).hp]).toMatchObject([{ hitDice: 3, exhaustion: 1 }, 65]);
  expect(text(table.gm.lastCard())).toContain("gets no second rest");
  expect(table.gm.api.needs.status(paladin).nextSleepDc).toBe(10);
});
