import { expect, test } from "vitest";
import { SIZE } from "../creature";
import { isNonhostile, mayShare, overlapInHeight, roundsOverlap, squaresOverlap } from "./spaces";

const creature = (more = {}) => ({ side: "friendly", size: SIZE.medium, isSwarm: false, isAbsent: false, ...more });
const space = (x, y, bottom = 0) => ({ x, y, width: 1, height: 1, bottom, top: bottom + 1 });

test.each([
  ["friendly", "neutral", true],
  ["hostile", "neutral", true],
  ["neutral", "friendly", true],
  ["neutral", "hostile", false],
  ["friendly", "hostile", false],
  ["hostile", "friendly", false],
])("a %s creature may cross a %s one: %s", (mover, other, may) => {
  expect(isNonhostile(mover, other)).toBe(may);
});

test.each([
  ["an ally", {}, false],
  ["a smaller ally", { size: SIZE.small }, false],
  ["a larger enemy", { size: SIZE.large, side: "hostile" }, false],
  ["a larger ally", { size: SIZE.large }, true],
  ["a swarm", { isSwarm: true }, true],
  ["a Tiny creature", { size: SIZE.tiny }, true],
  ["the dead", { isAbsent: true }, true],
])("stopping in the space of %s", (_, other, may) => {
  expect(mayShare(creature(), creature(other))).toBe(may);
});

test("a Tiny creature or a swarm may stop anywhere", () => {
  const enemy = creature({ side: "hostile" });
  expect([{ size: SIZE.tiny }, { isSwarm: true }].map((mover) => mayShare(creature(mover), enemy))).toEqual([
    true,
    true,
  ]);
});

test("spaces that only touch do not overlap", () => {
  expect([0.5, 0.95].map((x) => squaresOverlap(space(0, 0), space(x, 0)))).toEqual([true, false]);
  expect([0.5, 0.7].map((x) => roundsOverlap(space(0, 0), space(x, x)))).toEqual([true, false]);
  expect([0.5, 1].map((bottom) => overlapInHeight(space(0, 0), space(0, 0, bottom)))).toEqual([true, false]);
});
