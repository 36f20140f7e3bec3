/** Every spell in dnd5e's own packs, cast on real dnd5e. */
import { describe, expect, test } from "vitest";
import { STANDARD_FIGURES } from "../../src/rules/figures";
import { answersTo } from "../../src/rules/gear/likeness";
import { readMaterials } from "../../src/rules/gear/materials";
import { addActor, addItems, hero, items } from "../support/cast.js";
import * as srd from "../support/srd.js";
import { text, useTable } from "../support/table.js";

const SLOTS = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => [level, 50]));
const QUIET = { create: false, concentration: { begin: false }, subsequentActions: false };

/** A second, plainer reading of the prices, which needs to know only the forms that the packs use. */
function pricesIn(line) {
  const words = line
    .toLowerCase()
    .replace(/[,+]/g, "")
    .replace(/(\d)gp/g, "$1 gp")
    .split(/[ .;]+/);
  const gold = (amount, coin) => ({ gp: amount, cp: amount / 100, copper: amount / 100 })[coin];
  return words.flatMap((word, index) => (/^\d+$/.test(word) ? (gold(Number(word), words[index + 1]) ?? []) : []));
}

const materialsOf = ({ system: { materials } }) =>
  readMaterials({ text: materials.value, cost: materials.cost ?? 0, consumed: materials.consumed }).flat();

/** The 2024 Sequester's field is wrong. Of two prices, these spells use up only the first. */
const consumes = ({ name, system }, index) =>
  name === "Sequester" || (system.materials.consumed && !(index > 0 && ["Legend Lore", "Clone"].includes(name)));

describe.each([
  { edition: 2014, rules: "legacy", total: 319, priced: 52 },
  { edition: 2024, rules: "modern", total: 340, priced: 59 },
])("the $edition spells", ({ edition, rules, total, priced }) => {
  const table = useTable({ rules, players: [] });
  const spells = srd.spells({ edition });
  const costly = spells.filter(({ system }) => pricesIn(system.materials.value).some((gp) => gp >= 1));

  /** Uses the activity that casts, or the one that `pick` finds. Gives the dialog's text if the cast was stopped. */
  async function cast(spell, pick = ({ consumption }) => consumption.spellSlot) {
    void spell.system.activities.find(pick).use(QUIET, { configure: false });
    await table.settle();
    const [dialog] = table.gm.windows();
    const said = dialog ? text(dialog) : null;
    if (dialog) await table.gm.close(dialog);
    return said;
  }

  async function casterOf(data, ...carried) {
    const actor = await addActor(table, hero({ slots: SLOTS, items: carried }));
    const [spell] = await addItems(table, actor, { ...data, system: { ...data.system, method: "spell" } });
    return { actor, spell, slots: () => actor.system.spells[`spell${data.system.level}`].value };
  }

  test("every price is read, and none is made up", () => {
    const lines = spells.map(({ system }) => system.materials.value);
    expect([lines.length, lines.filter((line) => pricesIn(line).length).length]).toEqual([total, priced]);
    for (const line of lines) expect([...table.gm.api.rules.materialCosts(line)], line).toEqual(pricesIn(line));
    expect(spells.filter((spell) => materialsOf(spell).length)).toHaveLength(priced);
  });

  test.each(costly.map((spell) => [spell.name, spell]))(
    "%s needs its materials, and uses up the right ones",
    async (name, data) => {
      const materials = materialsOf(data);
      expect([...new Set(materials.map(({ copper }) => copper / 100))]).toEqual(pricesIn(data.system.materials.value));
      const { actor, spell, slots } = await casterOf(
        data,
        items.pouch(),
        items.loot({ name: "Spyglass", price: 99999 }),
      );
      expect(await cast(spell)).toContain(`lacks what ${name} needs`);
      expect(slots()).toBe(50);

      // Each is named as the dialog asks for it, at its very price.
      const bought = materials.map(({ label, copper, count }) =>
        items.loot({
          name: label
            .split(/,? or /)[0]
            .split(", ")
            .at(-1),
          price: copper / 100,
          quantity: count,
        }),
      );
      const carried = await addItems(table, actor, bought);
      expect(await cast(spell)).toBeNull();
      expect(slots()).toBe(49);
      expect(carried.map(({ system }) => system.quantity)).toEqual(
        materials.map(({ count }, index) => (consumes(data, index) ? 0 : count)),
      );

      for (const { id } of spell.system.activities.filter(({ consumption }) => !consumption.spellSlot)) {
        expect(await cast(spell, (activity) => activity.id === id)).toBeNull();
      }
    },
  );

  test.each([
    ["Revivify", "Diamonds", 300, 1],
    ["Raise Dead", "Component: Diamond", 500, 1],
    ["Greater Restoration", "Diamond Dust", 25, 4],
    ["Glyph of Warding", "diamond dust", 200, 1],
    ["Simulacrum", "Ruby Dust", 1500, 1],
    ["Sequester", "Diamond Dust", 5000, 1],
    ["Planar Binding", "Emerald", 1000, 1],
    ["Warding Bond", "Platinum Ring", 50, 2],
    ["Create Undead", "Black Onyx", 150, 1],
    ["Scrying", "Crystal Ball", 1000, 1],
    ["Plane Shift", "Tuning Fork", 250, 1],
    ["Find Familiar", "Block of Incense", 1, 10],
  ])("%s takes %s at %i gp × %i, and not at a lower price", async (name, item, price, quantity) => {
    const { actor, spell } = await casterOf(
      srd.spell(name, { edition }),
      items.loot({ name: item, price: price - 0.01, quantity }),
    );
    expect(await cast(spell)).toContain("not enough");
    await actor.items.getName(item).update({ "system.price.value": price });
    expect(await cast(spell)).toBeNull();
  });
});

