import * as v from "valibot";
import { deleteDoc, everyActor, storedAt, updateDoc, type Doc } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { ID } from "../../adapter/module";
import { writeSetting } from "../../adapter/settings";
import { FORCED_ACTION } from "../../adapter/tokens";
import { deletion } from "../../adapter/versions";
import { isCard } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { attempt, inform } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { storeKeys } from "../../core/stored";
import { say } from "../../core/wording";

const FLAGS = `flags.${ID}`;
const isFlagged = (doc: Doc) => storedAt(doc, FLAGS) !== undefined;

async function removeEffects(actor: Actor) {
  // The Squeezing status goes with the module, even where someone switched it on by hand.
  const effects = actor.effects.filter((effect) => isFlagged(effect) || effect.statuses.has("squeezing"));
  for (const effect of effects) await deleteDoc(effect);
}

async function clearScene(scene: Scene) {
  for (const region of scene.regions.contents) {
    const narrow = region.behaviors.filter((behavior) => behavior.type.startsWith(`${ID}.`));
    if (narrow.length === 0) continue;
    // A region that does something else as well stays, without our behavior.
    for (const doc of narrow.length === region.behaviors.size ? [region] : narrow) await deleteDoc(doc);
  }
  for (const token of scene.tokens.contents) {
    if (token.movementHistory.some(({ action }) => action === FORCED_ACTION)) await token.clearMovementHistory();
    if (storedAt(token, "movementAction") === FORCED_ACTION) await updateDoc(token, { movementAction: null });
  }
}

/** Safe to run again, should a write fail halfway. */
const cleanWorld = defineRequest("world.clean", v.literal("everything"), async (_, sender) => {
  requireGm(sender);
  const tasks: (() => Promise<unknown>)[] = [];
  announce("cleanup", tasks);
  for (const task of tasks) await task();
  for (const scene of game.scenes.contents) await clearScene(scene);
  for (const actor of everyActor()) await removeEffects(actor);
  for (const message of game.messages.filter(isCard)) await deleteDoc(message);
  const documents: Doc[] = [
    ...everyActor().flatMap((actor) => [actor, ...actor.items.contents]),
    ...game.scenes.contents.flatMap((scene) => [scene, ...scene.tokens.contents]),
    ...game.combats.contents.flatMap((combat) => [combat, ...combat.combatants.contents]),
    ...game.items.contents,
    ...game.messages.contents,
  ];
  for (const doc of documents) if (isFlagged(doc)) await updateDoc(doc, deletion(FLAGS));
  for (const key of storeKeys()) await writeSetting(key, []);
});

async function confirmCleanup() {
  const answer = await ask({
    title: say("Cleanup.Name"),
    lines: [say("Cleanup.Question"), say("Cleanup.Kept")],
    buttons: [
      { action: "cancel", label: say("Cancel") },
      { action: "remove", label: say("Cleanup.Confirm") },
    ],
  });
  if (answer?.action !== "remove") return;
  await cleanWorld("everything");
  inform(say("Cleanup.Done"));
}

/** A settings button must name an application, and all this one has to show is its question. */
class CleanupMenu extends foundry.applications.api.ApplicationV2 {
  override async render() {
    await attempt(confirmCleanup);
    return this;
  }
}

export function registerCleanup() {
  game.settings.registerMenu(ID, "cleanup", {
    name: "GRIT.Cleanup.Name",
    label: "GRIT.Cleanup.Label",
    hint: "GRIT.Cleanup.Hint",
    icon: "fa-solid fa-broom",
    type: CleanupMenu,
    restricted: true,
  });
}
