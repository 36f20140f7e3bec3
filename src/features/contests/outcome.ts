import { reachBetween } from "../../adapter/tokens";
import { houseRules } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { impossibility, objection, shoveChoices, type ShoveChoice } from "../../rules/contests";
import { phrase } from "../../rules/phrase";
import { actorOf, beginHold, endHold, holdsBy, holdsOn, restrainHold } from "../../state/holds";
import { openPassage } from "../../state/passage";
import { pushDestination } from "./push";
import { holdIn, situationOf, type Pair } from "./situation";
import type { Contest } from "./state";

/** A card can wait for minutes, so a win is checked against how things stand now. */
function whyVoid(contest: Contest, pair: Pair) {
  const { maneuver, holdId, waived, ruling } = contest;
  const situation = situationOf(maneuver, pair);
  const isAboutHold = maneuver === "escape" || maneuver === "restrain";
  if (isAboutHold && holdIn(maneuver, pair)?.id !== holdId) return phrase("Contest.Refused.HoldOver");
  return impossibility(maneuver, situation) ?? (waived || ruling ? null : objection(maneuver, situation, houseRules()));
}

/** Applies the attacker's win, and gives what the card should add to its state. */
export async function applyWin(ledger: Ledger, contest: Contest, pair: Pair): Promise<Partial<Contest>> {
  const reason = whyVoid(contest, pair);
  if (reason) return { voided: say(reason) };
  const { attacker, defender } = pair;
  const hold = holdIn(contest.maneuver, pair);
  switch (contest.maneuver) {
    case "grapple":
      return { holdId: await beginHold(ledger, attacker, defender) };
    case "shove": {
      const choices = shoveChoices(situationOf("shove", pair));
      return { phase: "choosing", choices: choices.length > 0 ? choices : ["prone"] };
    }
    case "restrain":
      if (hold) await restrainHold(ledger, hold);
      return {};
    case "escape":
      if (hold) await endHold(ledger, hold);
      return {};
    default:
      await openPassage(ledger, attacker, defender);
      return {};
  }
}

export async function applyShove(ledger: Ledger, contest: Contest, pair: Pair, choice: ShoveChoice) {
  const reason = whyVoid(contest, pair);
  if (reason) return { voided: say(reason) };
  const { attacker, defender } = pair;
  if (choice === "prone") {
    await ledger.setStatus(actorOf(defender), "prone", true);
    return { choice };
  }
  await ledger.move(defender, pushDestination(attacker, defender) ?? refuse("Contest.Refused.PushBlocked"));
  // Ended here rather than by the move's own hook, so that undoing the shove brings these holds back.
  for (const hold of [...holdsOn(defender), ...holdsBy(defender)]) {
    if (reachBetween(hold.holder, hold.held) > hold.data.reach) await endHold(ledger, hold);
  }
  return { choice };
}
