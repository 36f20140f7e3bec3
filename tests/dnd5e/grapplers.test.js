/** Every monster in dnd5e's own packs that grapples, on real dnd5e. */
import { beforeEach, describe, expect, test } from "vitest";
import { korga } from "../support/cast.js";
import { effectsOn, has, place, roll } from "../support/contests.js";
import { applyEffect, useItem } from "../support/dnd5e.js";
import { addScene, cellOf, drag, target } from "../support/map.js";
import * as srd from "../support/srd.js";
import { buttons, text, useTable } from "../support/table.js";

const CONDITIONS = ["restrained", "blinded", "poisoned"];
const QUIET = { subsequentActions: false, consume: false, create: false };

/** A second, plainer reading, which needs to know only the forms that the packs use. */
const ESCAPE = /escape (?:DC (\d+)|DC \[\[|\[\[\/check|DC equal)/;
const wordsOf = (item) => item.system.description.value.replace(/<[^>]+>/g, "").replace(/\s+/g, " ");
const conditionsIn = (item) => CONDITIONS.filter((each) => wordsOf(item).toLowerCase().includes(each));

describe.each([
  { edition: 2014, rules: "legacy", count: 31 },
  { edition: 2024, rules: "modern", count: 41 },
])("the $edition monsters", ({ edition, rules, count }) => {
  const table = useTable({ rules, players: ["Ann"] });
  const monsters = srd.monsters(/grappl/i, { edition });
  const isGrapple = (item) => /grappl/i.test(wordsOf(item)) && ESCAPE.test(wordsOf(item));
  const latest = () => table.gm.game.messages.contents.at(-1);
  beforeEach(() => addScene(table));

  /** Uses the item as its sheet would, and gives the card. */
  async function use({ actor }, { _id }, victim) {
    const item = actor.items.get(_id);
    const all = item.system.activities?.contents ?? [];
    const main = all.find(({ type }) => ["attack", "save"].includes(type)) ?? all[0];
    await target(table.gm, victim);
    if (main) void main.use(QUIET, { configure: false });
    else void item.displayCard();
    await table.settle();
    return latest();
  }

  const offerOn = (card) => buttons(table.gm.card(card)).find((label) => label.startsWith("Hold "));

  /** One click: ours where the card offers the hold, and else dnd5e's. */
  const grab = (card, victim, effect) =>
    offerOn(card)
      ? table.gm.click(table.gm.card(card), offerOn(card))
      : applyEffect(table.gm, card, victim, { effect });

  async function escape(card) {
    await table.player.click(table.player.card(card), "Escape");
    await roll(table, table.player, latest(), "attacker", "Athletics", 20, 20);
  }

  const grapples = monsters.flatMap((data) => data.items.filter(isGrapple).map((item) => ({ data, item })));

  test("are all found", () => expect(grapples).toHaveLength(count));

  test.for(grapples)("$data.name holds by $item.name, and the escape leaves nothing", async ({ data, item }) => {
    const victim = await place(table, korga(), [1, 2], { owner: table.player });
    const monster = await place(table, data, [2, 2]);
    // A summoned hand gets its hit points from its caster.
    if (!monster.actor.system.attributes.hp.value)
      await monster.actor.update({ "system.attributes.hp": { value: 9, max: 9 } });
    const own = effectsOn(monster);
    const effect = item.effects.find(({ statuses }) => statuses.includes("grappled"))?.name;
    await grab(await use(monster, item, victim), victim, effect);
    const { activities } = monster.actor.items.get(item._id).system;
    const shown = {
      "DC [[": monster.actor.system.skills.ath.passive,
      "[[/check": activities?.getByType("check")[0]?.check.dc.value,
      "DC equal": activities?.getByType("save")[0]?.save.dc.value,
    };
    const [form, written] = ESCAPE.exec(wordsOf(item));
    expect(table.gm.api.holds(victim).map(({ escapeDc }) => escapeDc)).toEqual([
      written ? Number(written) : shown[form.replace("escape ", "")],
    ]);
    expect(CONDITIONS.filter((status) => has(victim, status))).toEqual(conditionsIn(item));
    expect(text(table.gm.lastCard()).includes("disadvantage to escape")).toBe(data.name === "Mimic");
    await escape(latest());
    expect([effectsOn(victim), effectsOn(monster)]).toEqual([[], own]);
  });

  test("offer no hold on the card of an item that only speaks of grapples", async () => {
    const victim = await place(table, korga(), [1, 2]);
    const offered = [];
    for (const data of monsters) {
      const others = data.items.filter((item) => /grappl/i.test(wordsOf(item)) && !isGrapple(item));
      const monster = others.length > 0 && (await place(table, data, [2, 2]));
      for (const item of others) if (offerOn(await use(monster, item, victim))) offered.push(data.name);
    }
    // The 2014 lich's gaze says "grappled" where "frightened" is meant.
    expect(offered).toEqual(edition === 2014 ? ["Lich"] : []);
  }, 120_000);

  test("the crocodile holds and restrains a hero in one click, drags him, and he escapes", async () => {
    const hero = await place(table, srd.hero("Randal", { edition }), [4, 2], { owner: table.player });
    const croc = await place(table, srd.monster("Crocodile", { edition }), [2, 2]);
    const before = effectsOn(hero);
    await target(table.gm, hero);
    await grab((await useItem(table, table.gm, croc.actor, "Bite", QUIET)).card, hero);
    const card = latest();
    expect(text(table.gm.card(card))).toMatch(/is Grappled and Restrained\. Bite · Escape DC 12 · reach 5 ft/);
    await drag(table.gm, croc, [0, 2]);
    expect(cellOf(hero)[0]).toBe(2);
    await escape(card);
    expect([effectsOn(hero), hero.actor.system.attributes.movement.walk]).toEqual([before, 30]);
  });
});

describe("the 2024 Unarmed Strike", () => {
  const table = useTable({ rules: "modern", players: ["Ann"] });

  test("holds at its save's DC, and its shove is no hold", async () => {
    await addScene(table);
    const monk = await place(table, srd.hero("Perrin", { edition: 2024 }), [2, 2], { owner: table.player });
    const thug = await place(table, srd.monster("Bandit", { edition: 2024 }), [3, 2]);
    const strike = table.player.get(monk).actor.items.getName("Unarmed Strike");
    const [save] = strike.system.activities.getByType("save");
    await target(table.player, thug);
    const { message } = await save.use(QUIET, { configure: false });
    await table.settle();
    const nameOf = (status) => strike.effects.find(({ statuses }) => statuses.has(status)).name;
    await applyEffect(table.gm, message, thug, { effect: nameOf("prone") });
    expect(table.gm.api.holds(thug)).toEqual([]);
    await applyEffect(table.gm, message, thug, { effect: nameOf("grappled") });
    expect(table.gm.api.holds(thug)).toEqual([expect.objectContaining({ holder: monk, escapeDc: save.save.dc.value })]);
    await table.player.click(table.player.lastCard(), "Release");
    expect([has(thug, "grappled"), has(thug, "prone")]).toEqual([false, true]);
  });
});
