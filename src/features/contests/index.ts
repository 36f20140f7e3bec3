import { registerHalfSpeed } from "../../adapter/half-speed";
import { contestCard, showContestDice } from "./card";
import { CONTEST_ACTIONS } from "./card-actions";
import { registerControls } from "./controls";
import { watchHolds } from "./hold-hooks";
import { watchTurns } from "./reminder";
import { nameSubjects } from "./subjects";
import { guardOldSpaces } from "./taking-back";

export { contestsApi } from "./api";

export function registerContests() {
  contestCard.onClick(CONTEST_ACTIONS);
  registerHalfSpeed();
  registerControls();
  watchHolds();
  nameSubjects();
  guardOldSpaces();
  watchTurns();
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage) => {
      if (contestCard.flag.read(message)) showContestDice(message);
    });
  }
}
