import { describe, expect, test } from "vitest";
import { levelOf, run, settled, suppliesOf, watchSaves } from "../scenarios/travel/helpers.js";
import { addActor, addItems, hero } from "../support/cast.js";
import { addEffect, setExhaustion, vitals } from "../support/dnd5e.js";
import * as srd from "../support/srd.js";
import { useTable } from "../support/table.js";

describe.each([
  [2014, "legacy"],
  [2024, "modern"],
])("dnd5e's own %i packs", (edition, rules) => {
  const table = useTable({ rules, players: ["Ann"], settings: { "grit-and-grapple.trackSupplies": true } });

  test("rations, waterskins and berries count as they come; holy water does not", async () => {
    const actor = await addActor(table, hero());
    const kit = ["Rations", "Waterskin", "Waterskin"].map((item) => srd.item(item, { edition }));
    await addItems(
      table,
      actor,
      kit,
      ["Magical Berries", "Holy Water"].map((item) => srd.item(item, { edition: 2024 })),
    );
    expect(await suppliesOf(table, actor)).toEqual({ food: 1, water: 1, berries: 10 });
    await run(table, actor);
    expect([levelOf(actor), await suppliesOf(table, actor)]).toEqual([0, { food: 0, water: 0, berries: 10 }]);
    expect(actor.items.filter((item) => item.name === "Waterskin").length).toBe(2);
    await settled(table, table.gm.api.travel.undo());
    expect(await suppliesOf(table, actor)).toEqual({ food: 1, water: 1, berries: 10 });
  });

  test.runIf(edition === 2024)("a monk at half of the trained speed makes the party Slow", async () => {
    const monk = await addActor(table, srd.hero("Perrin", { edition, level: 5 }));
    await setExhaustion(table, table.gm, monk, 4);
    expect(vitals(monk).speed).toBe(20);
    expect(await run(table, monk, { waterSource: true })).toMatchObject({ pace: "slow" });
    expect(await run(table, monk, { waterSource: true })).toMatchObject({ pace: "normal" });
  });

  test("hit points that an Undo takes back are no threat to concentration", async () => {
    const actor = await addActor(table, hero({ hp: 1 }));
    await addEffect(table, actor, { name: "Hex", statuses: ["concentrating"] });
    await run(table, actor, { waterSource: true });
    const cards = table.gm.chat().length;
    await settled(table, table.gm.api.travel.undo());
    expect([vitals(actor).hp, table.gm.chat().length]).toEqual([1, cards]);
  });

  test("an SRD hero's forecast agrees with the save that dnd5e rolls", async () => {
    const [actor, saves] = [await addActor(table, srd.hero("Merric", { edition })), watchSaves(table.gm)];
    const day = { hours: 9, waterSource: true };
    const [{ odds }] = table.gm.api.travel.forecast({ actors: [actor], terrain: "grassland", ...day });
    table.dice(10);
    expect(await run(table, actor, day)).toMatchObject({ pace: "normal", miles: 27 });
    const hit = (10 + saves[0].total - 10) / 20;
    expect(odds[0]).toBeCloseTo(actor.getFlag("dnd5e", "halflingLucky") ? hit * 1.05 : hit);
  });
});
