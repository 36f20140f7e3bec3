import { expect, test } from "vitest";
import { addParty, bryn, hero, items, korga, pip, sylvi } from "../../support/cast.js";
import { hurt, vitals } from "../../support/dnd5e.js";
import { addScene, addToken, select } from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";
import { armorOf, ASLEEP, camp, cardOf, fourHeroes, gather, hoursIn, pass, sleepOf } from "./camp.js";

const table = useTable();

async function plan(actors) {
  await camp(table, "open", { actors });
  return table.gm.app("CampWindow");
}

const watchesIn = (app) =>
  [...app.element.querySelectorAll("tbody")].map((row) =>
    [...row.querySelectorAll('[data-action="slot"][aria-pressed="true"]')].map(({ dataset }) => dataset.value).join(""),
  );

test("it opens on the primary party, proposes watches without gaps, and writes nothing", async () => {
  await addParty(table, await gather(table, ...fourHeroes()));
  const writes = table.server.writes.length;
  const app = await plan();
  expect(watchesIn(app)).toEqual(["01", "", "4567", "23"]);
  expect(text(app)).toContain("No gaps.");
  await table.gm.click(app, "Pip, 01:00: on watch");
  expect(text(app)).toContain("Nobody is on watch 01:00–02:00.");
  await table.gm.click(app, "Propose watches");
  expect(text(app)).toContain("No gaps.");
  expect(table.server.writes).toHaveLength(writes);
});

test("it shows what each watcher can notice, and names stay text", async () => {
  const kit = [items.feat("Alert"), items.loot({ name: "Hooded Lantern" }), items.loot({ name: "Torch", quantity: 0 })];
  const scout = hero({ name: "<b>{{Scout}}</b>", darkvision: 60, abilities: { wis: 16 }, items: kit });
  const app = await plan(await gather(table, scout, korga()));
  expect(text(app)).toMatch(/<b>{{Scout}}<\/b>.* Passive Perception 13 Darkvision 60 ?ft Hooded Lantern Alert/);
  expect(text(app)).toContain("Passive Perception 10 No darkvision No light");
  expect(text(app)).toContain("Nobody is on watch 02:00–06:00.");
});

test("the same party keeps its rearranged order, and another gets a new one", async () => {
  const { gm } = table;
  const actors = await gather(table, korga(), pip());
  const app = await plan(actors);
  await gm.click(app, "Korga, 22:00: on watch");
  await gm.click(app, "Korga, 05:00: asleep");
  await gm.click(app, "Begin the night");
  await gm.click(app, "Run to dawn");
  expect(gm.windows()).toHaveLength(0);
  expect(watchesIn(await plan(actors))).toEqual(["17", "23"]);
  expect(watchesIn(await plan([actors[1]]))).toEqual(["01"]);
  await hurt(table, gm, actors[0], 99);
  expect(watchesIn(await plan(actors))).toEqual(["", "01"]);
});

test("three hours on watch give a short rest, unless the GM allows it", async () => {
  const actors = await gather(table, korga({ hp: 10 }), pip({ hp: 10 }));
  const app = await plan(actors);
  await table.gm.click(app, "Korga, 04:00: asleep");
  await table.gm.click(app, "Pip, 05:00: asleep");
  expect(text(app)).toContain("3 hours on watch is more than 2 hours: only a short rest.");
  await table.gm.fill(app, { allow1: true });
  await table.gm.click(app, "Begin the night");
  await table.gm.click(app, "Run to dawn");
  expect(actors.map((actor) => vitals(actor).hp)).toEqual([10, 33]);
  expect(text(table.player.lastCard())).toMatch(
    /Short rest until 06:00 Too long on watch for .* Long rest.* the GM allowed/,
  );
});

test.each([
  ["poor", 10, "A poor camp"],
  ["fortified", 65, "Long rest"],
])("a %s site leaves %i HP", async (campsite, hp, words) => {
  const [actor] = await gather(table, korga({ hp: 10 }));
  const app = await plan([actor]);
  await table.gm.fill(app, { campsite });
  await table.gm.click(app, "Begin the night");
  await table.gm.click(app, "Run to dawn");
  expect([vitals(actor).hp, hoursIn(table)]).toEqual([hp, 8]);
  expect(text(table.player.lastCard())).toContain(words);
});

