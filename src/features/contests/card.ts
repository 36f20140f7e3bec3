import { showDice } from "../../adapter/dice-show";
import { idOf } from "../../adapter/documents";
import { redrawCard } from "../../core/card-redraw";
import { defineCard } from "../../core/cards";
import { MANEUVERS, SIDES } from "../../rules/maneuvers";
import { factsOf, maySeeDice } from "./facts";
import { contestSchema, winnerIn } from "./state";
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
    receipts: ({ receipts }) => (receipts.length > 0 ? receipts : null),
    isUndone: ({ phase }) => phase === "undone",
    undone: (contest) => ({ ...contest, phase: "undone" as const, receipts: [] }),
  },
});

/** The outcome is already applied; only this user's card waits for the dice. */
export function showContestDice(message: ChatMessage) {
  const id = idOf(message);
  const contest = message.visible ? contestCard.read(id) : undefined;
  if (!contest || !winnerIn(contest) || diceInTheAir.has(id)) return;
  const animation = showDice(SIDES.flatMap((side) => (maySeeDice(contest[side]) && contest[side].roll) || []));
  if (!animation) return;
  diceInTheAir.set(id, true);
  void animation.then(() => {
    diceInTheAir.set(id, false);
    redrawCard(id);
  });
}
