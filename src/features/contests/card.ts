import { showDice } from "../../adapter/dice-show";
import { idOf, tokenAt } from "../../adapter/documents";
import { whisperFor } from "../../core/audience";
import { defineReaders } from "../../core/card-readers";
import { redrawCard } from "../../core/card-redraw";
import { defineCard } from "../../core/cards";
import { MANEUVERS, SIDES } from "../../rules/maneuvers";
import { phrase } from "../../rules/phrase";
import { factsOf, maySeeDice } from "./facts";
import { holdOf } from "./situation";
import { contestSchema, isOpen, winnerByDice } from "./state";
import { ownReceipts, takenBack } from "./taking-back";
import { contestView } from "./view";

/** The cards whose dice this client has shown: true while they are still in the air. */
const diceInTheAir = new Map<string, boolean>();

export const contestCard = defineCard("contest", contestSchema, {
  template: "contest",
  partials: ["contest-side", "contest-buttons"],
  page: ({ maneuver }) => (MANEUVERS[maneuver].holder ? "holds" : "contests"),
  view: (contest, id) => contestView(contest, factsOf(contest), diceInTheAir.get(id) === true),
  follows: factsOf,
  undo: {
    receipts: (contest) => (contest.receipts.length > 0 ? ownReceipts(contest) : null),
    isUndone: ({ phase }) => phase === "undone",
    undone: (contest) => ({ ...takenBack(contest), phase: "undone" as const }),
    after: ({ after }) => after,
    inTheWay: ({ maneuver, attacker, defender }) =>
      MANEUVERS[maneuver].outcome === "restrainBoth"
        ? phrase("Contest.Refused.RestrainedSince", { holder: attacker.name, held: defender.name })
        : null,
  },
});

defineReaders((id) => {
  const contest = contestCard.read(id);
  if (!contest || !(isOpen(contest) || (contest.phase === "done" && holdOf(contest)))) return null;
  return whisperFor("presence", ...SIDES.map((side) => tokenAt(contest[side].token)));
});

/** The outcome is already applied; only this user's card waits for the dice. */
export function showContestDice(message: ChatMessage) {
  const id = idOf(message);
  const contest = message.visible ? contestCard.read(id) : undefined;
  if (!contest || !winnerByDice(contest) || diceInTheAir.has(id)) return;
  const animation = showDice(SIDES.flatMap((side) => (maySeeDice(contest[side]) && contest[side].roll) || []));
  if (!animation) return;
  diceInTheAir.set(id, true);
  void animation.then(() => {
    diceInTheAir.set(id, false);
    redrawCard(id);
  });
}
