import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { actorAt } from "../../adapter/documents";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { textUpTo, wholeBetween } from "../../core/schemas";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { DEATH_LEVEL } from "../../rules/exhaustion";
import { historyOf } from "../../state/exhaustion";
import { deathAfter, exhaust, undoEntry } from "../../state/exhaustion-changes";

function requireCreature(uuid: string): Actor {
  const actor = actorAt(uuid);
  return actor && isCreature(actor) ? actor : refuse("Exhaustion.ActorGone");
}

export const changeFields = {
  levels: wholeBetween(-DEATH_LEVEL, DEATH_LEVEL),
  cause: v.optional(textUpTo(200), ""),
};

/** Gives the new history entry, or null when nothing changed. */
export const changeExhaustion = defineRequest(
  "exhaustion.change",
  v.object({ actor: v.string(), ...changeFields }),
  ({ actor, levels, cause }, sender) => {
    requireGm(sender);
    return transact((ledger) =>
      exhaust(ledger, requireCreature(actor), levels, { cause: cause.trim() || say("Exhaustion.ByGm") }),
    );
  },
);

export const undoExhaustion = defineRequest(
  "exhaustion.undo",
  v.object({ actor: v.string(), id: v.string() }),
  async ({ actor: uuid, id }, sender) => {
    requireGm(sender);
    const actor = requireCreature(uuid);
    const entry = historyOf(actor).find((each) => each.id === id) ?? refuse("Exhaustion.NoEntry");
    if (entry.undone) refuse("Error.AlreadyUndone");
    const obstacle = deathAfter(actor, entry);
    if (obstacle) refuse(obstacle);
    await transact((ledger) => undoEntry(ledger, actor, entry));
  },
);