describe("dnd5e's own characters", () => {
  const table = useTable({ rules: "modern", players: [] });

  test.each([
    ["Akra", 2014, 1],
    ["Akra", 2024, 1],
  ])("the cleric %s of %i can cast the 2024 Bless", async (name, edition, level) => {
    const actor = await addActor(table, srd.hero(name, { edition, level }));
    const [bless] = await addItems(table, actor, srd.spell("Bless", { edition: 2024 }));
    await bless.system.activities.contents[0].use({ ...QUIET, consume: { spellSlot: false } }, { configure: false });
    await table.settle();
    expect(text(table.gm.lastCard())).toContain("Bless");
    expect(text(table.gm.lastCard())).not.toMatch(/Cast with/);
  });

  test.each([
    ["Flask of Holy Water", 2014],
    ["Holy Water", 2024],
  ])("dnd5e's %s is found under another name", async (name, edition) => {
    const water = { ...srd.item(name, { edition }), name: "Agua bendita" };
    const spell = items.spell({ materials: "holy water worth 25 gp", consumed: true });
    const actor = await addActor(table, hero({ slots: SLOTS, items: [water, spell] }));
    await actor.items.getName("Spell").use(QUIET, { configure: false });
    await table.settle();
    expect(actor.items.getName("Agua bendita").system.quantity).toBe(0);
  });

  test("each component that they carry is found by a spell", () => {
    const heroes = ["Akra", "Aoth", "Beiro", "Morthos", "Sefris", "Zanna"];
    const carried = heroes
      .flatMap((name) => srd.hero(name, { edition: 2024, level: 17 }).items)
      .filter((item) => /^Component:/.test(item.name));
    const materials = srd.spells({ edition: 2024 }).flatMap(materialsOf);
    const isFound = (item) => materials.some((material) => answersTo(material, { name: item.name }, STANDARD_FIGURES));
    expect(carried.length).toBeGreaterThan(0);
    expect(carried.filter((item) => !isFound(item)).map((item) => item.name)).toEqual([]);
  });

  test.each([2014, 2024])("the monk of %i keeps her strike", async (edition) => {
    const monk = await addActor(table, srd.hero("Perrin", { edition }));
    const strikes = () =>
      monk.items.filter(({ name }) => name.startsWith("Unarmed Strike")).map((item) => item.toObject());
    const before = strikes();
    const given = await table.gm.api.gear.giveBasicAttacks({ actors: [monk] });
    expect([before.length > 0, strikes(), given]).toEqual([true, before, 2]);
  });

  test.each([
    ["Potion of Vitality", () => srd.item("Potion of Vitality", { edition: 2024 })],
    ["2014 Greater Restoration", () => srd.spell("Greater Restoration")],
    ["2024 Greater Restoration", () => srd.spell("Greater Restoration", { edition: 2024 })],
  ])("the %s removes a level", async (_, remedy) => {
    const dust = items.gem({ name: "Diamond Dust", price: 100 });
    const actor = await addActor(table, hero({ name: "Mira", exhaustion: 3, slots: SLOTS, items: [dust] }));
    const [item] = await addItems(table, actor, remedy());
    await item.use({}, { configure: false });
    await table.settle();
    await table.gm.click(table.gm.lastCard(), "Remove a level from Mira");
    expect(actor.system.attributes.exhaustion).toBe(2);
  });
});
