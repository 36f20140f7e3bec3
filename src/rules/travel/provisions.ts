import { afterMeal, NOURISHMENTS, sharesOf, type Needs } from "../needs";
import type { MealRules } from "../switches";
import type { Hunger } from "./hunger";
import { shareOut, type Eater } from "./sharing";
import { amountsIn, isFresh, NOTHING, takeFrom, tidy, type Amounts, type Stock } from "./supplies";
import type { Meal } from "./traveller";

/** One of those who share the packs over days that the clock has made due. */
export interface Debtor {
  needs: Needs;
  eater: Eater;
  conModifier: number;
}

export interface Provided {
  /** For each owed day: the meal, and the hunger before it. */
  days: { meal: Meal; hunger: Hunger }[];
  /** What it takes from the packs over all of them. */
  takes: Amounts;
  /** Its record once they are judged. */
  after: Needs;
}

/** Serves the owed days from the packs, oldest first, with the rules of a travel day's meal. */
export function provide<S extends Stock>(debtors: Debtor[], stocks: S[], rules: MealRules) {
  const shelves = stocks.map((stock) => ({ ...stock, stock }));
  const rows = debtors.map((debtor) => {
    const provided: Provided = { days: [], takes: { ...NOTHING }, after: debtor.needs };
    return { ...debtor, provided };
  });
  const most = Math.max(0, ...debtors.map(({ needs }) => needs.meals.owed.length));
  for (let index = 0; index < most; index++) {
    const diners = rows.flatMap((row) => {
      const day = row.needs.meals.owed[index];
      return day ? { ...row, day, had: sharesOf(day, row.eater.needs) } : [];
    });
    const fresh = shelves.filter((shelf) => diners.some(({ day }) => isFresh(shelf, day.at)));
    const { meals, taken } = shareOut(
      diners.map(({ eater, had }) => ({ ...eater, had })),
      amountsIn(fresh),
    );
    for (const [shelf, amount] of takeFrom(fresh, taken)) shelf.opened += amount;
    for (const [seat, { provided, eater, had, conModifier }] of diners.entries()) {
      const meal = meals[seat] ?? { food: null, water: null };
      provided.days.push({ meal, hunger: provided.after.hunger });
      provided.after = afterMeal(provided.after, meal, conModifier, rules);
      if (meal.food === "goodberries" && had.food !== "goodberries") provided.takes.berries++;
      for (const need of NOURISHMENTS) {
        const [share, eaten] = [meal[need], had[need]];
        if (typeof share === "number" && typeof eaten === "number")
          provided.takes[need] += (share - eaten) * eater.needs[need];
      }
    }
  }
  const drawn = shelves.flatMap(({ stock, opened }): [S, number][] =>
    opened > stock.opened ? [[stock, tidy(opened - stock.opened)]] : [],
  );
  return { provided: rows.map(({ provided }) => provided), drawn };
}
