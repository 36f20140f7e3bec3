import { registerHalfSpeed } from "../../adapter/half-speed";
import { adoptGrapples } from "./adoption";
import { contestCard, showContestDice } from "./card";
import { CONTEST_ACTIONS, HOLD_ACTIONS } from "./card-actions";
import { registerControls } from "./controls";
import { maskHolders } from "./effect-source";
import { holdCard } from "./hold-card";
import { watchHolds } from "./hold-hooks";
import { offerHolds } from "./item-offer";
import { looseCard } from "./loose-card";
import { LOOSE_ACTIONS } from "./loose-escape";
import { watchTurns } from "./reminder";
import { nameSubjects } from "./subjects";
import { guardOldSpaces } from "./taking-back";

export { contestsApi } from "./api";

export function registerContests() {
  contestCard.onClick(CONTEST_ACTIONS);
  holdCard.onClick(HOLD_ACTIONS);
  looseCard.onClick(LOOSE_ACTIONS);
  registerHalfSpeed();
  registerControls();
  watchHolds();
  adoptGrapples();
  offerHolds();
  maskHolders();
  nameSubjects();
  guardOldSpaces();
  watchTurns();
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage) => {
      if (contestCard.flag.read(message)) showContestDice(message);
    });
  }
}
