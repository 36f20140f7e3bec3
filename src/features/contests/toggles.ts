import { hasLostItsItem, isGrappling, makeIndependent, ridersOf } from "../../adapter/grapples";
import { isOurs } from "../../adapter/module";
import { bearerOf, conditionLabel, statusEffectId } from "../../adapter/statuses";
import { isOn } from "../../core/house-rules";
import { postNoticeAbout } from "../../core/notice";
import { attempt, warn } from "../../core/refusal";
import { mirrorFlag, onStatusCleared } from "../../core/status-mirror";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { onWriter } from "../../core/writer";
import { HOLD_CONDITIONS, type HoldCondition } from "../../rules/holds";
import { phrase } from "../../rules/phrase";
import { changeHold } from "../../state/hold-effects";
import {
  breakHold,
  conditionsOf,
  gripEffect,
  heldEffect,
  holdEffectsOn,
  holdNamed,
  partsOf,
  pinEffect,
  type Hold,
} from "../../state/holds";
import { isTransforming } from "../../state/shapes";
import { hasFromHold, MIRRORED } from "./upkeep";

/** What happens when someone switches off a status, or removes an effect, that comes of a hold. */

function holdsAround(actor: Actor): Hold[] {
  const holds = holdEffectsOn(actor).flatMap(({ data }) => holdNamed(data) ?? []);
  return [...new Map(holds.map((hold) => [hold.id, hold])).values()];
}

async function freeFromAllHolds(actor: Actor) {
  for (const hold of holdsAround(actor)) if (hold.held.actor === actor) await breakHold(hold, phrase("Hold.Cleared"));
}

/** The hold itself lasts. Restrained ends a Restrain, for both creatures. */
async function lift(actor: Actor, condition: HoldCondition) {
  for (const hold of holdsAround(actor)) {
    const { holder, held } = hold;
    const pins = partsOf(hold).filter(({ effect }) => condition === "restrained" && pinEffect.flag.read(effect));
    const conditions = conditionsOf(hold).filter((each) => each !== condition || held.actor !== actor);
    const isLifted = conditions.length < conditionsOf(hold).length;
    if (pins.length === 0 && !isLifted) continue;
    const lines = [phrase("Hold.Lifted", { condition: conditionLabel(condition) })];
    await transact(async (ledger) => {
      await ledger.delete(...pins.map(({ effect }) => effect));
      if (isLifted) await changeHold(ledger, hold, { conditions });
      const notice = { title: phrase("Hold.Loosened"), lines, receipts: ledger.receipts };
      await postNoticeAbout({ holder, held }, { ...notice, page: "holds" }, ledger);
    });
  }
}

/** A player's way out of a hold is to escape it. A change of shape is no way out, whatever effects it leaves behind. */
function mayRemove(effect: ActiveEffect, options: object): boolean {
  const actor = bearerOf(effect);
  if (!actor || isOurs(options)) return true;
  const isToggle = MIRRORED.some((status) => effect.id === statusEffectId(status) && hasFromHold(actor, status));
  const isBinding = isToggle || !!heldEffect.flag.read(effect) || !!pinEffect.flag.read(effect);
  if ((isBinding || gripEffect.flag.read(effect)) && isTransforming(actor)) return false;
  if (isBinding && hasLostItsItem(effect)) {
    void attempt(() => makeIndependent(effect));
    return false;
  }
  if (game.user.isGM || !isBinding) return true;
  warn(say("Hold.MustEscape"));
  return false;
}

/** dnd5e switches on a grapple's riders by itself, and would leave them on after the escape. */
function claimRider(effect: ActiveEffect) {
  const status = HOLD_CONDITIONS.find((each) => effect.id === statusEffectId(each));
  const isRider = (other: ActiveEffect) =>
    !other.disabled && isGrappling(other) && ridersOf(other).includes(status ?? "");
  if (status && isOn("itemHolds") && bearerOf(effect)?.effects.some(isRider))
    effect.updateSource({ flags: mirrorFlag.flags(true) });
}

export function watchToggles() {
  onStatusCleared("grappled", (actor) => {
    if (hasFromHold(actor, "grappled")) onWriter(() => freeFromAllHolds(actor));
  });
  for (const condition of HOLD_CONDITIONS) {
    onStatusCleared(condition, (actor) => {
      if (hasFromHold(actor, condition)) onWriter(() => lift(actor, condition));
    });
  }
  Hooks.on("preCreateActiveEffect", claimRider);
  Hooks.on("preDeleteActiveEffect", (effect, options) => mayRemove(effect, options));
  Hooks.on(
    "preUpdateActiveEffect",
    (effect, changes, options) => (changes.disabled !== true && !("statuses" in changes)) || mayRemove(effect, options),
  );
}
