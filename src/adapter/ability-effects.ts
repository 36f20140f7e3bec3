import { judgeDrain, type AbilityChange } from "../rules/ability-drain";
import { storedAt, uuidOf } from "./documents";
import { changesOf } from "./versions";

const SCORE = /^system\.abilities\.\w+\.value$/;

function abilityChanges(actor: Actor, effect: ActiveEffect): AbilityChange[] {
  return changesOf(effect).map(({ key, type, value }) => ({
    score: SCORE.test(key.trim()) ? Number(storedAt(actor, key.trim())) : null,
    operation: type,
    // "- 2" and "-1d4" are how people type a loss.
    amount: Number.parseFloat(String(value).replaceAll(/\s/g, "")),
  }));
}

/** The effects that lower an actor's ability scores: those a long rest ends, and those it lists for the GM. */
export function abilityDrains(actor: Actor) {
  const drains: Record<"end" | "list", ActiveEffect[]> = { end: [], list: [] };
  for (const effect of actor.appliedEffects) {
    // A shadow's drain also names an item as its origin, but that item is the shadow's.
    const fromItem = effect.parent !== actor || Boolean(effect.origin?.startsWith(`${uuidOf(actor)}.Item.`));
    const changes = abilityChanges(actor, effect);
    const verdict = judgeDrain({ changes, hasStatuses: effect.statuses.size > 0, fromItem });
    if (verdict) drains[verdict].push(effect);
  }
  return drains;
}
