import * as v from "valibot";
import type { CardActions, Click } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { refuse } from "../../core/refusal";
import { say } from "../../core/wording";
import { pendingIn } from "../../rules/travel/play";
import { characterAt } from "../../state/shapes";
import { rollTask } from "../../state/tasks";
import { ANSWER_NAMES, answerClock } from "./clock-answers";
import type { Choice } from "./morning";
import { choose, submitCheck } from "./morning-requests";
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
  choose: ({ id, data: { uuid = "", choice, value } }) =>
    choose({ id, uuids: [uuid], choice: choice as Choice, value: choice === "inArmor" ? value === "on" : value }),
  async check({ id, state: { day, morning }, data: { uuid = "", stage }, event }) {
    const due = morning?.rows.find((row) => row.uuid === uuid)?.due.find((each) => each.stage === Number(stage));
    const task = day?.plan.actors.find(({ actor }) => actor === uuid)?.task ?? "none";
    if (!due || task === "none") refuse("Travel.Morning.NotDue");
    if (!game.users.activeGM) refuse("Error.NoGm");
    const actor = characterAt(uuid) ?? refuse("Travel.Error.ActorGone");
    const roll = await rollTask(actor, task, due.dc, { config: due.config, dialog: true, event });
    if (roll) await submitCheck({ id, uuid, task, stage: due.stage, roll });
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
