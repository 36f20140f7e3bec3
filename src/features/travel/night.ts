import { isDead, snapshot } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { say } from "../../core/wording";
import type { KeptRules } from "../../rules/kept-rules";
import { isFullMeal, isSafeDay } from "../../rules/night";
import type { Campsite } from "../../rules/rest";
import { isTooHurtToRest } from "../../rules/rest-record";
import { sleptUntil } from "../../rules/travel/sleep";
import { restRecordFlag } from "../../state/needs";
import { armorHabitFlag, grantRest, sleepsInArmor, waitBeforeRest } from "../../state/rest";
import { gainsLine, type Line } from "./lines";
import { campsiteFor, campsPoorly, nightType, sleepsTonight, type Person, type Setup } from "./setup";
import { nightRulesUnder } from "./terms";

/** A night that passes with the day is never interrupted. */
export const isSafeFor = ({ plan }: Setup, { traveller: { meal } }: Person) =>
  isSafeDay({ meant: plan.night === "safe", fed: isFullMeal(meal), interruptions: 0 });

/** The seconds that the party must wait, past nightfall, for everyone's long rest to be allowed. */
export function waitAt(nightfall: number, { plan, people, rules }: Setup): number {
  if (plan.night === "none" || nightType() === "short") return 0;
  const resting = people.filter(({ actor }) => !campsPoorly(plan, actor, rules));
  return Math.max(0, ...resting.map(({ actor }) => waitBeforeRest(actor, nightfall, rules)));
}

export async function rememberArmor(ledger: Ledger, { member: { inArmor }, actor }: Person) {
  if (inArmor !== null && inArmor !== sleepsInArmor(actor)) await ledger.setFlag(actor, armorHabitFlag, inArmor);
}

/** Grants a night's rest, with the clock already at dawn, and tells what it gave. */
export async function grantNight(
  ledger: Ledger,
  actor: Actor,
  options: { campsite: Campsite; safeDay: boolean } & KeptRules,
): Promise<Line[]> {
  const outcome = await grantRest(ledger, actor, nightType(), { ...options, endsAt: now() }, { newDay: true });
  if (!outcome) return [{ text: say("Travel.Summary.RestCancelled"), tone: "bad", mark: "unrested" }];
  const { exhaustion, hitPoints, hitDice, notes, gmNotes } = outcome;
  const stays = exhaustion.to > 0 && exhaustion.to === exhaustion.from;
  const lines: Line[] = [];
  if (hitPoints > 0 || hitDice > 0) lines.push(gainsLine({ hitPoints, hitDice }));
  if (exhaustion.to < exhaustion.from)
    lines.push({ text: say("Travel.Summary.Recovered"), tone: "good", mark: "eased" });
  return [
    ...lines,
    ...notes.map((text): Line => ({ text, ofSheet: true, mark: stays ? "stays" : "routine" })),
    ...gmNotes.map((text) => ({ text, secret: true })),
  ];
}

/**
 * One traveller's night. `doomed` is one whose sixth level awaits the GM. `refused` is the rest that 0 hit points kept
 * from it, for the GM to grant all the same.
 */
export async function restFor(ledger: Ledger, person: Person, setup: Setup, doomed: boolean) {
  const [{ plan, rules, terms }, { actor }] = [setup, person];
  if (plan.night === "none" || isDead(actor)) return { lines: [] };
  const options = { campsite: campsiteFor(plan, actor), safeDay: isSafeFor(setup, person) };
  if (doomed || (nightType() === "long" && isTooHurtToRest(snapshot(actor), rules))) {
    if (sleepsTonight(plan, actor, rules))
      await ledger.setFlag(actor, restRecordFlag, sleptUntil(restRecordFlag.read(actor), now()));
    const tooHurt: Line = { text: say("Travel.Summary.TooHurt"), tone: "bad", mark: "unrested" };
    return doomed ? { lines: [] } : { lines: [tooHurt], refused: { ...options, dawn: now() } };
  }
  const unsafe: Line[] = plan.night === "safe" && !options.safeDay ? [{ text: say("Travel.Summary.NotSafe") }] : [];
  return { lines: [...(await grantNight(ledger, actor, { ...options, ...nightRulesUnder(terms) })), ...unsafe] };
}
