/** The module on the oldest dnd5e that its manifest accepts, and on those that have deprecated or dropped a helper. */
import { describe, expect, inject, onTestFinished, test } from "vitest";
import manifest from "../../../module.json" with { type: "json" };
import { hero } from "../../support/cast.js";
import { has, place, roll, start } from "../../support/contests.js";
import { addScene } from "../../support/map.js";
import { expectErrors, useTable } from "../../support/table.js";

const { system, manifest: shapes } = inject("host");

describe.runIf(system === "double")("other versions of dnd5e", () => {
  const table = useTable({ players: [] });

  function replace(object, key, value) {
    const before = object[key];
    object[key] = value;
    onTestFinished(() => void (object[key] = before));
  }

  async function grapple(scene) {
    await addScene(table, scene);
    const [attacker, defender] = [await place(table, hero(), [1, 1]), await place(table, hero(), [2, 1])];
    const card = await start(table, table.gm, "grapple", attacker, defender);
    await roll(table, table.gm, card, "attacker", "Athletics", 20);
    await roll(table, table.gm, card, "defender", "Athletics", 1);
    return has(defender, "grappled");
  }

  test.skipIf(shapes)("a contest can be rolled on the oldest that the manifest accepts", async () => {
    replace(table.gm.game.system, "version", manifest.relationships.systems[0].compatibility.minimum);
    expect(await grapple()).toBe(true);
  });

  test.runIf(shapes)("reach is measured in metres without convertLength, whose old form goes in 6.3", async () => {
    replace(table.gm.window.dnd5e.utils, "convertLength", undefined);
    expect(await grapple({ grid: { distance: 1.5, units: "m" } })).toBe(true);
  });

  test.runIf(shapes)("a deprecated call fails its test", () => {
    expectErrors("convertLength without { to, legacy: false } is deprecated");
    expect(table.gm.window.dnd5e.utils.convertLength(5, "ft", "m")).toBe(1.5);
  });
});
