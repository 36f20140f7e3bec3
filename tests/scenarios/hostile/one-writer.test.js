/** Tabs close, open and change places while a day or a dawn is being written. */
import { expect, test } from "vitest";
import { addActor, addParty, bryn, items, korga } from "../../support/cast.js";
import { statusesOf, vitals } from "../../support/dnd5e.js";
import { during, nthWrite, touches } from "../../support/mishaps.js";
import { MODULE_ID } from "../../support/packages.js";
import { buttons, takeErrors, text, useTable } from "../../support/table.js";
import { camp, cardOf } from "../camp/camp.js";
import { cardsOf, DAY, HOUR, openDialog, quantityOf, settled } from "../travel/helpers.js";

const table = useTable({ gms: 2, players: ["Ann"], settings: { [`${MODULE_ID}.trackSupplies`]: true } });
const STORM = { terrain: "forest", torrential: true, waterSource: true, night: "poor" };

async function gather(...creatures) {
  const actors = [];
  for (const data of creatures) actors.push(await addActor(table, data, { owner: table.player }));
  await addParty(table, actors);
  return actors;
}

const tired = (creature) => creature({ hp: 20, spent: 5, exhaustion: 2, items: [items.rations({ quantity: 5 })] });

/** As the player sees it, whose tab stays open. */
function standing(actor) {
  const { game } = table.player;
  const seen = table.player.get(actor);
  const stored = {
    rest: seen.flags[MODULE_ID]?.rest,
    statuses: statusesOf(seen).filter((status) => status !== "bloodied"),
  };
  return { ...vitals(seen), ...stored, rations: quantityOf(seen, "Rations"), clock: game.time.worldTime };
}

const rests = (actor) =>
  table.player.api.exhaustion.history(table.player.get(actor)).filter(({ from, to }) => to < from).length;

test.for([false, true])(
  "a tab that closes at any write of a day leaves none of it (write lost: %s)",
  async (isLost) => {
    const [actor] = await gather(tired(bryn));
    const before = standing(actor);
    const day = { terrain: "forest", torrential: true, waterSource: true };
    let n = 1;
    for (; table.player.game.time.worldTime === 0; n++) {
      expect({ n, ...standing(actor) }).toEqual({ n, ...before });
      const gm = table.gm.connected ? table.gm : await table.connect("GM");
      table.server.dice.queued = [20, 20];
      await during(
        table,
        () => gm.api.travel.run(day),
        nthWrite(n),
        () => table.disconnect(gm),
        { isLost },
      );
    }
    expect(n).toBeGreaterThan(10);
    expect(standing(actor)).toMatchObject({ rations: 4, clock: DAY, hp: 52, exhaustion: 3 });
    expect(cardsOf(table.player, "day")).toHaveLength(1);
  },
  180_000,
);

test("the only GM closes the tab in mid-day, comes back and applies it: one day, and what a player did meanwhile stays", async () => {
  const [actor] = await gather(tired(bryn));
  await table.disconnect(table.gms[1]);
  table.dice(20, 20, 20, 20);
  const isSummary = ({ documentName }) => documentName === "ChatMessage";
  await during(
    table,
    () => table.gm.api.travel.run(STORM),
    isSummary,
    () => table.disconnect(table.gm),
  );
  await table.player.get(actor).items.getName("Rations").update({ "system.quantity": 14 });

  const gm = await table.connect("GM");
  expect(gm.notifications.at(-1).message).toMatch(/taken back/);
  expect(standing(actor)).toMatchObject({ exhaustion: 2, rations: 15, clock: 0 });
  await settled(table, gm.api.travel.run(STORM));
  expect(standing(actor)).toMatchObject({ exhaustion: 3, rations: 14, clock: DAY });
});

