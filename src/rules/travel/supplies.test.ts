import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { shareOut } from "./sharing";
import { amountIn, dailyNeed, daysLeft, draw, NOTHING, PINT, takeFrom } from "./supplies";

const eater = (food = 1, water = 1, needs = { food: 1, water: 1 }) => ({ wants: { food, water }, needs });
const SEEDED = { seed: 4, numRuns: 300 };

test("Small and Medium eat alike, Large four times as much and Huge sixteen", () => {
  expect([1, 2, 3, 4].map((size) => dailyNeed(size, false, STANDARD_FIGURES).food)).toEqual([1, 1, 4, 16]);
});

test("a stack loses exactly what is drawn, and a skin is never lost", () => {
  const stocks = fc.record({
    worth: fc.constantFrom(PINT, 1, 2.5),
    quantity: fc.integer({ min: 1, max: 9 }),
    uses: fc.constantFrom(1, 4),
    reusable: fc.boolean(),
  });
  const property = fc.property(
    stocks,
    fc.array(fc.constantFrom(0.1, 0.5, 1, 1 / 3, 50), { maxLength: 6 }),
    (start, amounts) => {
      let [stock, skins] = [{ ...start, kind: "water", spent: 0, opened: 0 }, 0];
      for (const wanted of amounts) {
        for (const [, amount] of takeFrom([stock], { ...NOTHING, water: wanted })) {
          const { empties, ...left } = draw(stock, amount);
          expect(amountIn({ ...stock, ...left })).toBeCloseTo(amountIn(stock) - amount, 4);
          [stock, skins] = [{ ...stock, ...left }, skins + empties];
        }
      }
      expect(stock.reusable ? stock.quantity + skins : skins).toBe(stock.reusable ? start.quantity : 0);
    },
  );
  fc.assert(property, SEEDED);
});

test("short supplies are shared evenly, and exactly half is half", () => {
  const { meals, taken, short } = shareOut([eater(), eater(), eater()], { food: 1.5, water: 9, berries: 0 });
  expect([meals[2], taken, short]).toEqual([{ food: 0.5, water: 1 }, { food: 1.5, water: 3, berries: 0 }, true]);
});

test("a find never changes what comes out of the packs, and nothing is made or lost", () => {
  const amounts = fc.record({ food: fc.nat(8), water: fc.nat(8), berries: fc.constant(0) });
  const eaters = fc.array(fc.constantFrom(eater(), eater(0.5, 0.5), eater(0, 1), eater(1, 1, { food: 4, water: 8 })), {
    minLength: 1,
    maxLength: 5,
  });
  const property = fc.property(eaters, amounts, amounts, (party, packs, found) => {
    const { meals, taken, spare } = shareOut(party, packs, found);
    expect(taken).toEqual(shareOut(party, packs).taken);
    for (const kind of ["food", "water"]) {
      const eaten = meals.reduce((sum, meal, index) => sum + meal[kind] * party[index].needs[kind], 0);
      expect(eaten + spare[kind]).toBeCloseTo(taken[kind] + found[kind], 3);
    }
  });
  fc.assert(property, SEEDED);
});

test("untracked, the marks stand, and a find tops them up", () => {
  expect(shareOut([eater(0.5, 0)], null).meals).toEqual([{ food: 0.5, water: 0 }]);
  expect(shareOut([eater(0.5, 0), eater(1, 0)], null, { food: 3, water: 1, berries: 0 }).meals[0]).toEqual({
    food: 1,
    water: 0.5,
  });
});

test("only whole days are counted as left", () => {
  expect([daysLeft(10, 8), daysLeft(0.3, 0.1), daysLeft(5, 0)]).toEqual([1, 3, null]);
});
