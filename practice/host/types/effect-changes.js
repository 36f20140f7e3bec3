import { getProperty, getType, setProperty } from "../common/objects.js";
import { changeType } from "../data/field.js";

/** The field that guides a change, if its key names one. */
export function fieldFor(model, key) {
  return key.startsWith("system.") ? model.system?.schema?.getField(key.slice(7)) : model.schema.getField(key);
}

export function applyThroughField(model, change, field, options) {
  const result = field.applyChange(getProperty(model, change.key), model, change, options);
  setProperty(model, change.key, result);
  return result;
}

export function parseOrKeep(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** With no field, a change's value is read as the type of what it changes. */
function castDelta(value, current) {
  const type = getType(current);
  if (type === "string") return String(value);
  if (type === "number") return Number(value) || 0;
  if (type === "boolean") return Boolean(parseOrKeep(value));
  return type === "Array" ? [parseOrKeep(value)].flat() : parseOrKeep(value);
}

function add(current, delta) {
  if (current === null) return delta;
  if (Array.isArray(current)) return [...current, ...delta];
  return typeof current === "boolean" ? current || delta : current + delta;
}

const OPERATIONS = {
  Add: add,
  Subtract: (current, delta) => current - delta,
  Multiply: (current, delta) => (typeof current === "boolean" ? current && delta : current * delta),
  Override: (current, delta) => delta,
  Upgrade: (current, delta, change) =>
    (changeType(change) === "upgrade" ? delta > current : delta < current) ? delta : current,
};

/** The steps of an unguided change, which systems override: `<prefix>Add`, `<prefix>Override` and so on. */
export function unguidedSteps(prefix) {
  const steps = Object.entries(OPERATIONS).map(([name, operation]) => [
    prefix + name,
    (model, change, current, delta, changes) => void (changes[change.key] = operation(current, delta, change)),
  ]);
  return { ...Object.fromEntries(steps), [`${prefix}Custom`]: (...args) => Hooks.call("applyActiveEffect", ...args) };
}

export function applyUnguided(steps, prefix, model, change, changes) {
  const current = getProperty(model, change.key) ?? null;
  const step = changeType(change).replace("downgrade", "upgrade").capitalize();
  steps[prefix + step]?.(model, change, current, castDelta(change.value, current), changes);
  for (const [key, value] of Object.entries(changes)) setProperty(model, key, value);
}
