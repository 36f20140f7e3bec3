import { afterMeal, lackedIn, NOURISHMENTS, sharesOf, totalOf, withoutServed, type Needs } from "../needs";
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

/** What was eaten by hand while a day waited for the GM would have been in the packs, so it makes up what they lack. */
function madeUp(served: Meal, needs: Needs, { needs: daily }: Eater) {
  const meal = { ...served };
  let { eaten } = needs.meals;
  for (const need of NOURISHMENTS) {
    const share = meal[need];
    if (typeof share !== "number" || daily[need] === 0) continue;
    const amount = Math.min(totalOf(eaten)[need], tidy((1 - share) * daily[need]));
    meal[need] = tidy(share + amount / daily[need]);
    eaten = withoutServed(eaten, need, amount);
  }
  if (lackedIn(meal).includes("food") && totalOf(eaten).berries >= 1) {
    meal.food = "goodberries";
    eaten = withoutServed(eaten, "berries", 1);
  }
  return { meal, needs: { ...needs, meals: { ...needs.meals, eaten } } };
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
      const isLast = index === provided.after.meals.owed.length - 1;
      const judged = isLast ? madeUp(meal, provided.after, eater) : { meal, needs: provided.after };
      provided.days.push({ meal: judged.meal, hunger: provided.after.hunger });
      provided.after = afterMeal(judged.needs, judged.meal, conModifier, rules);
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
