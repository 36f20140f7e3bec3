import { readChange } from "./operators.js";

/** Also true for an object literal made in another realm, such as a test's. */
export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (["Array", "Set", "Map", "Promise", "Error"].includes(tag)) return tag;
  return value.nodeType === 1 ? "HTMLElement" : "Unknown";
}

/** Copies arrays, dates and plain objects. Any other object is shared, Sets and Maps included. */
export function deepClone(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return [...value].map((entry) => deepClone(entry));
  if (!isPlainObject(value)) return value instanceof Date ? new Date(value) : value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));

export function valuesEqual(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => valuesEqual(x, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a instanceof Set && a.equals(b);
  return Object.keys({ ...a, ...b }).every((key) => valuesEqual(a[key], b[key]));
}

export function isEmpty(value) {
  const type = getType(value);
  if (type === "Object") return !Object.keys(value).length;
  if (type === "Array") return !value.length;
  if (type === "Set" || type === "Map") return !value.size;
  return value === undefined || value === null;
}

const isContainer = (value) => value !== null && (typeof value === "object" || typeof value === "function");

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const MOST_PATHS = 10_000;
const paths = new Map();

/** A dotted path's keys. Preparing an actor follows the same few paths many times over, so they are kept. */
function parsePath(path) {
  let parsed = paths.get(path);
  if (!parsed) {
    if (paths.size === MOST_PATHS) paths.clear();
    const keys = path.split(".");
    parsed = { parents: keys.slice(0, -1), last: keys.at(-1), isSafe: !keys.some((key) => UNSAFE_KEYS.has(key)) };
    paths.set(path, parsed);
  }
  return parsed;
}

/** The object that holds a dotted path's last key, and that key. */
function locate(object, path) {
  if (!path || !isContainer(object)) return [];
  if (path in object) return [object, path];
  const { parents, last } = parsePath(path);
  const holder = parents.reduce((target, key) => (isContainer(target) ? target[key] : undefined), object);
  return isContainer(holder) && last in holder ? [holder, last] : [];
}

export function getProperty(object, path) {
  const found = locate(object, path);
  return found[0]?.[found[1]];
}

export const hasProperty = (object, path) => locate(object, path).length > 0;

export function deleteProperty(object, path) {
  const [holder, key] = locate(object, path);
  return holder ? delete holder[key] : false;
}

export function setProperty(object, path, value) {
  if (!path) return false;
  const { parents, last, isSafe } = parsePath(path);
  if (!isSafe) return false;
  const holder = parents.reduce(
    (target, key) => (target[key] === undefined ? (target[key] = {}) : target[key]),
    object,
  );
  if (last in holder && holder[last] === value) return false;
  holder[last] = value;
  return true;
}

export function expandObject(value) {
  if (Array.isArray(value)) return [...value].map((entry) => expandObject(entry));
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const path of Object.keys(value)) setProperty(expanded, path, expandObject(value[path]));
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, entry] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = entry;
  }
  return flat;
}

export function diffObject(original, other, { inner = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    if (isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!valuesEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}

export function filterObject(source, template) {
  const kept = Object.entries(source).filter(([key]) => key in template);
  const nested = (key, value) => isPlainObject(value) && isPlainObject(template[key]);
  return Object.fromEntries(kept.map(([k, v]) => [k, nested(k, v) ? filterObject(v, template[k]) : v]));
}

export const invertObject = (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));

function mergeInto(target, other, options, mayInsert) {
  const { insertValues = true, overwrite = true, recursive = true, performDeletions, applyOperators } = options;
  for (const entry of Object.entries(other)) {
    const plain = { key: entry[0], value: entry[1], kind: "merge" };
    const { key, value, kind } = performDeletions || applyOperators ? readChange(...entry) : plain;
    const exists = Object.hasOwn(target, key);
    if (kind === "delete") delete target[key];
    else if (exists && recursive && kind === "merge" && isPlainObject(value) && isMergeable(target[key])) {
      mergeInto(target[key], value, options, insertValues);
    } else if (exists ? overwrite : mayInsert) {
      target[key] = isPlainObject(value) ? mergeInto({}, value, options, true) : value;
    }
  }
  return target;
}

const isMergeable = (value) => ["Object", "Unknown"].includes(getType(value));
const isDotted = (object) => Object.keys(object).some((key) => key.includes("."));

export function mergeObject(original, other = {}, options = {}) {
  other ||= {};
  if (!isContainer(original) || !isContainer(other)) throw new Error("One of original or other are not Objects!");
  const target = options.inplace === false ? deepClone(original) : original;
  if (isDotted(target)) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  return mergeInto(target, isDotted(other) ? expandObject(other) : other, options, options.insertKeys ?? true);
}

/** A copy of `current` with an update applied: objects merge, all else is replaced, and operators are obeyed. */
export function applyChanges(current, changes) {
  if (!isPlainObject(changes)) return deepClone(changes);
  const result = isPlainObject(current) ? deepClone(current) : {};
  return mergeInto(result, deepClone(changes), { applyOperators: true }, true);
}
