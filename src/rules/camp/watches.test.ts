import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { isOverLimit, proposeWatches, SLEEP_NEEDS, SLOTS, spareSlots, toggleSlot, type SleepNeed } from "./watches";

const one = (need: SleepNeed = "sleep", more = {}) => ({ need, fit: true, armored: false, ...more });

test("four sleepers cover the night, and three leave the last watch open", () => {
  expect(proposeWatches([one(), one(), one(), one()], STANDARD_FIGURES).flat()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(proposeWatches([one(), one(), one()], STANDARD_FIGURES).flat()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("an elf watches after her trance, and the one in plate is spared", () => {
  const watches = proposeWatches([one(), one("sleep", { armored: true }), one("trance"), one()], STANDARD_FIGURES);
  expect(watches).toEqual([[0, 1], [], [4, 5, 6, 7], [2, 3]]);
});

test("any party gets the fewest gaps possible, with nobody over the limit or unfit on watch", () => {
  const candidate = fc.record({ need: fc.constantFrom(...SLEEP_NEEDS), fit: fc.boolean(), armored: fc.boolean() });
  const property = fc.property(fc.array(candidate, { maxLength: 9 }), (party) => {
    const watches = proposeWatches(party, STANDARD_FIGURES);
    const spare = party.reduce((sum, { need, fit }) => sum + (fit ? spareSlots(need, STANDARD_FIGURES) : 0), 0);
    expect(new Set(watches.flat()).size).toBe(Math.min(SLOTS, spare));
    for (const [index, { need, fit }] of party.entries()) {
      const slots = watches[index] ?? [];
      expect(fit ? isOverLimit({ need, slots }, STANDARD_FIGURES) : slots.length > 0).toBe(false);
    }
  });
  fc.assert(property, { seed: 5 });
});

test("toggling keeps the slots in order", () => {
  expect(toggleSlot([2, 5], 3)).toEqual([2, 3, 5]);
  expect(toggleSlot([2, 5], 2)).toEqual([5]);
});
