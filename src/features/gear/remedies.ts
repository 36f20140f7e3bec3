import * as v from "valibot";
import { gmIds } from "../../adapter/cards";
import { isCreature } from "../../adapter/dnd5e";
import { actorAt, resolve, storedAt, tokenAt, uuidOf } from "../../adapter/documents";
import { flagCard, type Activity, type UsageMessage } from "../../adapter/gear/activities";
import { identifierOf, isIdentified } from "../../adapter/gear/inventory";
import { allowed } from "../../adapter/hooks";
import { isOn, requireOn } from "../../adapter/house-rules";
import { transact } from "../../adapter/ledger";
import { postNotice } from "../../adapter/notice";
import { refuse } from "../../adapter/refusal";
import { defineRequest, requireGm, requireOwner } from "../../adapter/requests";
import { exhaustionOf } from "../../adapter/snapshot";
import { defineFlag } from "../../adapter/stored";
import { publicName, targetedTokens, tokenOf } from "../../adapter/tokens";
import { say } from "../../adapter/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { REMEDIES, REMEDY_NAMES, remedyNamed } from "../../rules/gear/remedies";
import { addToUsageCards } from "./usage-card";

const TARGET_LIMIT = 6;

/** On dnd5e's card for the use. */
const remedyFlag = defineFlag(
  "remedy",
  v.object({
    remedy: v.picklist(REMEDY_NAMES),
    /** The item's name, as its owner knows it. */
    name: v.string(),
    /** The item is unidentified, so that only the GM knows what it does. */
    secret: v.boolean(),
    /** The actor who used it, and the tokens that they had targeted. */
    giver: v.string(),
    targets: v.array(v.string()),
    used: v.optional(v.boolean()),
  }),
);

/** By a token's uuid or an actor's. */
function patientAt(uuid: string) {
  const actor = tokenAt(uuid)?.actor ?? actorAt(uuid);
  if (!actor || !isCreature(actor)) return null;
  const token = tokenAt(uuid) ?? actor.token ?? tokenOf(actor);
  return { uuid, actor, token, name: token?.name ?? actor.prototypeToken.name };
}

const request = v.object({ messageId: v.string(), patient: v.string(), all: v.boolean() });

const applyRemedy = defineRequest("gear.remedy", request, async ({ messageId, patient, all }, sender) => {
  requireOn("remedies");
  const message = game.messages.get(messageId) ?? refuse("Error.CardGone");
  const state = remedyFlag.read(message) ?? refuse("Error.CardGone");
  if (all || state.secret) requireGm(sender);
  if (!sender.isGM) requireOwner(sender, resolve(state.giver) ?? refuse("Error.NotOwner"));
  if (state.used) refuse("Remedy.AlreadyUsed");
  const { actor, token, name } = patientAt(patient) ?? refuse("Remedy.NoPatient");
  const level = exhaustionOf(actor);
  if (level === 0) refuse("Remedy.NotExhausted");
  if (level >= DEATH_LEVEL && !sender.isGM) refuse("Remedy.Dead");
  const levels = all ? level : REMEDIES[state.remedy].levels;
  if (!allowed("preRemedy", actor, { remedy: state.remedy, levels })) refuse("Remedy.Cancelled");
  await transact(async (ledger) => {
    await ledger.exhaust(actor, -levels, { cause: state.name });
    await ledger.setFlag(message, remedyFlag, { ...state, used: true });
    const lines = [say(all ? "Remedy.RemovedAll" : "Remedy.Removed", { name, count: levels })];
    const audience = storedAt(message, "whisper") as string[];
    const whisper =
      token?.hidden || message.blind
        ? gmIds()
        : audience.length > 0
          ? [...new Set([...audience, ...gmIds(), sender.id ?? ""])]
          : [];
    await postNotice({ title: state.name, lines, page: "exhaustion", receipts: ledger.receipts }, { ledger, whisper });
  });
});

function offerRemedy({ item, actor }: Activity, message: UsageMessage) {
  const remedy = remedyNamed(identifierOf(item), item.name);
  if (!remedy || !actor || !isOn("remedies")) return;
  const targets = targetedTokens()
    .filter((token) => token.actor !== actor)
    .slice(0, TARGET_LIMIT)
    .map(uuidOf);
  flagCard(
    message,
    remedyFlag.flags({ remedy, name: item.name, secret: !isIdentified(item), giver: uuidOf(actor), targets }),
  );
}

function onlyTarget(): string {
  const [target, another] = targetedTokens();
  return target && !another ? uuidOf(target) : refuse("Remedy.TargetOne");
}

export function registerRemedies() {
  Hooks.on("dnd5e.preUseActivity", (activity, _usage, _dialog, message) => offerRemedy(activity, message));
  addToUsageCards(remedyFlag, {
    template: "gear/remedy",
    page: "exhaustion",
    view({ remedy, secret, giver, targets, used }) {
      const { isGM } = game.user;
      if (!isOn("remedies") || !(isGM || (!secret && actorAt(giver)?.isOwner))) return null;
      const patients = [...targets, giver].flatMap((uuid) => patientAt(uuid) ?? []);
      const rows = patients.map(({ uuid, token, name }) => ({
        uuid,
        name: token && !isGM && uuid !== giver ? publicName(token) : name,
      }));
      // Whoever forgot to target someone can still do so.
      if (targets.length === 0) rows.push({ uuid: "", name: say("Remedy.Targeted") });
      return { rows, used, all: isGM && REMEDIES[remedy].all };
    },
    press: (_state, message, { grit, patient }) =>
      applyRemedy({ messageId: message.id ?? "", patient: patient || onlyTarget(), all: grit === "all" }),
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the GM's client. Return false to leave the exhaustion, and the remedy unused. */
      "gritAndGrapple.preRemedy": (actor: Actor, details: { remedy: string; levels: number }) => unknown;
    }
  }
}
