import { expect, test } from "vitest";
import { addActor, addParty, group, hero, items, vehicle } from "../../support/cast.js";
import { setExhaustion, statusesOf, vitals } from "../../support/dnd5e.js";
import { addScene, addToken, select, tools } from "../../support/map.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";
import {
  addHero,
  ask,
  cardsOf,
  clockOf,
  DAY,
  HOUR,
  levelOf,
  openDialog,
  run,
  settled,
  sheetControl,
  turn,
} from "./helpers.js";

const table = useTable({ players: ["Ann"] });
const undo = () => settled(table, table.gm.api.travel.undo());

test("the GM can overrule a cap on the pace", async () => {
  await addParty(table, [await addHero(table)]);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { "stages.0.terrain": "swamp", "stages.0.pace": "fast", uncapped: true });
  expect(text(dialog)).not.toContain("caps the pace");
  await table.gm.click(dialog, "Apply");
  expect(text(table.gm.lastCard())).toContain("30 mi");
});

test("a quiet day is two clicks and one message, and the dialog writes nothing before Apply", async () => {
  await addParty(table, [await addHero(table, { name: "<img src=x> {{title}}" })]);
  const [writes, messages] = [table.server.writes.length, table.gm.chat().length];
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { distance: 138, "stages.0.terrain": "desert", "stages.0.pace": "fast", hot: true });
  expect(text(dialog)).toContain("Desert caps the pace at Normal");
  expect(text(dialog)).toContain("<img src=x> {{title}}");
  expect(table.server.writes.length).toBe(writes);
  await table.gm.click(dialog, "Apply");
  expect(table.gm.chat().length).toBe(messages + 1);
  await table.gm.close(dialog);
  const tomorrow = await openDialog(table);
  expect(text(tomorrow)).toMatch(/Day 2.*24 mi of 138 mi/);
  expect(tomorrow.element.querySelector('[name="hot"]').checked).toBe(false);
  expect(tools(table.player)).not.toContain("gritTravel");
});

test("the chart follows every edit, and warns of death", async () => {
  await addParty(table, [await addHero(table, { exhaustion: 4 })]);
  const dialog = await openDialog(table);
  const chart = () => dialog.element.querySelector(".grit-odds").getAttribute("aria-label").trim();
  expect([chart(), text(dialog).includes("can kill")]).toEqual(["Level 4: 100%.", false]);
  await table.gm.fill(dialog, { "actors.0.water": "Half" });
  expect(chart()).toBe("Level 4: 9%. Level 6: 91%.");
  expect(text(dialog)).toContain("Exhaustion can kill today: a 91% chance for Hero.");
  await setExhaustion(table, table.gm, table.gm.game.actors.getName("Hero"), 0);
  expect(chart()).toBe("Level 0: 30%. Level 1: 70%.");
  await table.gm.fill(dialog, { "stages.0.hours": 17 });
  expect(text(dialog)).toContain("Hours: 17 is out of the range 0 – 16");
  expect(buttons(dialog)).not.toContain("Apply");
});

test("it opens for the selected tokens, unlinked ones apart, and says when there is nobody", async () => {
  const empty = await openDialog(table);
  expect(text(empty)).toContain("nobody is travelling");
  await table.gm.close(empty);
  await addScene(table);
  const guard = await addActor(table, hero({ name: "Guard" }));
  const tokens = [];
  for (const column of [1, 2, 3]) tokens.push(await addToken(table, guard, [column, 1], { actorLink: false }));
  await select(table.gm, tokens[0], tokens[1]);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { "actors.1.water": "None" });
  await table.gm.click(dialog, "Apply");
  expect([...tokens.map(({ actor }) => levelOf(actor)), levelOf(guard)]).toEqual([0, 1, 0, 0]);
});

test("a double click on Apply is one day", async () => {
  await addParty(table, [await addHero(table)]);
  const [dialog, start] = [await openDialog(table), clockOf(table)];
  for (const detail of [1, 2]) await table.gm.click(dialog, "Apply", { detail });
  expect(clockOf(table) - start).toBe(DAY);
});

