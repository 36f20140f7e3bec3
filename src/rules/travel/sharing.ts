import { NOTHING, tidy, type Amounts } from "./supplies";
import type { Meal } from "./traveller";

export interface Shares {
  food: number | "goodberries";
  water: number;
}

export interface Eater {
  /** The shares that it has already had by hand. */
  had?: Shares;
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
function shareRest(eaters: Eater[], packs: Amounts | null, found = NOTHING): Sharing {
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

/** What is still wanted of a share after what was had by hand. */
function stillWanted({ wants, had, ...eater }: Eater): Eater {
  const less = (wanted: number | null, share: number) => (wanted === null ? null : Math.max(0, wanted - share));
  if (!had) return { ...eater, wants };
  const isFed = had.food === "goodberries" || had.food >= 1;
  const food =
    wants.food === "goodberries"
      ? isFed
        ? 0
        : wants.food
      : less(wants.food, had.food === "goodberries" ? 1 : had.food);
  return { ...eater, wants: { food, water: less(wants.water, had.water) } };
}

function withHad({ food, water }: Meal, had: Shares | undefined): Meal {
  if (!had) return { food, water };
  const more = (share: number, eaten: number) => Math.min(1, tidy(share + eaten));
  const eaten =
    typeof food !== "number" ? food : had.food !== "goodberries" ? more(food, had.food) : food >= 1 ? 1 : had.food;
  return { food: eaten, water: water === null ? null : more(water, had.water) };
}

/** The same, for creatures that may have had some of it by hand: that is not taken again. */
export function shareOut(eaters: Eater[], packs: Amounts | null, found = NOTHING): Sharing {
  const sharing = shareRest(eaters.map(stillWanted), packs, found);
  return { ...sharing, meals: sharing.meals.map((meal, index) => withHad(meal, eaters[index]?.had)) };
}
