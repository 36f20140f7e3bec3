import { isWalledApart } from "../../adapter/movement/walled-apart";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween } from "../../adapter/tokens";
import { houseRules } from "../../core/house-rules";
import { sayWithGaps } from "../../core/named-creatures";
import { armsReach, impossibility, objection, type Situation } from "../../rules/contests";
import { MANEUVERS, SIDES, type Outcome } from "../../rules/maneuvers";
import { phrase, type Phrase } from "../../rules/phrase";
import { actorOf } from "../../state/holds";
import { turnAround } from "../../state/passage";
import { hasLostItsHold, type Pair } from "./situation";
import { figuresOfContest, type Contest } from "./state";

/**
 * Whether a win counts. A card can wait for minutes, so it is checked against how things stand when the dice are in. A
 * correction is judged by that same moment, and then comes to nothing if its result would have ended since.
 */

const stored = (reason: Phrase | null) => (reason ? sayWithGaps(reason, SIDES) : undefined);

const objectionTo = (contest: Contest, situation: Situation) =>
  contest.waived
    ? null
    : objection(contest.maneuver, situation, { ...houseRules(), figures: figuresOfContest(contest) });

export const judge = (contest: Contest, situation: Situation): Contest["atRoll"] => ({
  objection: stored(objectionTo(contest, situation)),
});

/** A distance or a wall that the GM allowed at the start counts as within reach. */
export function haveParted(contest: Contest, { attacker, defender }: Pair): boolean {
  const { waived, distance } = contest;
  if (!waived && isWalledApart(attacker, defender)) return true;
  const allowed = waived ? (distance ?? Infinity) : 0;
  return (
    reachBetween(attacker, defender) >
    Math.max(armsReach(snapshot(actorOf(attacker)), figuresOfContest(contest)), allowed)
  );
}

/** The usual endings of the results that do not simply last. */
const ENDINGS: Partial<Record<Outcome, (contest: Contest, pair: Pair, situation: Situation) => Phrase | null>> = {
  beginHold(contest, pair, situation) {
    // An objection that was there at the roll is one that the GM has overruled.
    const objected = contest.atRoll?.objection ? null : objectionTo(contest, situation);
    return objected ?? (haveParted(contest, pair) ? phrase("Contest.Refused.OutOfReach") : null);
  },
  openPassage: ({ turn }, { attacker }) => (turn === turnAround(attacker) ? null : phrase("Contest.Refused.TurnOver")),
};

/** Why the attacker's win comes to nothing, with gaps for the names. */
export function whyVoid(contest: Contest, pair: Pair, situation: Situation): string | undefined {
  const { maneuver, ruling, atRoll, isCorrected } = contest;
  if (hasLostItsHold(contest)) return stored(phrase("Contest.Refused.HoldOver"));
  const objected = isCorrected ? atRoll?.objection : stored(objectionTo(contest, situation));
  return (
    stored(impossibility(maneuver, situation)) ??
    (ruling ? undefined : objected) ??
    stored(ENDINGS[MANEUVERS[maneuver].outcome]?.(contest, pair, situation) ?? null)
  );
}