test("armor taken off gives no AC in the night, is back on at dawn, and the choice is remembered", async () => {
  const [paladin] = await gather(table, bryn({ exhaustion: 1, spent: 5 }));
  const app = await plan([paladin]);
  await table.gm.click(app, /^Without armor/);
  await table.gm.click(app, "Begin the night");
  expect(vitals(paladin).ac).toBe(10);
  await table.gm.click(app, "Run to dawn");
  expect(vitals(paladin)).toMatchObject({ ac: 18, hitDice: 4, exhaustion: 0 });
  await camp(table, "begin", { actors: [paladin] });
  expect(armorOf(paladin).system.equipped).toBe(false);
});

test("a player chooses for their own character at bedtime, and not later", async () => {
  const [ann, ben] = table.players;
  const [paladin] = await gather(table, bryn());
  await camp(table, "begin", { actors: [paladin], watches: [] });
  expect(buttons(cardOf(ben, "campNight"))).toEqual(["Read the rule"]);
  await ann.click(cardOf(ann, "campNight"), /^Without armor/);
  expect(vitals(paladin).ac).toBe(10);
  const stale = cardOf(ann, "campNight");
  await pass(table, 3);
  expect(text(cardOf(ann, "campNight"))).not.toContain("Without armor");
  await ann.click(stale, /^In /);
  expect(ann.notifications.at(-1).message).toContain("The night is under way");
  expect(vitals(paladin).ac).toBe(10);
});

test("the GM changes a watch in the night, and goes to a time as typed", async () => {
  const { gm } = table;
  const actors = await gather(table, korga(), pip());
  const app = await plan(actors);
  await gm.click(app, "Begin the night");
  await gm.click(app, "Korga, 22:00: on watch");
  expect(sleepOf(actors[0])).toEqual(ASLEEP);
  for (const [time, words] of [
    ["soon", "is not a time of day"],
    ["25:99", "is not a time of day"],
    ["09:00", "Pick a time from 22:00"],
  ]) {
    await gm.fill(app, { time });
    await gm.click(app, "Go to");
    expect(gm.notifications.at(-1).message).toContain(words);
  }
  await gm.fill(app, { time: " 1.30 am" });
  await gm.click(app, "Go to");
  expect([hoursIn(table), sleepOf(actors[1])]).toEqual([3.5, []]);
  await gm.click(app, "Undo last step");
  expect([hoursIn(table), sleepOf(actors[1])]).toEqual([0, ASLEEP]);
});

test("Foundry leaves the keys to a focused hour", async () => {
  const app = await plan(await gather(table, pip()));
  app.element.querySelector('[data-action="slot"]').focus();
  expect(table.gm.game.keyboard.hasFocus).toBe(true);
});

test("selected tokens each add one row, and the watches stay as they were set", async () => {
  const { gm } = table;
  const actors = await gather(table, korga(), pip(), sylvi());
  await addScene(table);
  const tokens = [await addToken(table, actors[0], [0, 0]), await addToken(table, actors[2], [1, 0])];
  await camp(table, "open", { actors: actors.slice(0, 2) });
  const app = gm.app("CampWindow");
  for (const cell of [/^Korga, 22:00/, /^Korga, 05:00/]) await gm.click(app, cell);
  const watches = () =>
    [...app.element.querySelectorAll('[data-activity="watch"][aria-label]')].map((cell) =>
      cell.getAttribute("aria-label"),
    );
  const before = watches();
  await select(gm, ...tokens);
  await gm.click(app, "Add selected tokens");
  expect([watches(), app.element.querySelectorAll("tbody").length]).toEqual([before, 3]);
});

test("an elf's trance is still drawn once she has rested", async () => {
  await camp(table, "begin", { actors: await gather(table, korga(), sylvi()), watches: [] });
  await camp(table, "advance", { minutes: 300 });
  await camp(table, "open");
  const cells = table.gm.app("CampWindow").element.querySelectorAll('[aria-label^="Sylvi, "]');
  expect([...cells].map(({ dataset }) => dataset.activity).join()).toBe("trance,trance,trance,trance,up,up,up,up");
});
