import { SIZE } from "../creature";
import { FIGURES } from "../figures";
import type { Meal } from "./traveller";

/** Food is counted in pounds, water in gallons and goodberries one by one. */
export const SUPPLY_KINDS = ["food", "water", "berries"] as const;
export type SupplyKind = (typeof SUPPLY_KINDS)[number];
export type Amounts = Record<SupplyKind, number>;

export const PINT = 1 / 8;
export const SKIN_PINTS = 4;

/** A day's pounds of food and gallons of water. */
export function dailyNeed(size: number, hot: boolean) {
  const appetite = FIGURES.appetiteFactor ** Math.max(0, size - SIZE.medium);
  return {
    food: appetite * FIGURES.foodPounds,
    water: appetite * FIGURES.waterGallons * (hot ? FIGURES.hotWaterFactor : 1),
  };
}

/** Sums of shares drift in the last digits, and half a need must not read as less than half. */
const tidy = (amount: number) => Math.round(amount * 1e6) / 1e6;

/** A stack of items. As on a dnd5e sheet, `spent` is of the top one, and the others are full. */
export interface Stock {
  kind: SupplyKind;
  /** What one use is worth. */
  worth: number;
  quantity: number;
  uses: number;
  spent: number;
  /** The amount already taken from the next use. */
  opened: number;
  /** It is kept when empty. */
  reusable: boolean;
}

export const amountIn = ({ worth, quantity, uses, spent, opened }: Stock) =>
  Math.max(0, tidy((quantity * uses - spent) * worth - opened));

export function amountsIn(stocks: Stock[]): Amounts {
  const amounts = { food: 0, water: 0, berries: 0 };
  for (const stock of stocks) amounts[stock.kind] = tidy(amounts[stock.kind] + amountIn(stock));
  return amounts;
}

export interface Drawn extends Pick<Stock, "quantity" | "spent" | "opened"> {
  /** The empty ones that leave the stack, which can show only one that is not full. */
  empties: number;
}

export function draw(stock: Stock, amount: number): Drawn {
  const taken = stock.opened + amount;
  const whole = Math.floor(tidy(taken / stock.worth));
  const used = stock.spent + whole;
  const finished = Math.min(Math.floor(used / stock.uses), stock.quantity - Number(stock.reusable));
  return {
    quantity: stock.quantity - finished,
    spent: used - finished * stock.uses,
    opened: Math.max(0, tidy(taken - whole * stock.worth)),
    empties: stock.reusable ? finished : 0,
  };
}

/** How much comes out of which stack. What has been begun is finished first. */
export function takeFrom<S extends Stock>(stocks: S[], amounts: Amounts): [stock: S, amount: number][] {
  const left = { ...amounts };
  const isBegun = ({ opened, spent, uses }: Stock) => Number(opened > 0 || spent % uses > 0);
  return stocks
    .toSorted((a, b) => isBegun(b) - isBegun(a))
    .flatMap((stock): [S, number][] => {
      const amount = Math.min(amountIn(stock), left[stock.kind]);
      left[stock.kind] = tidy(left[stock.kind] - amount);
      return amount > 0 ? [[stock, amount]] : [];
    });
}

export interface Eater {
  /** The share that the GM marked. */
  wants: Meal;
  /** In pounds and gallons; 0 for a creature that needs none. */
  needs: { food: number; water: number };
}

export interface Sharing {
  meals: Meal[];
  /** What the marked shares come to. */
  wanted: Amounts;
  /** What comes out of the packs. */
  taken: Amounts;
  /** What is left of a forager's find. */
  spare: Amounts;
  /** Somebody gets less than was marked, or berries in place of food. */
  short: boolean;
}

export const NOTHING: Amounts = { food: 0, water: 0, berries: 0 };

function demand(eaters: Eater[], meals: Meal[], kind: "food" | "water"): number {
  const portions = meals.map(({ [kind]: share }, index) =>
    typeof share === "number" ? share * (eaters[index]?.needs[kind] ?? 0) : 0,
  );
  return tidy(portions.reduce((sum, portion) => sum + portion, 0));
}

/**
 * Shares the pooled packs out evenly; `packs` is null when supplies are untracked. A find only makes up what is lacking,
 * so the packs lose exactly what was shown before anyone foraged.
 */
export function shareOut(eaters: Eater[], packs: Amounts | null, found = NOTHING): Sharing {
  const meals = eaters.map(({ wants }) => ({ ...wants }));
  const onBerries = () => meals.filter(({ food }) => food === "goodberries").length;
  const wanted = { food: demand(eaters, meals, "food"), water: demand(eaters, meals, "water"), berries: onBerries() };
  const [taken, spare] = [{ ...NOTHING }, { ...found }];
  if (packs) {
    for (const [index, meal] of meals.entries()) {
      const lacking = demand(eaters, meals, "food") > packs.food && onBerries() < Math.floor(packs.berries);
      if (lacking && meal.food && eaters[index]?.needs.food) meal.food = "goodberries";
    }
    // Berries that the GM marks need no item: the 2014 spell makes none.
    taken.berries = Math.min(onBerries(), Math.floor(packs.berries));
  }
  let short = onBerries() > wanted.berries;
  for (const kind of ["food", "water"] as const) {
    const asked = demand(eaters, meals, kind);
    const full = meals.map((meal) => ({ ...meal, [kind]: typeof meal[kind] === "number" ? 1 : null }));
    if (packs) taken[kind] = Math.min(asked, packs[kind]);
    const lack = packs ? asked - taken[kind] : demand(eaters, full, kind) - asked;
    const extra = Math.min(lack, found[kind]);
    spare[kind] = tidy(found[kind] - extra);
    if (lack <= 0) continue;
    short ||= packs !== null && extra < lack;
    for (const [index, meal] of meals.entries()) {
      const share = meal[kind];
      if (typeof share !== "number" || !eaters[index]?.needs[kind]) continue;
      meal[kind] = tidy(packs ? (share * (taken[kind] + extra)) / asked : share + ((1 - share) * extra) / lack);
    }
  }
  return { meals, wanted, taken, spare, short };
}

/** The whole days that an amount lasts at today's rate; null when none is being used. */
export const daysLeft = (amount: number, daily: number) => (daily > 0 ? Math.floor(tidy(amount / daily)) : null);
