/** Components in imported and translated worlds. */
import { describe, expect, test } from "vitest";
import { addActor, hero, items } from "../../support/cast.js";
import { text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });

const spell = (materials, options) => items.spell({ name: "Rite", materials, consumed: true, ...options });
const gem = (name, price, options) => items.gem({ name, price, ...options });
const loot = (name, price, options) => items.loot({ name, price, ...options });
const caster = (...carried) =>
  addActor(table, hero({ name: "Mira", slots: { 1: 3 }, items: carried }), { owner: table.player });

const casts = (actor) => 3 - actor.system.spells.spell1.value;
const left = (actor, name) =>
  actor.items.filter((item) => item.name === name).reduce((sum, { system }) => sum + system.quantity, 0);
const question = () => table.player.app("Missing component");
const offers = () => [...question().element.querySelectorAll("option")].slice(1).map(({ textContent }) => textContent);

async function cast(actor, name = "Rite") {
  void table.player.get(actor).items.getName(name).system.activities.contents[0].use({}, { configure: false });
  await table.settle();
}

async function answer(values = {}) {
  await table.player.fill(question(), values);
  await table.player.click(question(), /^Use this item$/);
}

describe("a line in another language", () => {
  test.each([
    ["poudre de diamant pour 100 po", "Diamant"],
    ["polvere di diamante del valore di 100 mo", "Diamante"],
  ])("%s keeps a %s, even on Enter", async (line, name) => {
    const mira = await caster(spell(line, { cost: 100 }), gem(name, 1000), gem(name, 100));
    await cast(mira);
    await answer();
    expect([casts(mira), left(mira, name)]).toEqual([0, 2]);
  });

  test.each([
    ["Diamanten für 300 GM", "Diamant"],
    ["diamanti del valore di 300 mo", "Diamante"],
    ["бриллианты стоимостью 300 зм", "Бриллиант"],
    ["300gp相当のダイヤモンド", "ダイヤモンド"],
  ])("%s offers a %s first, and asks once", async (line, name) => {
    const mira = await caster(spell(line), gem("Opal", 300), gem(name, 300, { quantity: 2 }));
    await cast(mira);
    expect([offers()[0], text(question())]).toEqual([
      expect.stringContaining(name),
      expect.stringContaining("Which item"),
    ]);
    await answer({ item0: offers()[0] });
    await cast(mira);
    expect([casts(mira), left(mira, name), left(mira, "Opal")]).toEqual([2, 0, 1]);
  });

  test("has its own price, whatever the cost field says", async () => {
    const mira = await caster(spell("un diamant de 300 po", { cost: 100 }), gem("Diamant", 100));
    await cast(mira);
    expect([casts(mira), text(question())]).toEqual([0, expect.stringContaining("not enough: Diamant (100 gp)")]);
  });

  test("takes only part of a bag that the caster calls dust", async () => {
    const mira = await caster(
      spell("poudre de diamant pour 100 po"),
      gem("Poudre de diamant", 500),
      gem("Diamant", 100),
    );
    await cast(mira);
    await answer({ item0: offers()[0], split0: true });
    await cast(mira);
    expect([casts(mira), mira.items.getName("Poudre de diamant").system.price.value]).toEqual([2, 300]);
  });

  test("asks nothing about what is kept and looks right, nor about Bless", async () => {
    const bless = spell("un symbole sacré valant au moins 5 po", {
      name: "Bénédiction",
      consumed: false,
      system: { identifier: "bless" },
    });
    const amulet = loot("Amulette", 0, { system: { identifier: "amulet" } });
    const mira = await caster(spell("une perle valant 100 po", { consumed: false }), gem("Perle", 100), bless, amulet);
    for (const name of ["Rite", "Bénédiction"]) await cast(mira, name);
    expect([casts(mira), left(mira, "Perle")]).toEqual([2, 1]);
  });
});

test("a diamond worth far more than is wanted is asked about, and a costlier one again", async () => {
  const mira = await caster(spell("a diamond worth 300 gp"), gem("Diamond", 5000, { quantity: 3 }));
  await cast(mira);
  expect([left(mira, "Diamond"), text(question())]).toEqual([
    3,
    expect.stringContaining("far more than the spell needs"),
  ]);
  await answer({ item0: offers()[0] });
  await cast(mira);
  await mira.items.getName("Diamond").update({ "system.price.value": 9000 });
  await table.settle();
  await cast(mira);
  expect([casts(mira), left(mira, "Diamond"), offers().length]).toEqual([2, 1, 1]);
});

test.each([
  ["its identifier", { system: { identifier: "flask-of-holy-water" } }],
  ["the name that Babele keeps", { flags: { babele: { originalName: "Holy Water" } } }],
  ["its compendium source", {}, { compendiumSource: "Compendium.dnd5e.equipment24.Item.phbagHolyWater00" }],
])("Agua bendita is holy water by %s", async (_, options, _stats) => {
  const mira = await caster(spell("holy water worth 25 gp"), {
    ...loot("Agua bendita", 25, options),
    ...(_stats && { _stats }),
  });
  await cast(mira);
  expect([casts(mira), left(mira, "Agua bendita")]).toEqual([1, 0]);
});

test("a blank line with a cost asks once, and offers the dust that adds up to it", async () => {
  const blank = spell("", { cost: 300, system: { properties: ["material"] } });
  const dust = [1, 1, 4].map((quantity) => gem("Diamond Dust", 100, { quantity }));
  const mira = await caster(blank, loot("Spyglass", 1000), loot("Rope", 1), ...dust);
  await cast(mira);
  expect(offers()).toEqual(["Diamond Dust × 6 (100 gp each)", "Spyglass (1,000 gp)"]);
  expect(text(question())).toContain("a material that the spell does not name, worth 300 gp");
  await answer({ item0: offers()[0] });
  await cast(mira);
  expect([casts(mira), left(mira, "Diamond Dust")]).toEqual([2, 0]);
});

