import { expect, test } from "vitest";
import * as cast from "../../support/cast.js";
import { addEffect, hurt, itemOf, recordHooks, statusesOf, vitals } from "../../support/dnd5e.js";
import { useTable } from "../../support/table.js";

const { addActor, addItems, addParty, bandit, bryn, hero, items, monster, ogre, sylvi, vehicle } = cast;

const table = useTable({ module: false, players: ["Ann"] });

test.each([
  // name, size, speed, HP, AC, Athletics, Acrobatics, Con save, passive Perception, darkvision
  ["korga", "med", 40, 65, 12, 7, 2, 6, 10, 0],
  ["bryn", "med", 30, 52, 18, 6, 0, 2, 11, 0],
  ["sylvi", "med", 30, 46, 15, 0, 7, 1, 16, 60],
  ["pip", "sm", 25, 33, 15, -1, 7, 0, 14, 0],
  ["bandit", "med", 30, 11, 12, 0, 1, 1, 10, 0],
  ["ogre", "lg", 40, 59, 11, 4, -1, 3, 8, 60],
  ["goblin", "sm", 30, 7, 15, -1, 2, 0, 9, 60],
])("%s has the figures that the cast lists", async (name, ...figures) => {
  const actor = await addActor(table, cast[name]());
  const { traits, skills, abilities, attributes } = actor.system;
  const { speed, hp, ac } = vitals(actor);
  const rolls = [skills.ath.total, skills.acr.total, abilities.con.save.value, skills.prc.passive];
  expect([traits.size, speed, hp, ac, ...rolls, attributes.senses.ranges.darkvision]).toEqual(figures);
});

test("every skill has its own ability by default", async () => {
  const { system } = await addActor(table, hero({ abilities: { str: 14, wis: 18 } }));
  expect([system.skills.ath.total, system.skills.sur.total, system.skills.ste.total]).toEqual([2, 4, 0]);
});

test("only characters and NPCs are creatures", async () => {
  const actors = [];
  for (const data of [hero(), monster(), vehicle(), cast.group()]) actors.push(await addActor(table, data));
  expect(actors.map(({ system }) => Boolean(system.isCreature))).toEqual([true, true, false, false]);
});

test("hit dice are counted over all classes, and from an NPC's formula", async () => {
  const wizard = items.characterClass({ name: "Wizard", levels: 2, hitDie: 6, spent: 1 });
  const { hd } = (await addActor(table, bryn({ spent: 5, items: [wizard] }))).system.attributes;
  expect([hd.max, hd.value, hd.spent]).toEqual([8, 2, undefined]);
  expect((await addActor(table, ogre({ spent: 3 }))).system.attributes.hd).toMatchObject({
    max: 7,
    value: 4,
    spent: 3,
  });
});

test("AC follows what is equipped", async () => {
  const actor = await addActor(table, hero({ abilities: { dex: 18 }, armor: "medium", items: [items.shield()] }));
  expect([vitals(actor).ac, actor.armor.name, actor.shield.name]).toEqual([18, "Breastplate", "Shield"]);
  await actor.armor.update({ "system.equipped": false });
  expect([vitals(actor).ac, actor.armor]).toEqual([16, null]);
});

test("natural armor hides worn armor from actor.armor", async () => {
  const actor = await addActor(table, bandit({ armor: "heavy" }));
  expect([vitals(actor).ac, actor.armor]).toEqual([12, null]);
});

test("an NPC equips what it is given", async () => {
  const plate = { name: "Plate", type: "equipment", system: { type: { value: "heavy" } } };
  const [[given], [bought]] = [
    await addItems(table, await addActor(table, monster()), plate),
    await addItems(table, await addActor(table, hero()), plate),
  ];
  expect([given.system.equipped, bought.system.equipped]).toEqual([true, false]);
});

test("a melee weapon has a reach, and a ranged one has none", async () => {
  const pike = items.meleeWeapon({ name: "Pike", properties: ["rch"] });
  const actor = await addActor(table, hero({ items: [pike, items.meleeWeapon(), items.rangedWeapon()] }));
  const reach = (name) => itemOf(table.gm, actor, name).system.range.reach;
  expect(["Pike", "Longsword", "Shortbow"].map(reach)).toEqual([10, 5, null]);
});

test("a reach that was never written gets no default", async () => {
  const [club] = await addItems(table, await addActor(table, hero()), { name: "Club", type: "weapon" });
  expect([club.system.range.reach, club.system.activities.map(({ type }) => type)]).toEqual([undefined, ["attack"]]);
});

test("a species gives its speed where the sheet has none", async () => {
  const actor = await addActor(table, sylvi({ speed: {}, species: { speed: 35 } }));
  expect(vitals(actor).speed).toBe(35);
});

