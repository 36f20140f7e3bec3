import { describe, expect, test } from "vitest";
import { addActor, bryn, hero } from "../../support/cast.js";
import * as system from "../../support/dnd5e.js";
import { useTable } from "../../support/table.js";

const { addEffect, attack, deathSave, save, setExhaustion, setStatus, skillCheck, statusesOf, vitals } = system;

/** How a check, a save, an attack and a death save come out, each with a 10 on the dice. */
async function rollsOf(table, actor) {
  const results = [];
  for (const [roll, config] of [[skillCheck, { skill: "acr" }], [save, { ability: "dex" }], [attack], [deathSave]]) {
    const before = table.server.dice.rolled.length;
    const { mode, total, roll: made } = await roll(table, table.gm, actor, config);
    expect(table.server.dice.rolled.length - before).toBe(mode === "normal" ? 1 : 2);
    results.push([mode, total - made.d20.total]);
  }
  return results;
}

describe("under the 2014 rules", () => {
  const table = useTable({ module: false, players: [] });

  test("the level of exhaustion follows an effect that nobody awaits", async () => {
    const actor = await addActor(table, hero());
    await actor.update({ "system.attributes.exhaustion": 2 });
    expect(vitals(actor).exhaustion).toBe(0);
    await table.settle();
    expect([vitals(actor).exhaustion, actor.effects.has("dnd5eexhaustion0")]).toEqual([2, true]);
    await setExhaustion(table, table.gm, actor, 0);
    expect([vitals(actor).exhaustion, actor.effects.size]).toEqual([0, 0]);
  });

  test("switching that effect by hand sets the level, and dnd5e writes it back to the actor", async () => {
    const actor = await addActor(table, hero({ exhaustion: 2 }));
    await actor.effects.get("dnd5eexhaustion0").delete();
    await table.settle();
    const stored = actor._source.system.attributes.exhaustion;
    expect([vitals(actor).exhaustion, stored]).toEqual([0, 0]);
    await setStatus(table, table.gm, actor, "exhaustion");
    expect(vitals(actor).exhaustion).toBe(1);
  });

  test.each([
    [1, 30, 52, ["exhaustion"]],
    [2, 15, 52, ["exhaustion"]],
    [4, 15, 26, ["exhaustion"]],
    [5, 0, 26, ["exhaustion"]],
    [6, 0, 26, ["dead", "exhaustion"]],
  ])("exhaustion %i gives speed %i and %i hit points", async (exhaustion, speed, hp, statuses) => {
    const actor = await addActor(table, bryn({ exhaustion }));
    expect(vitals(actor)).toMatchObject({ speed, hp, maxHp: hp });
    expect(statusesOf(actor)).toEqual(statuses);
  });

  test("exhaustion 3 leaves attacks and death saves alone", async () => {
    const actor = await addActor(table, bryn({ exhaustion: 3, hp: 0 }));
    expect(await rollsOf(table, actor)).toEqual([
      ["disadvantage", 0],
      ["disadvantage", 0],
      ["normal", 6],
      ["normal", 0],
    ]);
    expect(actor.system.skills.prc.passive).toBe(6);
  });

  test("immunity removes the penalties, but the effect is written", async () => {
    const actor = await addActor(table, hero({ exhaustion: 5, immunities: ["exhaustion"] }));
    expect(vitals(actor)).toMatchObject({ speed: 30, maxHp: 10, exhaustion: table.systemVersion < 6 ? 5 : 0 });
    expect(actor.effects.has("dnd5eexhaustion0")).toBe(true);
  });

  test.each([
    ["grappled", "dnd5egrappled000", 0, "normal", "normal"],
    ["restrained", "dnd5erestrained0", 0, "normal", "disadvantage"],
    ["prone", "dnd5eprone000000", 30, "normal", "normal"],
    ["poisoned", "dnd5epoisoned000", 30, "disadvantage", "normal"],
    ["malnutrition", "dnd5emalnutritio", 30, "normal", "normal"],
  ])("%s has a fixed id, and never touches attacks", async (status, id, speed, check, dexSave) => {
    const actor = await addActor(table, bryn({ hp: 0 }));
    await setStatus(table, table.gm, actor, status);
    expect([actor.effects.has(id), vitals(actor).speed]).toEqual([true, speed]);
    expect((await rollsOf(table, actor)).map(([mode]) => mode)).toEqual([check, dexSave, "normal", "normal"]);
  });

  test("any effect can carry a status, and the toggle does not remove it", async () => {
    const actor = await addActor(table, hero());
    await addEffect(table, actor, { statuses: ["grappled"] });
    await setStatus(table, table.gm, actor, "grappled", false);
    expect([statusesOf(actor), vitals(actor).speed]).toEqual([["grappled"], 0]);
  });

  test("an immune creature gets the effect but not the status", async () => {
    const actor = await addActor(table, hero({ immunities: ["grappled"] }));
    await setStatus(table, table.gm, actor, "grappled");
    expect([actor.effects.size, statusesOf(actor), vitals(actor).speed]).toEqual([1, [], 30]);
  });

  test("a sleeper is unconscious, and stays prone on waking", async () => {
    const actor = await addActor(table, hero());
    await setStatus(table, table.gm, actor, "sleeping");
    expect(statusesOf(actor)).toEqual(["incapacitated", "prone", "sleeping", "unconscious"]);
    await setStatus(table, table.gm, actor, "sleeping", false);
    expect(statusesOf(actor)).toEqual(["prone"]);
  });

  test("a dependent effect goes with the one it names", async () => {
    const [holder, held] = [await addActor(table, hero()), await addActor(table, hero())];
    const parent = await addEffect(table, holder);
    await addEffect(table, held, { flags: { dnd5e: { dependentOn: parent.uuid } } });
    await parent.delete();
    await table.settle();
    expect(held.effects.size).toBe(0);
  });

  test("the incapacitated still block the way", () => {
    expect([...table.gm.window.CONFIG.DND5E.neverBlockStatuses].sort()).toEqual(["dead", "ethereal"]);
  });
});

describe("under the 2024 rules", () => {
  const table = useTable({ module: false, players: [], rules: "modern" });

  test("each level of exhaustion takes 2 from every d20 test and 5 ft of speed", async () => {
    const actor = await addActor(table, bryn({ exhaustion: 4, hp: 0 }));
    expect(vitals(actor)).toMatchObject({ speed: 10, maxHp: 52 });
    expect(await rollsOf(table, actor)).toEqual([
      ["normal", -8],
      ["normal", -8],
      ["normal", -2],
      ["normal", -8],
    ]);
    expect(actor.system.skills.prc.passive).toBe(table.systemVersion < 6 ? 11 : 3);
  });

  test("the incapacitated do not block the way", () => {
    expect(table.gm.window.CONFIG.DND5E.neverBlockStatuses.has("incapacitated")).toBe(true);
  });
});
