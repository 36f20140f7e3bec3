import { describe, expect, test } from "vitest";
import { addActor, hero, items, monster } from "../../support/cast.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

const DIAMOND = "one diamond costing 300 gp, consumed in casting";
const DUST = "100 gp worth of diamond dust, consumed in casting";
const spell = (materials, options) => items.spell({ name: "Rite", materials, ...options });
const dust = (price, options) => items.gem({ name: "Diamond Dust", price, ...options });

const caster = (...carried) =>
  addActor(table, hero({ name: "Mira", slots: { 1: 3 }, items: carried }), { owner: table.player });

const slots = (actor) => actor.system.spells.spell1.value;
const quantity = (actor, name) => actor.items.getName(name).system.quantity;

async function cast(actor, { client = table.player, usage = {}, configure = false, activity = 0 } = {}) {
  const rite = client.get(actor).items.getName("Rite");
  void rite.system.activities.contents[activity].use(usage, { configure });
  await table.settle();
}

async function chooseItem(label) {
  await table.player.fill(table.player.app("Missing component"), { item0: label });
  await table.player.click(table.player.app("Missing component"), /^Use this item$/);
}

describe("with the material at hand", () => {
  test("it is used up with the slot, and Refund gives both back", async () => {
    const { player } = table;
    const mira = await caster(spell(DIAMOND), items.gem({ name: "diamond (flawless)" }));
    await cast(mira);
    expect([slots(mira), quantity(mira, "diamond (flawless)")]).toEqual([2, 0]);
    expect(text(table.gm.lastCard())).toContain("Used up: diamond (flawless) (300 gp).");

    await player.click(player.lastCard(), "Refund");
    expect([slots(mira), quantity(mira, "diamond (flawless)")]).toEqual([3, 1]);
    expect(text(player.lastCard())).toContain("Refunded.");

    await player.click(player.lastCard(), "Consume");
    expect([slots(mira), quantity(mira, "diamond (flawless)")]).toEqual([2, 0]);
  });

  test("finds a material in a bag, and adds up two stacks of dust", async () => {
    const inner = items.container({ name: "Purse", contents: [dust(25, { name: "Powdered diamond", quantity: 2 })] });
    const mira = await caster(spell(DUST), dust(50), items.container({ contents: [inner] }));
    await cast(mira);
    expect([slots(mira), quantity(mira, "Diamond Dust"), quantity(mira, "Powdered diamond")]).toEqual([2, 0, 0]);
  });

  test("a large bag of dust loses only the price, in its own coin, and gets it back", async () => {
    const mira = await caster(spell(DUST), dust(undefined, { system: { price: { value: 50, denomination: "pp" } } }));
    const bag = () => mira.items.getName("Diamond Dust").system;
    await cast(mira);
    expect([bag().quantity, bag().price.value]).toEqual([1, 40]);
    await table.player.click(table.player.lastCard(), "Refund");
    expect([bag().quantity, bag().price.value]).toEqual([1, 50]);
  });

  test("only the consumed part of a line is used up", async () => {
    const line = "myrrh worth 120 gp, consumed in casting, and three jet beads worth 30 gp each";
    const carried = [
      items.loot({ name: "Myrrh", price: 120 }),
      items.loot({ name: "Jet Bead", price: 30, quantity: 3 }),
    ];
    const mira = await caster(spell(line, { consumed: true }), carried);
    await cast(mira);
    expect([quantity(mira, "Myrrh"), quantity(mira, "Jet Bead")]).toEqual([0, 3]);
  });

  test("a cantrip gets a Refund button too, and a price may be in the item's name", async () => {
    const mira = await caster(spell(DIAMOND, { level: 0 }), items.loot({ name: "Diamond (300 gp)" }));
    await cast(mira);
    expect(quantity(mira, "Diamond (300 gp)")).toBe(0);
    await table.player.click(table.player.lastCard(), "Refund");
    expect(quantity(mira, "Diamond (300 gp)")).toBe(1);
  });

  test("a ritual uses the material and no slot, with no GM online", async () => {
    const mira = await caster(spell(DIAMOND), items.gem());
    await table.disconnect(table.gm);
    await cast(mira, { usage: { consume: { spellSlot: false } } });
    const own = table.player.get(mira);
    expect([slots(own), quantity(own, "Diamond")]).toEqual([3, 0]);
  });

  test("a material that the activity itself consumes is not taken twice", async () => {
    const gem = dust(100, { quantity: 3 });
    const powder = {
      ...gem,
      type: "consumable",
      system: { ...gem.system, type: { value: "trinket" }, uses: { max: "1", autoDestroy: true } },
    };
    const consumption = { targets: [{ type: "itemUses", target: gem._id, value: "1" }] };
    const mira = await caster(
      spell(DUST, { system: { activities: { castActivity0000: { consumption } } } }),
      powder,
      dust(50, { name: "Diamond powder", quantity: 2 }),
    );
    await cast(mira);
    expect([quantity(mira, "Diamond Dust"), quantity(mira, "Diamond powder")]).toEqual([2, 2]);
  });

  test("follow-up activities charge nothing, even once the material is gone", async () => {
    const later = (_id, sort, spellSlot) => ({ [_id]: { _id, type: "utility", sort, consumption: { spellSlot } } });
    const activities = { ...later("followUp00000001", 1, false), ...later("followUp00000002", 2, true) };
    const mira = await caster(spell(DIAMOND, { system: { activities } }), items.gem());
    await cast(mira);
    await cast(mira, { activity: 1 });
    await cast(mira, { activity: 2, usage: { consume: { spellSlot: false } } });
    expect([slots(mira), table.player.chat().length, table.player.windows().length]).toEqual([2, 3, 0]);

    await cast(mira, { activity: 2 });
    expect(slots(mira)).toBe(2);
    await table.player.click(table.player.app("Missing component"), "Cast anyway");
    expect(slots(mira)).toBe(1);
  });
});