test("a metric world sees kilometres, kilograms and litres", async () => {
  for (const measure of ["Length", "Weight", "Volume"]) await table.set(`dnd5e.metric${measure}Units`, true);
  await turn(table, "trackSupplies", true);
  await addParty(table, [
    await addHero(table, { items: [items.rations({ quantity: 5 }), items.waterskin({ quantity: 4 })] }),
  ]);
  const dialog = await openDialog(table);
  expect(text(dialog)).toMatch(/40 km.*2 kg → 1.6 kg.*8 L → 4 L/);
  await table.gm.fill(dialog, { "stages.0.speed": 18 });
  await table.gm.click(dialog, "Apply");
  expect(text(table.player.lastCard())).toContain("Day 1: 80 km");
});

test("one Undo takes back exhaustion, hunger, supplies, the rest, the miles and the clock", async () => {
  await turn(table, "trackSupplies", true);
  const kit = [items.waterskin({ quantity: 3 }), items.rations()];
  const actor = await addHero(table, { level: 4, spent: 4, abilities: { con: 3 }, items: kit });
  await addParty(table, [actor]);
  await run(table, actor, { night: "poor", food: 0 });
  await actor.update({ "system.attributes.hp.value": 3 });
  const dialog = await openDialog(table);
  const state = () => [
    vitals(actor),
    statusesOf(actor),
    actor.items.map(({ system }) => [system.quantity, system.uses?.spent]).sort(),
    clockOf(table),
    text(dialog),
  ];
  const before = state();
  table.dice(1, 1);
  await run(table, actor, { hours: 9, food: 0.5, water: 0.5 });
  expect(state().filter((part, index) => JSON.stringify(part) === JSON.stringify(before[index]))).toEqual([]);
  await table.gm.click(dialog, "Undo");
  expect(state()).toEqual(before);
  expect(text(table.player.lastCard())).toContain("Undone");
});

test("a new day does not bring back a summary that the log has not loaded", async () => {
  const actor = await addHero(table);
  await run(table, actor);
  await table.gm.window.ChatMessage.createDocuments(Array.from({ length: 100 }, () => ({ content: "Chatter" })));
  await table.reload(table.player);
  await run(table, actor);
  expect(cardsOf(table.player, "day")).toHaveLength(1);
});

test("only the latest day has an Undo, and undoing it makes the day before the latest", async () => {
  const [actor, start] = [await addHero(table), clockOf(table)];
  for (let day = 0; day < 2; day++) await run(table, actor);
  const undoable = (client) => cardsOf(client, "day").map((card) => buttons(card).includes("Undo"));
  expect([undoable(table.gm), undoable(table.player)]).toEqual([
    [false, true],
    [false, false],
  ]);
  await undo();
  await table.gm.click(cardsOf(table.gm, "day")[0], "Undo");
  expect(clockOf(table)).toBe(start);
  await expect(undo()).rejects.toThrow("not a travel day");
});

test("a failed write takes the whole day back", async () => {
  const [actor, start] = [await addHero(table), clockOf(table)];
  expectErrors(/./);
  table.server.failNext(({ documentName }) => documentName === "ChatMessage");
  await addParty(table, [actor]);
  const dialog = await openDialog(table);
  await table.gm.fill(dialog, { "all.water": "None" });
  await table.gm.click(dialog, "Apply");
  expect([levelOf(actor), statusesOf(actor), clockOf(table), cardsOf(table.gm, "saves")]).toEqual([0, [], start, []]);
});

test("a day that ends in camp stops at nightfall, and hands the night over", async () => {
  const [actor, start, nights] = [await addHero(table, { hp: 1 }), clockOf(table), []];
  table.gm.window.Hooks.on("gritAndGrapple.campRequested", (night) => nights.push(night));
  await run(table, actor, { night: "poor", camp: true });
  const [startsAt, dayEndsAt] = [start + 16 * HOUR, start + DAY];
  expect(nights).toEqual([
    { actors: [actor.uuid], campsite: "poor", safeDay: false, safeFor: [], doomed: [], startsAt, dayEndsAt },
  ]);
  expect([clockOf(table), actor.system.attributes.hp.value]).toEqual([startsAt, 1]);
  await expect(run(table, actor)).rejects.toThrow("night is still to be played");
  await undo();
  expect(await run(table, actor)).toMatchObject({ day: 1 });
});

test("downtime passes time, ends thirst, harms nobody, and can be undone", async () => {
  const [actor, absent] = [await addHero(table), await addHero(table)];
  await run(table, [actor, absent], { water: 0 });
  const start = clockOf(table);
  await settled(table, table.gm.api.travel.downtime(30, [actor]));
  expect([clockOf(table) - start, statusesOf(actor), cardsOf(table.gm, "saves")]).toEqual([
    30 * DAY,
    ["exhaustion"],
    [],
  ]);
  await undo();
  expect([clockOf(table), statusesOf(actor), cardsOf(table.gm, "saves")]).toEqual([
    start,
    ["dehydration", "exhaustion"],
    [],
  ]);
});

