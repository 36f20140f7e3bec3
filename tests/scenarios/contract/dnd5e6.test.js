import { describe, expect, inject, test } from "vitest";
import { addActor, addParty, bryn, hero } from "../../support/cast.js";
import { addEffect, attack, rest, save, setExhaustion, setStatus, statusesOf, vitals } from "../../support/dnd5e.js";
import { addScene, addToken } from "../../support/map.js";
import { useTable } from "../../support/table.js";

/** These shapes come from dnd5e 6's documentation. Only the double has been run with them. */
const onSix = describe.runIf(inject("host").manifest === "system-6.json");

onSix("dnd5e 6", () => {
  const table = useTable({ module: false, players: [] });

  test("a status is an effect of type condition, and exhaustion keeps its level there", async () => {
    const actor = await addActor(table, hero({ exhaustion: 2 }));
    await setStatus(table, table.gm, actor, "prone");
    const shapes = actor.effects.map(({ type, system, flags }) => [type, system.type, system.level, flags]);
    expect(shapes).toEqual([
      ["condition", "exhaustion", 2, {}],
      ["condition", "prone", null, {}],
    ]);
    expect(actor.system.conditions.exhaustion).toBe(2);
  });

  test("toggling exhaustion off adds a level", async () => {
    const actor = await addActor(table, hero({ exhaustion: 2 }));
    await setStatus(table, table.gm, actor, "exhaustion", false);
    expect(vitals(actor).exhaustion).toBe(3);
    await setExhaustion(table, table.gm, actor, 1);
    expect(vitals(actor).exhaustion).toBe(1);
  });

  test("speeds have moved, and a multiplier scales them all", async () => {
    const actor = await addActor(table, hero({ speed: { walk: 30, fly: 60 } }));
    await addEffect(table, actor, {
      changes: [{ key: "system.attributes.movement.multiplier", type: "multiply", value: 0.5 }],
    });
    const { movement } = actor.system.attributes;
    expect([movement.speeds.walk, movement.speeds.fly, movement.walk]).toEqual([15, 30, 15]);
    expect(actor._source.system.attributes.movement.walk).toBe(undefined);
  });

  test("effects can reach attacks and all saves, and a roll's message has a type", async () => {
    const actor = await addActor(table, bryn());
    const changes = ["attack.mwak", "ability.save"].map((kind) => ({ key: `system.rolls.${kind}.mode`, value: -1 }));
    await addEffect(table, actor, { changes });
    const rolls = [await attack(table, table.gm, actor), await save(table, table.gm, actor, { ability: "con" })];
    expect(rolls.map(({ mode, roll }) => [mode, roll.parent.type])).toEqual([
      ["disadvantage", "attack"],
      ["disadvantage", "save"],
    ]);
  });

  test("a token follows its creature's size, unless it is locked", async () => {
    await addScene(table);
    const actor = await addActor(table, hero());
    const locked = { flags: { dnd5e: { lockSize: true } } };
    const tokens = [await addToken(table, actor, [1, 1]), await addToken(table, actor, [5, 5], locked)];
    const enlarge = await addEffect(table, actor, {
      changes: [{ key: "system.traits.size", type: "override", value: "lg" }],
    });
    expect(tokens.map(({ width }) => width)).toEqual([2, 1]);
    await enlarge.delete();
    await table.settle();
    expect(tokens.map(({ width }) => width)).toEqual([1, 1]);
  });

  test("a rest deletes the effects that expire with it", async () => {
    const actor = await addActor(table, hero());
    await addEffect(table, actor, { duration: { expiry: "longRest" } });
    await rest(table, table.gm, actor, { type: "short" });
    expect(actor.effects.size).toBe(1);
    await rest(table, table.gm, actor);
    expect(actor.effects.size).toBe(0);
  });

  test("the calendar alone decides whether a group's rest moves the clock", async () => {
    const party = await addParty(table, [await addActor(table, hero())]);
    await rest(table, table.gm, party, { advanceTime: true });
    expect(table.gm.game.time.worldTime).toBe(0);
    await table.set("dnd5e.calendarConfig", { enabled: true });
    await rest(table, table.gm, party, { advanceTime: false });
    expect(table.gm.game.time.worldTime).toBe(8 * 3600);
  });
});

onSix("dnd5e 6 with exhaustion disabled", () => {
  const table = useTable({ module: false, players: [], settings: { "dnd5e.disableExhaustion": true } });

  test("the level neither harms, kills nor drops with a rest", async () => {
    const actor = await addActor(table, hero({ exhaustion: 6 }));
    await rest(table, table.gm, actor);
    expect([vitals(actor), statusesOf(actor)]).toMatchObject([{ exhaustion: 6, speed: 30, maxHp: 10 }, ["exhaustion"]]);
  });
});
