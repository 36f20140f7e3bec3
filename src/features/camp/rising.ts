import { flaggedTokenActors } from "../../adapter/campers";
import type { Ledger } from "../../core/ledger";
import { allOf, together } from "../../core/together";
import { transact } from "../../core/transactions";
import { onWriter } from "../../core/writer";
import { formsOf, isCastOff } from "../../state/shapes";
import { doffedBy, doffedOf, putArmorOn } from "./armor";
import { isBedded, isDown, leaveBed } from "./sleep";
import { camperOf, type Camper } from "./state";

/** Leaving the night behind: for campers, and for every other actor that it has rubbed off on. */

/** Gets a camper up and dressed, as far as it is able. Gives what finishes that, should its rest bring it round. */
export async function rise(ledger: Ledger, camper: Camper, actor: Actor) {
  const doffed = doffedOf(camper, actor);
  const wasDown = isDown(actor);
  const lying = leaveBed(ledger, actor);
  await allOf(lying, putArmorOn(ledger, actor, doffed), tidyOtherForms(ledger, actor));
  const kept = await lying;
  return async () => {
    if (wasDown && !isDown(actor, kept)) {
      await ledger.delete(...kept);
      await putArmorOn(ledger, actor, doffed);
    }
    return doffed;
  };
}

const isMarked = (actor: Actor) => isBedded(actor) || doffedBy(actor).length > 0;

const tidy = (ledger: Ledger, actor: Actor) => allOf(leaveBed(ledger, actor), putArmorOn(ledger, actor));

/** A change of shape leaves the sleep behind on the form that was left. */
const tidyOtherForms = (ledger: Ledger, actor: Actor) =>
  together(formsOf(actor), (form) => form !== actor && isMarked(form) && tidy(ledger, form));

function tidyStrays(find: () => Actor[]) {
  onWriter(() => {
    const strays = find().filter((actor) => isMarked(actor) && !camperOf(actor));
    return strays.length > 0 && transact((ledger) => together(strays, (actor) => tidy(ledger, actor)));
  });
}

/** A copy of a camper has its sleep and lacks its armor, and no night would ever end for it. */
export function watchStrays() {
  const tokensOf = (scene: Scene) => scene.tokens.contents;
  Hooks.on("createActor", (actor) => tidyStrays(() => [actor]));
  Hooks.on("updateActor", (actor) => {
    if (isCastOff(actor)) tidyStrays(() => [actor]);
  });
  Hooks.on("createToken", (token) => tidyStrays(() => flaggedTokenActors([token])));
  Hooks.on("createScene", (scene) => tidyStrays(() => flaggedTokenActors(tokensOf(scene))));
  Hooks.on("gritAndGrapple.writerReady", () =>
    tidyStrays(() => [...game.actors.contents, ...flaggedTokenActors(game.scenes.contents.flatMap(tokensOf))]),
  );
}
