import { isHeldElsewhere } from "../../adapter/coexistence";
import { isCreature, typeOf } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween } from "../../adapter/tokens";
import { publicName } from "../../core/audience";
import { isOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import type { Maneuver, Situation } from "../../rules/contests";
import { actorOf, holdBetween, type Hold } from "../../state/holds";
import { pushDestination } from "./push";

export interface Pair {
  attacker: TokenDocument;
  defender: TokenDocument;
}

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

export function requireNoOtherGrapple({ attacker, defender }: Pair) {
  if (isHeldElsewhere(attacker, defender)) refuse("Contest.Refused.OtherModule");
}

export const holdIn = (maneuver: Maneuver, { attacker, defender }: Pair) =>
  maneuver === "escape" ? holdBetween(defender, attacker) : holdBetween(attacker, defender);

export function situationOf(maneuver: Maneuver, pair: Pair): Situation {
  const { attacker, defender } = pair;
  return {
    attacker: snapshot(actorOf(attacker), publicName(attacker)),
    defender: snapshot(actorOf(defender), publicName(defender)),
    distance: reachBetween(attacker, defender),
    hold: holdIn(maneuver, pair) ?? null,
    canBePushed: maneuver === "shove" && pushDestination(attacker, defender) !== null,
  };
}

/** Whether to offer a Restrain button. */
export const mayRestrain = ({ holder, restrained }: Hold) =>
  !restrained && isOn("restrain") && (isOn("restrainForNpcs") || typeOf(actorOf(holder)) === "character");
