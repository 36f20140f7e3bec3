import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { judgeNoise, NOISES } from "./waking";

const sleeper = { hitPoints: 10, spellbound: false, passive: 25 };

test.each([
  ["whisper", false, 20, 10, true],
  ["whisper", true, 19, 5, false],
  ["whisper", true, 25, 15, false],
  ["speech", true, 15, Infinity, true],
  ["speech", true, 14, 5, false],
  ["speech", false, 25, 5, false],
  ["loud", false, 1, Infinity, true],
] as const)("%s, silent %s, passive %i, %d ft: wakes %s", (kind, silent, passive, feet, wakes) => {
  expect(judgeNoise({ kind, silent }, { ...sleeper, passive }, feet, STANDARD_FIGURES).wakes).toBe(wakes);
});

test.each(NOISES)("%s wakes neither magical sleep nor a creature at 0 HP", (kind) => {
  const judge = (more: object) => judgeNoise({ kind, silent: true }, { ...sleeper, ...more }, 5, STANDARD_FIGURES);
  expect(judge({ hitPoints: 0 })).toEqual({ wakes: false, reason: { key: "Camp.Why.Down" } });
  expect(judge({ spellbound: true })).toEqual({ wakes: false, reason: { key: "Camp.Why.Spellbound" } });
});
