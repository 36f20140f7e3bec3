import * as v from "valibot";
import { isOurs, stableId } from "../../adapter/module";
import { hitPointsOf, passivePerception } from "../../adapter/snapshot";
import { bearerOf, statusEffectId, statusImage } from "../../adapter/statuses";
import { defineEffect } from "../../core/effects";
import type { Ledger } from "../../core/ledger";
import { mirrorData, mirrorFlag, mirrorOn, mirrorStatus } from "../../core/status-mirror";
import { allOf, together } from "../../core/together";
import { say } from "../../core/wording";
import type { Listener } from "../../rules/camp/waking";
import { isHelpless } from "../../rules/creature";

/** A sleeper has three effects: ours, and dnd5e's own Unconscious and Prone, which the token HUD switches. */
const sleepEffect = defineEffect("sleep", v.boolean());
const SLEEP_ID = stableId("sleep");
const LYING = ["unconscious", "prone"] as const;

export const hasSleepEffect = (actor: Actor) => actor.effects.has(SLEEP_ID);

export async function fallAsleep(ledger: Ledger, actor: Actor) {
  if (hasSleepEffect(actor)) return;
  const spec = {
    id: SLEEP_ID,
    name: say("Camp.Asleep"),
    description: say("Camp.AsleepHint"),
    img: statusImage("sleeping"),
    statuses: ["unconscious", "incapacitated"],
    icon: false,
  };
  // Prone comes first, or dnd5e would add one that the night could not tell from a shove's.
  await mirrorStatus(actor, "prone", true, ledger);
  // One write for both: dnd5e 6 prompts a concentrating creature at each write that incapacitates it.
  const effects = [sleepEffect.data(spec, true), await mirrorData("unconscious")];
  await together(effects, (data) => ledger.addEffect(actor, data));
}

/** Leaves it Prone. */
export async function wakeUp(ledger: Ledger, actor: Actor) {
  const ours = sleepEffect.on(actor).map(({ effect }) => effect);
  await allOf(ledger.delete(...ours), mirrorStatus(actor, "unconscious", false, ledger));
}

/** The statuses that it would have without the night. */
const ownStatuses = (actor: Actor, besides: ActiveEffect[] = []) =>
  actor.appliedEffects
    .filter((effect) => effect.id !== SLEEP_ID && !mirrorFlag.read(effect) && !besides.includes(effect))
    .flatMap((effect) => [...effect.statuses].filter((status) => actor.statuses.has(status)));

/** Dead, at 0 hit points, or incapacitated by something other than the night's sleep. */
export const isDown = (actor: Actor, besides?: ActiveEffect[]) =>
  isHelpless({ hitPoints: hitPointsOf(actor), statuses: ownStatuses(actor, besides) });

export const isBedded = (actor: Actor) => hasSleepEffect(actor) || LYING.some((status) => mirrorOn(actor, status));

/**
 * Ends the night for one creature. Whoever cannot get up stays Prone, and at 0 hit points Unconscious too. Gives those
 * conditions, which are now the table's own to switch off.
 */
export async function leaveBed(ledger: Ledger, actor: Actor): Promise<ActiveEffect[]> {
  const stays = { prone: isDown(actor), unconscious: hitPointsOf(actor) <= 0 };
  const kept = LYING.flatMap((status) => (stays[status] && mirrorOn(actor, status)) || []);
  await allOf(
    ledger.delete(...sleepEffect.on(actor).map(({ effect }) => effect)),
    together(kept, (effect) => ledger.update(effect, { [mirrorFlag.path]: undefined })),
    together(LYING, (status) => !stays[status] && mirrorStatus(actor, status, false, ledger)),
  );
  return kept;
}

export function listenerOf(actor: Actor): Listener {
  const spellbound = ownStatuses(actor).some((status) => ["unconscious", "sleeping"].includes(status));
  return { hitPoints: hitPointsOf(actor), spellbound, passive: passivePerception(actor) };
}

/** Calls back on every client when a user deletes or disables a sleeper's effect, or switches Unconscious off. */
export function onSleepCleared(listener: (actor: Actor, userId: string) => void) {
  const cleared = (effect: ActiveEffect, options: object, userId: string) => {
    const actor = bearerOf(effect);
    if (!actor || isOurs(options)) return;
    if (effect.id === SLEEP_ID || (hasSleepEffect(actor) && effect.id === statusEffectId("unconscious"))) {
      listener(actor, userId);
    }
  };
  Hooks.on("deleteActiveEffect", cleared);
  Hooks.on("updateActiveEffect", (effect, changes, options, userId) => {
    if (changes.disabled) cleared(effect, options, userId);
  });
}
