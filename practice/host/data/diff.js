import { deepClone, isEmpty, isPlainObject, valuesEqual } from "../common/objects.js";
import { ForcedDeletion, ForcedReplacement, readChange } from "../common/operators.js";
import { session } from "../session.js";

function spell(diff, { key, value, kind }, generation) {
  if (kind === "merge") diff[key] = value;
  else if (generation < 14) diff[`${kind === "delete" ? "-" : "="}=${key}`] = value ?? null;
  else diff[key] = kind === "delete" ? new ForcedDeletion() : new ForcedReplacement(value);
}

/** The same update with its operators spelled as `generation` spells them. */
export function respell(changes, generation = session.generation) {
  if (Array.isArray(changes)) return changes.map((entry) => respell(entry, generation));
  if (!isPlainObject(changes)) return changes;
  const result = {};
  for (const entry of Object.entries(changes)) {
    const change = readChange(...entry);
    spell(result, { ...change, value: respell(change.value, generation) }, generation);
  }
  return result;
}

/** The part of `changes` that made a difference, with the cleaned values. `keepAll` also keeps what made none. */
export function effectiveChanges(before, after, changes, keepAll = false) {
  const diff = {};
  for (const entry of Object.entries(changes)) {
    const { key, value, kind } = readChange(...entry);
    const [old, now] = [before[key], after[key]];
    if (kind === "merge" && [old, now, value].every(isPlainObject)) {
      const inner = effectiveChanges(old, now, value, keepAll);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (now === undefined) {
      if (old !== undefined) spell(diff, { key, kind: "delete" }, session.generation);
    } else if (keepAll || !valuesEqual(old, now)) {
      const replaces = kind !== "merge" && typeof now === "object";
      spell(diff, { key, value: deepClone(now), kind: replaces ? "replace" : "merge" }, session.generation);
    }
  }
  return diff;
}
