import { beforeEach, describe, expect, test } from "vitest";
import { addActor, bandit, bryn, crocodile, items, korga, ogre } from "../../support/cast.js";
import { confirmRoll, effectsOn, has, hold, lastNotice, place, roll, useHud } from "../../support/contests.js";
import { addEffect, applyEffect, itemOf, setStatus, transform, useItem } from "../../support/dnd5e.js";
import {
  addScene,
  addToken,
  cellOf,
  drag,
  nextTurn,
  select,
  startCombat,
  target,
  toggleStatus,
} from "../../support/map.js";
import { buttons, text, useTable } from "../../support/table.js";

const table = useTable({ players: ["Ann"] });
let gm, ann, hero;

beforeEach(async () => {
  [gm, ann] = [table.gm, table.player];
  await addScene(table);
  hero = await place(table, korga(), [4, 2], { owner: ann });
});

async function bite(croc, ...targets) {
  await target(gm, ...targets);
  return (await useItem(table, gm, croc.actor, "Bite", { subsequentActions: false })).card;
}

const latest = () => gm.game.messages.contents.at(-1);
const holds = (token) => gm.api.holds(token);

async function escape(card, face) {
  await ann.click(ann.card(card), "Escape");
  await roll(table, ann, latest(), "attacker", "Athletics", face);
}

describe.each([
  ["legacy", (card) => gm.click(gm.card(card), "Hold Korga")],
  ["modern", (card) => applyEffect(gm, card, hero)],
])("a crocodile's bite, as the %s rules write it", (rules, grab) => {
  let croc, use;
  beforeEach(async () => {
    croc = await place(table, crocodile(rules, { name: "Disguised Druid" }), [2, 2], { name: "Crocodile" });
    use = await bite(croc, hero);
    await grab(use);
  });

  test("holds and restrains him alone, drags him, and his escape leaves nothing", async () => {
    const card = latest();
    expect([has(hero, "grappled"), has(hero, "restrained"), has(croc, "restrained")]).toEqual([true, true, false]);
    expect(effectsOn(hero)).toHaveLength(3);
    await drag(gm, croc, [0, 2]);
    expect(cellOf(hero)[0]).toBe(2);
    await escape(card, 4);
    expect(has(hero, "restrained")).toBe(true);
    await escape(card, 5);
    expect([effectsOn(hero), effectsOn(croc), hero.actor.system.attributes.movement.max]).toEqual([[], [], 40]);
    expect([text(ann.card(card)), buttons(ann.card(card))]).toEqual([
      expect.stringContaining("has ended"),
      ["Read the rule"],
    ]);
  });

  test("shows the DC to the GM alone, and names the token on his sheet", async () => {
    expect(text(gm.lastCard())).toContain("Bite · Escape DC 12 · reach 5 ft");
    expect(text(ann.lastCard())).toContain("Korga is Grappled and Restrained.");
    expect(ann.lastCard().outerHTML).not.toMatch(/DC|Druid/);
    expect(ann.card(use).querySelector("[data-grit]")).toBeNull();
    const sources = await Promise.all(ann.get(hero).actor.effects.map((effect) => effect.getSource()));
    expect(sources.filter(Boolean).map(({ name }) => name)).toEqual(["Crocodile"]);
  });

  test("is released from its card, and that is undone", async () => {
    const before = effectsOn(hero);
    await gm.click(gm.lastCard(), "Release");
    expect(effectsOn(hero)).toEqual([]);
    await gm.click(gm.lastCard(), "Undo");
    expect([effectsOn(hero), holds(hero).length]).toEqual([before, 1]);
  });

  test("has terms that the GM changes", async () => {
    await gm.click(gm.lastCard(), "Change the terms");
    await gm.fill(gm.app("Escape DC"), { escapeDc: 18, reach: 10, restrained: false, blinded: true });
    await gm.click(gm.app("Escape DC"), "Apply");
    expect(text(gm.lastCard())).toContain("Escape DC 18 · reach 10 ft");
    expect(["grappled", "restrained", "blinded"].map((status) => has(hero, status))).toEqual([true, false, true]);
  });

  test("loses Restrained when the GM switches that off, and ends with Grappled", async () => {
    await toggleStatus(ann, hero, "restrained");
    expect([has(hero, "restrained"), lastNotice(ann)]).toEqual([true, expect.stringContaining("Only the GM")]);
    await toggleStatus(gm, hero, "restrained");
    expect([has(hero, "restrained"), holds(hero).length]).toEqual([false, 1]);
    await toggleStatus(gm, hero, "grappled");
    expect([effectsOn(hero), effectsOn(croc)]).toEqual([[], []]);
  });

  test("is escaped against the DC as it is at the roll", async () => {
    const card = latest();
    await ann.click(ann.card(card), "Escape");
    await gm.click(gm.card(card), "Change the terms");
    await gm.fill(gm.app("Escape DC"), { escapeDc: 20 });
    await gm.click(gm.app("Escape DC"), "Apply");
    await roll(table, ann, latest(), "attacker", "Athletics", 8);
    expect(has(hero, "grappled")).toBe(true);
  });

  test("asks the GM when it comes from beyond its reach", async () => {
    await escape(latest(), 5);
    await drag(ann, hero, [12, 2]);
    await grab(use);
    expect([holds(hero), text(gm.app())]).toEqual([[], expect.stringContaining("45 ft from Crocodile")]);
    await gm.click(gm.app(), "Hold anyway");
    expect(holds(hero)).toHaveLength(1);
  });

  test("accounts for a Grappled set by hand, and not for a trap", async () => {
    await escape(latest(), 5);
    await setStatus(table, gm, hero.actor, "grappled");
    await addEffect(table, hero.actor, { name: "Bear trap", statuses: ["grappled"] });
    await grab(use);
    await escape(latest(), 5);
    expect(effectsOn(hero)).toEqual(["Bear trap"]);
  });

  test("keeps an earlier escape from being undone", async () => {
    await escape(latest(), 5);
    const first = latest();
    await grab(use);
    expect(buttons(gm.card(first))).not.toContain("Undo");
  });

  test("outlasts the crocodile's change into a shape with no bite", async () => {
    await transform(table, gm, croc.actor, await addActor(table, ogre()));
    expect([holds(hero).length, has(hero, "restrained")]).toEqual([1, true]);
  });

  test("ends when the crocodile drops, and a Web stays", async () => {
    await addEffect(table, hero.actor, { name: "Web", statuses: ["restrained"] });
    await croc.actor.update({ "system.attributes.hp.value": 0 });
    await table.settle();
    expect(effectsOn(hero)).toEqual(["Web"]);
  });
});

