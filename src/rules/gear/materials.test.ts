import fc from "fast-check";
import { expect, test } from "vitest";
import { readMaterials } from "./materials";

const read = (text, { cost = 0, consumed = false } = {}) => readMaterials({ text, cost, consumed });
const brief = (text, fields?) =>
  read(text, fields)
    .flat()
    .map(({ label, count, copper, consumed }) => [label, count, copper / 100, consumed]);

test("the text's price wins over the cost field", () => {
  expect(brief("An opal worth 350gp", { cost: 100 })).toEqual([["An opal", 1, 350, false]]);
});

test("only the part that the line calls consumed is, whatever the field says", () => {
  const text = "myrrh worth 120 gp, consumed in casting, and three jet beads worth 30 gp each";
  expect(brief(text, { consumed: true })).toEqual([
    ["myrrh", 1, 120, true],
    ["three jet beads", 3, 30, false],
  ]);
  expect(brief("a feather, consumed in casting, and a lens worth 80 gp", { consumed: true })).toEqual([
    ["a lens", 1, 80, false],
  ]);
});

test.each([
  ["a topaz worth 90 gp and a bell worth 10 gp, both of them consumed", {}, [true, true]],
  ["a topaz worth 90 gp and a bell worth 10 gp", { consumed: true }, [true, true]],
  ["a topaz worth 90 gp, consumed by the casting", { consumed: false }, [true]],
  ["a topaz worth 90 gp, which is not consumed", { consumed: true }, [false]],
  ["a topaz worth 90 gp, which the casting doesn’t consume", { consumed: true }, [false]],
])("what is consumed of %j", (text, fields, consumed) => {
  expect(read(text, fields).map(([material]) => material.consumed)).toEqual(consumed);
});

test.each([
  ["a pair of jade cups worth 20 gp each", [["a pair of jade cups", 2, 20, false]]],
  ["6 candles, each worth 2 gp", [["6 candles", 6, 2, false]]],
  ["40 gp worth of myrrh", [["myrrh", 1, 40, false]]],
  ["one jar of mud, one candle, and one 60 gp garnet for each ghost", [["garnet", 1, 60, false]]],
  ["For each guest, you must bring one opal worth 70 gp", [["one opal", 1, 70, false]]],
  ["a knot of twine, and a gold key etched with runes worth 30 gp", [["a gold key", 1, 30, false]]],
  ["  A   TOPAZ\nWORTH 90GP ", [["A TOPAZ", 1, 90, false]]],
  ["a lens (worth 80 gp)", [["a lens", 1, 80, false]]],
  [
    "a toy drum, and a tin whistle, each one worth 3 gp",
    [
      ["a toy drum", 1, 3, false],
      ["a tin whistle", 1, 3, false],
    ],
  ],
])("reads %j", (text, materials) => {
  expect(brief(text)).toEqual(materials);
});

test("two prices joined by or are one need, met by either", () => {
  const needs = read("a topaz worth 90 gp or an opal worth 200 gp, consumed in casting");
  expect(needs.map((need) => need.map(({ label, consumed }) => [label, consumed]))).toEqual([
    [
      ["a topaz", true],
      ["an opal", true],
    ],
  ]);
});

test("a line in another language gives its own price, or else the field's", () => {
  expect(brief("Ein Topas im Wert von 90 GM", { cost: 10, consumed: true })).toEqual([
    ["Ein Topas im Wert von 90 GM", 1, 90, true],
  ]);
  expect(brief("Ein Topas", { cost: 90 })).toEqual([["Ein Topas", 1, 90, false]]);
  expect(read("a knot of twine", { consumed: true })).toEqual([]);
});

test("any jumble gives one material or more for each price", () => {
  const words = fc.constantFrom(
    "a",
    "or",
    "and",
    ",",
    ";",
    "each",
    "worth",
    "of",
    "opal",
    "dust",
    "(",
    "consumed",
    "7 gp",
  );
  const property = fc.property(fc.array(words, { maxLength: 30 }), (parts) => {
    const materials = read(parts.join(" ")).flat();
    expect(materials.length).toBeGreaterThanOrEqual(parts.filter((part) => part === "7 gp").length);
    for (const { copper, count } of materials) expect([copper, count > 0]).toEqual([700, true]);
  });
  fc.assert(property, { seed: 6 });
});
