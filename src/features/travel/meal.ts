import { isDead } from "../../adapter/snapshot";
import { lengths } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { allOf, together } from "../../core/together";
import { formatAmount } from "../../core/units";
import { listOf, say } from "../../core/wording";
import { afterMeal } from "../../rules/needs";
import { FED, graceOf } from "../../rules/travel/hunger";
import { harmedBy, type Result } from "../../rules/travel/play";
import { settleDays, sleptUntil } from "../../rules/travel/sleep";
import { hungerOf } from "../../rules/travel/steps";
import { amountsIn, SUPPLY_KINDS, takeFrom, type Amounts } from "../../rules/travel/supplies";
import { showMeals } from "../../state/deprivation";
import { storeNeeds } from "../../state/needs";
import { discardSpoiled, drawOn, packsOf } from "../../state/packs";
import { trueSelf } from "../../state/shapes";
import { bearersOfEmptySkins, refill, stow } from "../../state/stowing";
import type { Line } from "./lines";
import type { Person, Setup } from "./setup";

export const listSupplies = (amounts: Amounts) =>
  listOf(
    SUPPLY_KINDS.filter((kind) => amounts[kind] > 0).map((kind) =>
      say(`Supplies.Of.${kind}`, { amount: formatAmount(kind, amounts[kind]) }),
    ),
  ) || say("Supplies.Nothing");

export function suppliesLine({ used, left, short }: SupplyUse): Line {
  const isAny = (amounts: Amounts) => SUPPLY_KINDS.some((kind) => amounts[kind] > 0);
  const parts = [
    isAny(used) && say("Supplies.Used", { used: listSupplies(used) }),
    isAny(left) ? say("Supplies.Left", { left: listSupplies(left) }) : say("Supplies.Empty"),
  ];
  return { text: parts.filter(Boolean).join(" "), ...(short && { tone: "bad" }) };
}

export function emptySkinLines(holders: Actor[]): Line[] {
  const names = listOf(bearersOfEmptySkins(holders).map(({ name }) => name));
  return names ? [{ text: say("Supplies.EmptySkins", { names }), secret: true }] : [];
}

export interface SupplyUse {
  used: Amounts;
  left: Amounts;
  short: boolean;
}

/** Takes the day's food and water out of the packs, and puts in what was found. Null when supplies are untracked. */
export async function useSupplies(ledger: Ledger, setup: Setup): Promise<SupplyUse | null> {
  const { start, waterSource, people, party, holders, packs, stock, sharing, rules } = setup;
  if (!stock) return null;
  const dawn = start + lengths().day;
  await drawOn(ledger, takeFrom(packs, sharing.taken));
  const forager = people.find(({ member }) => member.task === "forage")?.actor;
  const bearer = party ?? (forager && trueSelf(forager));
  await allOf(
    discardSpoiled(ledger, holders, dawn),
    together(waterSource ? holders : [], (holder) => refill(ledger, holder)),
    bearer && together(["food", "water"] as const, (kind) => stow(ledger, bearer, kind, sharing.spare[kind])),
  );
  return { used: sharing.taken, left: amountsIn(packsOf(holders, dawn, rules.figures)), short: sharing.short };
}

/** Records one traveller's day, up to nightfall, once the levels are known, and tells how its hunger stands. */
export async function recordNeeds(
  ledger: Ledger,
  person: Person,
  results: Result[],
  { rules, start }: Setup,
  dawn: number,
) {
  const { actor, member, traveller, needs } = person;
  const { meal, conModifier, sleepDcs } = traveller;
  const judged = afterMeal(needs, meal, conModifier, rules);
  // Real food ends a run of goodberry days even where hunger is not ours to judge.
  const hunger = meal.food === null && member.food === 1 ? FED : judged.hunger;
  const sleep = isDead(actor) ? sleptUntil(needs.sleep, dawn) : (needs.sleep ?? sleptUntil(undefined, start));
  await allOf(
    storeNeeds(ledger, actor, {
      hunger,
      // The part of a day before the travel day began is not charged.
      meals: { ...judged.meals, since: dawn, eaten: [] },
      sleep: sleepDcs.length > 0 ? settleDays(sleep, sleepDcs.length) : sleep,
    }),
    showMeals(ledger, actor, [{ meal, harmedBy: harmedBy(results) }], [needs.hunger, hunger]),
  );

  const lines: Line[] = [];
  const verdict = hungerOf(traveller, rules);
  if (verdict?.sickens && actor.statuses.has("poisoned"))
    lines.push({ text: say("Travel.Summary.Poisoned"), tone: "bad" });
  // The grace gives away a creature's Constitution.
  const grace = graceOf(conModifier, rules.figures);
  const { days = 0, berries = 0 } = verdict?.hunger ?? {};
  if (days > 0 && !verdict?.starves)
    lines.push({ text: say("Travel.Summary.Hunger", { count: days, grace }), ofSheet: true, mark: "hungry" });
  if (meal.food === "goodberries" && berries > 0) {
    lines.push({ text: say("Travel.Summary.Berries", { count: berries, grace }), ofSheet: true, mark: "berries" });
  }
  return lines;
}
