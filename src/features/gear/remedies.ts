import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { actorAt, idOf, tokenAt, uuidOf } from "../../adapter/documents";
import { flagCard, isRefunded } from "../../adapter/gear/activities";
import { isIdentified } from "../../adapter/gear/inventory";
import { hooksAllow } from "../../adapter/hooks";
import { exhaustionOf } from "../../adapter/snapshot";
import { targetedTokens, tokenOf } from "../../adapter/tokens";
import { hideRefund } from "../../adapter/usage-buttons";
import { gmIds, maySee, publicName, whisperFor } from "../../core/audience";
import { undoCard } from "../../core/cards";
import { figures } from "../../core/figures";
import { isOn, requireOn } from "../../core/house-rules";
import { postNotice } from "../../core/notice";
import { attempt, refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { defineFlag } from "../../core/stored";
import { allOf } from "../../core/together";
import { transact } from "../../core/transactions";
import { addToUsageCards } from "../../core/usage-card";
import { say } from "../../core/wording";
import { isWriter } from "../../core/writer";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { remedyNamed } from "../../rules/gear/remedies";
import { exhaust } from "../../state/exhaustion-changes";

const remedySchema = v.object({
  /** The item's name, as its owner knows it. */
  name: v.string(),
  /** The GM may remove every level instead. */
  all: v.boolean(),
  /** The item is unidentified, so that only the GM knows what it does. */
  secret: v.boolean(),
  /** The actor who used it, and the one token that they had targeted. */
  giver: v.string(),
  target: v.optional(v.string()),
  /** The use spent something, which dnd5e's Refund can give back. */
  paid: v.optional(v.boolean()),
  used: v.optional(v.boolean()),
  /** The card that tells of the cure, and can undo it. */
  notice: v.optional(v.string()),
});
type Remedy = v.InferOutput<typeof remedySchema>;

const isGivenBack = ({ paid }: Remedy, message: ChatMessage) => !!paid && isRefunded(message);

/** On dnd5e's card for the use. */
const remedyFlag = defineFlag("remedy", remedySchema);

/** `patient` is a token's uuid, or blank for the giver. */
const request = v.object({ id: v.string(), patient: v.string(), all: v.boolean() });

const applyRemedy = defineRequest("gear.remedy", request, async ({ id, patient, all }, sender) => {
  requireOn("remedies");
  const message = game.messages.get(id) ?? refuse("Error.CardGone");
  const state = remedyFlag.read(message) ?? refuse("Remedy.AlreadyUsed");
  requireFresh({ isUsed: false }, { isUsed: !!state.used }, { isUsed: "Remedy.AlreadyUsed" });
  if (isGivenBack(state, message)) refuse("Remedy.Refunded");
  const giver = actorAt(state.giver);
  if (all || state.secret || !giver) requireGm(sender);
  else requireOwner(sender, giver);
  const token = patient ? tokenAt(patient) : giver && tokenOf(giver);
  const actor = patient ? token?.actor : giver;
  const level = actor && isCreature(actor) ? exhaustionOf(actor) : 0;
  if (!actor || level === 0) refuse("Remedy.NotExhausted");
  if (level >= DEATH_LEVEL && !sender.isGM) refuse("Remedy.Dead");
  const levels = all ? level : Math.min(level, figures().remedyLevels);
  if (!hooksAllow("preRemedy", actor, levels)) return;
  const notice = foundry.utils.randomID();
  await transact(async (ledger) => {
    await allOf(
      exhaust(ledger, actor, -levels, { cause: state.name }),
      ledger.setFlag(message, remedyFlag, { ...state, used: true, notice }),
    );
    const lines = [
      say(all ? "Remedy.RemovedAll" : "Remedy.Removed", { name: (token ?? actor.prototypeToken).name, count: levels }),
    ];
    const whisper = message.whisper.length > 0 ? gmIds() : whisperFor("presence", token ?? actor);
    await postNotice(
      { title: state.name, lines, page: "exhaustion", receipts: ledger.receipts },
      { id: notice, ledger, whisper },
    );
  });
});

/** The cures that are being taken back, so that a second change to the card does not ask again. */
const undoing = new Set<string>();

/** A cured card has no Refund button, but a click that crosses the cure cannot be stopped. Then the refund wins. */
function undoRefundedCure(message: ChatMessage) {
  const state = isWriter() ? remedyFlag.read(message) : undefined;
  const notice = state?.used && isGivenBack(state, message) && state.notice;
  if (!notice || undoing.has(notice)) return;
  undoing.add(notice);
  void attempt(() => undoCard(notice).finally(() => undoing.delete(notice)));
}

function onlyTarget(): string | undefined {
  const [target, another] = targetedTokens();
  return target && !another ? uuidOf(target) : undefined;
}

function remedyView(state: Remedy, message: ChatMessage) {
  const { secret, giver, target, all, used } = state;
  const { isGM } = game.user;
  const [actor, token] = [actorAt(giver), target ? tokenAt(target) : null];
  if (!isOn("remedies") || !maySee("tactics", actor) || (secret && !isGM)) return null;
  if (isGivenBack(state, message)) return { refunded: true };
  const level = actor ? exhaustionOf(actor) : 0;
  const patients = actor && level > 0 && (isGM || level < DEATH_LEVEL) ? [{ uuid: "", name: actor.name }] : [];
  if (token && token.actor !== actor) patients.unshift({ uuid: uuidOf(token), name: publicName(token) });
  // Whoever forgot to target someone can still do so.
  if (!token) patients.unshift({ uuid: "target", name: say("Remedy.Targeted") });
  const labelFor = (name: string) => say("Remedy.One", { name, count: figures().remedyLevels });
  return { used, patients: patients.map((each) => ({ ...each, label: labelFor(each.name), offersAll: all && isGM })) };
}

export function registerRemedies() {
  Hooks.on("dnd5e.preUseActivity", ({ item, actor }, _usage, _dialog, message) => {
    const remedy = remedyNamed(item.identifier, item.name);
    if (!remedy || !actor || !isOn("remedies")) return;
    const state = {
      name: item.name,
      all: remedy.all,
      secret: !isIdentified(item),
      giver: uuidOf(actor),
      target: onlyTarget(),
    };
    flagCard(message, remedyFlag.flags(state));
  });
  Hooks.on("preCreateChatMessage", (message) => {
    const state = remedyFlag.read(message);
    if (state && !isRefunded(message)) message.updateSource({ flags: remedyFlag.flags({ ...state, paid: true }) });
  });
  Hooks.on("updateChatMessage", undoRefundedCure);
  Hooks.on("dnd5e.renderChatMessage", (message, html) => {
    if (remedyFlag.read(message)?.used) hideRefund(html);
  });
  addToUsageCards(remedyFlag, {
    template: "gear/remedy",
    follows: true,
    page: "exhaustion",
    view: remedyView,
    press(_state, message, { grit, patient = "" }) {
      const uuid = patient === "target" ? (onlyTarget() ?? refuse("Remedy.TargetOne")) : patient;
      return applyRemedy({ id: idOf(message), patient: uuid, all: grit === "all" });
    },
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client. Return false to leave the exhaustion, and the remedy unused. */
      "gritAndGrapple.preRemedy": (actor: Actor, levels: number) => unknown;
    }
  }
}
