import { actorsWithEffects } from "../../adapter/documents";
import { EFFECT_HOOKS } from "../../adapter/hooks";
import { together } from "../../core/together";
import { isWriter, onWriter } from "../../core/writer";
import { renameHold } from "../../state/hold-effects";
import { holdsOf } from "../../state/holds";
import { noteHeir } from "./reshaping";
import { watchToggles } from "./toggles";
import { actorsBehind, bearsHoldEffects, tidyHolds } from "./upkeep";

/** The actors that the writer has seen in a hold, so that a deletion elsewhere need not search the world. */
const watched = new Set<Actor>();

const BODY = ["actorId", "actorLink", "delta", "width", "flags"];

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

export function watchHolds() {
  // First, so that the holds are gone before the toggle would be switched back on to match them.
  watchToggles();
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
    if (BODY.some((key) => key in changes)) queueTidying([token.actor, ...watched]);
    if (("hidden" in changes || "name" in changes) && watched.size > 0)
      onWriter(() => together(holdsOf(token), renameHold));
  });
  Hooks.on("deleteToken", noteHeir);
  for (const hook of [
    "deleteToken",
    "deleteActor",
    "deleteScene",
    "gritAndGrapple.switchChanged",
    "gritAndGrapple.figuresChanged",
  ] as const) {
    Hooks.on(hook, tidyWatched);
  }
  for (const hook of ["createScene", "gritAndGrapple.writerReady"] as const) Hooks.on(hook, tidyWorld);
}