describe("an effect from an item", () => {
  let croc, use;
  beforeEach(async () => {
    croc = await place(table, crocodile("modern"), [2, 2]);
    use = await bite(croc, hero);
  });
  const origin = () => itemOf(gm, croc.actor, "Bite").uuid;

  test("needs no button of ours, and applying it again changes nothing", async () => {
    expect(gm.card(use).querySelector("[data-grit]")).toBeNull();
    await applyEffect(gm, use, hero);
    const before = [effectsOn(hero), gm.game.messages.size];
    await applyEffect(gm, use, hero);
    expect([effectsOn(hero), gm.game.messages.size]).toEqual(before);
  });

  test("joins a hold that the two already have", async () => {
    await hold(table, croc, hero);
    await applyEffect(gm, use, hero);
    expect(holds(hero)).toEqual([expect.objectContaining({ escapeDc: 12 })]);
    await escape(latest(), 5);
    expect(effectsOn(hero)).toEqual([]);
  });

  test("from each of two crocodiles is a hold of its own", async () => {
    const twin = await addToken(table, croc.baseActor, [5, 2]);
    await applyEffect(gm, use, hero);
    await applyEffect(gm, await bite(twin, hero), hero);
    await escape(latest(), 5);
    expect([holds(hero).map(({ holder }) => holder), has(hero, "restrained")]).toEqual([[croc], true]);
  });

  test("stays when its hold is undone, and is escaped against the same DC, also after a reload", async () => {
    await applyEffect(gm, use, hero);
    await gm.click(gm.lastCard(), "Undo");
    expect(text(gm.lastCard())).toContain("is still on Korga");
    await table.reload(gm);
    await useHud(ann, hero, "Escape");
    expect([holds(gm.get(hero)), text(gm.lastCard())]).toEqual([[], expect.stringContaining("Escape DC 12")]);
  });

  test("is held by the token that attacked, of two that are one actor", async () => {
    const actor = await addActor(table, crocodile("modern"));
    const [, second] = [
      await addToken(table, actor, [5, 2], { actorLink: true }),
      await addToken(table, actor, [4, 3], { actorLink: true }),
    ];
    await select(gm, second);
    await applyEffect(gm, await bite(second, hero), hero);
    expect(holds(hero).map(({ holder }) => holder)).toEqual([second]);
  });

  test("that is a spell neither slows its caster nor lets her drag", async () => {
    const vine = items.spell({ name: "Vine", system: { range: { value: "60", units: "ft" } } });
    const witch = await place(table, bandit({ items: [vine] }), [5, 2]);
    await addEffect(table, hero.actor, { statuses: ["grappled"], origin: itemOf(gm, witch.actor, "Vine").uuid });
    expect(effectsOn(witch)).toEqual(["Holding Korga"]);
    await drag(gm, witch, [9, 2]);
    expect(cellOf(hero)).toEqual([4, 2]);
  });

  test("ends its hold when it is deleted", async () => {
    await (await applyEffect(gm, use, hero)).delete();
    await table.settle();
    expect([effectsOn(hero), effectsOn(croc)]).toEqual([[], []]);
  });

  test("that another module applies takes its riders with it", async () => {
    const flags = { dnd5e: { riders: { statuses: ["blinded"] } } };
    await addEffect(table, hero.actor, { statuses: ["grappled"], origin: origin(), flags });
    expect([holds(hero).length, has(hero, "blinded")]).toEqual([1, true]);
    await escape(latest(), 5);
    expect(effectsOn(hero)).toEqual([]);
  });

  test("that a player applied with no GM online is a hold once one is back", async () => {
    const data = { name: "Jaws", statuses: ["grappled"], origin: origin() };
    await table.disconnect(gm);
    await ann.get(hero).actor.createEmbeddedDocuments("ActiveEffect", [data]);
    gm = await table.connect("GM");
    expect(holds(gm.get(hero))).toHaveLength(1);
  });

  test("is left alone when the rule is off", async () => {
    await table.set("grit-and-grapple.itemHolds", false);
    await applyEffect(gm, use, hero);
    expect([holds(hero), effectsOn(hero)]).toEqual([[], ["Grappled & Restrained"]]);
  });
});