describe("with the material missing", () => {
  test("the cast stops before a slot is spent, once for a double click, and says what is lacking", async () => {
    const { player } = table;
    const mira = await caster(spell(DIAMOND), items.gem({ price: 100 }), items.pouch());
    await cast(mira, { configure: true });
    await cast(mira, { configure: true });
    expect(player.windows()).toHaveLength(1);
    expect(text(player.app())).toContain("one diamond worth 300 gp");
    expect(text(player.app())).toContain("not enough: Diamond (100 gp)");
    expect(buttons(player.app())).not.toContain("Use this item");
    await player.click(player.app(), "Cancel");
    expect([slots(mira), quantity(mira, "Diamond"), player.chat().length]).toEqual([3, 1, 0]);
  });

  test("Cast anyway is noted on the card, and a costly ruby is left alone", async () => {
    const mira = await caster(spell(DIAMOND), items.gem({ name: "Ruby", price: 5000 }));
    await cast(mira);
    await table.player.click(table.player.app(), "Cast anyway");
    expect([slots(mira), quantity(mira, "Ruby")]).toEqual([2, 1]);
    expect(text(table.gm.lastCard())).toContain("Cast without one diamond worth 300 gp.");
  });

  test("Use this item is remembered until it is forgotten, and names stay text", async () => {
    const { player } = table;
    const name = "<b>Tear</b> {{of}} Dawn";
    const mira = await caster(spell(DIAMOND), items.loot({ name, price: 300, quantity: 3 }));
    await cast(mira);
    await chooseItem("");
    expect(player.notifications.at(-1).message).toContain("Choose an item");
    await chooseItem(`${name} × 3 (300 gp each)`);
    await cast(mira);
    expect([slots(mira), quantity(mira, name), player.windows().length]).toEqual([1, 1, 0]);
    expect(text(player.lastCard())).toContain(name);

    await player.click(player.lastCard(), "Forget the chosen item");
    await cast(mira);
    expect(text(player.app())).toContain("Mira lacks what Rite needs");
  });

  test("a diamond that goes while dnd5e's dialog is open stops the cast", async () => {
    const { player } = table;
    const mira = await caster(spell(DIAMOND), items.gem());
    await cast(mira, { configure: true });
    await mira.items.getName("Diamond").delete();
    await table.settle();
    await player.click(player.app(), "Cast Spell");
    expect(slots(mira)).toBe(3);
    await player.click(player.app("Missing component"), "Cast anyway");
    expect([slots(mira), player.windows().length]).toEqual([2, 0]);
  });

  test("a line in another language falls back on the cost field", async () => {
    const mira = await caster(spell("金剛石", { cost: 300, consumed: true }), items.gem());
    await cast(mira);
    expect(text(table.player.app())).toContain("金剛石 worth 300 gp");
    await chooseItem("Diamond (300 gp)");
    expect([slots(mira), quantity(mira, "Diamond")]).toEqual([2, 0]);
  });

  test("an unidentified item's price stays secret", async () => {
    const mira = await caster(spell(DIAMOND), items.gem({ price: 4321, system: { identified: false } }));
    await cast(mira);
    expect(text(table.player.app())).toContain("Diamond (no price)");
    expect(text(table.player.app())).not.toContain("321");
  });

  test("the switch keeps Cast anyway for the GM, who is stopped as well", async () => {
    const { gm, player } = table;
    await table.set("grit-and-grapple.castAnywayForGm", true);
    const mira = await caster(spell(DIAMOND), items.loot());
    await cast(mira);
    expect(buttons(player.app()).filter((label) => /Cast|Use/.test(label))).toEqual([]);
    expect(text(player.app())).toContain("Only the GM can cast without it");
    await cast(mira, { client: gm });
    await gm.click(gm.app(), "Cast anyway");
    expect(slots(mira)).toBe(2);
  });
});

