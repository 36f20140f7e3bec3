import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { daysOwed, nextDue, settleDays, sleepDcs, sleptUntil } from "./sleep";

const DAY = 100;
const rested = sleptUntil(undefined, 50);

test("a save falls due at each full day awake", () => {
  expect([0, 149, 150, 350].map((time) => daysOwed(rested, time, DAY))).toEqual([0, 0, 1, 3]);
  expect([sleepDcs(rested, 3, STANDARD_FIGURES), nextDue(rested, 160, DAY)]).toEqual([[10, 15, 20], 250]);
});

test("a settled day is never owed again, however the clock moves", () => {
  const settled = settleDays(rested, 2);
  expect([0, 150, 250, 350].map((time) => daysOwed(settled, time, DAY))).toEqual([0, 0, 0, 1]);
  expect([sleepDcs(settled, 1, STANDARD_FIGURES), settled.afterSleepless]).toEqual([[20], true]);
});
