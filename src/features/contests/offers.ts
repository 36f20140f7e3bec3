import { isCreature } from "../../adapter/dnd5e";
import { houseRules, isOn } from "../../core/house-rules";
import { isOffered, objection } from "../../rules/contests";
import { MANEUVER_NAMES, MANEUVERS, sidesIn, type Maneuver, type SideName } from "../../rules/maneuvers";
import { actorOf, type Hold } from "../../state/holds";
import { situationOf } from "./situation";

/** Which maneuvers get a button. */

function offeredWith(holder: SideName | undefined, attacker: TokenDocument, hold: Hold | null): Maneuver[] {
  const facts = { isCharacter: attacker.actor?.type === "character", hold };
  return MANEUVER_NAMES.filter((maneuver) => MANEUVERS[maneuver].holder === holder && isOffered(maneuver, facts, isOn));
}

/** Those that need no hold. */
export const openingManeuvers = (token: TokenDocument) => offeredWith(undefined, token, null);
export const holdersManeuvers = (hold: Hold) => (hold.data.isBySpell ? [] : offeredWith("attacker", hold.holder, hold));
export const captivesManeuvers = (hold: Hold) => offeredWith("defender", hold.held, hold);

/** Whether this user's attempt at a maneuver within a hold would be let through. The GM can override an objection. */
export function mayAttempt(maneuver: Maneuver, hold: Hold): boolean {
  const pair = sidesIn(maneuver, hold);
  if (!isCreature(pair.attacker.actor) || !isCreature(pair.defender.actor)) return false;
  if (game.user.isGM) return true;
  return actorOf(pair.attacker).isOwner && !objection(maneuver, situationOf(maneuver, pair), houseRules());
}
