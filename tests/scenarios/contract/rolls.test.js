import { expect, test } from "vitest";
import { addActor, addParty, bryn, hero, items, korga, pip } from "../../support/cast.js";
import * as system from "../../support/dnd5e.js";
import { text, useTable } from "../../support/table.js";

const { addEffect, attack, damage, deathSave, itemOf, modeOf, openAttack, recordHooks, save, skillCheck } = system;

const table = useTable({ module: false, players: ["Ann"] });

const adding = (mode) => ({ rolls: [{ options: { [mode]: true } }] });
const DEX_SAVE = "system.abilities.dex.save.roll.mode";

test("a skill roll adds the skill, meets its target and posts a message", async () => {
  const actor = await addActor(table, korga(), { owner: table.player });
  table.dice(8);
  const { total, roll } = await skillCheck(table, table.player, actor, { skill: "ath", target: 15 });
  expect([total, roll.isSuccess, roll.isFailure]).toEqual([15, true, false]);
  expect(table.gm.get(roll.parent).rolls[0].total).toBe(15);
  expect(text(table.gm.lastCard())).toContain("Strength (Athletics) Check");
});

test("with no target a roll neither succeeds nor fails", async () => {
  const { roll } = await save(table, table.gm, await addActor(table, hero()), { ability: "con" });
  expect([roll.isSuccess, roll.isFailure]).toEqual([false, false]);
});

test.each([
  ["advantage", 17],
  ["disadvantage", 4],
])("%s keeps %i of 4 and 17, and shows both dice", async (mode, kept) => {
  table.dice(4, 17);
  const { total, roll } = await skillCheck(table, table.gm, await addActor(table, hero()), {
    skill: "acr",
    ...adding(mode),
  });
  expect([total, roll.dice[0].results.map(({ result }) => result)]).toEqual([kept, [4, 17]]);
});

test.each([
  ["skill", skillCheck, { skill: "ath" }, ["Skill", "AbilityCheck", "D20Test", ""]],
  ["save", save, { ability: "con" }, ["SavingThrow", "D20Test", ""]],
  ["death save", deathSave, {}, ["DeathSave", "SavingThrow", "D20Test", ""]],
  ["attack", attack, {}, ["Attack", "D20Test", ""]],
])("a %s fires its hooks in order, and any pre-roll hook can cancel it", async (kind, roll, config, names) => {
  const actor = await addActor(table, bryn({ hp: 0 }));
  const expected = [
    ...names.flatMap((name) => [`dnd5e.preRoll${name}`, `dnd5e.preRoll${name}V2`]),
    ...names.map((name) => `dnd5e.postBuild${name}RollConfig`),
    ...names.map((name) => `dnd5e.post${name}RollConfiguration`),
  ];
  const calls = recordHooks(table.gm, ...expected.toReversed());
  await roll(table, table.gm, actor, config);
  expect(calls.map(({ name }) => name)).toEqual(expected);
  const { subject } = calls[0].args[0];
  expect(kind === "attack" ? subject.actor : subject).toBe(actor);
  table.gm.window.Hooks.on(expected[0], () => false);
  expect(await roll(table, table.gm, actor, config)).toBe(null);
});

test("on a skill, a top-level false erases the actor's own source, and a roll's option adds to it", async () => {
  const actor = await addActor(table, hero({ exhaustion: 1 }));
  const mode = async (config) => (await skillCheck(table, table.gm, actor, { skill: "ath", ...config })).mode;
  expect([await mode(), await mode({ disadvantage: false }), await mode(adding("advantage"))]).toEqual([
    "disadvantage",
    "normal",
    "normal",
  ]);
});

test("a save's cancelled sources look like none in 5.3, though the field still counts them", async () => {
  const actor = await addActor(table, hero());
  await addEffect(table, actor, { changes: [1, 1, -1].map((value) => ({ key: DEX_SAVE, value })) });
  const { AdvantageModeField } = table.gm.window.dnd5e.dataModels.fields;
  const paths = ["abilities.dex.save.roll.mode", "rolls.ability.save.mode"];
  expect(AdvantageModeField.combineFields(actor.system, paths)).toEqual({
    advantage: true,
    disadvantage: true,
    mode: 0,
  });
  const { mode } = await save(table, table.gm, actor, { ability: "dex", ...adding("disadvantage") });
  expect(mode).toBe(table.systemVersion < 6 ? "disadvantage" : "normal");
});

