import { describe, expect, test } from "vitest";
import { addItems, bandit, hero, items, monster, ogre } from "../../support/cast.js";
import { confirmRoll, has, hold, place, start } from "../../support/contests.js";
import { addEffect, openAttack, setExhaustion, setStatus, suggestedMode, vitals } from "../../support/dnd5e.js";
import { addScene, target } from "../../support/map.js";
import { MODULE_ID } from "../../support/packages.js";
import { text, useTable } from "../../support/table.js";

const feat = (name, rules, identifier = "") => items.feat(name, { system: { identifier, source: { rules } } });
const reasonsIn = ({ element }) => [...element.querySelectorAll(".grit-reasons li")].map(text);

/** A player's hero with these feats, between two bandits. */
async function brawl(table, ...feats) {
  await addScene(table);
  const source = hero({ name: "Tam", speed: 30, items: [items.meleeWeapon(), ...feats] });
  const tam = await place(table, source, [3, 3], { owner: table.player });
  return { tam, left: await place(table, bandit(), [2, 3]), right: await place(table, bandit(), [4, 3]) };
}

/** What the roll dialog suggests, and why. */
async function attackOn(table, attacker, ...targets) {
  await target(table.player, ...targets);
  const { dialog } = await openAttack(table, table.player, attacker.actor);
  const shown = [suggestedMode(dialog), ...reasonsIn(dialog)];
  await table.player.close(dialog);
  return shown;
}

async function openEscape(table, held, holder) {
  const card = await start(table, table.player, "escape", held, holder);
  await table.player.click(table.player.card(card), /^Athletics/);
  const dialog = table.player.app("RollConfigurationDialog");
  return { card, shown: [suggestedMode(dialog), ...reasonsIn(dialog)] };
}

async function makeHardToEscape(table, ...tokens) {
  for (const effect of tokens.flatMap(({ actor }) => actor.effects.contents)) {
    for (const kind of ["held", "grip"]) {
      const [version, data] = effect.flags[MODULE_ID]?.[kind] ?? [];
      if (data) await effect.setFlag(MODULE_ID, kind, [version, { ...data, hardToEscape: true }]);
    }
  }
  await table.settle();
}

