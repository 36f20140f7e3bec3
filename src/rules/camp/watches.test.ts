import fc from "fast-check";
import { expect, test } from "vitest";
import { isOverLimit, proposeWatches, SLEEP_NEEDS, SLOTS, SPARE_SLOTS, toggleSlot, type SleepNeed } from "./watches";

const one = (need: SleepNeed = "sleep", more = {}) => ({ need, fit: true, armored: false, ...more });

test("four sleepers cover the night, and three leave the last watch open", () => {
  expect(proposeWatches([one(), one(), one(), one()]).flat()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(proposeWatches([one(), one(), one()]).flat()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("an elf watches after her trance, and the one in plate is spared", () => {
  const watches = proposeWatches([one(), one("sleep", { armored: true }), one("trance"), one()]);
  expect(watches).toEqual([[0, 1], [], [4, 5, 6, 7], [2, 3]]);
});

test("any party gets the fewest gaps possible, with nobody over the limit or unfit on watch", () => {
  const candidate = fc.record({ need: fc.constantFrom(...SLEEP_NEEDS), fit: fc.boolean(), armored: fc.boolean() });
  const property = fc.property(fc.array(candidate, { maxLength: 9 }), (party) => {
    const watches = proposeWatches(party);
    const spare = party.reduce((sum, { need, fit }) => sum + (fit ? SPARE_SLOTS[need] : 0), 0);
    expect(new Set(watches.flat()).size).toBe(Math.min(SLOTS, spare));
    for (const [index, { need, fit }] of party.entries()) {
      const slots = watches[index] ?? [];
      expect(fit ? isOverLimit({ need, slots }) : slots.length > 0).toBe(false);
    }
  });
  fc.assert(property, { seed: 5 });
});

test("toggling keeps the slots in order", () => {
  expect(toggleSlot([2, 5], 3)).toEqual([2, 3, 5]);
  expect(toggleSlot([2, 5], 2)).toEqual([5]);
});
