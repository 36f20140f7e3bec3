import * as v from "valibot";
import { deleteDoc, everyActor, storedAt, updateDoc, type Doc } from "../../adapter/documents";
import { announce } from "../../adapter/hooks";
import { ID } from "../../adapter/module";
import { writeSetting } from "../../adapter/settings";
import { FORCED_ACTION } from "../../adapter/tokens";
import { deletion } from "../../adapter/versions";
import { isCard } from "../../core/cards";
import { ask } from "../../core/dialogs";
import { inform } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { settingsButton } from "../../core/settings-button";
import { storeKeys } from "../../core/stored";
import { together } from "../../core/together";
import { say } from "../../core/wording";
import { withoutUpkeep } from "../../core/writer";

const FLAGS = `flags.${ID}`;
const isFlagged = (doc: Doc) => storedAt(doc, FLAGS) !== undefined;

async function removeEffects(actor: Actor) {
  // The Squeezing status goes with the module, even where someone switched it on by hand.
  const effects = actor.effects.filter((effect) => isFlagged(effect) || effect.statuses.has("squeezing"));
  await together(effects, deleteDoc);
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
async function removeEverything() {
  const tasks: (() => Promise<unknown>)[] = [];
  announce("cleanup", tasks);
  for (const task of tasks) await task();
  for (const scene of game.scenes.contents) await clearScene(scene);
  await together(everyActor(), removeEffects);
  await together(game.messages.filter(isCard), deleteDoc);
  const documents: Doc[] = [
    ...everyActor().flatMap((actor) => [actor, ...actor.items.contents]),
    ...game.scenes.contents.flatMap((scene) => [scene, ...scene.tokens.contents]),
    ...game.combats.contents.flatMap((combat) => [combat, ...combat.combatants.contents]),
    ...game.items.contents,
    ...game.messages.contents,
  ];
  await together(documents.filter(isFlagged), (doc) => updateDoc(doc, deletion(FLAGS)));
  await together(storeKeys(), (key) => writeSetting(key, []));
}

const cleanWorld = defineRequest("world.clean", v.literal("everything"), (_, sender) => {
  requireGm(sender);
  // Upkeep would answer each removal by putting back what the map still calls for.
  return withoutUpkeep(removeEverything);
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

export function registerCleanup() {
  game.settings.registerMenu(ID, "cleanup", {
    name: "GRIT.Cleanup.Name",
    label: "GRIT.Cleanup.Label",
    hint: "GRIT.Cleanup.Hint",
    icon: "fa-solid fa-broom",
    type: settingsButton(confirmCleanup),
    restricted: true,
  });
}
