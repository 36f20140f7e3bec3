import { isDead, snapshot } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { allOf } from "../../core/together";
import { say } from "../../core/wording";
import { isFullMeal, isSafeDay } from "../../rules/night";
import { isTooHurtToRest } from "../../rules/rest-record";
import { settleDays, sleptUntil } from "../../rules/travel/sleep";
import { armorHabitFlag, grantRest, restRecordFlag, sleepsInArmor, waitBeforeRest } from "../../state/rest";
import { gainsLine, type Line } from "./lines";
import { campsiteFor, campsPoorly, nightType, sleepsTonight, type Person, type Setup } from "./setup";

/** A night that passes with the day is never interrupted. */
export const isSafeFor = ({ plan }: Setup, { traveller: { meal } }: Person) =>
  isSafeDay({ meant: plan.night === "safe", fed: isFullMeal(meal), interruptions: 0 });

/** The seconds that the party must wait, past nightfall, for everyone's long rest to be allowed. */
export function waitAt(nightfall: number, { plan, people, rules }: Setup): number {
  if (plan.night === "none" || nightType() === "short") return 0;
  const resting = people.filter(({ actor }) => !campsPoorly(plan, actor, rules));
  return Math.max(0, ...resting.map(({ actor }) => waitBeforeRest(actor, nightfall)));
}

/** Remembers the armor tick, and starts or carries on the count of sleepless days. */
export async function recordEvening(ledger: Ledger, { member, actor, traveller }: Person, { start }: Setup) {
  const { inArmor } = member;
  const record = restRecordFlag.read(actor) ?? sleptUntil(undefined, start);
  const owed = traveller.sleepDcs.length;
  await allOf(
    inArmor !== null && inArmor !== sleepsInArmor(actor) && ledger.setFlag(actor, armorHabitFlag, inArmor),
    ledger.setFlag(actor, restRecordFlag, owed > 0 ? settleDays(record, owed) : record),
  );
}

/** Grants one traveller's rest, with the clock already at dawn. `doomed` is one whose sixth level awaits the GM. */
export async function restFor(ledger: Ledger, person: Person, setup: Setup, doomed: boolean): Promise<Line[]> {
  const [{ plan, rules }, { actor }] = [setup, person];
  if (plan.night === "none" || isDead(actor)) return [];
  const type = nightType();

  if (doomed || (type === "long" && isTooHurtToRest(snapshot(actor), rules))) {
    if (sleepsTonight(plan, actor, rules))
      await ledger.setFlag(actor, restRecordFlag, sleptUntil(restRecordFlag.read(actor), now()));
    return doomed ? [] : [{ text: say("Travel.Summary.TooHurt"), tone: "bad" }];
  }
  const safeDay = isSafeFor(setup, person);
  const options = { campsite: campsiteFor(plan, actor), safeDay, endsAt: now() };
  const outcome = await grantRest(ledger, actor, type, options, { newDay: true });
  if (!outcome) return [{ text: say("Travel.Summary.RestCancelled"), tone: "bad" }];
  const { exhaustion, hitPoints, hitDice, notes, gmNotes } = outcome;
  const lines: Line[] = [];
  if (hitPoints > 0 || hitDice > 0) lines.push(gainsLine({ hitPoints, hitDice }));
  if (exhaustion.to < exhaustion.from) lines.push({ text: say("Travel.Summary.Recovered"), tone: "good" });
  if (plan.night === "safe" && !safeDay) lines.push({ text: say("Travel.Summary.NotSafe") });
  return [
    ...lines,
    ...notes.map((text) => ({ text, ofSheet: true })),
    ...gmNotes.map((text) => ({ text, secret: true })),
  ];
}
