import { actorsWithEffects, tokenAt } from "../../adapter/documents";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { isOurs } from "../../adapter/module";
import { bearerOf, statusEffectId } from "../../adapter/statuses";
import { warn } from "../../core/refusal";
import { onStatusCleared } from "../../core/status-mirror";
import { say } from "../../core/wording";
import { isWriter, onWriter } from "../../core/writer";
import { phrase } from "../../rules/phrase";
import { breakHold, heldEffect, holdsOn, pinEffect } from "../../state/holds";
import { actorsBehind, bearsHoldEffects, tidyHolds } from "./upkeep";

/** The actors that the writer has seen in a hold, so that a deletion elsewhere need not search the world. */
const watched = new Set<Actor>();

function queueTidying(candidates: (Actor | null | undefined)[]) {
  if (!isWriter()) return;
  const actors = candidates.filter((actor) => !!actor);
  for (const actor of actors) watched[bearsHoldEffects(actor) ? "add" : "delete"](actor);
  if (actors.some((actor) => watched.has(actor))) onWriter(() => tidyHolds(actors));
}

const tidyWatched = () => queueTidying([...watched]);

function tidyWorld() {
  if (isWriter()) queueTidying(actorsWithEffects().filter(bearsHoldEffects));
}

async function freeFromAllHolds(actor: Actor) {
  const tokens = new Set(heldEffect.on(actor).flatMap(({ data }) => tokenAt(data.held) ?? []));
  for (const hold of [...tokens].flatMap(holdsOn)) await breakHold(hold, phrase("Hold.Cleared"));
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
      queueTidying([parent?.documentName === "Item" ? parent.actor : parent, ...actorsBehind(effect)]);
    });
  }
  for (const hook of ["createActor", "updateActor"] as const) Hooks.on(hook, (actor: Actor) => queueTidying([actor]));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item) => queueTidying([item.actor]));
  Hooks.on("createToken", (token) => queueTidying([token.actor]));
  Hooks.on("updateToken", (token, changes) => {
    if ("actorId" in changes || "actorLink" in changes || "delta" in changes) queueTidying([token.actor, ...watched]);
  });
  for (const hook of ["deleteToken", "deleteActor", "deleteScene", "gritAndGrapple.switchChanged"] as const) {
    Hooks.on(hook, tidyWatched);
  }
  for (const hook of ["createScene", "gritAndGrapple.writerReady"] as const) Hooks.on(hook, tidyWorld);

  Hooks.on("preDeleteActiveEffect", (effect, options) => mayRemove(effect, options));
  Hooks.on(
    "preUpdateActiveEffect",
    (effect, changes, options) => changes.disabled !== true || mayRemove(effect, options),
  );
}
