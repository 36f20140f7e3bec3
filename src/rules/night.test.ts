import { expect, test } from "vitest";
import { campsiteAfter, countsAsSleep, isFullMeal, isSafeDay } from "./night";

test.each([
  ["a long rest", "long", false, false, false, true],
  ["a short rest", "short", false, false, true, false],
  ["a night in a poor camp", "long", true, false, true, true],
  ["the same, where only a long rest counts", "long", true, false, false, false],
  ["a gritty night, even in a poor camp", "short", true, true, false, true],
] as const)("sleep: %s", (_, type, inPoorCamp, gritty, poorCampIsSleep, counts) => {
  expect(countsAsSleep({ type, inPoorCamp, gritty }, { poorCampIsSleep })).toBe(counts);
});

test("an idle day or a fortified position makes up for a poor camp", () => {
  expect(campsiteAfter({ hours: 8, fortified: false }, "poor")).toBe("poor");
  expect(campsiteAfter({ hours: 0, fortified: false }, "poor")).toBe("normal");
  expect(campsiteAfter({ hours: 8, fortified: true }, "poor")).toBe("fortified");
});

test("a safe day needs a full meal and an unbroken night", () => {
  expect(isFullMeal({ food: "goodberries", water: null })).toBe(true);
  expect(isFullMeal({ food: 1, water: 0.5 })).toBe(false);
  const day = { meant: true, fed: true, interruptions: 0 };
  const spoilt = [{ meant: false }, { fed: false }, { interruptions: 1 }].map((more) => isSafeDay({ ...day, ...more }));
  expect([isSafeDay(day), ...spoilt]).toEqual([true, false, false, false]);
});
