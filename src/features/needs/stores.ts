import { isOn } from "../../core/house-rules";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { NOURISHMENTS, type Nourishment } from "../../rules/needs";
import { amountsIn, daysLeft } from "../../rules/travel/supplies";
import { dailyEater } from "../../state/needs";
import { packsOf } from "../../state/packs";

/** The days that fill a gauge. */
const FULL_GAUGE = 10;

function dailyUse(eaters: Actor[], need: Nourishment): number {
  const amounts = eaters.map((actor) => dailyEater(actor)).map(({ wants, needs }) => (wants[need] ? needs[need] : 0));
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** What the holders carry, and how long it lasts these eaters, to the half day: half a share is a step in the rules. */
export function storesOf(holders: Actor[], eaters: Actor[]) {
  const held = amountsIn(packsOf(holders));
  const stores = NOURISHMENTS.map((kind) => {
    const halves = daysLeft(held[kind] * 2, dailyUse(eaters, kind));
    const days = halves === null ? null : halves / 2;
    const isCrumbs = days === 0 && held[kind] > 0;
    return {
      kind,
      label: say(`Supplies.Kind.${kind}`),
      amount: formatAmount(kind, held[kind]),
      days: days === null ? "" : isCrumbs ? say("Needs.UnderHalfDay") : say("Needs.Days", { count: days }),
      isLow: days !== null && days < 1,
      gauge: Math.min(1, (days ?? (held[kind] > 0 ? FULL_GAUGE : 0)) / FULL_GAUGE),
    };
  });
  return { stores, berries: held.berries > 0 && isOn("food") ? formatAmount("berries", held.berries) : "" };
}