describe("what is let through", () => {
  test("having no focus is only a note", async () => {
    await cast(await caster(spell("a knot of twine")));
    expect(text(table.player.lastCard())).toContain("no focus or component pouch");
    for (const focus of [items.focus({ name: "Lucky Stone" }), items.pouch(), items.loot({ name: "Holy Symbol" })]) {
      await cast(await caster(spell("a knot of twine"), focus));
      expect(text(table.player.lastCard())).not.toContain("no focus");
    }
    expect(table.player.chat()).toHaveLength(4);
  });

  test("NPCs and spells cast from items are exempt", async () => {
    const priest = await addActor(table, monster({ items: [spell(DIAMOND, { level: 0 }), items.gem()] }));
    await cast(priest, { client: table.gm });
    const wand = items.focus({ name: "Wand of Rites" });
    const flags = { dnd5e: { cachedFor: `.Item.${wand._id}.Activity.castActivity0000` } };
    const mira = await caster(wand, spell(DIAMOND, { flags }), items.gem());
    await cast(mira);
    expect([
      quantity(priest, "Diamond"),
      quantity(mira, "Diamond"),
      table.gm.game.messages.filter(({ type }) => type === "usage").length,
    ]).toEqual([1, 1, 2]);
  });

  test.each([
    ["the switch", () => table.set("grit-and-grapple.components", false)],
    ["a hook", () => table.player.window.Hooks.on("gritAndGrapple.preCheckComponents", () => false)],
  ])("%s turns the check off", async (_, turnOff) => {
    await turnOff();
    const mira = await caster(spell(`${DIAMOND}, and a lens worth 80 gp`), items.gem());
    await cast(mira);
    expect([slots(mira), quantity(mira, "Diamond")]).toEqual([2, 1]);
    expect(table.player.lastCard().querySelector(".grit-usage")).toBeNull();
  });
});

test("api.rules.materialCosts gives the prices, and names a bad argument", () => {
  const { materialCosts } = table.player.api.rules;
  expect(materialCosts("myrrh worth 1,200+ GP and beads worth 5 sp each")).toEqual([1200, 0.5]);
  expect(() => materialCosts(300)).toThrow("text: 300 is not valid");
  expect(() => materialCosts("1".repeat(1e6))).toThrow("text: it is too long; the most is 1000 characters");
});