test("a rollback that is itself cut short takes nothing back twice", async () => {
  const [actor] = await gather(tired(bryn));
  await settled(table, table.gm.game.time.advance(5 * HOUR));
  await table.disconnect(table.gms[1]);
  const before = standing(actor);
  await during(
    table,
    () => table.gm.api.travel.run(STORM),
    ({ documentName }) => documentName === "ChatMessage",
    () => table.disconnect(table.gm),
  );
  const isRation = ({ documentName }) => documentName === "Item";
  expect(
    await during(
      table,
      () => table.connect("GM 2"),
      isRation,
      () => table.disconnect(table.gms[1]),
    ),
  ).toBe(true);
  await table.connect("GM");
  expect(standing(actor)).toEqual(before);
});

test("after a reload during dawn, with a second GM online, everyone rests once", async () => {
  const actors = await gather(tired(bryn), tired(korga));
  await camp(table, "begin", { watches: [] });
  await during(
    table,
    () => table.gm.api.camp.finish(),
    touches('"hp"'),
    () => table.reload(table.gm),
  );
  expect(actors.map((actor) => standing(actor).hp)).toEqual([20, 20]);

  const { rests: told } = await camp(table, "finish");
  expect(told.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Long rest/),
    expect.stringMatching(/^Long rest/),
  ]);
  expect(standing(actors[1])).toMatchObject({ exhaustion: 1, clock: 8 * HOUR });
});

test("Apply in two tabs of one GM is one day", async () => {
  const [actor] = await gather(tired(bryn));
  const tabs = [table.gm, await table.connect("GM")];
  const dialogs = [await openDialog(table, tabs[0]), await openDialog(table, tabs[1])];
  for (const [index, tab] of tabs.entries()) await tab.fill(dialogs[index], { torrential: true, waterSource: true });
  table.dice(20, 20, 20, 20);
  await Promise.all(tabs.map((tab, index) => tab.click(dialogs[index], "Apply")));
  expect(standing(actor)).toMatchObject({ exhaustion: 3, rations: 4, clock: DAY });
  expect(tabs.flatMap((tab) => tab.notifications).map(({ message }) => message)).toEqual([
    expect.stringMatching(/moved on/),
  ]);
});

function expectOneDawn(actor) {
  expect(standing(actor)).toMatchObject({ exhaustion: 1, clock: 8 * HOUR });
  expect([rests(actor), table.player.api.camp.status(), cardsOf(table.player, "campSummary").length]).toEqual([
    1,
    null,
    1,
  ]);
}

test("a click in a second tab during dawn waits for it", async () => {
  const [actor, other] = await gather(tired(korga), tired(bryn));
  const second = await table.connect("GM");
  await camp(table, "begin", { watches: [] });
  const click = () => second.api.exhaustion.change({ actor: other.uuid, levels: 1 });
  await during(table, () => table.gm.api.camp.finish(), touches('"hp"'), click);
  expectOneDawn(actor);
  expect(standing(other).exhaustion).toBe(3);
});

test("the first GM logs in while the second runs dawn", async () => {
  const [actor] = await gather(tired(korga));
  await camp(table, "begin", { watches: [] });
  await table.disconnect(table.gm);
  await during(
    table,
    () => table.gms[1].api.camp.finish(),
    nthWrite(2),
    () => table.connect("GM"),
  );
  expectOneDawn(actor);
  await settled(table, table.gms[1].api.camp.undo());
  expect(table.server.writes.at(-1).userId).toBe(table.gm.user.id);
});

test("a question of death is asked though the role changes hands as the level is written", async () => {
  const [actor] = await gather(korga({ exhaustion: 4 }));
  const second = await table.connect("GM");
  await settled(table, table.gm.api.exhaustion.change({ actor, levels: 0 }));
  const click = () => second.api.exhaustion.change({ actor: actor.uuid, levels: 0 });
  await during(table, () => table.gm.api.exhaustion.change({ actor, levels: 2 }), nthWrite(1), click);
  expect(cardsOf(table.gm, "death")).toHaveLength(1);
});