test("multiplying a speed leaves the bonus whole, and marks the creature as slowed", async () => {
  const actor = await addActor(table, hero({ speed: 40 }));
  await addEffect(table, actor, {
    changes: [{ key: "system.attributes.movement.walk", type: "multiply", value: 0.5 }],
  });
  expect([vitals(actor).speed, actor.system.attributes.movement.slowed]).toEqual([20, true]);
  await addEffect(table, actor, { changes: [{ key: "system.attributes.movement.bonus", value: 10 }] });
  expect([vitals(actor).speed, actor.system.attributes.movement.slowed]).toEqual([30, false]);
});

test("an item's effect works only while the item is equipped", async () => {
  const actor = await addActor(table, hero());
  const [ring] = await addItems(table, actor, items.focus({ equipped: true }));
  await addEffect(table, ring, { transfer: true, changes: [{ key: "system.abilities.str.value", value: 4 }] });
  expect(actor.system.abilities.str.mod).toBe(2);
  await ring.update({ "system.equipped": false });
  expect(actor.system.abilities.str.mod).toBe(0);
});

test("damage takes temporary hit points first, and every client hears of it", async () => {
  const data = { system: { attributes: { hp: { temp: 3 } } } };
  const actor = await addActor(table, hero({ data }), { owner: table.player });
  const [mine, theirs] = [table.player, table.gm].map((client) =>
    recordHooks(client, "dnd5e.damageActor", "dnd5e.applyDamage"),
  );
  await hurt(table, table.player, actor, 9);
  expect(theirs.map(({ name, args }) => [name, args[1], args[3]])).toEqual([
    ["dnd5e.damageActor", { hp: -6, temp: -3, total: -9 }, table.player.user.id],
  ]);
  expect(mine.map(({ name }) => name).sort()).toEqual(["dnd5e.applyDamage", "dnd5e.damageActor"]);
  expect([vitals(actor).hp, statusesOf(actor)]).toEqual([4, ["bloodied"]]);
});

test("hit points stay between 0 and the maximum, and healing is not damage", async () => {
  const actor = await addActor(table, hero());
  await hurt(table, table.gm, actor, 99);
  expect([vitals(actor).hp, statusesOf(actor)]).toEqual([0, ["bloodied"]]);
  const calls = recordHooks(table.gm, "dnd5e.damageActor", "dnd5e.healActor");
  await hurt(table, table.gm, actor, -99);
  expect([vitals(actor).hp, calls.map(({ name }) => name)]).toEqual([10, ["dnd5e.healActor"]]);
});

test("the primary party lists its members, vehicles included", async () => {
  expect(table.player.game.actors.party).toBe(null);
  const members = [await addActor(table, hero()), await addActor(table, monster()), await addActor(table, vehicle())];
  await addParty(table, members);
  const { system } = table.player.game.actors.party;
  expect([system.members.ids.size, system.creatures.length, system.playerCharacters.length]).toEqual([3, 2, 1]);
  expect(members[2].system.attributes.travel.speeds.land).toBe(3);
});

test("a slowed member slows the party", async () => {
  const walker = await addActor(table, hero());
  const data = { system: { attributes: { travel: { pace: "fast", speeds: { land: "3" } } } } };
  const party = await addParty(table, [walker], { data });
  expect(party.system.getTravelPace()).toMatchObject({ pace: { value: "fast" }, paces: { land: 30 } });
  await walker.toggleStatusEffect("grappled");
  expect(party.system.getTravelPace()).toMatchObject({ pace: { value: "slow", slowed: true }, paces: { land: 18 } });
});

test("units convert as the game rounds them", async () => {
  const { utils } = table.gm.window.dnd5e;
  const convert = (name, value, from, to) =>
    table.systemVersion < 6
      ? utils[name](value, from, to)
      : utils[name](value, from, { to, legacy: false, strict: true }).value;
  expect([convert("convertLength", 5, "ft", "m"), convert("convertWeight", 1, "kg", "lb")]).toEqual([1.5, 2.5]);
  const { ft, m } = table.gm.window.CONFIG.DND5E.movementUnits;
  expect((5 * ft.conversion) / m.conversion).toBe(1.5);
  expect([utils.formatLength(1.5, "m"), utils.formatLength(24, "mi"), utils.formatWeight(2, "lb")]).toEqual([
    "1.5 m",
    "24 mi",
    "2 lb",
  ]);
  expect(() => convert("convertLength", 1, "squares", "ft")).toThrow("squares");
  await table.set("dnd5e.metricLengthUnits", true);
  expect(["length", "travel", "weight", "volume"].map(utils.defaultUnits)).toEqual(["m", "kph", "lb", "cubicFoot"]);
});

test("a change of the clock counts the midnights it passed", async () => {
  const calls = recordHooks(table.player, "updateWorldTime");
  await table.gm.game.time.advance(50 * 3600);
  await table.gm.game.time.advance(-3 * 3600);
  await table.settle();
  expect(calls.map(({ args }) => args[2].dnd5e.deltas.midnights)).toEqual([2, -1]);
});
