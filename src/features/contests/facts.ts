import { isCreature } from "../../adapter/dnd5e";
import { tokenAt } from "../../adapter/documents";
import { skillOutlook } from "../../adapter/rolls";
import { maySee, maySeeRoll } from "../../core/audience";
import { isOn } from "../../core/house-rules";
import { faceShown, isSeen } from "../../core/named-creatures";
import { MANEUVERS, SIDES, type Maneuver, type SideName } from "../../rules/maneuvers";
import { phrase, type Phrase } from "../../rules/phrase";
import type { Hold } from "../../state/holds";
import { haveParted } from "./judging";
import { featuresAtWork, modifiersFor } from "./modifiers";
import { captivesManeuvers, holdersManeuvers, mayAttempt } from "./offers";
import { pushDestination } from "./push";
import { movesFor, type HoldMove } from "./reposition";
import { hasLostItsHold, holdOf, type Pair } from "./situation";
import { figuresOfContest, isOpen, owesRoll, type Contest, type Side } from "./state";

/**
 * All that a contest's card reads from the world, for this user. It is asked of every card after every change, so a
 * finished contest whose hold is over costs only a look at its two tokens.
 */

function creatureAt(uuid: string): TokenDocument | null {
  const token = tokenAt(uuid);
  return isCreature(token?.actor) ? token : null;
}

/** Why an open contest cannot go on. */
function whyStalled(contest: Contest, pair: Pair | null): Phrase | null {
  const { rule } = MANEUVERS[contest.maneuver];
  if (!pair) return phrase("Error.TokenGone");
  if (rule && !isOn(rule)) return phrase("Error.SwitchedOff", { rule: phrase(`Switches.${rule}.name`) });
  return hasLostItsHold(contest) ? phrase("Contest.Refused.HoldOver") : null;
}

/** For a side that has yet to roll: the skills that this user may roll for it, and its players who are online. */
function turnOf(contest: Contest, side: SideName, actor: Actor) {
  const skills = actor.isOwner ? MANEUVERS[contest.maneuver][side] : [];
  const players = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return {
    skills: skills.map((skill) => ({ skill, ...skillOutlook(actor, skill, modifiersFor(contest, side)) })),
    players: players.map(({ name }) => name),
  };
}

/** The dice and the modifier behind a total. */
export const maySeeDice = ({ roll, token }: Side) => !!roll && maySeeRoll(roll) && maySee("modifiers", tokenAt(token));

function sideFacts(contest: Contest, side: SideName, isStalled: boolean) {
  const token = tokenAt(contest[side].token);
  const actor = token?.actor;
  return {
    isMine: actor?.isOwner ?? false,
    isSeen: isSeen(contest[side]),
    face: faceShown(contest[side]),
    showsDice: maySeeDice(contest[side]),
    reasons: maySee("modifiers", token) ? featuresAtWork(contest, side) : [],
    showsDc: contest.escapeDc !== undefined && maySee("tactics", token),
    turn: actor && !isStalled && owesRoll(contest, side) ? turnOf(contest, side, actor) : null,
  };
}

function whyNoPush(contest: Contest, pair: Pair): Phrase | null {
  if (haveParted(contest, pair)) return phrase("Contest.Refused.Parted");
  const hasRoom =
    contest.choices?.includes("push") &&
    pushDestination(pair.attacker, pair.defender, figuresOfContest(contest).pushFeet);
  return hasRoom ? null : phrase("Contest.Refused.PushBlocked");
}

/** For the winner of a shove. */
function choicesIn(contest: Contest, pair: Pair) {
  if (!pair.attacker.actor?.isOwner) return null;
  const noPush = whyNoPush(contest, pair);
  return { noPush, open: (contest.choices ?? []).filter((choice) => choice !== "push" || !noPush) };
}

/** This user's next steps for the hold that the card is about. */
export function holdActionsIn(hold: Hold): (Maneuver | HoldMove | "release")[] {
  const open = (maneuvers: Maneuver[]) => maneuvers.filter((maneuver) => mayAttempt(maneuver, hold));
  const release = hold.holder.actor?.isOwner ? (["release"] as const) : [];
  return [...open(holdersManeuvers(hold)), ...release, ...movesFor(hold), ...open(captivesManeuvers(hold))];
}

export function factsOf(contest: Contest) {
  const [attacker, defender] = SIDES.map((side) => creatureAt(contest[side].token));
  const pair = attacker && defender ? { attacker, defender } : null;
  const stall = isOpen(contest) ? whyStalled(contest, pair) : null;
  const hold = contest.phase === "done" && holdOf(contest);
  return {
    hasPair: !!pair,
    stall,
    attacker: sideFacts(contest, "attacker", !!stall),
    defender: sideFacts(contest, "defender", !!stall),
    choices: pair && !stall && contest.phase === "choosing" ? choicesIn(contest, pair) : null,
    hasHold: !!hold,
    holdActions: hold ? holdActionsIn(hold) : [],
    holdSlows: MANEUVERS[contest.maneuver].outcome === "beginHold" && isOn("holdSlows"),
  };
}

export type ContestFacts = ReturnType<typeof factsOf>;
