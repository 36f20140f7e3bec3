import { describe, expect, test } from "vitest";
import { camp, gather, hoursIn, sleepOf } from "../scenarios/camp/camp.js";
import { addItems } from "../support/cast.js";
import { cast, hurt, vitals } from "../support/dnd5e.js";
import * as srd from "../support/srd.js";
import { text, useTable } from "../support/table.js";

describe.each([
  ["legacy", 2014],
  ["modern", 2024],
])("dnd5e's own heroes, under %s rules", (rules, edition) => {
  const table = useTable({ rules, players: ["Ann"] });

  test("the planner knows the elf, the lights and the armor, and dawn rests them all", async () => {
    const actors = await gather(table, ...["Randal", "Quillathe", "Akra"].map((name) => srd.hero(name, { edition })));
    const [fighter] = actors;
    await addItems(table, fighter, srd.item("Torch", { edition }));
    await hurt(table, table.gm, fighter, 3);
    const { ac, maxHp } = vitals(fighter);
    await camp(table, "open", { actors });
    const app = table.gm.app("CampWindow");
    const [first, second] = app.element.querySelectorAll("tbody");
    expect(text(first)).toContain("Torch");
    expect(text(second)).toMatch(/02:00 Passive Perception \d+ Darkvision \d+/);
    expect(text(app)).toContain("No gaps.");

    await table.gm.click(first, /^Without armor/);
    await table.gm.click(app, "Begin the night");
    expect(vitals(fighter).ac).toBeLessThan(ac);
    await table.gm.click(app, "Run to dawn");
    expect(vitals(fighter)).toMatchObject({ ac, hp: maxHp });
    expect([hoursIn(table), actors.flatMap(sleepOf)]).toEqual([8, []]);
  });

  test("a spell from a scroll interrupts the rest", async () => {
    const [reader] = await gather(table, srd.hero("Randal", { edition }));
    const spell = srd.spell("Mage Armor", { edition });
    const flags = { dnd5e: { spellLevel: { value: 1, base: 1 } } };
    const system = { type: { value: "scroll" }, activities: spell.system.activities };
    await addItems(table, reader, { name: "Scroll", type: "consumable", system, flags });
    await camp(table, "begin", { actors: [reader] });
    await cast(table, table.player, reader, "Scroll");
    expect(table.gm.api.camp.status().campers[0].interruptions).toBe(1);
  });
});
