import * as v from "valibot";
import { EXHAUSTION_PATH } from "../adapter/dnd5e";
import { storedAt, updateDoc, type Data } from "../adapter/documents";
import { EFFECT_HOOKS, until } from "../adapter/hooks";
import { exhaustionOf } from "../adapter/snapshot";
import { bearerOf, statusEffectId } from "../adapter/statuses";
import { now } from "../adapter/time";
import { rollSchema } from "../core/schemas";
import { defineFlag } from "../core/stored";

export const HISTORY_LIMIT = 100;

const entrySchema = v.object({
  id: v.string(),
  time: v.number(),
  from: v.number(),
  to: v.number(),
  cause: v.string(),
  roll: v.optional(rollSchema),
  dc: v.optional(v.number()),
  /** It would have reached level 6, and stopped at 5 for the GM to decide. */
  fatal: v.optional(v.boolean()),
  spared: v.optional(v.boolean()),
  undone: v.optional(v.boolean()),
});

export type HistoryEntry = v.InferOutput<typeof entrySchema>;

export const historyFlag = defineFlag("exhaustion", v.array(entrySchema));

/** Oldest first. */
export const historyOf = (actor: Actor) => historyFlag.read(actor) ?? [];

/** The update that adds an entry, for a write that also changes the level. */
export const withEntry = (actor: Actor, entry: HistoryEntry): Data =>
  historyFlag.change(actor, [...historyOf(actor), entry].slice(-HISTORY_LIMIT));

export const newEntry = (entry: Omit<HistoryEntry, "id" | "time"> & Partial<HistoryEntry>): HistoryEntry => ({
  id: foundry.utils.randomID(),
  time: now(),
  ...entry,
});

export const storedLevel = (actor: Actor) => Number(storedAt(actor, EXHAUSTION_PATH));

/**
 * On dnd5e 6 the token HUD changes the effect alone. The stored number is brought along, or a rest that writes the same
 * number again would be dropped as no change.
 */
export async function storeLevelOf(effect: ActiveEffect, options: object) {
  const actor = bearerOf(effect);
  const before = foundry.utils.getProperty(options, "dnd5e.originalLevel");
  if (actor && effect.id === statusEffectId("exhaustion") && before === storedLevel(actor)) {
    await updateDoc(actor, { [EXHAUSTION_PATH]: exhaustionOf(actor) });
  }
}

/** dnd5e reads the level from an effect that it writes after the update, without awaiting it. */
export const levelSettles = (actor: Actor, level: number) =>
  until(() => exhaustionOf(actor) === level, [...EFFECT_HOOKS]);

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "gritAndGrapple.exhaustionChanged": (actor: Actor, entry: HistoryEntry) => void;
    }
  }
}
