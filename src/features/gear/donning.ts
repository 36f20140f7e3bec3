import { isCreature } from "../../adapter/dnd5e";
import { deleteDoc, idOf, uuidOf } from "../../adapter/documents";
import { armorKindOf, equippedIn, withoutEquipping } from "../../adapter/gear/inventory";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { isOurs } from "../../adapter/module";
import { ownName } from "../../adapter/snapshot";
import { bearerOf } from "../../adapter/statuses";
import { now } from "../../adapter/time";
import { isOn } from "../../core/house-rules";
import { attempt, inform, warn } from "../../core/refusal";
import { formatSpan } from "../../core/time-wording";
import { together } from "../../core/together";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import {
  activeCombatants,
  announceChange,
  cannotChangeArmor,
  combatantOf,
  countdownEffect,
  nextChange,
  secondsTo,
  type Change,
} from "./countdown";
import { closeGaps, finishCountdown, startCountdown } from "./countdown-card";

/** A user's putting on or taking off of armor or a shield; nothing for any other update. */
function changeIn(item: Item, changes: object, options: object) {
  const equipped = equippedIn(changes);
  const { actor } = item;
  const kind = equipped !== undefined && !isOurs(options) && armorKindOf(item);
  if (!kind || !actor || !isCreature(actor) || !isOn("donning")) return;
  const change: Change = equipped ? "don" : "doff";
  return { actor, kind, change, combatant: combatantOf(actor) };
}

/** Stops the countdowns of a creature that cannot go on, and says whether there were any. */
function stopIfHelpless(actor: Actor | null) {
  const countdowns = countdownEffect.on(actor);
  if (!actor || countdowns.length === 0 || !cannotChangeArmor(actor)) return false;
  onWriter(() => together(countdownEffect.on(actor), ({ effect }) => deleteDoc(effect)));
  return true;
}

function followEffect(effect: ActiveEffect) {
  const actor = bearerOf(effect);
  if (actor && !stopIfHelpless(actor) && countdownEffect.on(actor).length > 0) onWriter(() => closeGaps(actor));
}

/** Finishes each countdown whose time has passed, or whose reason to wait has gone. */
function finishDueOn(actor: Actor | null) {
  // Read now, not in the queue: other modules delete an effect when it expires.
  for (const countdown of countdownEffect.on(actor)) {
    if (actor && (now() >= countdown.data.endsAt || !combatantOf(actor) || !isOn("donning"))) {
      // It may have fallen while no GM was online.
      if (stopIfHelpless(actor)) return;
      onWriter(() => finishCountdown(actor, countdown));
    }
  }
}

const finishDueAmong = (combatants: Combatant[]) => combatants.forEach(({ actor }) => finishDueOn(actor));

/** A countdown has lost its point once its armor is gone, or has been changed by other means. */
function cancelPointlessCountdowns({ actor }: Item) {
  for (const { effect, data } of countdownEffect.on(actor)) {
    onWriter(() => {
      const item = actor?.items.get(data.item);
      return (!item || nextChange(item) !== data.change) && deleteDoc(effect);
    });
  }
}

export function registerDonning() {
  Hooks.on("preUpdateItem", (item, changes, options) => {
    const found = changeIn(item, changes, options);
    if (!found?.combatant || found.change !== nextChange(item)) return;
    // Someone else does it for a creature that cannot, and the GM judges how long that takes.
    const isHelpless = cannotChangeArmor(found.actor);
    if (isHelpless ? game.user.isGM : found.kind === "shield") return;
    // The rest of the update goes through.
    withoutEquipping(changes);
    if (isHelpless) warn(say("Donning.Helpless", { name: ownName(found.actor) }));
    else void attempt(() => startCountdown({ actor: uuidOf(found.actor), item: idOf(item), change: found.change }));
  });

  Hooks.on("updateItem", (item, changes, options, userId) => {
    if (equippedIn(changes) !== undefined) cancelPointlessCountdowns(item);
    const found = changeIn(item, changes, options);
    if (!found) return;
    const { actor, kind, change, combatant } = found;
    const time = kind === "shield" ? say("Donning.Action") : formatSpan(secondsTo(change, kind));
    if (kind === "shield" && combatant) onWriter(() => announceChange(actor, item, change, "Shield"));
    else if (userId === game.user.id) inform(say(`Donning.${change}.Takes`, { armor: item.name, time }));
  });

  Hooks.on("deleteItem", cancelPointlessCountdowns);
  Hooks.on("updateActor", (actor) => void stopIfHelpless(actor));
  for (const hook of EFFECT_HOOKS) Hooks.on(hook, followEffect);
  // A countdown ends with its combat, so only combatants ever have one.
  for (const hook of ["updateWorldTime", "gritAndGrapple.writerReady", "gritAndGrapple.switchChanged"] as const) {
    Hooks.on(hook, () => finishDueAmong(activeCombatants()));
  }
  for (const hook of ["updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, (combat: Combat) => finishDueAmong(combat.combatants.contents));
  }
  // An owner can stop a countdown while no GM is online.
  Hooks.on("gritAndGrapple.writerReady", () => {
    for (const { actor } of activeCombatants())
      if (actor && countdownEffect.on(actor).length > 0) onWriter(() => closeGaps(actor));
  });
  Hooks.on("deleteCombatant", ({ actor }) => finishDueOn(actor));
}
