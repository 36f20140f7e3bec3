import { expect, test } from "vitest";
import { SIZE } from "../creature";
import { widthOf } from "./fit";
import { FloorPlan } from "./floor-plan";
import { fourWays, shifted } from "./geometry";
import { keyStepChoices } from "./key-step";

const CELL = 100;
const LENGTH = 12;

/** A closed passage with rough walls, at any slope and off the grid. Lengths are in cells. */
function cave(width: number, random: () => number) {
  const [angle, offset] = [(random() * Math.PI) / 2, random()];
  const along = { x: Math.cos(angle), y: Math.sin(angle) };
  const at = (far: number, aside: number) => ({
    x: Math.round((20 + offset + along.x * far - along.y * aside) * CELL),
    y: Math.round((20 + along.y * far + along.x * aside) * CELL),
  });
  const side = (sign: number) =>
    Array.from({ length: LENGTH + 9 }, (_, index) => at(index - 4, sign * (width / 2 + random() * 0.2)));
  const corners = [...side(1), ...side(-1).reverse()];
  const walls = corners.map((a, index) => ({ c: [a.x, a.y, corners.at(index - 1).x, corners.at(index - 1).y] }));
  return { plan: new FloorPlan(walls, CELL), start: at(0, 0), end: at(LENGTH, 0) };
}

test.each([SIZE.large, SIZE.huge].flatMap((size) => [-1, -0.5, 0, 0.5].map((spare) => [size, widthOf(size) + spare])))(
  "the four arrows take size %i along any rough passage that is %f cells wide",
  (size, width) => {
    let seed = 11;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const half = (widthOf(size) * CELL) / 2;
    const snapped = (pixels: number) => Math.round((pixels - half) / CELL) * CELL + half;
    for (let round = 0; round < 20; round++) {
      const { plan, start, end } = cave(width, random);
      const reached = new Map([[JSON.stringify(start), start]]);
      for (const from of reached.values()) {
        for (const key of fourWays(1, 0)) {
          const { x, y } = shifted(from, key, CELL);
          const to = { x: snapped(x), y: snapped(y) };
          for (const place of keyStepChoices(plan, { from, to, key, cell: CELL, size }).slice(0, 1))
            reached.set(JSON.stringify(place), place);
        }
      }
      const isAtEnd = ({ x, y }) => Math.hypot(x - end.x, y - end.y) < 1.5 * CELL;
      expect([...reached.values()].some(isAtEnd), `passage ${round}`).toBe(true);
    }
  },
);
