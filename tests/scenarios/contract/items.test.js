import { expect, test } from "vitest";
import { addActor, bryn, hero, items } from "../../support/cast.js";
import { cast, itemOf, recordHooks, useItem } from "../../support/dnd5e.js";
import { buttons, useTable } from "../../support/table.js";

const table = useTable({ module: false, players: ["Ann", "Ben"] });

const STEPS = ["preUseActivity", "preActivityConsumption", "activityConsumption", "postActivityConsumption"];
const HOOKS = [...STEPS, "preCreateUsageMessage", "postCreateUsageMessage", "postUseActivity"].map(
  (name) => `dnd5e.${name}`,
);

const caster = (...carried) => addActor(table, bryn({ items: carried }), { owner: table.player });
const slots = ({ system }) => [system.spells.spell1.value, system.spells.spell2.value];

test.each(Object.keys(items).filter((name) => !["armor", "feat"].includes(name)))(
  "the cast's %s is a valid item",
  async (name) => {
    const data = [items[name]()].flat();
    const actor = await addActor(table, { ...hero(), items: data });
    expect(actor.items.map((item) => item.identifier)).toEqual(data.map(({ system }) => system.identifier));
  },
);

test("an item is known by its identifier, or else by its name", async () => {
  const actor = await addActor(
    table,
    hero({ items: [items.rations({ name: "Hardtack" }), { name: "Trail Mix", type: "loot" }] }),
  );
  expect([...actor.identifiedItems.get("rations")].map(({ name }) => name)).toEqual(["Hardtack"]);
  expect([itemOf(table.gm, actor, "Trail Mix").identifier, actor.identifiedItems.get("absent")]).toEqual([
    "trail-mix",
    undefined,
  ]);
});

test("uses, prices and contents are derived", async () => {
  const actor = await addActor(
    table,
    hero({ items: [items.waterskin({ pints: 1 }), items.container({ contents: [items.rations()] })] }),
  );
  const [skin, pack, rations] = ["Waterskin", "Backpack", "Rations"].map((name) => itemOf(table.gm, actor, name));
  expect(skin.system.uses).toMatchObject({ max: 4, spent: 3, value: 1 });
  expect(rations.system.price).toMatchObject({ value: 5, denomination: "sp", valueInGP: 0 });
  expect([rations.container.id, pack.system.contents.map(({ name }) => name)]).toEqual([pack.id, ["Rations"]]);
});

test("a cast fires its hooks in order on a clone of the item, and spends the chosen slot", async () => {
  const actor = await caster(items.spell());
  const calls = recordHooks(table.player, ...HOOKS);
  const { card } = await cast(table, table.player, actor, "Spell", { answers: { "spell.slot": "spell2" } });
  expect([calls.map(({ name }) => name), slots(actor)]).toEqual([HOOKS, [4, 1]]);
  const [{ item, actor: user }] = calls[0].args;
  const original = itemOf(table.player, actor, "Spell");
  expect([item === original, item.uuid, user === original.actor]).toEqual([false, original.uuid, true]);
  expect([card.getAssociatedItem() === original, card.flags.dnd5e.item.type]).toEqual([true, "spell"]);
});

test.each(STEPS.slice(0, 3))("%s can stop a cast before the slot is spent", async (hook) => {
  const actor = await caster(items.spell());
  table.player.window.Hooks.on(`dnd5e.${hook}`, () => false);
  const { card, pending } = await cast(table, table.player, actor, "Spell");
  expect([card, await pending, slots(actor)]).toEqual([undefined, undefined, [4, 2]]);
});

test("with no slot left the cast is refused", async () => {
  const actor = await caster(items.spell({ level: 5 }));
  const used = await itemOf(table.player, actor, "Spell").use({}, { configure: false });
  expect([used, table.player.notifications.map(({ type }) => type)]).toEqual([undefined, ["error"]]);
});

test("what a hook adds to the updates is consumed, and Refund returns it", async () => {
  const [dust, gem] = [items.gem({ name: "Dust", quantity: 3 }), items.gem()];
  const actor = await caster(items.spell(), dust, gem);
  table.player.window.Hooks.on("dnd5e.activityConsumption", (activity, usage, message, updates) => {
    updates.item.push({ _id: dust._id, "system.quantity": 1 });
    updates.delete.push(gem._id);
  });
  const stock = () => [slots(actor)[0], ...[dust, gem].map(({ _id }) => actor.items.get(_id)?.system.quantity)];
  const { card } = await cast(table, table.player, actor, "Spell");
  expect(stock()).toEqual([3, 1, undefined]);
  expect(buttons(table.client("Ben").card(card))).not.toContain("Refund Resource");
  await table.player.click(table.player.card(card), "Refund Resource");
  expect(stock()).toEqual([4, 3, 1]);
  expect(buttons(table.player.card(card))).not.toContain("Refund Resource");
  await table.player.click(table.player.card(card), "Consume Resource");
  expect(stock()).toEqual([3, 1, undefined]);
});

test.each([false, true])("a cantrip's card offers Refund only if hasConsumption is set (%s)", async (set) => {
  const gem = items.gem();
  const actor = await caster(items.spell({ level: 0 }), gem);
  table.player.window.Hooks.on("dnd5e.activityConsumption", (activity, usage, message, updates) => {
    updates.delete.push(gem._id);
    if (set) message.hasConsumption = true;
  });
  const { card } = await cast(table, table.player, actor, "Spell");
  expect(buttons(table.player.card(card)).includes("Refund Resource")).toBe(set);
});

test("a stack of consumables shrinks, and the last one is deleted", async () => {
  const actor = await caster(items.potionOfVitality({ quantity: 2 }));
  await useItem(table, table.player, actor, "Potion of Vitality");
  expect(itemOf(table.gm, actor, "Potion of Vitality").system).toMatchObject({ quantity: 1, uses: { value: 1 } });
  const { card } = await useItem(table, table.player, actor, "Potion of Vitality");
  expect([actor.itemTypes.consumable, card.getAssociatedItem()?.identifier]).toEqual([[], "potion-of-vitality"]);
  await table.player.click(table.player.card(card), "Refund Resource");
  expect(actor.itemTypes.consumable).toHaveLength(1);
});

test("a waterskin is kept when it is empty", async () => {
  const actor = await caster(items.waterskin({ pints: 1 }));
  await useItem(table, table.player, actor, "Waterskin");
  expect(itemOf(table.gm, actor, "Waterskin").system).toMatchObject({ quantity: 1, uses: { value: 0 } });
});

test("using a weapon posts its card and opens the attack roll", async () => {
  const actor = await caster();
  const { card } = await useItem(table, table.player, actor, "Longsword");
  table.dice(20, 3, 4);
  await table.player.click(table.player.app("RollConfigurationDialog"), "Normal");
  await table.player.click(table.player.card(card), "Damage");
  await table.player.click(table.player.app("RollConfigurationDialog"), "Critical Hit");
  expect(table.gm.game.messages.contents.flatMap(({ rolls }) => rolls.map(({ total }) => total))).toEqual([26, 10]);
});

test("dnd5e's render hook comes after Foundry's, with the finished card", async () => {
  const calls = recordHooks(table.gm, "dnd5e.renderChatMessage", "renderChatMessageHTML");
  await cast(table, table.player, await caster(items.spell()), "Spell");
  expect(calls.map(({ name }) => name)).toEqual(["renderChatMessageHTML", "dnd5e.renderChatMessage"]);
  expect(calls[1].args[1].querySelector(".message-content .chat-card .card-buttons")).not.toBe(null);
});
