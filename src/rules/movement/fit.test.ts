import { expect, test } from "vitest";
import { SIZE } from "../creature";
import { fitBySize, sizeOnMap } from "./fit";

test("one size over the largest that fits squeezes, and two are blocked", () => {
  const sizes = [SIZE.small, SIZE.medium, SIZE.large, SIZE.huge];
  expect(sizes.map((size) => fitBySize(size, SIZE.medium))).toEqual(["free", "free", "squeezing", "blocked"]);
});

test.each([
  ["small", 1, 5, "small"],
  ["tiny", 0.5, 5, "tiny"],
  ["large", 2, 5, "large"],
  ["medium", 2, 5, "large"],
  ["large", 1, 5, "medium"],
  ["large", 9, 5, "gargantuan"],
  ["medium", 1, 10, "medium"],
  ["large", 1, 10, "large"],
  ["large", 2, 10, "large"],
  ["medium", 2, 2.5, "medium"],
  ["medium", 1, 5280, "medium"],
])("a %s creature whose token is %s cells of %s ft is %s on the map", (sheet, cells, feet, size) => {
  expect(sizeOnMap(SIZE[sheet], cells, feet)).toBe(SIZE[size]);
});