test("a spell that the importer made for an item is exempt", async () => {
  const flags = { ddbimporter: { dndbeyond: { lookup: "item" } } };
  const mira = await caster(
    spell("a diamond worth 300 gp", { flags, system: { method: "atwill" } }),
    gem("Diamond", 300),
  );
  await cast(mira);
  expect([table.player.windows(), table.player.chat().length, left(mira, "Diamond")]).toEqual([[], 1, 1]);
});

test.each([
  ["a sprinkling of gold dust worth 25 gp", loot("Gold Dust", 25), 0],
  ["a dram of venom worth 50 gp", loot("Venom", 50), 0],
  ["a wax candle and 8 gp worth of sulfur", loot("Sulfur", 8), 0],
  ["a ruby worth 1'000 gp", gem("Ruby", 1000), 0],
  ["an object worth 5 gp", loot("Carving", 10), 1],
  ["a melee weapon worth 1 gp", items.meleeWeapon({ price: 2 }), 1],
  [
    "a Holy Symbol worth 5+ GP",
    items.tool({
      name: "Amulet of the Dawn",
      system: { properties: ["mgc"], description: { value: "<p>You can use it as a holy symbol.</p>" } },
    }),
    1,
  ],
])("%s is cast with no question", async (line, item, kept) => {
  const mira = await caster(spell(line, { consumed: !kept }), item);
  await cast(mira);
  expect([casts(mira), left(mira, item.name)]).toEqual([1, kept]);
});

test("prices with an apostrophe, or three decimals, are read", () => {
  expect(table.gm.api.rules.materialCosts("a harp worth 1'000 gp and a pin worth 0.125 gp")).toEqual([1000, 0.125]);
});

test("incense with no price is asked about once for every spell that wants it, until that is forgotten", async () => {
  const other = spell("charcoal, incense, and herbs worth 10 gp", { name: "Call" });
  const mira = await caster(spell("incense worth 25 gp"), other, loot("Incense", 0, { quantity: 5 }));
  await cast(mira);
  await answer();
  await cast(mira, "Call");
  expect([casts(mira), left(mira, "Incense")]).toEqual([2, 3]);
  await table.player.click(table.player.lastCard(), "Forget the chosen item");
  await cast(mira, "Call");
  expect(offers()).toEqual(["Incense (no price)"]);
});

test("a gem with no price is vouched for only up to the price that was asked", async () => {
  const greater = spell("a diamond worth 25,000 gp", { name: "Greater" });
  const mira = await caster(spell("a diamond worth 300 gp"), greater, gem("Diamond", 0, { quantity: 2 }));
  await cast(mira);
  await answer();
  await cast(mira, "Greater");
  expect([casts(mira), offers()]).toEqual([1, ["Diamond (no price)"]]);
});

test("gems of two names that add up to the price are chosen one by one", async () => {
  const mira = await caster(spell("des diamants valant 300 po"), gem("Diamant", 200), gem("Petit diamant", 100));
  await cast(mira);
  for (const item0 of ["Diamant (200 gp)", "Petit diamant (100 gp)"]) await answer({ item0 });
  expect([casts(mira), left(mira, "Diamant"), left(mira, "Petit diamant")]).toEqual([1, 0, 0]);
});

test("what one material takes is not offered for the next", async () => {
  await cast(await caster(spell("a diamond worth 1,000 gp and an urn worth 2,000 gp"), gem("Diamond", 2000)));
  expect(offers()).toEqual([]);
});

test("an unidentified gem is offered like any lump, and an unidentified focus is none", async () => {
  const lump = gem("Odd lump", 1000, { system: { identified: false } });
  const trinket = items.focus({ name: "Odd trinket", system: { identified: false } });
  const mira = await caster(
    spell("a jewel worth 1,000 gp"),
    spell("a Holy Symbol worth 5 gp", { name: "Bless", consumed: false }),
    lump,
    trinket,
  );
  for (const name of ["Rite", "Bless"]) {
    await cast(mira, name);
    expect(text(question())).toContain(`Mira lacks what ${name} needs`);
    await table.player.close(question());
  }
});

test("worn armor is not offered, nor used up for having been chosen before it was put on", async () => {
  const plate = items.armor("heavy", { name: "Plate", price: 1500, equipped: true });
  const flags = { "grit-and-grapple": { materials: [1, [{ material: "a diamond", item: "Plate" }]] } };
  const mira = await caster(spell("a diamond worth 1000 gp", { flags }), plate);
  await cast(mira);
  expect([offers(), left(mira, "Plate")]).toEqual([[], 1]);
});

test("the Needs panel lists the prepared spells that lack a component, and follows the pack", async () => {
  const { player } = table;
  const mira = await caster(
    spell("a diamond worth 300 gp"),
    spell("une perle valant 100 po", { name: "Doubt" }),
    spell("a ruby worth 50 gp", { name: "Unprepared", system: { prepared: 0 } }),
    gem("Perle", 100),
  );
  await player.click(await player.openSheet(mira), "Needs");
  const listed = () => text(player.app("Needs").element.querySelector("[data-need=components]"));
  expect(listed()).toBe(
    "Missing components Rite a diamond worth 300 gp Doubt une perle valant 100 po May be in the pack: casting will ask.",
  );
  await mira.items.getName("Perle").update({ name: "Diamond", "system.price.value": 300 });
  await table.settle();
  expect(listed()).not.toContain("Rite");
});
