import { expect, test } from "vitest";
import { addActor, korga } from "../../support/cast.js";
import { rest, setExhaustion, setStatus, vitals } from "../../support/dnd5e.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";

const table = useTable({ gms: 2 });
const owned = (options) => addActor(table, korga(options), { owner: table.player });
const level = (actor) => vitals(actor).exhaustion;

async function change(actor, levels, cause = "A curse", client = table.gm) {
  const entry = await client.api.exhaustion.change({ actor: client.get(actor), levels, cause });
  await table.settle();
  return entry;
}

async function openHistory(client, actor) {
  await client.api.exhaustion.open(client.get(actor));
  await table.settle();
  return client.app("ExhaustionHistory");
}

test("a gain starts from a level that was edited by hand, and both are in the history", async () => {
  const actor = await owned();
  await change(actor, 1);
  await setExhaustion(table, table.gm, actor, 3);
  await change(actor, 1, "<i>Fever</i>");
  await rest(table, table.player, actor);
  const history = table.player.api.exhaustion.history(table.player.get(actor));
  expect(history.map(({ from, to, cause }) => [from, to, cause])).toEqual([
    [4, 3, "Rest"],
    [3, 4, "<i>Fever</i>"],
    [1, 3, "Changed by GM"],
    [0, 1, "A curse"],
  ]);
  const window = await openHistory(table.player, actor);
  expect(text(window)).toContain("<i>Fever</i>");
  expect(buttons(window)).not.toContain("Undo");
});

test("undo takes back one entry's own change and leaves later ones", async () => {
  const actor = await owned();
  const first = await change(actor, 2);
  await change(actor, 1);
  const window = await openHistory(table.gm, actor);
  await table.gm.click(window.element.querySelector(`[data-entry="${first.id}"]`));
  expect([level(actor), text(window)]).toEqual([1, expect.stringContaining("Level 1")]);
  await expect(table.gm.api.exhaustion.undo({ actor, id: first.id })).rejects.toThrow("already been undone");
  expect(level(actor)).toBe(1);
});

test("the GM adds a level from the window", async () => {
  const actor = await owned();
  const window = await openHistory(table.gm, actor);
  await table.gm.fill(window, { cause: "  Sickening Radiance " });
  await table.gm.click(window, "Add a level");
  expect([level(actor), table.gm.api.exhaustion.history(actor)[0].cause]).toEqual([1, "Sickening Radiance"]);
});

test("changes from two GMs at once are each counted", async () => {
  const actor = await owned();
  await Promise.all(table.gms.map((gm) => change(actor, 1, "Cold", gm)));
  expect(level(actor)).toBe(2);
});

test("an immune creature gains nothing", async () => {
  const actor = await owned({ immunities: ["exhaustion"] });
  expect([await change(actor, 2), level(actor)]).toEqual([null, 0]);
});

test("level 6 waits for the GM, who is asked once and can undo it", async () => {
  const actor = await owned({ exhaustion: 4 });
  await change(actor, 2, "Thirst");
  await change(actor, 1, "Hunger");
  expect([level(actor), actor.statuses.has("dead")]).toEqual([5, false]);
  expect(table.gm.chat().filter((card) => text(card).includes("Does Korga die?"))).toHaveLength(1);
  expect(table.player.chat()).toEqual([]);

  await Promise.all(table.gms.map((gm) => gm.click(gm.lastCard(), "Confirm death")));
  expect([level(actor), actor.statuses.has("dead")]).toEqual([6, true]);
  expect(table.gms.flatMap((gm) => gm.notifications.map(({ message }) => message))).toEqual([
    "That has already been answered.",
  ]);
  await table.gm.click(table.gm.lastCard(), "Undo");
  expect([level(actor), actor.statuses.has("dead")]).toEqual([5, false]);
});

test("a death whose cause was undone cannot be confirmed", async () => {
  const actor = await owned({ exhaustion: 4 });
  const { id } = await change(actor, 2);
  const stale = table.gm.lastCard().querySelector('[data-grit="confirmed"]');
  await table.gm.api.exhaustion.undo({ actor, id });
  stale.click();
  await table.settle();
  expect([level(actor), table.gm.notifications.at(-1).message]).toEqual([4, "What caused this has been undone."]);
});

test("a failed write takes the death back", async () => {
  const actor = await owned({ exhaustion: 5 });
  await change(actor, 1);
  expectErrors("The server failed");
  table.server.failNext(({ documentName }) => documentName === "ChatMessage");
  await table.gm.click(table.gm.lastCard(), "Confirm death");
  expect([level(actor), buttons(table.gm.lastCard())]).toEqual([5, expect.arrayContaining(["Confirm death"])]);
});

test("the history is bounded", async () => {
  const actor = await owned();
  const entries = Array.from({ length: 100 }, (_, n) => ({ id: `old${n}`, time: 0, from: 0, to: 1, cause: "Old" }));
  await actor.update({ "flags.grit-and-grapple.exhaustion": [1, entries] });
  await change(actor, 1, "New");
  const history = table.gm.api.exhaustion.history(actor);
  expect([history.length, history[0].cause, history.at(-1).id]).toEqual([100, "New", "old1"]);
});

test("others cannot read it, players cannot change it, and bad arguments are named", async () => {
  const actor = await owned();
  const [ann, ben] = table.players;
  await expect(ben.api.exhaustion.open(ben.get(actor))).rejects.toThrow("do not own");
  await expect(change(actor, 1, "Mine", ann)).rejects.toThrow("Only the GM");
  await expect(change(actor, 1.5)).rejects.toThrow(/^levels:/);
  await expect(table.gm.api.exhaustion.change({ actor: "Korga", levels: 1 })).rejects.toThrow(/^actor:/);
  expect(level(actor)).toBe(0);
});

test("removing the effect by hand joins the history", async () => {
  const actor = await owned();
  await change(actor, 2);
  await actor.effects.find(({ statuses }) => statuses.has("exhaustion")).delete();
  await table.settle();
  expect(table.gm.api.exhaustion.history(actor)).toMatchObject([{ from: 2, to: 0, cause: "Changed by GM" }, { to: 2 }]);
});

test("levels from dnd5e 6's token HUD join the history, and a rest removes one", async ({ skip }) => {
  skip(table.systemVersion !== 6);
  const actor = await owned();
  await setStatus(table, table.gm, actor, "exhaustion");
  await setStatus(table, table.gm, actor, "exhaustion");
  await rest(table, table.player, actor);
  expect(level(actor)).toBe(1);
  expect(table.gm.api.exhaustion.history(actor)).toMatchObject([
    { from: 2, to: 1, cause: "Rest" },
    { from: 1, to: 2 },
    { from: 0, to: 1 },
  ]);
});

test("Foundry leaves the keys to a focused button of the history", async () => {
  const window = await openHistory(table.gm, await owned());
  window.element.querySelector("[data-levels]").focus();
  expect(table.gm.game.keyboard.hasFocus).toBe(true);
});
