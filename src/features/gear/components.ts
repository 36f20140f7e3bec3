import { uuidOf, type Data } from "../../adapter/documents";
import {
  flagCard,
  isCasting,
  isMainActivity,
  materialLineOf,
  ownActivityOf,
  ownItemOf,
  type Activity,
  type Usage,
  type UsageMessage,
  type UsageUpdates,
} from "../../adapter/gear/activities";
import { inventoryOf, isSpentIn, spendShare } from "../../adapter/gear/inventory";
import { hooksAllow } from "../../adapter/hooks";
import { ID } from "../../adapter/module";
import { figures } from "../../core/figures";
import { isOn } from "../../core/house-rules";
import { attempt } from "../../core/refusal";
import { judgeComponents, type ComponentVerdict, type Supplied } from "../../rules/gear/components";
import { answersTo } from "../../rules/gear/likeness";
import { readMaterials } from "../../rules/gear/materials";
import { answersFor, describeRequirement, inGold } from "../../state/components";
import { notesFlag, registerComponentNotes } from "./component-notes";
import { askAboutMissing, mayCastAnyway } from "./missing-dialog";

interface JudgedCast {
  actor: Actor;
  spell: Item;
  verdict: ComponentVerdict;
}

/** Null where the rule does not apply. */
function judgeCast(activity: Activity): JudgedCast | null {
  const line = materialLineOf(activity);
  const [actor, spell] = [activity.actor, line && ownItemOf(activity)];
  if (!line || !actor || !spell || !isOn("components") || !hooksAllow("preCheckComponents", activity)) return null;
  return {
    actor,
    spell,
    verdict: judgeComponents(readMaterials(line), inventoryOf(actor), figures(), answersFor(actor, spell)),
  };
}

/** The spells whose dialog is open, so that a double click opens one. */
const asking = new Set<string>();

/** dnd5e's hooks cannot wait for an answer, so the use is stopped, and started again once there is one. */
function stopsCast(
  activity: Activity,
  { actor, spell, verdict }: JudgedCast,
  usage: Usage,
  dialog: Data,
  message: UsageMessage,
) {
  const isWaived = usage[ID]?.castAnyway === true && mayCastAnyway();
  if (verdict.missing.length === 0 || isWaived) return false;
  const key = uuidOf(spell);
  if (asking.has(key)) return true;
  asking.add(key);
  void attempt(async () => {
    const answer = await askAboutMissing(actor, spell, verdict).finally(() => asking.delete(key));
    if (answer !== "cancel")
      await ownActivityOf(activity)?.use({ ...usage, [ID]: { castAnyway: answer === "anyway" } }, dialog, message);
  });
  return true;
}

function charge({ actor, spell, verdict }: JudgedCast, usage: Usage, message: UsageMessage, updates: UsageUpdates) {
  const { supplied, missing, lacksFocus } = verdict;
  const charged = inventoryOf(actor).filter(({ id }) => isSpentIn(updates, id));
  const isOwed = ({ material, shares }: Supplied) =>
    material.consumed &&
    !charged.some((item) => answersTo(material, item, figures()) || shares.some(({ stack }) => stack.id === item.id));
  const shares = usage.consume === false ? [] : supplied.filter(isOwed).flatMap((each) => each.shares);
  for (const share of shares) spendShare(actor, share, updates);
  // Without this, a spell that spends no slot would have no Refund button.
  if (shares.length > 0) message.hasConsumption = true;
  const spent = shares.map(({ stack, units, shaved }) => ({
    name: stack.name,
    gp: inGold(units * stack.copper + shaved),
  }));
  const scales = supplied.some(({ material }) => material.scales);
  const chosenFor = supplied.some(({ chosen }) => chosen) ? uuidOf(spell) : undefined;
  if (spent.length > 0 || missing.length > 0 || lacksFocus || scales || chosenFor) {
    flagCard(
      message,
      notesFlag.flags({ spent, missing: missing.map(describeRequirement), lacksFocus, scales, chosenFor }),
    );
  }
}

export function registerComponents() {
  registerComponentNotes();

  // The main activity is stopped before dnd5e asks for a slot. For any other, that answer says whether it is a cast.
  Hooks.on("dnd5e.preUseActivity", (activity, usage, dialog, message) => {
    const found = materialLineOf(activity) && isMainActivity(activity) && judgeCast(activity);
    return !found || !stopsCast(activity, found, usage, dialog, message);
  });

  // Judged again, because the inventory may have changed while dnd5e's dialog was open.
  Hooks.on("dnd5e.activityConsumption", (activity, usage, message, updates) => {
    const found = materialLineOf(activity) && isCasting(activity, usage) && judgeCast(activity);
    if (!found) return true;
    // The card's Consume Resource button pays for a spell that is already cast.
    if (usage.consume !== true && stopsCast(activity, found, usage, { configure: false }, message)) return false;
    charge(found, usage, message, updates);
    return true;
  });
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Return false to let a cast through with no check and no charge. */
      "gritAndGrapple.preCheckComponents": (activity: Activity) => unknown;
    }
  }
}
