import { actorsWithEffects, tokenAt } from "../../adapter/documents";
import { bearerOf, statusEffectId } from "../../adapter/effects";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { breakHold, heldEffect, holdsOn, pinEffect } from "../../adapter/holds";
import { isOurs } from "../../adapter/module";
import { warn } from "../../adapter/refusal";
import { onStatusCleared } from "../../adapter/status-mirror";
import { say } from "../../adapter/wording";
import { isWriter, onWriter } from "../../adapter/writer";
import { phrase } from "../../rules/phrase";
import { actorsBehind, isInvolved, tidyHolds } from "./upkeep";

function tidy(actors: (Actor | null | undefined)[]) {
  if (isWriter() && actors.some((actor) => actor && isInvolved(actor))) onWriter(() => tidyHolds(actors));
}

function tidyWorld() {
  if (isWriter()) tidy(actorsWithEffects().filter(isInvolved));
}

async function freeFromAllHolds(actor: Actor) {
  const tokens = new Set(heldEffect.on(actor).flatMap(({ data }) => tokenAt(data.held) ?? []));
  for (const hold of [...tokens].flatMap(holdsOn)) await breakHold(hold, phrase("Hold.Cleared"), { undoable: true });
}

/** A player's way out of a hold is to escape it. */
function mayRemove(effect: ActiveEffect, options: object): boolean {
  if (game.user.isGM || isOurs(options)) return true;
  const isToggle = effect.id === statusEffectId("grappled") && heldEffect.on(bearerOf(effect)).length > 0;
  if (!isToggle && !heldEffect.flag.read(effect) && !pinEffect.flag.read(effect)) return true;
  warn(say("Hold.MustEscape"));
  return false;
}

export function watchHolds() {
  // First, so that the holds are gone before the toggle would be switched back on to match them.
  onStatusCleared("grappled", (actor) => {
    if (heldEffect.on(actor).length > 0) onWriter(() => freeFromAllHolds(actor));
  });
  for (const hook of EFFECT_HOOKS) {
    Hooks.on(hook, (effect: ActiveEffect) => {
      const { parent } = effect;
      tidy([parent?.documentName === "Item" ? parent.actor : parent, ...actorsBehind(effect)]);
    });
  }
  for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, (actor: Actor) => tidy([actor]));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item) => tidy([item.actor]));
  Hooks.on("createToken", (token) => tidy([token.actor]));
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorId" in changes || "actorLink" in changes || "delta" in changes) tidyWorld();
  });
  for (const hook of ["deleteToken", "deleteActor", "createScene", "deleteScene"] as const) Hooks.on(hook, tidyWorld);
  Hooks.on("gritAndGrapple.writerReady", tidyWorld);
  Hooks.on("gritAndGrapple.switchChanged", tidyWorld);

  Hooks.on("preDeleteActiveEffect", (effect, options) => mayRemove(effect, options));
  Hooks.on(
    "preUpdateActiveEffect",
    (effect, changes, options) => changes.disabled !== true || mayRemove(effect, options),
  );
}
