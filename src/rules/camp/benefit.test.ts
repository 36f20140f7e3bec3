import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { SWITCHES } from "../switches";
import { judgeNight, type Claimant } from "./benefit";

const rules = { ...SWITCHES, edition: 2014 as const, figures: STANDARD_FIGURES };
const camper: Claimant = { need: "sleep", slots: [0, 1], tooHurt: false, allowed: false };

test.each<[string, Partial<Claimant>, string | null]>([
  ["two hours on watch", {}, "long"],
  ["three hours", { slots: [0, 1, 2] }, "short"],
  ["three hours, allowed", { slots: [0, 1, 2], allowed: true }, "long"],
  ["an elf's four hours", { need: "trance", slots: [4, 5, 6, 7] }, "long"],
  ["an elf's five hours", { need: "trance", slots: [3, 4, 5, 6, 7] }, "short"],
  ["0 HP at the start", { tooHurt: true }, null],
  ["0 HP at the start, allowed", { tooHurt: true, allowed: true }, "long"],
])("%s", (_, more, type) => {
  expect(judgeNight({ ...camper, ...more }, false, rules)).toMatchObject({ type });
});

test("the limit can be switched off", () => {
  const verdict = judgeNight({ ...camper, slots: [0, 1, 2] }, false, { ...rules, watchLimit: false });
  expect(verdict).toEqual({ type: "long", reasons: [] });
});

test("a gritty night gives a short rest, even at 0 HP", () => {
  expect(judgeNight({ ...camper, tooHurt: true }, true, rules)).toEqual({ type: "short", reasons: [] });
});
