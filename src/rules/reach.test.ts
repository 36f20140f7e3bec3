import { expect, test } from "vitest";
import { reachAcross, squareGap, straightGap, verticalGap } from "./reach";

const space = (x, y, width = 1, bottom = 0) => ({ x, y, width, height: width, bottom, top: bottom + width });

test.each([
  ["side by side", space(1, 0), 5],
  ["diagonal", space(1, 1), 5],
  ["one cell apart", space(2, 0), 10],
  ["a pixel short of one cell apart", space(1.99, 0), 10],
  ["a Large creature's far corner", space(-2, -2, 2), 5],
  ["30 ft overhead", space(0, 0, 1, 6), 30],
])("%s needs a reach of that many feet", (_, other, feet) => {
  const mine = space(0, 0);
  expect(reachAcross(5 * Math.max(squareGap(mine, other), verticalGap(mine, other)))).toBe(feet);
});

test("without a grid, a diagonal gap is a straight line", () => {
  expect(straightGap(space(0, 0), space(4, 5))).toBe(5);
});
