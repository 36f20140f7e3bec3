import * as v from "valibot";
import type { CardActions, Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { parseInput, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { MANEUVER_NAMES, SIDES, type Maneuver } from "../../rules/maneuvers";
import { attemptInHold, rollForSide } from "./attempts";
import { adjustContest, withdrawContest } from "./corrections";
import { releaseHold } from "./hold-requests";
import { askWhereTo, pullCloser } from "./reposition";
import { holdOf } from "./situation";
import { BONUS_LIMIT, bonusSchema, type Contest } from "./state";
import { chooseShove, concede, rollChoiceSchema, shoveChoiceSchema } from "./turns";

const bonusField = v.nullable(bonusSchema, 0);
const adjustForm = v.object({ attacker: bonusField, defender: bonusField, ruling: v.picklist(["", ...SIDES]) });

async function askForAdjustment({ id, state }: Click<Contest>) {
  const sides = SIDES.map((side) => ({ side, ...state[side], ruled: state.ruling === side }));
  const answer = await ask({
    title: say("Contest.Adjust.Title"),
    form: ["contest-adjust", { sides, limit: BONUS_LIMIT }],
    schema: adjustForm,
    buttons: [{ action: "apply", label: say("Contest.Adjust.Apply") }],
  });
  if (!answer) return;
  const { ruling, ...bonuses } = answer.values;
  await adjustContest({ id, ...bonuses, ruling: ruling || undefined });
}

const followUp =
  (maneuver: Maneuver) =>
  ({ state, event }: Click<Contest>) =>
    attemptInHold(maneuver, holdOf(state), event);

export const CONTEST_ACTIONS: CardActions<Contest> = {
  ...Object.fromEntries(MANEUVER_NAMES.map((maneuver) => [maneuver, followUp(maneuver)])),
  release: ({ state }) => releaseHold((holdOf(state) ?? refuse("Contest.Refused.HoldOver")).data),
  move: ({ state }) => askWhereTo(holdOf(state) ?? refuse("Contest.Refused.HoldOver")),
  pull: ({ state }) => pullCloser(holdOf(state) ?? refuse("Contest.Refused.HoldOver")),
  roll({ id, data, event }) {
    const { side, skill } = parseInput(rollChoiceSchema, data);
    return rollForSide(id, side, skill, event);
  },
  concede: ({ id }) => concede(id),
  choose: ({ id, data }) => chooseShove({ id, choice: parseInput(shoveChoiceSchema, data.choice) }),
  withdraw: ({ id }) => withdrawContest(id),
  adjust: askForAdjustment,
};
