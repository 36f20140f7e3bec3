import type { Ledger } from "../../core/ledger";
import { allOf, together } from "../../core/together";
import { formatAmount } from "../../core/units";
import { listOf, say } from "../../core/wording";
import { lacksAfter } from "../../rules/travel/eater";
import { FED, graceOf } from "../../rules/travel/hunger";
import type { Result } from "../../rules/travel/play";
import { hungerOf } from "../../rules/travel/steps";
import { amountsIn, SUPPLY_KINDS, takeFrom, type Amounts } from "../../rules/travel/supplies";
import { LACKS, poisonWithBerries, setHunger, type Nourishment } from "../../state/needs";
import { consume, packsOf, refill, stow } from "../../state/packs";
import type { Line } from "./lines";
import type { Person, Setup } from "./setup";

const listSupplies = (amounts: Amounts) =>
  listOf(
    SUPPLY_KINDS.filter((kind) => amounts[kind] > 0).map((kind) =>
      say(`Supplies.Of.${kind}`, { amount: formatAmount(kind, amounts[kind]) }),
    ),
  ) || say("Supplies.Nothing");

export function suppliesLine({ used, left, short }: SupplyUse): Line {
  const text = say("Supplies.Used", { used: listSupplies(used), left: listSupplies(left) });
  return { text, ...(short && { tone: "bad" }) };
}

export interface SupplyUse {
  used: Amounts;
  left: Amounts;
  short: boolean;
}

/** Takes the day's food and water out of the packs, and puts in what was found. Null when supplies are untracked. */
export async function useSupplies(ledger: Ledger, setup: Setup): Promise<SupplyUse | null> {
  const { plan, people, party, holders, packs, stock, sharing } = setup;
  if (!stock) return null;
  await together(takeFrom(packs, sharing.taken), ([pack, amount]) => consume(ledger, pack, amount));
  const bearer = party ?? people.find(({ member }) => member.task === "forage")?.actor;
  await allOf(
    together(plan.waterSource ? holders : [], (holder) => refill(ledger, holder)),
    bearer && together(["food", "water"] as const, (kind) => stow(ledger, bearer, kind, sharing.spare[kind])),
  );
  return { used: sharing.taken, left: amountsIn(packsOf(holders)), short: sharing.short };
}

/** Records one traveller's hunger, poison and statuses, once the levels are known. */
export async function recordMeal(
  ledger: Ledger,
  { actor, member, traveller }: Person,
  results: Result[],
  { rules }: Setup,
) {
  const lines: Line[] = [];
  const verdict = hungerOf(traveller, rules);
  const setLack = (need: Nourishment) => {
    const lacks = lacksAfter(
      traveller.meal[need],
      results.some(({ step, level, to }) => step === need && to > level),
    );
    return lacks !== null && ledger.setStatus(actor, LACKS[need], lacks);
  };
  await allOf(
    // Real food ends a run of goodberry days even where hunger is not ours to judge.
    (verdict !== null || member.food === 1) && setHunger(ledger, actor, verdict?.hunger ?? FED),
    verdict?.sickens && poisonWithBerries(ledger, actor),
    setLack("water"),
    setLack("food"),
  );
  if (verdict?.sickens && actor.statuses.has("poisoned"))
    lines.push({ text: say("Travel.Summary.Poisoned"), tone: "bad" });
  // The grace gives away a creature's Constitution.
  const grace = graceOf(traveller.conModifier);
  const { days = 0, berries = 0 } = verdict?.hunger ?? {};
  if (days > 0 && !verdict?.starves) lines.push({ text: say("Travel.Summary.Hunger", { days, grace }), ofSheet: true });
  if (traveller.meal.food === "goodberries" && berries > 0) {
    lines.push({ text: say("Travel.Summary.Berries", { days: berries, grace }), ofSheet: true });
  }
  return lines;
}
