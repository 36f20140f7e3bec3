import { isCreature } from "../../adapter/dnd5e";
import { idOf, uuidOf, type Data } from "../../adapter/documents";
import { bearerOf } from "../../adapter/effects";
import { armorKindOf, equippedIn, isEquipped, withoutEquipping } from "../../adapter/gear/inventory";
import { isOn } from "../../adapter/house-rules";
import { isOurs } from "../../adapter/module";
import { postNotice } from "../../adapter/notice";
import { attempt, inform } from "../../adapter/refusal";
import { formatSpan, now } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { isWriter, onWriter } from "../../adapter/writer";
import {
  audienceOf,
  countdownEffect,
  endCountdown,
  fightersOf,
  isFighting,
  reviewCountdowns,
  secondsTo,
  startCountdown,
  type Change,
} from "./countdown";

/** A user's putting on or taking off of armor or a shield, or null for any other update. */
function changeIn(item: Item, changes: Data, options: object) {
  const equipped = equippedIn(changes);
  if (equipped === undefined || isOurs(options)) return null;
  const [actor, kind] = [item.actor, armorKindOf(item)];
  const change: Change = equipped ? "don" : "doff";
  return actor && kind && isCreature(actor) && !item.pack && isOn("donning") ? { actor, kind, change } : null;
}

function holdBack(item: Item, changes: Data, options: object) {
  const found = changeIn(item, changes, options);
  if (!found || found.kind === "shield" || isEquipped(item) === (found.change === "don") || !isFighting(found.actor))
    return;
  // The rest of the update goes through.
  withoutEquipping(changes);
  void attempt(() => startCountdown({ uuid: uuidOf(item), change: found.change }));
}

function announce(item: Item, changes: Data, options: object, userId: string) {
  const found = changeIn(item, changes, options);
  if (!found) return;
  const { actor, kind, change } = found;
  if (kind === "shield" && isFighting(actor)) {
    onWriter(() => {
      const { name, whisper } = audienceOf(actor);
      const lines = [say(`Donning.${change}.Shield`, { name, armor: item.name })];
      return postNotice({ title: say(`Donning.${change}.Title`), lines, page: "gear" }, { whisper });
    });
  } else if (userId === game.user.id) {
    const time = kind === "shield" ? say("Donning.Action") : formatSpan(secondsTo(change, kind));
    inform(say(`Donning.${change}.Takes`, { armor: item.name, time }));
  }
}

function review(...actors: (Actor | null)[]) {
  for (const actor of actors)
    if (actor && countdownEffect.on(actor).length > 0) onWriter(() => reviewCountdowns(actor));
}

/** A countdown ends with its combat, so only combatants ever have one. */
function reviewFighters() {
  if (isWriter()) review(...game.combats.contents.flatMap(fightersOf));
}

export function registerDonning() {
  Hooks.on("preUpdateItem", (item, changes, options) => holdBack(item, changes as Data, options));
  Hooks.on("updateItem", (item, changes, options, userId) => {
    announce(item, changes as Data, options, userId);
    if (equippedIn(changes) !== undefined) review(item.actor);
  });
  Hooks.on("deleteItem", (item) => review(item.actor));
  Hooks.on("deleteActiveEffect", (effect, options) => {
    const [actor, countdown] = [bearerOf(effect), countdownEffect.flag.read(effect)];
    // Another module may delete an effect as it expires, which is not giving up.
    if (actor && countdown && !isOurs(options))
      onWriter(() => endCountdown(actor, idOf(effect), countdown, now() >= countdown.endsAt));
  });
  Hooks.on("updateWorldTime", reviewFighters);
  Hooks.on("gritAndGrapple.writerReady", reviewFighters);
  Hooks.on("gritAndGrapple.switchChanged", reviewFighters);
  Hooks.on("updateCombat", (combat) => review(...(combat.started ? [] : fightersOf(combat))));
  Hooks.on("deleteCombat", (combat) => review(...fightersOf(combat)));
  Hooks.on("deleteCombatant", ({ actor, actorId }) => review(actor ?? game.actors.get(actorId ?? "") ?? null));
}
