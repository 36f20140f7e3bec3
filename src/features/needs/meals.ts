import { uuidOf } from "../../adapter/documents";
import { isSame, type Receipt } from "../../core/receipts";
import { refuse, warn } from "../../core/refusal";
import { reversalOf } from "../../core/reversals";
import { transactLocally } from "../../core/transactions";
import { undo } from "../../core/undo";
import { formatAmount } from "../../core/units";
import { listOf, say } from "../../core/wording";
import { NOURISHMENTS, totalOf, type Nourishment } from "../../rules/needs";
import { NOTHING, tidy } from "../../rules/travel/supplies";
import { metToday, partake, portionFor, yieldOf } from "../../state/eating";
import { historyOf } from "../../state/exhaustion";
import { dailyEater, hadToday, isTracked, needsOf } from "../../state/needs";
import { isDaySettled } from "../../state/needs-status";
import { trueSelf } from "../../state/shapes";
import { arrearsOf, excuseFrom } from "./standing";

/** Eat and Drink, and taking them back. */

/** Where nobody counts the day, a meal is worth offering only for what it would end. */
function isWanted(actor: Actor, need: Nourishment): boolean {
  if (excuseFrom(actor, need) || metToday(actor).includes(need) || !trueSelf(actor).isOwner) return false;
  const isCounted = isTracked(actor) && !isDaySettled(actor) && dailyEater(actor).needs[need] > 0;
  return isCounted || arrearsOf(actor, need).length > 0;
}

/** What the button would do, if it would do anything. */
function mealOf(actor: Actor, need: Nourishment) {
  if (!isWanted(actor, need)) return null;
  if (need === "water" && dailyEater(actor).needs.water === 0) {
    const amounts = { ...NOTHING, water: dailyEater(actor, false).needs.water };
    return { portions: [], amounts, would: say("Needs.Would.atHand"), did: say("Needs.Did.atHand") };
  }
  const portions = portionFor(actor, need);
  if (portions.length === 0) return null;
  const amounts = yieldOf(portions);
  const taken = listOf(
    portions.map(([{ kind, item }, amount]) =>
      say("Needs.From", { amount: formatAmount(kind, amount), item: item.name }),
    ),
  );
  const extras = NOURISHMENTS.filter((kind) => kind !== need && amounts[kind] > 0).map((kind) =>
    say("Needs.Would.also", { amount: say(`Supplies.Of.${kind}`, { amount: formatAmount(kind, amounts[kind]) }) }),
  );
  const had = totalOf(needsOf(actor).meals.eaten)[need] + amounts[need];
  const isPart = amounts.berries === 0 && tidy(had) < dailyEater(actor).needs[need];
  const would = [say(`Needs.Would.${need}`, { taken }), ...(isPart ? [say("Needs.Would.part")] : []), ...extras].join(
    " ",
  );
  return { portions, amounts, would, did: say(`Needs.Did.${need}`, { taken }) };
}

/** The button for a need and what it would take, or else why there is none. */
export function offerOf(actor: Actor, need: Nourishment) {
  const meal = mealOf(actor, need);
  if (meal) return { label: say(`Needs.Act.${need}`), text: meal.would };
  const isShort = isWanted(actor, need) && isTracked(actor) && hadToday(actor)[need] !== "goodberries";
  return isShort ? { text: say(`Needs.NoneCarried.${need}`) } : null;
}

interface Taken {
  text: string;
  receipts: Receipt[];
  after: unknown;
}

/** A meal is built on once any of this moves. Where the table keeps no time, a rest shows only in the history. */
const footingOf = (actor: Actor) => [needsOf(actor), historyOf(actor).at(-1)?.id];

/** What was had from the window in this tab, by actor, oldest first. */
const taken = new Map<string, Taken[]>();

/** `shown` is what the button said that it would take. */
export async function takeMeal(actor: Actor, need: Nourishment, shown: string) {
  const meal = mealOf(actor, need);
  if (meal?.would !== shown) refuse("Needs.Changed");
  const earlier = lastMeal(actor) ? (taken.get(uuidOf(actor)) ?? []) : [];
  const receipts = await partake(actor, meal.portions, meal.amounts);
  taken.set(uuidOf(actor), [...earlier, { text: meal.did, receipts, after: footingOf(actor) }]);
}

/** The latest meal, until a rest, the day's end or another use of what was opened builds on it. */
export function lastMeal(actor: Actor): Taken | null {
  const last = taken.get(uuidOf(actor))?.at(-1);
  const stands = (receipt: Receipt) => receipt.kind !== "field" || reversalOf("field").stands(receipt);
  return last && isSame(last.after, footingOf(actor)) && last.receipts.every(stands) ? last : null;
}

export async function undoMeal(actor: Actor) {
  const { receipts } = lastMeal(actor) ?? refuse("Needs.TooLate");
  const left = await transactLocally((ledger) => undo(ledger, receipts));
  taken.get(uuidOf(actor))?.pop();
  for (const line of left) warn(line);
}
