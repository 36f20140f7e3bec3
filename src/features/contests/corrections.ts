import * as v from "valibot";
import { undoOnCard } from "../../core/card-undo";
import { laterResultOver } from "../../core/later-results";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { SIDES } from "../../rules/maneuvers";
import { actorOf } from "../../state/holds";
import { contestCard } from "./card";
import { applyIfDecided, changeContest } from "./result";
import { requireToken } from "./situation";
import { bonusSchema, isOpen, isWithdrawn, mayAttackerCancel, winnerIn, type Contest } from "./state";
import { ownReceipts, takenBack } from "./taking-back";

/** The GM's late bonuses and ruling. They replace the earlier ones, so a repeat changes nothing. */
export const adjustContest = defineRequest(
  "contest.adjust",
  v.object({ id: v.string(), attacker: bonusSchema, defender: bonusSchema, ruling: v.optional(v.picklist(SIDES)) }),
  async ({ id, attacker, defender, ruling }, sender) => {
    requireGm(sender);
    const contest = contestCard.require(id);
    requireFresh({ isWithdrawn: false }, { isWithdrawn: isWithdrawn(contest) }, { isWithdrawn: "Contest.Stale.Over" });
    const adjusted: Contest = {
      ...contest,
      attacker: { ...contest.attacker, bonus: attacker },
      defender: { ...contest.defender, bonus: defender },
      ruling,
    };
    if (winnerIn(adjusted) === winnerIn(contest) && !contest.voided) return changeContest(id, () => adjusted);
    const obstacle = laterResultOver(id);
    if (obstacle) refuse(obstacle);
    await changeContest(id, async (ledger) => {
      await undoOnCard(ledger, id, ownReceipts(contest));
      const blank = { voided: undefined, choice: undefined, choices: undefined };
      // A roll that is still owed is judged when it is made.
      const isCorrected = winnerIn(adjusted) !== null;
      const atRoll = isCorrected ? contest.atRoll : undefined;
      return applyIfDecided(ledger, { ...takenBack(adjusted), ...blank, atRoll, isCorrected, phase: "rolling" });
    });
  },
);

/** Cancels a contest that is still open, and so has changed nothing. */
export const withdrawContest = defineRequest("contest.withdraw", v.string(), async (id, sender) => {
  const contest = contestCard.require(id);
  requireFresh({ isOpen: true }, { isOpen: isOpen(contest) }, { isOpen: "Contest.Stale.Over" });
  if (!mayAttackerCancel(contest)) requireGm(sender);
  if (!sender.isGM) requireOwner(sender, actorOf(requireToken(contest.attacker.token)));
  await contestCard.update(id, { ...contest, phase: "cancelled" });
});
