import { SIZE } from "../creature";
import type { Figures } from "../figures";

/** Food is counted in pounds, water in gallons and goodberries one by one. */
export const SUPPLY_KINDS = ["food", "water", "berries"] as const;
export type SupplyKind = (typeof SUPPLY_KINDS)[number];
export type Amounts = Record<SupplyKind, number>;

export const PINT = 1 / 8;
export const SKIN_PINTS = 4;

/** A day's pounds of food and gallons of water. */
export function dailyNeed(size: number, hot: boolean, figures: Figures) {
  const appetite = figures.appetiteFactor ** Math.max(0, size - SIZE.medium);
  return {
    food: tidy(appetite * tidy(figures.foodPounds)),
    water: tidy(appetite * tidy(figures.waterGallons) * (hot ? figures.hotWaterFactor : 1)),
  };
}

/** What lasts a Medium creature for a day in mild weather. */
export const plainDay = (figures: Figures): Amounts => ({ ...dailyNeed(SIZE.medium, false, figures), berries: 1 });

/** Sums of shares drift in the last digits, and half a need must not read as less than half. */
export const tidy = (amount: number) => Math.round(amount * 1e6) / 1e6;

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
  /** When it spoils, if it does. */
  spoilsAt?: number;
  /** The same item is also a stock of the other need. */
  isBoth?: boolean;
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

/** How much comes out of which stack. First what spoils, then what serves both needs, then what has been begun. */
export function takeFrom<S extends Stock>(stocks: S[], amounts: Amounts): [stock: S, amount: number][] {
  const left = { ...amounts };
  const isBegun = ({ opened, spent, uses }: Stock) => Number(opened > 0 || spent % uses > 0);
  const urgency = (stock: Stock) => (stock.spoilsAt === undefined ? 0 : 4) + (stock.isBoth ? 2 : 0) + isBegun(stock);
  return stocks
    .toSorted((a, b) => urgency(b) - urgency(a))
    .flatMap((stock): [S, number][] => {
      const amount = Math.min(amountIn(stock), left[stock.kind]);
      left[stock.kind] = tidy(left[stock.kind] - amount);
      return amount > 0 ? [[stock, amount]] : [];
    });
}

export const isFresh = ({ spoilsAt = Infinity }: Stock, time: number) => time < spoilsAt;

export const NOTHING: Amounts = { food: 0, water: 0, berries: 0 };

/** The whole days that an amount lasts at today's rate; null when none is being used. */
export const daysLeft = (amount: number, daily: number) => (daily > 0 ? Math.floor(tidy(amount / daily)) : null);
