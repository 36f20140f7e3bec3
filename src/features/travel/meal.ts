import { typeOf } from "../../adapter/dnd5e";
import type { Ledger } from "../../core/ledger";
import { formatAmount } from "../../core/units";
import { listOf, say } from "../../core/wording";
import { FED, graceOf } from "../../rules/travel/hunger";
import type { Result } from "../../rules/travel/play";
import { hungerOf } from "../../rules/travel/steps";
import { amountsIn, SUPPLY_KINDS, takeFrom, type Amounts } from "../../rules/travel/supplies";
import { LACKS, poisonWithBerries, setHunger } from "../../state/needs";
import { consume, packsOf, refill, stow } from "../../state/packs";
import type { Line } from "./lines";
import type { Person, Setup } from "./setup";

const listSupplies = (amounts: Amounts) =>
  listOf(
    SUPPLY_KINDS.filter((kind) => amounts[kind] > 0).map((kind) =>
      say(`Supplies.Of.${kind}`, { amount: formatAmount(kind, amounts[kind]) }),
    ),
  ) || say("Supplies.Nothing");

/** Takes the day's food and water out of the packs, and puts in what was found. */
export async function useSupplies(ledger: Ledger, { plan, people, party, holders, packs, stock, sharing }: Setup) {
  if (!stock) return [];
  for (const [pack, amount] of takeFrom(packs, sharing.taken)) await consume(ledger, pack, amount);
  if (plan.waterSource) for (const holder of holders) await refill(ledger, holder);
  const bearer = party ?? people.find(({ member }) => member.task === "forage")?.actor;
  for (const kind of ["food", "water"] as const) if (bearer) await stow(ledger, bearer, kind, sharing.spare[kind]);
  const data = { used: listSupplies(sharing.taken), left: listSupplies(amountsIn(packsOf(holders))) };
  return [{ text: say("Supplies.Used", data), ...(sharing.short && { tone: "bad" }) }] satisfies Line[];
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
  // Real food ends a run of goodberry days even where hunger is not ours to judge.
  if (verdict || member.food === 1) await setHunger(ledger, actor, verdict?.hunger ?? FED);
  if (verdict?.sickens) {
    await poisonWithBerries(ledger, actor);
    if (actor.statuses.has("poisoned")) lines.push({ text: say("Travel.Summary.Poisoned"), tone: "bad" });
  }
  // The grace gives away an NPC's Constitution.
  const secret = typeOf(actor) !== "character";
  const grace = graceOf(traveller.conModifier);
  const { days = 0, berries = 0 } = verdict?.hunger ?? {};
  if (days > 0 && !verdict?.starves) lines.push({ text: say("Travel.Summary.Hunger", { days, grace }), secret });
  if (traveller.meal.food === "goodberries" && berries > 0) {
    lines.push({ text: say("Travel.Summary.Berries", { days: berries, grace }), secret });
  }
  for (const need of ["water", "food"] as const) {
    const share = traveller.meal[need];
    const suffered = results.some(({ step, level, to }) => step === need && to > level);
    if (suffered || share === 1 || share === "goodberries") await ledger.setStatus(actor, LACKS[need], suffered);
  }
  return lines;
}
