import { isModuleActive } from "../../adapter/coexistence";
import { isCreature } from "../../adapter/dnd5e";
import { ID, render } from "../../adapter/module";
import { watchRestCard, withSummary, type RecoveryDialog } from "../../adapter/rest-recovery";
import { restCardKind, type RestConfig, type RestOptions } from "../../adapter/rest-steps";
import { exhaustionOf, ownName, snapshot } from "../../adapter/snapshot";
import type { Ledger } from "../../core/ledger";
import { listOf, say } from "../../core/wording";
import { exhaust } from "../../state/exhaustion-changes";
import { gainsOf } from "../../state/rest";
import { fieldsFor } from "./dialog-fields";
import type { PendingRest } from "./plan";

/** Rest Recovery has a dialog of its own, and works out hit dice and exhaustion afresh. */

type Answers = Pick<RestOptions, "inArmor" | "fed">;

/** Its dialog reads no field of ours, and is drawn afresh at each step, so the answers are kept here. */
const asked = new WeakMap<Actor, { app: RecoveryDialog; answers: Answers }>();

export async function addRecoveryFields(app: RecoveryDialog, dialog: HTMLElement) {
  const { actor, workflow } = app;
  if (!isModuleActive("rest-recovery") || !actor || !isCreature(actor) || !workflow?.longRest) return;
  const earlier = asked.get(actor);
  const answers = earlier?.app === app ? earlier.answers : {};
  asked.set(actor, { app, answers });
  const fields = fieldsFor(actor, { ...workflow.config, type: "long", [ID]: { ...workflow.config[ID], ...answers } });
  const html = fields ? await render("rest-fields", { ...fields, prefix: ID, id: dialog.id }) : "";
  if (dialog.querySelector(".grit-rest")) return;
  dialog.querySelector(".window-content")?.insertAdjacentHTML("afterbegin", html);
  for (const name of ["inArmor", "fed"] as const) {
    const box = dialog.querySelector<HTMLInputElement>(`[name="${ID}.${name}"]`);
    box?.addEventListener("change", (event) => {
      event.stopPropagation();
      answers[name] = box.checked;
    });
  }
}

/** Once the dialog has closed. A rest without one takes nothing from a dialog that was cancelled. */
export function takeRecoveryAnswers(actor: Actor, config: RestConfig) {
  const answers = config.dialog && config.type === "long" && asked.get(actor)?.answers;
  if (answers) config[ID] = { ...config[ID], ...answers };
}

const latestCardOf = (actor: Actor) =>
  game.messages.contents.findLast(
    (each) => each.isAuthor && restCardKind(each) === "result" && ChatMessage.getSpeakerActor(each.speaker) === actor,
  );

function summaryOf(actor: Actor, { before }: PendingRest) {
  const after = snapshot(actor);
  const hitDice = before.hitDice.spent - after.hitDice.spent;
  const [name, gains] = [ownName(actor), gainsOf({ hitPoints: after.hitPoints - before.hitPoints, hitDice })];
  return gains.length > 0 ? say("Rest.Amended", { name, gains: listOf(gains) }) : say("Rest.AmendedNothing", { name });
}

/** Puts right what a rule of ours decides, on the actor and on the card. */
export async function correctRestRecovery(ledger: Ledger, actor: Actor, plan: PendingRest) {
  const card = plan.hasCard ? latestCardOf(actor) : undefined;
  const amendedList = card && watchRestCard(card, actor);
  const written = ledger.receipts.length;
  if (plan.hitDice) await plan.correctHitDice(ledger, plan.hitDice);
  const removed = plan.before.exhaustion - exhaustionOf(actor);
  if (plan.keepsExhaustion && removed > 0) await exhaust(ledger, actor, removed, { cause: say("Rest.Corrected") });
  if (card && amendedList && ledger.receipts.length > written && game.messages.has(card.id))
    await ledger.update(card, { ...amendedList(), content: withSummary(card, summaryOf(actor, plan)) });
}
