/** What dnd5e counts in a roll is counted in its preview, and beside the module's own sources of advantage. */
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { hero } from "../../support/cast.js";
import { place, start } from "../../support/contests.js";
import { addEffect, deathSave, save, skillCheck } from "../../support/dnd5e.js";
import { addScene } from "../../support/map.js";
import { buttons, useTable } from "../../support/table.js";
import { party, plan } from "../journey/helpers.js";
import { addHero, run, watchSaves } from "../travel/helpers.js";

const rule = (kind, key, value, [k, v] = []) => ({
  type: `dnd5e.${kind}`,
  key,
  value,
  conditions: JSON.stringify({ k, v }),
});

describe.runIf(inject("host").manifest === "system-6.json")("dnd5e 6's rule-type changes", () => {
  const table = useTable({ players: ["Ann"] });

  async function heroWith(changes, options) {
    const actor = await addHero(table, options);
    await addEffect(table, actor, { changes });
    return actor;
  }

  /** The defender's Athletics and Acrobatics, as the card offers them. */
  async function offered(row, ...changes) {
    const [attacker, defender] = [await place(table, hero(), [1, row]), await place(table, hero(), [2, row])];
    await addEffect(table, defender.actor, { changes });
    const card = await start(table, table.gm, "grapple", attacker, defender);
    return buttons(table.gm.card(card).querySelector('[data-side="defender"]')).filter((label) => /^A[tc]/.test(label));
  }

  /** Of one save, at DC 11. */
  const forecast = (actor) => table.gm.api.travel.forecast({ actors: [actor], terrain: "grassland", hours: 9 })[0];

  test("the double's own rolls count them", async () => {
    const actor = await heroWith([
      rule("advantage", "d20", "+1"),
      rule("advantage", "check", "-1", ["roll.skill", "acr"]),
      rule("bonus", "save", "2"),
      rule("minimum", "save", "10"),
    ]);
    table.dice(1, 2);
    const saved = await save(table, table.gm, actor, { ability: "con" });
    const checks = [];
    for (const skill of ["ath", "acr"]) checks.push((await skillCheck(table, table.gm, actor, { skill })).mode);
    expect([saved.mode, saved.roll.total, ...checks]).toEqual(["advantage", 12, "advantage", "normal"]);
  });

  test("a skill's button shows the advantage of a rule for that skill", async () => {
    await addScene(table);
    const [plain, byField] = [await offered(1), await offered(3, { key: "system.skills.acr.roll.mode", value: 1 })];
    expect(byField).not.toEqual(plain);
    expect(await offered(5, rule("advantage", "check", "+1", ["roll.skill", "acr"]))).toEqual(byField);
  });

  test("a skill's button keeps a flat bonus that stands beside one of dice", async () => {
    await addScene(table);
    const [athletics] = await offered(1, rule("bonus", "check", "1d4"), rule("bonus", "d20", "2"));
    expect(athletics).toContain("+2");
  });

  test.each([
    ["advantage", [rule("advantage", "save", "+1")], 0.75],
    ["disadvantage on all d20 tests", [rule("advantage", "d20", "-1")], 0.25],
    ["advantage on another ability", [rule("advantage", "save", "+1", ["roll.ability", "dex"])], 0.5],
    ["a bonus", [rule("bonus", "save", "2")], 0.6],
    ["a bonus beside dice", [rule("bonus", "save", "2"), rule("bonus", "d20", "1d4")], 0.6],
    ["a minimum", [rule("minimum", "save", "11")], 1],
    ["a maximum", [rule("maximum", "save", "10")], 0],
  ])("the day's forecast counts %s", async (_, changes, chance) => {
    expect(forecast(await heroWith(changes)).odds[0]).toBeCloseTo(chance);
  });

  test("the day's forecast names the dice that it leaves out", async () => {
    expect(forecast(await heroWith([rule("bonus", "save", "1d4")])).diceLeftOut).toEqual(["1d4"]);
  });

  test("the journey's forecast counts a navigator's minimum", async () => {
    const actors = await party(table, {});
    await plan(table, [{ terrain: "forest", miles: 100 }]);
    const isSure = () => table.gm.api.journey.forecast({ actors: [{ actor: actors[0], task: "navigate" }] }).isExact;
    expect(isSure()).toBe(false);
    await addEffect(table, actors[0], { changes: [rule("minimum", "check", "15", ["roll.skill", "sur"])] });
    expect(isSure()).toBe(true);
  });

  test("a rule against disadvantage holds against the module's own", async () => {
    const actor = await heroWith([rule("advantage", "save", ">=0")], { exhaustion: 3 });
    expect(forecast(actor).odds[3]).toBeCloseTo(0.5);
    const saves = watchSaves(table.gm);
    await run(table, actor, { hours: 9 });
    expect(saves.map(({ mode }) => mode)).toEqual([0]);
  });

  test("it also holds against exhaustion's disadvantage on a death save", async () => {
    const modes = [];
    for (const changes of [[], [rule("advantage", "save", ">=0", ["roll.type", "death"])]]) {
      const actor = await heroWith(changes, { exhaustion: 3, hp: 0 });
      modes.push((await deathSave(table, table.gm, actor)).mode);
    }
    expect(modes).toEqual(["disadvantage", "normal"]);
  });

  test.each([
    ["has gone", undefined],
    ["throws", { combineFields: () => JSON.parse("{") }],
    ["answers in another shape", { combineFields: () => ({ mode: 1 }) }],
  ])("if dnd5e's way to gather them %s, a preview has the rest", async (_, field) => {
    const actor = await heroWith([
      { key: "system.abilities.con.save.roll.mode", value: 1 },
      rule("minimum", "save", "11"),
    ]);
    const { shared } = table.gm.window.dnd5e.dataModels;
    const { D20RollModificationField } = shared;
    onTestFinished(() => void Object.assign(shared, { D20RollModificationField }));
    shared.D20RollModificationField = field;
    expect(forecast(actor).odds[0]).toBeCloseTo(0.75);
  });
});
