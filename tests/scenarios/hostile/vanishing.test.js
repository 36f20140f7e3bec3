/** Faults that the random games found: a tab or a GM that goes at the worst moment, and cards whose subject is deleted. */
import { expect, test } from "vitest";
import { addActor, bryn, items, korga } from "../../support/cast.js";
import { useItem } from "../../support/dnd5e.js";
import { addScene, addToken, target } from "../../support/map.js";
import { buttons, takeErrors, text, useTable } from "../../support/table.js";

const ID = "grit-and-grapple";
const table = useTable({ gms: 2, players: ["Ann"], settings: { [`${ID}.trackSupplies`]: true } });
const day = (actor) => ({ actors: [actor.uuid], terrain: "forest" });
const supplies = () => [items.rations({ quantity: 9 }), items.water({ quantity: 99 })];
const onItem = (strike) => table.server.failNext(({ documentName }) => documentName === "Item" && strike());

test("a tab that crashes has its day taken back by its twin", async () => {
  const actor = await addActor(table, korga({ items: supplies() }));
  const twin = await table.connect("GM");
  onItem(() => Boolean(table.disconnect(twin)));
  void twin.api.travel.run(day(actor));
  await table.elapse(60_000);
  expect(table.gm.game.settings.get(ID, "openTransaction")[1]).toBeNull();
});

test.for([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "a writer who is demoted at write %i, and still owns the sheet, leaves all of the day or none",
  async (nth) => {
    const [first, second] = table.gms;
    const actor = await addActor(table, korga({ hp: 10, items: supplies() }));
    const read = () => [
      second.get(actor).system.attributes.hp.value,
      second.get(actor).items.getName("Rations").system.quantity,
    ];
    let seen = 0;
    table.server.failNext(() => void (++seen === nth && second.game.users.get(first.user.id).update({ role: 1 })));
    first.api.travel.run(day(actor)).catch(() => {});
    await table.elapse(60_000);
    takeErrors();
    await table.disconnect(first);
    expect(read()).toEqual(second.game.settings.get(ID, "latest")[1] ? [65, 8] : [10, 9]);
  },
);

test("a remedy's buttons follow its giver's level and its target", async () => {
  const { gm } = table;
  await addScene(table);
  const giver = await addActor(table, korga({ items: [items.potionOfVitality({ quantity: 2 })] }));
  const token = await addToken(table, await addActor(table, bryn({ exhaustion: 1 })), [1, 1]);
  await target(gm, token);
  const { card } = await useItem(table, gm, giver, "Potion of Vitality");
  expect.soft(buttons(gm.card(card))).not.toContain("Remove a level from Korga");
  await token.delete();
  await table.settle();
  expect(buttons(gm.card(card))).not.toContain("Remove a level from Bryn");
});

test("a deleted traveller's save is no longer offered", async () => {
  const { gm, player } = table;
  const actor = await addActor(table, korga({ items: supplies() }), { owner: player });
  await gm.api.travel.ask({ ...day(actor), hours: 10 });
  await table.settle();
  expect(buttons(player.lastCard())).toContain("Roll");
  await actor.delete();
  await table.settle();
  expect(buttons(player.lastCard())).not.toContain("Roll");
});

test("a day's card follows who may read a traveller's sheet", async () => {
  const { gm, player } = table;
  const actor = await addActor(table, korga({ hp: 10, items: supplies() }), { owner: player });
  await gm.api.travel.run(day(actor));
  await actor.delete();
  await table.settle();
  const card = player.lastCard();
  expect(text(card)).toBe(text(await player.game.messages.get(card.dataset.messageId).renderHTML()));
});

test("undo gives back an eaten stack whose id has been used again", async () => {
  const { gm } = table;
  const actor = await addActor(table, korga({ items: [items.water({ quantity: 99 })] }));
  const stack = () => actor.items.getName("Foraged Food");
  const forage = () => (
    table.dice(20, 6, 6),
    gm.api.travel.run({ actors: [{ actor: actor.uuid, task: "forage" }], terrain: "forest" })
  );
  await forage();
  await stack().update({ "system.quantity": 1 });
  await gm.api.travel.run(day(actor));
  expect(stack()).toBeUndefined();
  await forage();
  await stack().update({ "system.quantity": stack().system.quantity + 7 });
  await gm.api.travel.undo();
  await gm.api.travel.undo();
  expect(stack().system.quantity).toBe(8);
});

test("a request that a crashed tab cannot answer brings its twin to the role", async () => {
  const actor = await addActor(table, korga());
  const twin = await table.connect("GM");
  await table.settle();
  twin.game.socket.emit = () => {};
  await table.disconnect(twin);
  const change = () => table.gms[1].api.exhaustion.change({ actor: actor.uuid, levels: 1 }).catch(() => "unanswered");
  for (const answer of ["unanswered", expect.objectContaining({ to: 1 })]) {
    const asked = change();
    await table.elapse(60_000);
    expect(await asked).toEqual(answer);
  }
});
