import { describe, expect, test } from "vitest";
import { addItems, bandit, hero, items } from "../support/cast.js";
import { has, hold, place, start } from "../support/contests.js";
import { applyEffect, attack, useItem, vitals } from "../support/dnd5e.js";
import { addScene, target } from "../support/map.js";
import * as srd from "../support/srd.js";
import { text, useTable } from "../support/table.js";

/** As a translation leaves it: every name changed. */
const translated = (item) => ({
  ...item,
  name: "Fremd",
  effects: item.effects.map((effect) => ({ ...effect, name: "Wirkung" })),
});

describe.each([
  [2014, "legacy"],
  [2024, "modern"],
])("the packs of %i", (edition, rules) => {
  const table = useTable({ rules, players: [] });

  async function beside(source) {
    await addScene(table);
    return [await place(table, source, [3, 3]), await place(table, bandit(), [2, 3])];
  }

  const tam = (...owned) => hero({ speed: 30, items: [items.meleeWeapon(), ...owned.map(translated)] });

  async function slipsFree(held, holder) {
    await hold(table, holder, held, 50);
    await start(table, table.gm, "escape", held, holder);
    return !has(held, "grappled");
  }

  async function castOn(token, item) {
    await target(table.gm, token);
    await useItem(table, table.gm, token.actor, item, { consume: false });
    await applyEffect(table.gm, table.gm.game.messages.contents.at(-1), token);
  }

  test("Grappler", async () => {
    const [wrestler, foe] = await beside(tam(srd.feature("Grappler", { edition })));
    await hold(table, wrestler, foe);
    await target(table.gm, foe);
    expect((await attack(table, table.gm, wrestler.actor)).mode).toBe("advantage");
    expect(vitals(wrestler.actor).speed).toBe(edition === 2024 ? 30 : 15);
  });

  test("Freedom of Movement counts once it is cast, whatever the spell is called", async () => {
    const [caster, foe] = await beside(tam(srd.spell("Freedom of Movement", { edition })));
    expect(await slipsFree(caster, foe)).toBe(false);
    await castOn(caster, "Fremd");
    expect(await slipsFree(caster, foe)).toBe(true);
    await caster.actor.items.getName("Fremd").update({ "system.identifier": "" });
    expect(await slipsFree(caster, foe)).toBe(true);
  });

  test("a Ring of Free Action, and oil in its vial, free nobody", async () => {
    const [wearer, foe] = await beside(tam());
    const [ring] = await addItems(
      table,
      wearer.actor,
      ["Ring of Free Action", "Oil of Slipperiness"].map((name) => srd.item(name, { edition })),
    );
    await ring.update({ "system.equipped": true, "system.attuned": true });
    expect(await slipsFree(wearer, foe)).toBe(false);
  });

  test.runIf(edition === 2024)("the oil's spell, as Riswynn carries it, frees her", async () => {
    const [riswynn, foe] = await beside(srd.hero("Riswynn", { edition, level: 11 }));
    expect(await slipsFree(riswynn, foe)).toBe(false);
    await castOn(riswynn, "Freedom of Movement");
    expect(await slipsFree(riswynn, foe)).toBe(true);
  });

  test.runIf(edition === 2014)("the kraken slips free", async () => {
    expect(await slipsFree(...(await beside(srd.monster("Kraken"))))).toBe(true);
  });

  test.runIf(edition === 2014)("the mimic is a Grappler", async () => {
    const [mimic, foe] = await beside(srd.monster("Mimic"));
    await hold(table, mimic, foe);
    await target(table.gm, foe);
    expect((await attack(table, table.gm, mimic.actor, { item: "Bite" })).mode).toBe("advantage");
  });

  test.runIf(edition === 2024)("Merric the goliath has Powerful Build", async () => {
    const [merric, foe] = await beside(srd.hero("Merric", { edition }));
    await hold(table, foe, merric, 12);
    const card = await start(table, table.gm, "escape", merric, foe);
    expect(text(table.gm.card(card))).toMatch(/Athletics \+\d, advantage.*Advantage: Powerful Build/s);
  });
});