test.each([
  ["override", 1, "advantage"],
  ["upgrade", 0, "normal"],
  ["downgrade", 0, "disadvantage"],
])("%s %i over a disadvantage gives %s", async (type, value, mode) => {
  const actor = await addActor(table, hero());
  await addEffect(table, actor, {
    changes: [
      { key: DEX_SAVE, value: -1 },
      { key: DEX_SAVE, type, value },
    ],
  });
  expect((await save(table, table.gm, actor, { ability: "dex" })).mode).toBe(mode);
});

test("a dice bonus is rolled, but is no part of the save's modifier", async () => {
  const actor = await addActor(table, korga());
  await addEffect(table, actor, { changes: [{ key: "system.bonuses.abilities.save", value: "+1d4" }] });
  table.dice(10, 3);
  const { total } = await save(table, table.gm, actor, { ability: "con" });
  const { abilities, bonuses, rolls } = actor.system;
  const bonus = table.systemVersion < 6 ? bonuses.abilities.save : rolls.ability.save.bonus;
  expect([total, abilities.con.save.value, bonus]).toEqual([19, 6, "+1d4"]);
});

test("a halfling rerolls a 1", async () => {
  const actor = await addActor(table, pip({ data: { flags: { dnd5e: { halflingLucky: true } } } }));
  table.dice(1, 12);
  expect((await save(table, table.gm, actor, { ability: "con" })).total).toBe(12);
});

test.each([
  ["prc", "slow", "advantage"],
  ["sur", "fast", "disadvantage"],
  ["ste", "normal", "disadvantage"],
  ["ste", "slow", "normal"],
])("%s at a %s pace rolls with %s", async (skill, pace, mode) => {
  expect((await skillCheck(table, table.gm, await addActor(table, hero()), { skill, pace })).mode).toBe(mode);
});

test("a flag set before the roll only picks the dialog's default button", async () => {
  const actor = await addActor(table, bryn());
  table.gm.window.Hooks.on("dnd5e.preRollAttack", (config) => {
    config.rolls[0].options.disadvantage = true;
    config.ours = "why";
  });
  const renders = recordHooks(table.gm, "renderRollConfigurationDialog");
  const { dialog, pending } = await openAttack(table, table.gm, actor);
  expect([system.suggestedMode(dialog), renders[0].args[0].config.ours]).toEqual(["disadvantage", "why"]);
  expect(dialog.element.querySelector(".dialog-buttons").dataset.applicationPart).toBe("buttons");
  await table.gm.fill(dialog, { "roll.0.situational": "2" });
  expect(renders).toHaveLength(2);
  table.dice(3, 11);
  await table.gm.click(dialog, "Advantage");
  const [roll] = await pending;
  expect([modeOf(roll), roll.total]).toEqual(["advantage", 19]);
});

test.each([
  [{ advantage: true }, "advantage"],
  [{ advantage: true, disadvantage: true }, "normal"],
])("against the config's disadvantage, a roll with %o suggests %s", async (options, suggested) => {
  const config = { disadvantage: true, rolls: [{ options }] };
  const { dialog } = await openAttack(table, table.gm, await addActor(table, bryn()), config);
  expect([dialog.config.rolls[0].options.advantageMode, system.suggestedMode(dialog)]).toEqual([0, suggested]);
});

test("a closed roll dialog gives null", async () => {
  const { dialog, pending } = await openAttack(table, table.gm, await addActor(table, bryn()));
  await table.gm.close(dialog);
  expect([await pending, table.gm.chat()]).toEqual([null, []]);
});

