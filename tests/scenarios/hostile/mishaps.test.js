/** One plain case of each fault that the random games in tests/faults have found. */
import { expect, test } from "vitest";
import { addActor, bandit, bryn, goblin, items, korga } from "../../support/cast.js";
import { effectsOn, hold, place } from "../../support/contests.js";
import { rest, useItem } from "../../support/dnd5e.js";
import { addScene, drag, openHud, startCombat, target } from "../../support/map.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

async function holdBandit() {
  await addScene(table);
  const holder = await place(table, korga(), [2, 2], { owner: table.player });
  const held = await place(table, bandit(), [3, 2]);
  await hold(table, holder, held);
  return { holder, held };
}

const deletesEffect = ({ action, documentName }) => action === "delete" && documentName === "ActiveEffect";

test("a double click on the token HUD is one contest, however fast the first is answered", async () => {
  const { gm } = table;
  await addScene(table);
  const [shover, victim] = [await place(table, bandit(), [2, 2]), await place(table, goblin(), [3, 2])];
  await target(gm, victim);
  const hud = await openHud(gm, shover);
  const cards = gm.chat().length;
  for (const detail of [1, 2]) await gm.click(hud, "Shove", { detail });
  expect(gm.chat()).toHaveLength(cards + 1);
});

test("the second half of a double click does not press the button that the first one put there", async () => {
  const { gm } = table;
  await addScene(table);
  const { actor } = await place(table, korga(), [2, 2]);
  await gm.api.exhaustion.change({ actor, levels: 6 });
  await table.settle();
  await gm.click(gm.lastCard().querySelector("[data-grit=confirmed]"), undefined, { detail: 1 });
  await gm.click(gm.lastCard(), "Undo", { detail: 2 });
  expect(actor.system.attributes.exhaustion).toBe(6);
  expect(buttons(gm.lastCard())).toContain("Undo");
});

test("one failed write does not leave a hold on when its holder is gone", async () => {
  const { holder, held } = await holdBandit();
  table.server.failNext((write) => deletesEffect(write) && write.parentUuid.includes(held.id));
  await table.gm.get(holder.actor).applyDamage(100);
  await table.settle();
  expect([effectsOn(held), table.gm.api.holds(holder)]).toEqual([[], []]);
});

test("one failed write does not leave a hold on out of reach", async () => {
  const { holder, held } = await holdBandit();
  table.server.failNext(deletesEffect);
  await drag(table.gm, held, [7, 2]);
  expect([effectsOn(holder), effectsOn(held)]).toEqual([[], []]);
});

test("an effect that someone else deletes at the same moment is no fault", async () => {
  const { holder, held } = await holdBandit();
  const grip = table.player.get(holder).actor.effects.find(({ name }) => name.startsWith("Holding"));
  await Promise.all([grip.delete(), table.gm.api.release({ holder, held }), table.settle()]);
  expect([effectsOn(holder), effectsOn(held)]).toEqual([[], []]);
  expect(table.gm.notifications.filter(({ type }) => type === "warning")).toEqual([]);
});

test("going back to a night puts the woken on the ground again, and leaves armor on that was put on for a fight", async () => {
  const { gm } = table;
  const actor = await addActor(table, bryn());
  const [plate] = actor.items.filter(({ type }) => type === "equipment");
  await gm.api.camp.begin({ actors: [actor], watches: [] });
  await table.settle();
  await gm.click(gm.lastCard().querySelector("[data-worn=false]"));
  await gm.api.camp.noise({ kind: "loud" });
  await plate.update({ "system.equipped": true });
  await gm.api.camp.finish();
  await table.settle();
  await gm.click(gm.lastCard().querySelector("[data-grit=back]"));
  expect([[...actor.statuses], plate.system.equipped]).toEqual([["prone"], true]);
});

test("an undo that fails puts back the very level, also where it had nothing to remove", async () => {
  const { gm } = table;
  await addScene(table);
  const actor = await addActor(table, korga());
  await gm.api.travel.run({ actors: [actor], terrain: "forest", water: 0, night: "poor" });
  await actor.update({ "system.attributes.exhaustion": 0 });
  await table.settle();
  expectErrors("The server failed");
  table.server.failNext(({ documentName }) => documentName === "ChatMessage");
  await gm.click(gm.lastCard(), "Undo");
  expect(actor.system.attributes.exhaustion).toBe(0);
});

test("two people may stop the same countdown at once", async () => {
  const { gm, player } = table;
  await addScene(table);
  const token = await place(table, bryn(), [2, 2], { owner: player });
  await startCombat(table, [token]);
  await token.actor.items.getName("Plate Armor").update({ "system.equipped": false });
  await table.settle();
  await Promise.all([gm, player].map((client) => client.click(client.lastCard().querySelector("[data-grit=stop]"))));
  expect(effectsOn(token)).toEqual([]);
});

test("a remedy whose giver has been deleted is not offered to the giver", async () => {
  const { gm } = table;
  const actor = await addActor(table, korga({ items: [items.potionOfVitality({ quantity: 2 })] }));
  const { card } = await useItem(table, gm, actor, "Potion of Vitality");
  await actor.delete();
  await gm.window.ui.chat.updateMessage(card);
  await table.settle();
  expect(gm.card(card).querySelectorAll("[data-grit=one]")).toHaveLength(1);
});

test("the notes on an NPC's rest are for the GM alone", async () => {
  const { gm, player } = table;
  const actor = await addActor(table, bandit({ armor: "heavy", spent: 2 }));
  await rest(table, gm, actor, { dialog: false });
  expect(text(gm.lastCard())).toContain("Plate Armor");
  expect(text(player.card(gm.lastCard()))).not.toContain("Plate Armor");
});
