import { expect, test } from "vitest";
import { addActor, bryn, korga, pip, vehicle } from "../../support/cast.js";
import { hurt, openRest, rest, setStatus, vitals } from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";
import { ASLEEP, camp, cardOf, done, gather, hoursIn, sleepOf } from "./camp.js";

const table = useTable({ players: ["Ann"], gms: 2 });

/** Bryn sleeps out of her plate, with one hit die left. A rest gives her three more. */
async function begin() {
  const actors = await gather(table, bryn({ hp: 30, spent: 5 }), korga({ hp: 40 }));
  await camp(table, "begin", { actors, watches: [actors[1]] });
  await table.player.click(cardOf(table.player, "campNight"), /^Without armor/);
  return actors;
}

async function withNoGm(work) {
  for (const gm of [...table.gms]) await table.disconnect(gm);
  await work();
  for (const name of ["GM", "GM 2"]) await table.connect(name);
}

async function removeData() {
  const { gm } = table;
  const Menu = gm.game.settings.menus.get("grit-and-grapple.cleanup").type;
  void new Menu().render({ force: true });
  await table.settle();
  await gm.click(gm.app(), /^Remove/);
}

test("bad arguments are refused by name, and nothing is written", async () => {
  const [one, other] = await gather(table, korga(), pip());
  const cart = await addActor(table, vehicle());
  const writes = table.server.writes.length;
  for (const [name, options, words] of [
    ["begin", { actors: [] }, /^actors: /],
    ["begin", { actors: [one, cart] }, /^actors: /],
    ["begin", { actors: ["Korga", null] }, /^actors: /],
    ["begin", { actors: Array(51).fill(one) }, /^actors: .*the most is 50/],
    ["begin", { actors: [one], watches: "none" }, /^watches: /],
    ["begin", { actors: [one], watches: [other] }, /^watches.0: .*not in the camp/],
    ["begin", { actors: [one], watches: [{ actors: one, hours: 1.5 }] }, /^watches.0.hours: /],
    ["begin", { actors: [one], watches: [{ actors: one, from: 7, hours: 2 }] }, /^watches.0: .*does not fit/],
    ["begin", { actors: [one], campsite: "cosy" }, /^campsite: /],
    ["begin", { actors: [one], terrain: "moon" }, /^terrain: /],
    ["noise", { kind: "hum" }, /^kind: /],
    ["noise", { kind: "whisper" }, /^origin: /],
    ["noise", { kind: "speech", silent: "yes" }, /^silent: /],
    ["advance", { minutes: -5 }, /^minutes: /],
    ["noise", { kind: "loud" }, /No camp is under way/],
    ["finish", undefined, /No camp is under way/],
  ]) {
    await expect(table.gm.api.camp[name](options), `${name} ${words}`).rejects.toThrow(words);
  }
  await expect(done(table, table.player.api.camp.begin({ actors: [one.uuid] }))).rejects.toThrow("Only the GM");
  expect(table.server.writes).toHaveLength(writes);
});

test("a second camp is refused, and two GMs who finish at once rest everyone once", async () => {
  const [paladin] = await begin();
  await expect(camp(table, "begin", { actors: [paladin] })).rejects.toThrow(/under way/);
  const finishing = [...table.gms, ...table.gms].map((gm) => gm.api.camp.finish());
  const results = await done(table, Promise.allSettled(finishing));
  expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect([hoursIn(table), vitals(paladin).hitDice]).toEqual([8, 4]);
});

test("two GMs who click Next watch at once move on one watch", async () => {
  await begin();
  for (const gm of table.gms) await done(table, gm.api.camp.open());
  for (const gm of table.gms) gm.app("CampWindow").element.querySelector("#grit-camp-next").click();
  await table.settle();
  expect(hoursIn(table)).toBe(2);
});

