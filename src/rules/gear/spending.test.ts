import fc from "fast-check";
import { expect, test } from "vitest";
import { remainderOf, takeWorth } from "./spending";

const stacks = (...pairs) => pairs.map(([quantity, copper]) => ({ quantity, copper }));
const taken = (stock, price, divisible) =>
  takeWorth(stock, price, () => divisible)?.map(({ stack, units, shaved }) => [units, stack.copper, shaved]);

test("small gems are spared when a large one must go anyway", () => {
  expect(taken(stacks([2, 100], [1, 500]), 300, false)).toEqual([[1, 500, 0]]);
  expect(taken(stacks([3, 100], [1, 500]), 300, false)).toEqual([[3, 100, 0]]);
});

test("part of a bag of dust is taken off its price", () => {
  const [share] = takeWorth(stacks([1, 500]), 100, () => true);
  expect(remainderOf(share)).toEqual({ quantity: 1, copper: 400 });
  expect(remainderOf(takeWorth(stacks([2, 500]), 100, () => true)[0])).toEqual({ quantity: 2, copper: 450 });
});

test("a stack of small units loses whole ones", () => {
  expect(taken(stacks([20, 10]), 25, true)).toEqual([[3, 10, 0]]);
});

test("it pays exactly when the stock is worth enough, and takes no unit that it could spare", () => {
  const stock = fc.array(fc.record({ quantity: fc.nat(6), copper: fc.nat(400) }), { maxLength: 5 });
  const property = fc.property(stock, fc.integer({ min: 1, max: 1500 }), fc.boolean(), (carried, price, divisible) => {
    const shares = takeWorth(carried, price, () => divisible);
    expect(shares !== null).toBe(carried.reduce((sum, each) => sum + each.quantity * each.copper, 0) >= price);
    if (!shares) return;
    const paid = shares.reduce((sum, { stack, units, shaved }) => sum + units * stack.copper + shaved, 0);
    expect(paid).toBeGreaterThanOrEqual(price);
    for (const { stack, units, shaved } of shares) {
      expect(units + Math.sign(shaved)).toBeLessThanOrEqual(stack.quantity);
      expect(paid - stack.copper).toBeLessThan(price);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});
