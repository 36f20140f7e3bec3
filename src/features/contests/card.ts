import { showDice } from "../../adapter/dice-show";
import { idOf } from "../../adapter/documents";
import { redrawCard } from "../../core/card-redraw";
import { defineCard } from "../../core/cards";
import { SIDES } from "../../rules/contests";
import { contestSchema, winnerIn } from "./state";
import { contestView, maySeeDice } from "./view";

/** The cards whose dice this client has shown: true while they are still in the air. */
const landing = new Map<string, boolean>();

export const contestCard = defineCard("contest", contestSchema, {
  template: "contest",
  page: ({ maneuver }) => (maneuver === "escape" || maneuver === "restrain" ? "holds" : "contests"),
  view: (contest, id) => contestView(contest, landing.get(id) === true),
  follows: (contest) => contestView(contest, false).followUps,
});

/** The outcome is already applied; only this user's card waits for the dice. */
export function showContestDice(message: ChatMessage) {
  const id = idOf(message);
  const contest = message.visible ? contestCard.read(id) : undefined;
  if (!contest || !winnerIn(contest) || landing.has(id)) return;
  const animation = showDice(SIDES.flatMap((side) => (maySeeDice(contest[side]) && contest[side].roll) || []));
  if (!animation) return;
  landing.set(id, true);
  void animation.then(() => {
    landing.set(id, false);
    redrawCard(id);
  });
}
