import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { FED, graceOf, judgeHunger } from "./hunger";

/** The days, counted from 1, that bring a level. */
function harmfulDays(meals, conModifier = 0) {
  let hunger = FED;
  return meals.flatMap((food, day) => {
    const verdict = judgeHunger(hunger, food, conModifier, STANDARD_FIGURES);
    hunger = verdict.hunger;
    return verdict.starves || verdict.sickens ? day + 1 : [];
  });
}

test("the grace is 3 + Con, and at least 1", () => {
  expect([-4, -2, 0, 2].map((con) => graceOf(con, STANDARD_FIGURES))).toEqual([1, 1, 3, 5]);
});

test("each whole day past the grace is a level", () => {
  expect(harmfulDays(Array(5).fill(0))).toEqual([4, 5]);
  expect(harmfulDays(Array(12).fill(0.5))).toEqual([8, 10, 12]);
  expect(harmfulDays([0.5, 0, 0, 0, 0.49, 0.99])).toEqual([5, 6]);
  expect(harmfulDays([0, 0, 0, 1, 0, 0, 0])).toEqual([]);
});

test("goodberries end hunger and poison once; only a full day of real food restarts their count", () => {
  const berries = (days) => Array(days).fill("goodberries");
  expect(harmfulDays([0, 0, 0, ...berries(1), 0])).toEqual([]);
  expect(harmfulDays([...berries(3), 0.5, ...berries(3), 1, ...berries(4)])).toEqual([5, 12]);
});
