import { formatAmount } from "../../../core/units";
import { say } from "../../../core/wording";
import { daysLeft, SUPPLY_KINDS } from "../../../rules/travel/supplies";
import type { Outlook } from "./outlook";

/** The days that fill a gauge. */
const FULL_GAUGE = 10;

function verdictOn(isShort: boolean, days: number | null) {
  if (isShort) return { text: say("Supplies.Short"), tone: "grit-bad" };
  return days !== null && { text: say("Supplies.Lasts", { count: days }), tone: days ? "grit-hint" : "grit-bad" };
}

/** A gauge for each kind of supply, where supplies are tracked. */
export function suppliesView(outlook?: Outlook) {
  if (!outlook?.stock) return [];
  const { stock, sharing } = outlook;
  return SUPPLY_KINDS.filter((kind) => kind !== "berries" || stock[kind] > 0).map((kind) => {
    const [held, wanted, taken] = [stock[kind], sharing.wanted[kind], sharing.taken[kind]];
    const left = held - taken;
    const days = daysLeft(left, Math.max(wanted, taken));
    return {
      label: say(`Supplies.Kind.${kind}`),
      hint: say("Supplies.Why", { wanted: formatAmount(kind, wanted), taken: formatAmount(kind, taken) }),
      amounts: (left === held ? [held] : [held, left]).map((amount) => formatAmount(kind, amount)).join(" → "),
      verdict: verdictOn(taken < wanted, days),
      gauge: days ?? (left ? FULL_GAUGE : 0),
    };
  });
}
