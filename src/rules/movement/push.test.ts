import { expect, test } from "vitest";
import { pushStep } from "./push";

const space = (x, y, width = 1) => ({ x, y, width, height: width, bottom: 0, top: width });

test.each([
  ["a neighbour", space(0, 0), space(1, 0), { x: 1, y: 0 }],
  ["a diagonal neighbour", space(1, 1), space(0, 0), { x: -1, y: -1 }],
  ["someone at the end of a Huge creature's side", space(0, 0, 3), space(3, 2), { x: 1, y: 0 }],
  ["someone at a Large creature's corner", space(0, 0, 2), space(2, 2), { x: 1, y: 1 }],
  ["a Large creature", space(0, 2), space(0, 0, 2), { x: 0, y: -1 }],
  ["a Large creature that is off the grid", space(0, 5), space(1, 4.5, 2), { x: 1, y: 0 }],
])("on squares, %s is pushed straight away", (_, shover, target, step) => {
  expect(pushStep(shover, target, "square")).toEqual(step);
});

test("hexes have six directions, and a gridless scene has all", () => {
  const degrees = (grid) => {
    const { x, y } = pushStep(space(0, 0), space(0.6, 0.8), grid);
    return Math.round((Math.atan2(y, x) * 180) / Math.PI);
  };
  expect(["hexRows", "hexColumns", "gridless"].map(degrees)).toEqual([60, 30, 53]);
});

test("no way is away from the same spot", () => {
  expect(pushStep(space(2, 2), space(2, 2), "square")).toBeNull();
});