test("downtime feeds the party with lost sleep switched off too", async () => {
  await turn(table, "lostSleep", false);
  const actor = await addHero(table);
  await addParty(table, [actor]);
  await run(table, actor, { water: 0 });
  await settled(table, table.gm.api.travel.downtime(1));
  expect(statusesOf(actor)).toEqual(["exhaustion"]);
});

test("the armor tick is remembered, and is not offered with its rule switched off", async () => {
  const actor = await addHero(table, { exhaustion: 1, items: [items.armor("heavy")] });
  await addParty(table, [actor]);
  const dialog = await openDialog(table);
  const tick = () => dialog.element.querySelector('[name="actors.0.inArmor"]');
  await table.gm.fill(dialog, { "actors.0.inArmor": false });
  await table.gm.click(dialog, "Apply");
  await setExhaustion(table, table.gm, actor, 2);
  await run(table, actor);
  expect([levelOf(actor), tick().checked]).toEqual([1, false]);
  await turn(table, "armorSleep", false);
  expect(tick()).toBeNull();
});

test("bad input is refused with the field named, and nothing changes", async () => {
  const [actor, wagon] = [await addHero(table), await addActor(table, vehicle())];
  const crowd = await table.gm.window.Actor.createDocuments(
    Array.from({ length: 51 }, (_, n) => ({ name: `${n}`, type: "npc" })),
  );
  await table.settle();
  const [writes, { travel }] = [table.server.writes.length, table.gm.api];
  for (const [field, day] of [
    ["actors", { actors: [] }],
    ["actors", { actors: crowd }],
    ["actors", { actors: [wagon] }],
    ["actors", { actors: [null] }],
    ["terrain", { terrain: "moon" }],
    ["pace", { pace: "brisk" }],
    ["hours", { hours: -1 }],
    ["hours", { hours: NaN }],
    ["hours", { hours: 16.5 }],
    ["hours", { hours: 25, night: "none" }],
    ["hours", { hours: 1, night: "safe" }],
    ["speed", { speed: -30 }],
    ["speed", { terrain: "waterborne" }],
    ["food", { food: "cake" }],
    ["water", { water: -1 }],
    ["night", { night: "party" }],
    ["hot", { hot: "very" }],
    ["huors", { huors: 3 }],
  ]) {
    await expect(travel.run({ actors: [actor], ...day })).rejects.toThrow(new RegExp(`^\\S*${field}: `));
    expect(() => travel.forecast({ actors: [actor], ...day })).toThrow(field);
  }
  await expect(travel.repeat({ actors: [actor] }, 366)).rejects.toThrow("days");
  await expect(travel.downtime(0)).rejects.toThrow("days");
  await expect(settled(table, table.player.api.travel.run({ actors: [actor.uuid] }))).rejects.toThrow("Only the GM");
  table.gm.window.Hooks.on("gritAndGrapple.preTravelDay", () => false);
  await expect(run(table, actor)).rejects.toThrow("cancelled");
  expect(table.server.writes.length).toBe(writes);
});

test("a group's sheet opens the dialog for its own members, and only for the GM", async () => {
  await addParty(table, [await addHero(table, { name: "Primary" })]);
  const scouts = await addActor(table, group([await addHero(table, { name: "Scout" })]), { owner: table.player });
  expect(sheetControl(table.player, scouts, "gritTravel")).toBeUndefined();
  await settled(table, sheetControl(table.gm, scouts, "gritTravel").onClick());
  expect(text(table.gm.app())).toContain("Scout");
  expect(text(table.gm.app())).not.toContain("Primary");
});

test("a dialog that opens after a reload shows the day that is under way", async () => {
  const actor = await addHero(table);
  await ask(table, actor, { terrain: "forest", hours: 9, night: "poor" });
  await table.reload(table.gm);
  const dialog = await openDialog(table);
  expect(text(dialog)).toMatch(/27 mi.*This day waits on its card/);
  table.dice(1);
  await table.gm.click(dialog, "Apply");
  expect(levelOf(table.gm.get(actor))).toBe(1);
});
