import { isHeldElsewhere } from "../../adapter/coexistence";
import { isCreature } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { isWalledApart } from "../../adapter/movement/walled-apart";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween } from "../../adapter/tokens";
import { publicName } from "../../core/audience";
import { figures } from "../../core/figures";
import { requireOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import type { Situation } from "../../rules/contests";
import { holdEndsIn, MANEUVERS, type Maneuver, type SideName } from "../../rules/maneuvers";
import { actorOf, holdBetween, holdNamed, type Hold } from "../../state/holds";
import { pushDestination } from "./push";
import type { Contest } from "./state";

export type Pair = Record<SideName, TokenDocument>;

export const requireToken = (uuid: string) => tokenAt(uuid) ?? refuse("Error.TokenGone");

/** Two different creatures on one scene, or a refusal. */
export function requirePair(attackerUuid: string, defenderUuid: string): Pair {
  const [attacker, defender] = [requireToken(attackerUuid), requireToken(defenderUuid)];
  for (const token of [attacker, defender]) {
    if (!isCreature(token.actor)) refuse("Contest.Refused.NotCreature", { name: publicName(token) });
  }
  if (attacker.actor === defender.actor) refuse("Contest.Refused.Self");
  if (attacker.parent !== defender.parent) refuse("Contest.Refused.OtherScene");
  return { attacker, defender };
}

export const pairOf = ({ attacker, defender }: Contest) => requirePair(attacker.token, defender.token);

export function requireSwitchedOn(maneuver: Maneuver) {
  const { rule } = MANEUVERS[maneuver];
  if (rule) requireOn(rule);
}

export function requireNoOtherGrapple({ attacker, defender }: Pair) {
  if (isHeldElsewhere(attacker, defender)) refuse("Contest.Refused.OtherModule");
}

export function holdIn(maneuver: Maneuver, pair: Pair) {
  const { holder, held } = holdEndsIn(maneuver, pair);
  return holdBetween(holder, held);
}

/** The hold that a contest is fought over, or that it began, while that lasts. */
export function holdOf(contest: Contest): Hold | undefined {
  const { maneuver, holdId } = contest;
  return holdId ? holdNamed({ id: holdId, held: holdEndsIn(maneuver, contest).held.token }) : undefined;
}

export const hasLostItsHold = (contest: Contest) => !!MANEUVERS[contest.maneuver].holder && !holdOf(contest);

export function situationOf(maneuver: Maneuver, pair: Pair, { pushFeet } = figures()): Situation {
  const { attacker, defender } = pair;
  return {
    attacker: snapshot(actorOf(attacker), publicName(attacker)),
    defender: snapshot(actorOf(defender), publicName(defender)),
    distance: reachBetween(attacker, defender),
    isWalledApart: isWalledApart(attacker, defender),
    hold: holdIn(maneuver, pair) ?? null,
    canBePushed:
      MANEUVERS[maneuver].outcome === "pushOrProne" && pushDestination(attacker, defender, pushFeet) !== null,
  };
}
