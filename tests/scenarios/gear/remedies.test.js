import { expect, test } from "vitest";
import { addActor, bandit, hero, items } from "../../support/cast.js";
import { addScene, addToken, target } from "../../support/map.js";
import { buttons, expectErrors, text, useTable } from "../../support/table.js";

const table = useTable({ gms: 2 });

const level = (actor) => actor.system.attributes.exhaustion;
const remedies = (card) => buttons(card).filter((label) => label.startsWith("Remove"));

/** Mira, who is Ann's, has the remedy. Tam is Ben's. */
async function party(remedy, exhaustion = 3) {
  const dust = items.gem({ name: "Diamond Dust", price: 100 });
  const data = hero({ name: "Mira", exhaustion: 2, slots: { 5: 1 }, items: [remedy, dust] });
  const mira = await addActor(table, data, { owner: table.player });
  const tam = await addActor(table, hero({ name: "Tam", exhaustion }), { owner: table.client("Ben") });
  await addScene(table);
  await addToken(table, mira, [1, 1]);
  const token = await addToken(table, tam, [2, 1]);
  async function use(client = table.player, message = {}) {
    const used = await client.get(mira).items.get(remedy._id).use({}, { configure: false }, message);
    await table.settle();
    return used.message;
  }
  return { mira, tam, token, use };
}

test("Greater Restoration removes one level from its target, once, and the GM can undo it", async () => {
  const { gm, player } = table;
  const { mira, tam, token, use } = await party(items.greaterRestoration());
  await target(player, token);
  const message = await use();
  expect(level(tam)).toBe(3);
  expect(remedies(gm.card(message))).toEqual(["Remove a level from Tam", "Remove a level from Mira"]);
  expect(remedies(table.client("Ben").card(message))).toEqual([]);

  await Promise.all([player, table.gms[1]].map((client) => client.click(client.card(message), "from Tam")));
  expect([level(tam), level(mira), mira.items.getName("Diamond Dust").system.quantity]).toEqual([2, 2, 0]);
  expect(text(player.lastCard())).toContain("Tam loses a level of exhaustion.");
  expect(remedies(player.card(message))).toEqual([]);

  await gm.click(gm.lastCard(), "Undo");
  expect([level(tam), remedies(player.card(message)).length]).toEqual([3, 2]);
});

test("the potion, though it is gone, offers its drinker one level and the GM all", async () => {
  const { gm, player } = table;
  const { mira, use } = await party(items.potionOfVitality());
  const message = await use();
  expect(mira.items.getName("Potion of Vitality")).toBeUndefined();
  expect(remedies(player.card(message))).not.toContain("Remove all");
  await gm.click(gm.card(message), "Remove all from Mira");
  expect(level(mira)).toBe(0);
});

test("a target can be picked afterwards, and one with no exhaustion wastes nothing", async () => {
  const { player } = table;
  const { tam, token, use } = await party(items.potionOfVitality());
  const thug = await addToken(table, await addActor(table, bandit()), [3, 1]);
  const message = await use();
  for (const targets of [[], [thug], [token]]) {
    await target(player, ...targets);
    await player.click(player.card(message), "the targeted token");
  }
  expect(player.notifications.map(({ message }) => message)).toEqual([
    "Target one token first.",
    expect.stringContaining("still unused"),
  ]);
  expect(level(tam)).toBe(2);
});

test("a player's remedy does not raise the dead", async () => {
  const { player } = table;
  const { tam, token, use } = await party(items.greaterRestoration(), 6);
  await target(player, token);
  await player.click(player.card(await use()), "from Tam");
  expect([level(tam), player.notifications.at(-1).message]).toEqual([6, expect.stringContaining("has died")]);
});

test("with no GM online the player is told, and the button keeps", async () => {
  const { player } = table;
  const { mira, use } = await party(items.potionOfVitality());
  for (const gm of table.gms) await table.disconnect(gm);
  const message = await use();
  await player.click(player.card(message), "from Mira");
  expect(player.notifications.at(-1).message).toContain("none is online");
  await table.connect("GM");
  await player.click(player.card(message), "from Mira");
  expect(level(player.get(mira))).toBe(1);
});

