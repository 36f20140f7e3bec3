import * as v from "valibot";
import { EXHAUSTION_PATH, isCreature } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { exhaustionOf } from "../../adapter/snapshot";
import { creatureSchema } from "../../core/arguments";
import { attempt, parseField, parseInput } from "../../core/refusal";
import { optionsOf } from "../../core/schemas";
import { say } from "../../core/wording";
import { historyFlag, newEntry, storedLevel, storeLevelOf, withEntry } from "../../state/exhaustion";
import { watchDeaths } from "./death";
import { openHistory, visibleHistory } from "./history";
import { changeExhaustion, changeFields, undoExhaustion } from "./requests";

/** A change by dnd5e, by another module or by hand is respected, and joins the history in the same write. */
function recordOutsideChange(actor: Actor, changes: object, options: object) {
  const to = foundry.utils.getProperty(changes, EXHAUSTION_PATH);
  if (typeof to !== "number" || !isCreature(actor) || historyFlag.changedIn(changes)) return;
  // When the effect was changed first, it is the stored number that still has the old level.
  const from = to === exhaustionOf(actor) && !("isRest" in options) ? storedLevel(actor) : exhaustionOf(actor);
  if (from === to) return;
  const cause = "isRest" in options ? say("Exhaustion.ByRest") : say("Exhaustion.ByHand", { name: game.user.name });
  const entry = newEntry({ from, to, cause });
  for (const [path, value] of Object.entries(withEntry(actor, entry))) foundry.utils.setProperty(changes, path, value);
}

export function registerExhaustion() {
  Hooks.on("preUpdateActor", recordOutsideChange);
  Hooks.on("updateActiveEffect", (effect, _changes, options, userId) => {
    if (userId === game.user.id) void attempt(() => storeLevelOf(effect, options));
  });
  watchDeaths();
  Hooks.on("gritAndGrapple.historyRequested", (actor) => void attempt(() => openHistory(actor)));
}

const creatureIn = (actor: unknown) => parseField("actor", creatureSchema, actor);

export const exhaustionApi = {
  history: (actor: unknown) => visibleHistory(creatureIn(actor)),
  open: async (actor: unknown) => openHistory(creatureIn(actor)),
  async change(input: unknown) {
    const { actor, ...change } = parseInput(optionsOf({ actor: creatureSchema, ...changeFields }), input);
    return changeExhaustion({ actor: uuidOf(actor), ...change });
  },
  async undo(input: unknown) {
    const { actor, id } = parseInput(optionsOf({ actor: creatureSchema, id: v.string() }), input);
    await undoExhaustion({ actor: uuidOf(actor), id });
  },
};