describe("an attack with no effect", () => {
  let croc;
  beforeEach(async () => void (croc = await place(table, crocodile("legacy"), [2, 2])));
  const offers = (card) => buttons(gm.card(card)).filter((label) => label.startsWith("Hold"));

  test("offers each target that can be held, until it is", async () => {
    const other = await place(table, bryn(), [4, 3]);
    const ghost = await place(table, bandit({ name: "Ghost", immunities: ["grappled"] }), [1, 2]);
    const use = await bite(croc, hero, other, ghost);
    expect(offers(use)).toEqual(["Hold Korga", "Hold Bryn"]);
    await gm.click(gm.card(use), "Hold Korga");
    expect(offers(use)).toEqual(["Hold Bryn"]);
    await gm.click(gm.lastCard(), "Undo");
    expect([offers(use), effectsOn(hero)]).toEqual([["Hold Korga", "Hold Bryn"], []]);
  });

  test("used with no target holds whoever is targeted afterwards, and accounts for a Grappled set by hand", async () => {
    const use = await bite(croc);
    await setStatus(table, gm, hero.actor, "grappled");
    await target(gm, hero);
    await gm.click(gm.card(use), "Hold the targeted token");
    await escape(latest(), 5);
    expect(effectsOn(hero)).toEqual([]);
  });

  test("gives a macro its terms, which the macro can overrule", async () => {
    const item = croc.baseActor.items.getName("Bite");
    expect(await gm.api.hold({ holder: croc, held: hero, item, escapeDc: 15 })).toBe(true);
    expect([holds(hero)[0].escapeDc, has(hero, "restrained")]).toEqual([15, true]);
  });

  test("by a hidden attacker names it on the sheet once it is revealed", async () => {
    await croc.update({ hidden: true });
    await gm.click(gm.card(await bite(croc, hero)), "Hold Korga");
    expect(effectsOn(hero)).toContain("Grappled by Unseen creature");
    await croc.update({ hidden: false });
    await table.settle();
    expect([effectsOn(hero), latest().whisper]).toEqual([expect.arrayContaining(["Grappled by Crocodile"]), []]);
  });

  test("must be the holder's own", async () => {
    const [item] = (await addActor(table, bandit({ items: [items.bite()] }))).items;
    await expect(gm.api.hold({ holder: croc, held: hero, item })).rejects.toThrow(/^item: one of the holder's/);
    expect(effectsOn(hero)).toEqual([]);
  });
});

describe("a creature that is Grappled by nobody known", () => {
  beforeEach(async () => {
    await setStatus(table, gm, hero.actor, "grappled");
    await useHud(ann, hero, "Escape");
    await gm.click(gm.lastCard(), "Name the holder or a DC");
  });
  const answer = async (values) => {
    await gm.fill(gm.app("What holds"), values);
    await gm.click(gm.app("What holds"), "Apply");
  };
  const attempt = async (face) => {
    await ann.click(ann.lastCard(), /^Athletics/);
    await confirmRoll(table, ann, face);
  };

  test("rolls against the GM's DC, which is secret and is asked once", async () => {
    await answer({ escapeDc: 15 });
    await attempt(7);
    expect(text(ann.lastCard())).toMatch(/Athletics 14 Korga fails to escape/);
    await useHud(ann, hero, "Escape");
    expect(text(ann.lastCard())).not.toContain("15");
    await attempt(8);
    expect(effectsOn(hero)).toEqual([]);
    await gm.click(gm.lastCard(), "Undo");
    expect(has(hero, "grappled")).toBe(true);
  });

  test("is free after escaping a hold that the GM starts from the HUD", async () => {
    await useHud(gm, await place(table, bandit(), [3, 2]), "Hold with no roll", hero);
    await gm.fill(gm.app("Start the hold"), { escapeDc: 10 });
    await gm.click(gm.app("Start the hold"), "Start the hold");
    await escape(latest(), 3);
    expect(effectsOn(hero)).toEqual([]);
  });

  test("is in a hold once the GM names the holder", async () => {
    await gm.close(gm.app("What holds"));
    const thug = await place(table, bandit(), [3, 2]);
    await gm.click(gm.lastCard(), "Name the holder or a DC");
    await answer({ holder: thug.uuid, escapeDc: 10 });
    await escape(latest(), 3);
    expect(effectsOn(hero)).toEqual([]);
  });

  test("slips free with no roll under Freedom of Movement", async () => {
    await addEffect(table, hero.actor, { name: "Freedom of Movement" });
    await useHud(ann, hero, "Escape");
    expect([has(hero, "grappled"), text(ann.lastCard())]).toEqual([false, expect.stringContaining("breaks free")]);
  });

  test("escapes one grapple at a time, is reminded on its turn, and can be let go by the GM", async () => {
    await addEffect(table, hero.actor, { name: "Bear trap", statuses: ["grappled"] });
    await answer({ escapeDc: 15 });
    await attempt(1);
    await startCombat(table, [await place(table, bandit(), [9, 9]), hero]);
    await nextTurn(table);
    await attempt(1);
    await gm.click(gm.lastCard(), "Let it escape");
    expect(effectsOn(hero)).toEqual(["Bear trap"]);
  });

  test("cannot roll while it is paralyzed", async () => {
    await answer({ escapeDc: 15 });
    await setStatus(table, gm, hero.actor, "paralyzed");
    expect(buttons(ann.lastCard())).toEqual(["Read the rule"]);
  });

  test("needs a holder or a DC", async () => {
    await answer({});
    expect(text(gm.app("What holds"))).toContain("give a DC, or pick a holder");
  });
});