test("a roll can be kept out of the chat, and a hook sees the mode chosen in the dialog", async () => {
  const actor = await addActor(table, hero());
  const blind = table.generation < 14 ? "blindroll" : "blind";
  const calls = recordHooks(table.gm, "dnd5e.postD20TestRollConfiguration");
  const pending = actor.rollSkill({ skill: "ath" }, { options: { chooseAbility: false } }, { create: false });
  await table.settle();
  const dialog = table.gm.app("RollConfigurationDialog");
  expect(dialog.element.querySelector("[name=ability]")).toBe(null);
  await table.gm.fill(dialog, { rollMode: blind });
  await table.gm.click(dialog, "Normal");
  expect([(await pending).length, calls[0].args[3].rollMode, table.gm.chat()]).toEqual([1, blind, []]);
});

test("a blind roll is hidden from the player who made it", async () => {
  const actor = table.player.get(await addActor(table, hero(), { owner: table.player }));
  const rollMode = table.generation < 14 ? "blindroll" : "blind";
  const [{ parent }] = await actor.rollSavingThrow({ ability: "con" }, { configure: false }, { rollMode });
  await table.settle();
  expect([parent.isContentVisible, table.gm.get(parent).isContentVisible]).toEqual([false, true]);
});

test("a death save counts, and a 20 brings the creature round", async () => {
  const actor = await addActor(table, hero({ hp: 0 }));
  table.dice(1, 10, 20);
  for (let saves = 0; saves < 2; saves++) await deathSave(table, table.gm, actor);
  expect(actor.system.attributes.death).toMatchObject({ success: 1, failure: 2 });
  await deathSave(table, table.gm, actor);
  expect(actor.system.attributes).toMatchObject({ hp: { value: 1 }, death: { success: 0, failure: 0 } });
});

test("a group asks its members for a skill roll", async () => {
  const actor = await addActor(table, korga(), { owner: table.player });
  const party = await addParty(table, [actor]);
  expect(await skillCheck(table, table.gm, party, { skill: "ath" })).toBe(null);
  const request = table.gm.game.messages.contents.at(-1);
  await system.answerRequest(table.player, actor);
  table.dice(10);
  await table.player.click(table.player.app("RollConfigurationDialog"), "Normal");
  expect(request.system.targets[0].result.rolls[0].total).toBe(17);
});

const ranged = { attack: { ability: "dex", type: { value: "ranged" } } };
const ownDamage = { includeBase: false, parts: [{ number: 1, denomination: 4, types: ["bludgeoning"] }] };
const thrown = { activities: { castActivity0000: { ...ranged, damage: ownDamage } } };
const flat = (formula) => ({ damage: { base: { custom: { enabled: true, formula } } } });

test.each([
  ["a sword", items.meleeWeapon(), 7, "1d8 + 4"],
  ["a bow", items.rangedWeapon(), 5, "1d6 + 2"],
  ["an improvised weapon", items.meleeWeapon({ type: "improv", die: 4 }), 4, "1d4 + 4"],
  ["an activity with its own ability and damage", items.meleeWeapon({ type: "improv", system: thrown }), 2, "1d4"],
  ["a flat damage", items.meleeWeapon({ type: "natural", system: flat("1") }), 7, "1"],
  [
    "a flat damage that names the modifier",
    items.meleeWeapon({ type: "natural", system: flat("1 + @mod") }),
    7,
    "1 + 4",
  ],
])("%s attacks and damages as its data says", async (kind, weapon, bonus, formula) => {
  const actor = await addActor(table, korga({ items: [{ ...weapon, name: "Weapon" }] }));
  table.dice(10);
  expect((await attack(table, table.gm, actor, { item: "Weapon" })).total).toBe(10 + bonus);
  expect((await damage(table, table.gm, actor, { item: "Weapon" })).formula).toBe(formula);
});

test("throwing a weapon keeps Strength, counts as ranged and uses one up", async () => {
  const actor = await addActor(table, korga({ items: [items.thrownWeapon({ quantity: 2 })] }));
  const calls = recordHooks(table.gm, "dnd5e.preRollAttack");
  table.dice(10);
  const { total } = await attack(table, table.gm, actor, { item: "Handaxe", attackMode: "thrown" });
  const { subject, attackMode } = calls[0].args[0];
  expect([subject.attack.type.value, subject.getActionType(attackMode)]).toEqual(["melee", "rwak"]);
  expect([total, itemOf(table.gm, actor, "Handaxe").system.quantity]).toEqual([17, 1]);
});
