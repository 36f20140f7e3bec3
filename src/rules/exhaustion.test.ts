import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeExhaustion } from "./exhaustion";

test.each([
  [0, 2, { to: 2, fatal: false }],
  [4, 2, { to: 5, fatal: true }],
  [5, 1, { to: 5, fatal: true }],
  [6, 1, { to: 6, fatal: false }],
  [1, -3, { to: 0, fatal: false }],
])("level %i changed by %i", (exhaustion, levels, verdict) => {
  expect(judgeExhaustion({ exhaustion, immunities: [] }, levels)).toMatchObject(verdict);
});

test("the living never reach level 6, and the immune gain nothing", () => {
  const property = fc.property(fc.nat(5), fc.integer({ min: -9, max: 9 }), (exhaustion, levels) => {
    expect(judgeExhaustion({ exhaustion, immunities: [] }, levels).to).toBeLessThan(6);
    expect(judgeExhaustion({ exhaustion, immunities: ["exhaustion"] }, levels).to).toBeLessThanOrEqual(exhaustion);
  });
  fc.assert(property, { seed: 1 });
});