test.for([
  ["demoted", (user) => user.update({ role: 1 })],
  ["deleted", (user) => user.delete()],
])("the cards of a GM who is %s still show, and can be undone", async ([, remove]) => {
  const [actor] = await gather(tired(korga));
  const assistant = table.gms[1];
  await table.disconnect(table.gm);
  await settled(table, assistant.api.travel.run(STORM));
  const { id } = assistant.user;
  await table.disconnect(assistant);
  const gm = await table.connect("GM");
  await settled(table, remove(gm.game.users.get(id)));

  await table.reload(table.player);
  expect(text(cardOf(table.player, "day"))).toContain("Day 1");
  expect(buttons(cardOf(gm, "day"))).toContain("Undo");
  await gm.click(cardOf(gm, "day"), "Undo");
  expect(standing(actor)).toMatchObject({ exhaustion: 2, rations: 5, clock: 0 });
});

const isItem = ({ documentName }) => documentName === "Item";
const warnings = ({ notifications }) => notifications.map(({ message }) => message).join(" ");

async function closeDuringDay(isTheWrite) {
  const [actor] = await gather(tired(bryn));
  await table.disconnect(table.gms[1]);
  table.dice(20, 20, 20, 20);
  const close = () => table.disconnect(table.gm);
  await during(table, () => table.gm.api.travel.run(STORM), isTheWrite, close);
  return actor;
}

test("a write that landed as the tab closed is taken back though a player has edited the value since", async () => {
  const actor = await closeDuringDay(isItem);
  expect(standing(actor).rations).toBe(4);
  await table.player.get(actor).items.getName("Rations").update({ "system.quantity": 14 });
  expect(warnings(await table.connect("GM"))).toContain("Check Bryn's Rations");
  expect(standing(actor).rations).toBe(15);
});

test.for([
  [1, 5, /so it was taken back/],
  [2, 4, /only part of it could be taken back/],
])("a rollback in which %i writes fail says how it ended", async ([failures, rations, told]) => {
  const actor = await closeDuringDay(({ documentName }) => documentName === "ChatMessage");
  for (let each = 0; each < failures; each++) table.server.failNext(isItem);
  const gm = await table.connect("GM");
  expect([standing(actor).rations, gm.notifications.at(-1).message]).toEqual([rations, expect.stringMatching(told)]);
  takeErrors();
});

test("a request is not waited on for ever when its tab closes and the GM has another", async () => {
  const [actor] = await gather(tired(bryn));
  const second = await table.connect("GM");
  await settled(table, second.api.exhaustion.change({ actor: actor.uuid, levels: 0 }));
  let told;
  const ask = () => table.gms[1].api.travel.run(STORM).catch(({ message }) => (told = message));
  await during(table, ask, isItem, () => table.disconnect(second));
  await table.elapse(10_000);
  expect(told).toMatch(/left before answering/);
});

test("two tabs that both take themselves for the writer settle it when they hear each other", async () => {
  const [actor] = await gather(tired(bryn));
  await table.connect("GM");
  const { socket } = table.gm.game;
  const { emit } = socket;
  socket.emit = (channel, message, options) => message.type !== "claim" && emit(channel, message, options);
  const change = (client, levels) => settled(table, client.api.exhaustion.change({ actor: actor.uuid, levels }));
  await change(table.gm, 0);
  socket.emit = emit;
  await change(table.gms[1], 0);
  const sent = table.server.emitted.length;
  await change(table.gms[1], 1);
  expect(table.server.emitted.slice(sent).filter(({ data }) => data.type === "receipt")).toHaveLength(1);
  expect(standing(actor).exhaustion).toBe(3);
});

test("the record of a day is not sent once for each traveller", async () => {
  await gather(...Array.from({ length: 8 }, () => tired(korga)));
  const written = table.server.writes.length;
  await settled(table, table.gm.api.travel.run({ terrain: "grassland", waterSource: true }));
  expect(table.server.writes.slice(written).filter(touches("landed")).length).toBeLessThan(8);
});
