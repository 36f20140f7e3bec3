import * as v from "valibot";
import { uuidOf } from "../../adapter/documents";
import type { CardActions, Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { parseInput, refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { MANEUVER_NAMES, SIDES, type Maneuver } from "../../rules/maneuvers";
import { conditionsOf, type Hold } from "../../state/holds";
import { attemptInHold, rollForSide } from "./attempts";
import { adjustContest, withdrawContest } from "./corrections";
import { holdOn, type HoldCard } from "./hold-card";
import { changeTerms, releaseHold } from "./hold-requests";
import { askForTerms } from "./hold-terms";
import { HOLD_MOVES } from "./reposition";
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

const stillOn = (hold?: Hold) => hold ?? refuse("Contest.Refused.HoldOver");

/** The buttons of any card that is about a hold. */
function holdActions<State>(holdIn: (state: State) => Hold | undefined): CardActions<State> {
  const followUp =
    (maneuver: Maneuver) =>
    ({ state, event }: Click<State>) =>
      attemptInHold(maneuver, holdIn(state), event);
  return {
    ...Object.fromEntries(MANEUVER_NAMES.map((maneuver) => [maneuver, followUp(maneuver)])),
    release: ({ state }) => releaseHold(stillOn(holdIn(state)).data),
    move: ({ state }) => HOLD_MOVES.move(stillOn(holdIn(state))),
    pull: ({ state }) => HOLD_MOVES.pull(stillOn(holdIn(state))),
  };
}

async function askToChange(hold: Hold) {
  const names = { attacker: hold.holder.name, defender: hold.held.name };
  const question = {
    title: say("Hold.Change"),
    line: say("Contest.Title.grapple", names),
    button: say("Contest.Adjust.Apply"),
  };
  const terms = await askForTerms(question, { ...hold.data, conditions: conditionsOf(hold) });
  if (terms) await changeTerms({ id: hold.id, held: uuidOf(hold.held), ...terms });
}

export const HOLD_ACTIONS: CardActions<HoldCard> = {
  ...holdActions(holdOn),
  change: ({ state }) => askToChange(stillOn(holdOn(state))),
};

export const CONTEST_ACTIONS: CardActions<Contest> = {
  ...holdActions(holdOf),
  roll({ id, data, event }) {
    const { side, skill } = parseInput(rollChoiceSchema, data);
    return rollForSide(id, side, skill, event);
  },
  concede: ({ id }) => concede(id),
  choose: ({ id, data }) => chooseShove({ id, choice: parseInput(shoveChoiceSchema, data.choice) }),
  withdraw: ({ id }) => withdrawContest(id),
  adjust: askForAdjustment,
};