describe("under the 2024 rules", () => {
  const table = useTable({ rules: "modern", players: ["Ann"] });
  const switchOff = (rule) => table.set(`${MODULE_ID}.${rule}`, false);

  test("a Grappler has advantage against the one that it holds, and no other", async () => {
    const { tam, left, right } = await brawl(table, feat("Ringer", "2024", "grappler"));
    await hold(table, tam, left);
    const helped = ["advantage", "Advantage: Grappler, against a creature that you hold"];
    expect(await attackOn(table, tam, left)).toEqual(helped);
    expect(await attackOn(table, tam, right)).toEqual(["normal"]);
    expect(await attackOn(table, tam, left, right)).toEqual(["normal"]);
    await switchOff("grapplerFeat");
    expect([await attackOn(table, tam, left), vitals(tam.actor).speed]).toEqual([["normal"], 15]);
  });

  test("the 2024 Grappler is slowed only by a larger creature, and its card says no otherwise", async () => {
    const { tam, left } = await brawl(table, feat("Grappler", "2024"));
    table.dice(1);
    const card = await start(table, table.player, "grapple", tam, left);
    await table.player.click(table.player.card(card), /^Athletics/);
    await confirmRoll(table, table.player, 20);
    expect([has(left, "grappled"), vitals(tam.actor).speed]).toEqual([true, 30]);
    expect(text(table.player.card(card))).not.toContain("halves");
    await hold(table, tam, await place(table, ogre(), [3, 4]));
    expect(vitals(tam.actor).speed).toBe(15);
  });

  test("the 2014 Grappler is slowed, until it gains the newer feat", async () => {
    const { tam, left } = await brawl(table, feat("Grappler", "2014"));
    await hold(table, tam, left);
    expect(vitals(tam.actor).speed).toBe(15);
    await addItems(table, tam.actor, feat("Grappler", "2024"));
    expect(vitals(tam.actor).speed).toBe(30);
  });

  test("the Grappled have disadvantage against all but their holder, where both are known", async () => {
    const { tam, left, right } = await brawl(table);
    await setStatus(table, table.gm, tam.actor, "grappled");
    expect(await attackOn(table, tam, right)).toEqual(["normal"]);
    await hold(table, left, tam);
    const hindered = ["disadvantage", "Disadvantage: you are Grappled, and the target is not your holder"];
    expect(await attackOn(table, tam, right)).toEqual(hindered);
    for (const targets of [[left], [left, right], []])
      expect(await attackOn(table, tam, ...targets)).toEqual(["normal"]);
    await switchOff("grappledRolls");
    expect(await attackOn(table, tam, right)).toEqual(["normal"]);
  });

  test("Powerful Build helps an escape, and the dialog and the card say so", async () => {
    const { tam, left } = await brawl(table, feat("Powerful Build", "2024"));
    await hold(table, left, tam, 15);
    const { card, shown } = await openEscape(table, tam, left);
    expect(shown).toEqual(["advantage", "Advantage: Powerful Build"]);
    await confirmRoll(table, table.player, 2, 15);
    expect(has(tam, "grappled")).toBe(false);
    expect(text(table.player.card(card))).toContain("Advantage: Powerful Build");
  });

  test.each([
    ["the 2014 trait", "2014", true],
    ["the switch off", "2024", false],
  ])("Powerful Build does nothing with %s", async (_, rules, isOn) => {
    const { tam, left } = await brawl(table, feat("Powerful Build", rules));
    await hold(table, left, tam, 15);
    await table.set(`${MODULE_ID}.powerfulBuild`, isOn);
    expect((await openEscape(table, tam, left)).shown).toEqual(["normal"]);
  });

  test("a hold that is hard to escape hinders that escape alone", async () => {
    const { tam, left, right } = await brawl(table);
    await hold(table, left, tam, 15);
    await makeHardToEscape(table, left, tam);
    await hold(table, right, tam, 15);
    const { card, shown } = await openEscape(table, tam, left);
    expect(shown).toEqual(["disadvantage", "Disadvantage: this hold is hard to escape"]);
    await table.player.close(table.player.app("RollConfigurationDialog"));
    await switchOff("hardToEscape");
    expect(text(table.player.card(card))).not.toMatch(/disadvantage/i);
    await table.set(`${MODULE_ID}.hardToEscape`, true);
    expect((await openEscape(table, tam, right)).shown).toEqual(["normal"]);
  });

  test("such a hold does not hinder a creature whose effect rules disadvantage out, as its button says", async () => {
    const { tam, left } = await brawl(table);
    await hold(table, left, tam, 15);
    await makeHardToEscape(table, left, tam);
    await addEffect(table, tam.actor, { changes: [{ key: "system.skills.ath.roll.mode", type: "upgrade", value: 0 }] });
    expect((await openEscape(table, tam, left)).shown).toEqual(["normal"]);
  });

  test("Powerful Build against such a hold is a plain roll, even when Poisoned", async () => {
    const { tam, left } = await brawl(table, feat("Powerful Build", "2024"));
    await hold(table, left, tam, 15);
    await makeHardToEscape(table, left, tam);
    await setStatus(table, table.gm, tam.actor, "poisoned");
    const { card, shown } = await openEscape(table, tam, left);
    expect(shown).toEqual(["normal", "Advantage: Powerful Build", "Disadvantage: this hold is hard to escape"]);
    expect(text(table.player.card(card))).toMatch(/Athletics \+0(?!,)/);
  });

  test("an NPC rolls with its trait, which players do not read", async () => {
    const { tam } = await brawl(table);
    const brute = await place(table, monster({ items: [feat("Powerful Build", "2024")] }), [3, 4]);
    await hold(table, tam, brute, 15);
    table.dice(2, 15);
    const card = await start(table, table.gm, "escape", brute, tam);
    expect(has(brute, "grappled")).toBe(false);
    expect([table.gm, table.player].map((user) => /Powerful Build/.test(text(user.card(card))))).toEqual([true, false]);
  });

  test("Freedom of Movement escapes with no roll, but not while it is only known or switched off", async () => {
    const { tam, left } = await brawl(table, items.spell({ name: "Freedom of Movement" }));
    await hold(table, left, tam, 30);
    const tryEscape = () => start(table, table.player, "escape", tam, left);
    await tryEscape();
    await addEffect(table, tam.actor, { name: "Freedom of Movement", disabled: true });
    await tryEscape();
    await switchOff("freedomOfMovement");
    await addEffect(table, tam.actor, { name: "Frei", origin: tam.actor.items.getName("Freedom of Movement").uuid });
    await tryEscape();
    expect(has(tam, "grappled")).toBe(true);

    await table.set(`${MODULE_ID}.freedomOfMovement`, true);
    const card = await tryEscape();
    expect([has(tam, "grappled"), table.server.dice.rolled]).toEqual([false, []]);
    expect(text(table.player.card(card))).toMatch(/costs 5 ft of movement.*Freedom of Movement.*breaks free/s);
  });
});

describe("with Automated Conditions", () => {
  const module = "automated-conditions-5e";
  const table = useTable({ rules: "modern", players: ["Ann"], modules: [module] });

  test("Grappled is left to it", async () => {
    for (const { game } of table.clients)
      game.settings.register(module, "automateStatuses", { scope: "world", type: Boolean, default: true });
    const { tam, left, right } = await brawl(table);
    await hold(table, left, tam);
    expect(await attackOn(table, tam, right)).toEqual(["normal"]);
    await table.set(`${module}.automateStatuses`, false);
    expect((await attackOn(table, tam, right))[0]).toBe("disadvantage");
  });
});

describe("under the 2014 rules", () => {
  const table = useTable({ players: ["Ann"] });

  test("Grappled does nothing to attacks", async () => {
    const { tam, left, right } = await brawl(table);
    await hold(table, left, tam);
    expect(await attackOn(table, tam, right)).toEqual(["normal"]);
  });

  test.each([
    ["bonus", "add", "10"],
    ["walk", "add", "10"],
    ["walk", "upgrade", "40"],
    ["walk", "override", "40"],
  ])("exhaustion 2 and a hold each halve a speed of 40 that comes of %s, %s", async (key, type, value) => {
    const { tam, left } = await brawl(table);
    await addEffect(table, tam.actor, { changes: [{ key: `system.attributes.movement.${key}`, type, value }] });
    await setExhaustion(table, table.gm, tam.actor, 2);
    await hold(table, tam, left);
    expect(vitals(tam.actor).speed).toBe(10);
    await setExhaustion(table, table.gm, tam.actor, 1);
    expect(vitals(tam.actor).speed).toBe(20);
  });
});