test("a reload in the night loses nothing", async () => {
  const actors = await begin();
  await hurt(table, table.gm, actors[1], 1);
  await table.reload(table.gm);
  const paladin = table.gm.get(actors[0]);
  expect(sleepOf(paladin)).toEqual(ASLEEP);
  await camp(table, "finish");
  expect([hoursIn(table), sleepOf(paladin), vitals(paladin).ac]).toEqual([9, [], 18]);
});

test("a deleted character leaves a gap, and the last one ends the camp", async () => {
  const [paladin, watcher] = await begin();
  await done(table, watcher.delete());
  expect(text(cardOf(table.gm, "campNight"))).toContain("22:00–00:00 nobody");
  await done(table, paladin.delete());
  expect(table.gm.api.camp.status()).toBeNull();
});

test("a long rest from the sheet waits for dawn, and a short one goes through", async () => {
  const [paladin] = await begin();
  expect((await openRest(table, table.player, paladin)).dialog).toBeUndefined();
  expect(table.player.notifications.at(-1).message).toContain(
    "Bryn is in camp, and gets this rest when it ends at 06:00",
  );
  expect(await rest(table, table.player, paladin, { type: "short" })).toMatchObject({ type: "short" });
  await camp(table, "finish");
  expect(vitals(paladin).hitDice).toBe(4);
});

test("with no GM a player can wake and rest, and the camp gives no second rest", async () => {
  const [paladin] = await begin();
  await withNoGm(async () => {
    await setStatus(table, table.player, paladin, "unconscious", false);
    expect(sleepOf(table.player.get(paladin))).toEqual(["prone"]);
    await rest(table, table.player, paladin);
  });
  await camp(table, "finish");
  expect(vitals(table.gm.get(paladin))).toMatchObject({ hitDice: 4, ac: 18 });
  expect(sleepOf(table.gm.get(paladin))).toEqual([]);
  expect(text(table.gm.lastCard())).toContain("gets no second rest");
});

test.each([
  ["cancelling", () => camp(table, "cancel")],
  ["removing the module's data", removeData],
  ["switching the camp off", () => table.set("grit-and-grapple.camp", false)],
  [
    "leaving",
    async () => (await camp(table, "open"), table.gm.click(table.gm.app("CampWindow"), "Bryn leaves the camp")),
  ],
])("%s wakes a sleeper, puts her armor on and gives no rest", async (_, stop) => {
  const [paladin] = await begin();
  await stop();
  expect([hoursIn(table), paladin.effects.size]).toEqual([0, 0]);
  expect(vitals(paladin)).toMatchObject({ hp: 30, hitDice: 1, ac: 18 });
  await rest(table, table.player, paladin);
  expect(vitals(paladin).hp).toBe(52);
});

test("a write that fails at dawn leaves the night as it was, and dawn can be tried again", async () => {
  const [paladin, watcher] = await begin();
  table.server.failNext(({ documentName, action }) => documentName === "ChatMessage" && action === "create");
  await expect(camp(table, "finish")).rejects.toThrow();
  await table.settle();
  expect([hoursIn(table), sleepOf(paladin), vitals(watcher).hp]).toEqual([0, ASLEEP, 40]);
  await camp(table, "finish");
  expect([hoursIn(table), sleepOf(paladin), vitals(paladin).hitDice]).toEqual([8, [], 4]);
});

test("another module can stop a camp, or one creature's rest", async () => {
  const actors = await gather(table, korga({ hp: 1 }), pip({ hp: 1 }));
  const { Hooks } = table.gm.window;
  Hooks.once("gritAndGrapple.preCamp", () => false);
  expect(await camp(table, "begin", { actors })).toBeNull();
  await camp(table, "begin", { actors });
  Hooks.on("dnd5e.preLongRest", (actor) => actor.name !== "Pip");
  await camp(table, "finish");
  expect(actors.map((actor) => vitals(actor).hp)).toEqual([65, 1]);
  expect(text(table.gm.lastCard())).toContain("another module stopped it");
});