test("an unidentified potion shows its buttons to the GM alone", async () => {
  const { use } = await party(items.potionOfVitality({ system: { identified: false } }));
  const message = await use();
  expect(text(table.player.card(message))).not.toMatch(/exhaustion/i);
  expect(remedies(table.gm.card(message))).toContain("Remove a level from Mira");
});

test("a hidden patient is not named to players", async () => {
  const { gm } = table;
  const { tam, token, use } = await party(items.greaterRestoration());
  await token.update({ hidden: true });
  await target(gm, token);
  await gm.click(gm.card(await use(gm)), "from Unseen creature");
  expect(level(tam)).toBe(2);
  expect(table.player.chat().map(text).join()).not.toContain("Tam");
  expect(text(table.client("Ben").lastCard())).toContain("Tam loses a level of exhaustion.");
});

test("a failed write leaves the level and the button", async () => {
  const { player } = table;
  const { mira, use } = await party(items.potionOfVitality());
  const message = await use();
  expectErrors(/./);
  table.server.failNext(({ action, documentName }) => action === "create" && documentName === "ChatMessage");
  await player.click(player.card(message), "from Mira");
  expect([level(mira), remedies(player.card(message)).length]).toEqual([2, 2]);
});

test("the switch and the hook each leave exhaustion alone", async () => {
  const { gm, player } = table;
  const { mira, use } = await party(items.potionOfVitality({ quantity: 2 }));
  gm.window.Hooks.on("gritAndGrapple.preRemedy", () => false);
  const message = await use();
  await player.click(player.card(message), "from Mira");
  const stale = player.card(message);
  await table.set("grit-and-grapple.remedies", false);
  expect(remedies(player.card(message))).toEqual([]);
  await player.click(stale, "from Mira");
  expect(player.notifications.at(-1).message).toContain("switched off");
  expect([level(mira), remedies(player.card(await use()))]).toEqual([2, []]);
});

test.each([
  ["a potion", () => items.potionOfVitality({ quantity: 2 })],
  ["a spell", () => items.greaterRestoration()],
])("%s gives the cure or the refund, and never both", async (_, remedy) => {
  const { gm, player } = table;
  const { mira, use } = await party(remedy());
  const message = await use();
  const stale = player.card(message);
  await player.click(player.card(message), "Refund");
  expect([remedies(player.card(message)), remedies(gm.card(message))]).toEqual([[], []]);
  await player.click(stale, "from Mira");
  expect([level(mira), player.notifications.at(-1).message]).toEqual([2, expect.stringContaining("Refunded")]);

  await player.click(player.card(message), "Consume");
  await player.click(player.card(message), "from Mira");
  expect(level(mira)).toBe(1);
  for (const client of [gm, player]) expect(buttons(client.card(message)).join()).not.toContain("Refund");
  await gm.click(gm.lastCard(), "Undo");
  expect([level(mira), buttons(player.card(message)).join()]).toEqual([2, expect.stringContaining("Refund")]);
});

test("a Refund that crosses the cure takes the cure back", async () => {
  const { gm, player } = table;
  const { mira, use } = await party(items.greaterRestoration());
  const held = () => [level(mira), mira.system.spells.spell5.value, mira.items.getName("Diamond Dust").system.quantity];
  const message = await use();
  await Promise.all([gm.click(gm.card(message), "from Mira"), player.click(player.card(message), "Refund")]);
  expect(held()).toEqual([2, 1, 1]);

  await player.click(player.card(message), "Consume");
  const stale = player.card(message);
  await gm.click(gm.card(message), "from Mira");
  expect(held()).toEqual([1, 0, 0]);
  await player.click(stale, "Refund");
  expect(held()).toEqual([2, 1, 1]);
});

test("deleting the card that tells of the cure frees neither the remedy nor its Refund", async () => {
  const { gm, player } = table;
  const { mira, use } = await party(items.potionOfVitality());
  const message = await use();
  await player.click(player.card(message), "from Mira");
  await gm.game.messages.contents.at(-1).delete();
  await table.settle();
  expect([level(mira), buttons(player.card(message)).filter((label) => /Refund|Remove/.test(label))]).toEqual([1, []]);
});
