import * as v from "valibot";
import type { CardActions, Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { pendingIn } from "../../rules/travel/play";
import { ANSWER_NAMES, answerClock } from "./clock-answers";
import { addBonus, applySaveRun, bonusSchema, ORDERS, orderSaves, submitSave } from "./save-requests";
import type { SaveRun } from "./save-run";
import { rollDue, sameSave } from "./saves";
import { requestCamp } from "./summary-card";

/** Applies the card, and opens the camp if the day ends in one. */
export async function applyCard(id: string) {
  await applySaveRun(id);
  requestCamp();
}

const order =
  (order: (typeof ORDERS)[number]) =>
  ({ id, data: { hours } }: Click<SaveRun>) =>
    orderSaves({ id, order, hours });

export const SAVES_ACTIONS: CardActions<SaveRun> = {
  async roll({ id, state, data: { step = "", uuid = "" }, event }) {
    const due = pendingIn(state.rounds).find(sameSave({ step, uuid })) ?? refuse("Travel.Error.NotDue");
    if (!game.users.activeGM) refuse("Error.NoGm");
    const save = await rollDue(due, { dialog: true, event });
    if (save) await submitSave({ id, save });
  },
  async bonus({ id, data: { step = "", uuid = "" }, state }) {
    const bonus = state.saves.find(sameSave({ step, uuid }))?.bonus;
    const answer = await ask({
      title: say("Travel.Saves.Bonus"),
      form: ["travel/bonus", { bonus }],
      schema: v.object({ bonus: v.nullable(bonusSchema, 0) }),
      buttons: [{ action: "set", label: say("Supplies.Save") }],
    });
    if (answer) await addBonus({ id, step, uuid, bonus: answer.values.bonus });
  },
  apply: ({ id }) => applyCard(id),
  ...Object.fromEntries(ORDERS.map((name) => [name, order(name)])),
  ...Object.fromEntries(
    ANSWER_NAMES.map((answer) => [answer, ({ id }: Click<SaveRun>) => answerClock({ id, answer })]),
  ),
};
