import * as v from "valibot";
import { idOf } from "../../adapter/documents";
import { snapshot } from "../../adapter/snapshot";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireOwner } from "../../core/requests";
import { rollSchema } from "../../core/schemas";
import { SHOVE_CHOICES } from "../../rules/contests";
import { isHelpless } from "../../rules/creature";
import { MANEUVERS, SIDES, SKILLS, type SideName } from "../../rules/maneuvers";
import { actorOf } from "../../state/holds";
import { contestCard } from "./card";
import { applyShove } from "./outcome";
import { applyIfDecided, changeContest } from "./result";
import { holdOf, pairOf, requireSwitchedOn } from "./situation";
import { owesRoll } from "./state";

/** What the two sides ask of the writer: their rolls, and the winner's choice. */

/** The contest, if this user may still roll for this side of it. Also asked before a roll dialog opens. */
export function requireTurnToRoll(id: string, side: SideName, user: User) {
  const contest = contestCard.require(id);
  requireFresh(
    { phase: "rolling", isOwed: true },
    { phase: contest.phase, isOwed: owesRoll(contest, side) },
    { phase: "Contest.Stale.Over", isOwed: "Contest.Stale.Rolled" },
  );
  requireSwitchedOn(contest.maneuver);
  const pair = pairOf(contest);
  requireOwner(user, actorOf(pair[side]));
  return { contest, pair };
}

export const rollChoiceSchema = v.object({ side: v.picklist(SIDES), skill: v.picklist(SKILLS) });

export const submitRoll = defineRequest(
  "contest.roll",
  v.object({ id: v.string(), ...rollChoiceSchema.entries, roll: rollSchema }),
  async ({ id, side, skill, roll }, sender) => {
    const { contest, pair } = requireTurnToRoll(id, side, sender);
    if (!MANEUVERS[contest.maneuver][side].includes(skill)) refuse("Contest.Refused.WrongSkill");
    const rolled = { ...contest, [side]: { ...contest[side], skill, roll: { ...roll, userId: idOf(sender) } } };
    // The GM may have changed the hold's terms since the card was posted.
    const hold = side === "attacker" && MANEUVERS[contest.maneuver].outcome === "endHold" && holdOf(contest);
    if (hold) rolled.escapeDc = hold.data.escapeDc;
    if (isHelpless(snapshot(actorOf(pair.defender)))) rolled.yields = "helpless";
    await changeContest(id, (ledger) => applyIfDecided(ledger, rolled));
  },
);

export const concede = defineRequest("contest.concede", v.string(), async (id, sender) => {
  const { contest } = requireTurnToRoll(id, "defender", sender);
  await changeContest(id, (ledger) => applyIfDecided(ledger, { ...contest, yields: "willing" }));
});

export const shoveChoiceSchema = v.picklist(SHOVE_CHOICES);

export const chooseShove = defineRequest(
  "contest.choose",
  v.object({ id: v.string(), choice: shoveChoiceSchema }),
  async ({ id, choice }, sender) => {
    const contest = contestCard.require(id);
    requireFresh({ phase: "choosing" }, { phase: contest.phase }, { phase: "Contest.Stale.Over" });
    requireSwitchedOn(contest.maneuver);
    requireOwner(sender, actorOf(pairOf(contest).attacker));
    if (!contest.choices?.includes(choice)) refuse("Contest.Refused.NotOffered");
    await changeContest(id, async (ledger) => {
      const outcome = await applyShove(ledger, contest, choice);
      return { ...contest, ...outcome, phase: "done", receipts: ledger.receipts };
    });
  },
);
