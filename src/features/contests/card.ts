import { showDice } from "../../adapter/dice-show";
import { idOf } from "../../adapter/documents";
import { defineCard, redrawCard, type Click } from "../../core/cards";
import { SIDES } from "../../rules/contests";
import { contestSchema, winnerIn, type Contest } from "./state";
import { contestView, maySeeDice } from "./view";

/** Filled in by the feature's index, as the actions themselves need this card. */
export const contestActions: Record<string, (click: Click<Contest>) => unknown> = {};

/** The cards whose dice this client has shown: true while they are still in the air. */
const landing = new Map<string, boolean>();

/** The cards on which this client shows buttons for a hold. */
const offering = new Set<string>();

/** For when a hold changes. */
export function redrawOffers() {
  for (const id of [...offering]) if (offering.delete(id)) redrawCard(id);
}

export const contestCard = defineCard("contest", contestSchema, {
  template: "contest",
  page: ({ maneuver }) => (maneuver === "escape" || maneuver === "restrain" ? "holds" : "contests"),
  view(contest, id) {
    const view = contestView(contest, landing.get(id) === true);
    if (view.followUps) offering.add(id);
    return view;
  },
  actions: contestActions,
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
