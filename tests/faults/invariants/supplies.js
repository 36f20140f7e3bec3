import { undoes } from "../model.js";
import { newCards } from "../state.js";

const PINT = 1 / 8;

/** What one stack is worth, in pounds, gallons or gems. */
function worthOf({ name, type, quantity, spent = 0, opened = 0, supply }) {
  if (name === "Rations" || supply?.kind === "food") return { food: quantity - opened };
  if (name === "Water (Pint)" || supply?.kind === "water") return { water: quantity * PINT - opened };
  if (name === "Waterskin" && type !== "container") return { water: (quantity * 4 - spent) * PINT - opened };
  return name === "Diamond Dust" ? { gems: quantity } : {};
}

function stockOf({ actors }) {
  const stacks = Object.values(actors).flatMap(({ items }) => items.map(worthOf));
  const total = (kind) => stacks.reduce((sum, stack) => sum + (stack[kind] ?? 0), 0);
  return { food: total("food"), water: total("water"), gems: total("gems") };
}

/** What a day's plan takes from the packs. Everyone here is Medium or smaller. */
function needOf({ actors, hot }, kind, state) {
  const eaters = actors.filter(({ actor }) => state.actors[actor] && !state.actors[actor].statuses.includes("dead"));
  return eaters.reduce((sum, member) => sum + (Number(member[kind]) || 0), 0) * (hot && kind === "water" ? 2 : 1);
}

const TOLERANCE = 1e-4;
const isClose = (a, b) => Math.abs(a - b) < TOLERANCE;

export function* suppliesAddUp(turn) {
  const { step, model, outcome, before, after } = turn;
  if (/restock|delete: actor/.test(step.name)) return;
  const [was, is] = [stockOf(before), stockOf(after)];
  const { plan } = after.stores.journey ?? {};
  const days = plan ? Math.max(0, model.daysAfter(turn) - model.days) : 0;
  for (const kind of ["food", "water"]) {
    const used = was[kind] - is[kind];
    if (undoes(turn) && before.cards[step.card].day) {
      const deed = model.deeds.get(step.card);
      const taken = deed && stockOf(deed.before)[kind] - stockOf(deed.after)[kind];
      if (deed && !isClose(-used, taken)) yield `undo gave back ${-used} ${kind} of ${taken}`;
      continue;
    }
    const wanted = days > 0 ? Math.min(was[kind], days * needOf(plan, kind, before)) : 0;
    const mayHaveFound = days > 0 && plan.actors.some(({ task }) => task === "forage");
    // What a player adds after the meal has been shared out is not eaten, even by the hungry.
    const late = outcome.gift?.item && days > 0 ? (worthOf(outcome.gift.item)[kind] ?? 0) : 0;
    const least = mayHaveFound ? -Infinity : Math.min(wanted, was[kind] - late);
    if (used > wanted + TOLERANCE || used < least - TOLERANCE) yield `${used} ${kind} was used, not ${wanted}`;
  }
  const paid = newCards(turn, "components").filter((id) =>
    after.cards[id].components.spent.some(({ name }) => name === "Diamond Dust"),
  ).length;
  if (was.gems - is.gems !== paid) yield `${was.gems - is.gems} gems were spent on ${paid} casts`;
}
