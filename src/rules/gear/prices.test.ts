import fc from "fast-check";
import { expect, test } from "vitest";
import { materialCosts } from "./prices";

test.each([
  ["a garnet worth 75gp", [75]],
  ["a harp worth 2,400 gp", [2400]],
  ["a harp worth 2 400 gp", [2400]],
  ["a harp worth 2.400 GP", [2400]],
  ["a harp worth 2\u202f400\u00a0gp", [2400]],
  ["a bell worth 40+ GP", [40]],
  ["a bell worth 40 + gp.", [40]],
  ["a 40-gp bell", [40]],
  ["a bell worth 40 g.p.", [40]],
  ["wax worth 2.5 gp", [2.5]],
  ["a nail worth 3+ CP", [0.03]],
  ["7 Copper Pieces", [0.07]],
  ["a comb worth 5 sp and a cup worth 3 ep, or 2 pp of tea", [0.5, 1.5, 20]],
  ["a mask worth 60 gold", [60]],
  ["a mask worth 60 gold coins", [60]],
  ["myrrh worth 120 gp, and three jet beads worth 30+ GP each", [120, 30]],
  ["a cage 4 feet by 3 feet, worth 900 gp", [900]],
  ["2 silver rings and 3 sprigs of mint", []],
  ["5 spiders, 2 cups and 1 ephemeral thought", []],
  ["", []],
])("%j costs %j", (text, costs) => {
  expect(materialCosts(text)).toEqual(costs);
});

test("any whole price is read back, with or without separators", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 9_999_999 }),
    fc.constantFrom("en", "de", "fr"),
    (gp, locale) => {
      expect(materialCosts(`a crown worth ${gp.toLocaleString(locale)} gp or ${gp}GP`)).toEqual([gp, gp]);
    },
  );
  fc.assert(property, { seed: 6 });
});
