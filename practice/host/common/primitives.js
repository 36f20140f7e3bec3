import { valuesEqual } from "./objects.js";

/** Adds what is missing, so that a browser's own Set algebra and iterator helpers stay in place. */
function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

const NUMBER = {
  almostEqual(other, epsilon = 1e-8) {
    return Math.abs(this - other) < epsilon;
  },
  between(a, b, inclusive = true) {
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    return inclusive ? this >= low && this <= high : this > low && this < high;
  },
  ordinalString() {
    const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(this);
    return `${this}${{ one: "st", two: "nd", few: "rd" }[rule] ?? "th"}`;
  },
  paddedString(digits) {
    return String(this).padStart(digits, "0");
  },
  signedString() {
    return `${this < 0 ? "−" : "+"}${Math.abs(this)}`;
  },
  toNearest(interval = 1, method = "round", base = 0) {
    return Number((base + Math[method]((this - base) / interval) * interval).toFixed(10));
  },
};

const STRING = {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
  compare(other) {
    return this < other ? -1 : Number(this > other);
  },
  titleCase() {
    return this.toLowerCase().replace(/(^| )\S/g, (start) => start.toUpperCase());
  },
  slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
    let slug = this.normalize("NFD").replace(/\p{M}/gu, "").trim();
    if (lowercase) slug = slug.toLowerCase();
    slug = slug.replace(new RegExp(`[\\s${replacement}]+`, "g"), replacement);
    return strict ? slug.replace(new RegExp(`[^a-zA-Z0-9${replacement}]`, "g"), "") : slug;
  },
};

const ARRAY = {
  equals(other) {
    return Array.isArray(other) && valuesEqual(this, other);
  },
  filterJoin(separator) {
    return this.filter(Boolean).join(separator);
  },
  findSplice(test, replacement) {
    const index = this.findIndex(test);
    if (index < 0) return null;
    return this.splice(index, 1, ...(replacement === undefined ? [] : [replacement]))[0];
  },
  partition(test) {
    const parts = [[], []];
    for (const entry of this) parts[test(entry) ? 1 : 0].push(entry);
    return parts;
  },
};

/** Array methods offered on another iterable; `wrap` converts the results that are lists. */
function viaArray(names, wrap = (result) => result) {
  return Object.fromEntries(
    names.map((name) => [
      name,
      function (...args) {
        return wrap([...this][name](...args));
      },
    ]),
  );
}

const SET = {
  ...viaArray(["every", "find", "reduce", "some"]),
  ...viaArray(["filter", "map"], (list) => new Set(list)),
  difference(other) {
    return this.filter((entry) => !other.has(entry));
  },
  intersection(other) {
    return this.filter((entry) => other.has(entry));
  },
  union(other) {
    return new Set([...this, ...other.keys()]);
  },
  symmetricDifference(other) {
    return this.union(other).difference(this.intersection(other));
  },
  intersects(other) {
    return this.some((entry) => other.has(entry));
  },
  isDisjointFrom(other) {
    return !this.intersects(other);
  },
  isSubsetOf(other) {
    return this.every((entry) => other.has(entry));
  },
  isSupersetOf(other) {
    return [...other.keys()].every((entry) => this.has(entry));
  },
  equals(other) {
    return this.size === other?.size && this.isSubsetOf(other);
  },
  first() {
    return this.values().next().value;
  },
  toObject() {
    return [...this];
  },
};

function groupBy(entries, keyOf) {
  const groups = new Map();
  [...entries].forEach((entry, index) => {
    const key = keyOf(entry, index);
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  });
  return groups;
}

/** Core's additions to the built-in types, and the newer standard ones that Node 20 lacks. */
export function extendPrimitives() {
  extend(Number.prototype, NUMBER);
  extend(String.prototype, STRING);
  extend(Array.prototype, ARRAY);
  extend(Set.prototype, SET);
  extend(Object.getPrototypeOf(Object.getPrototypeOf([].values())), {
    ...viaArray(["every", "find", "forEach", "reduce", "some"]),
    ...viaArray(["filter", "map", "flatMap"], (list) => list.values()),
    toArray: SET.toObject,
  });
  extend(Array, { fromRange: (length, min = 0) => Array.from({ length }, (_, index) => index + min) });
  extend(Map, { groupBy });
  extend(Object, { groupBy: (entries, keyOf) => Object.fromEntries(groupBy(entries, keyOf)) });
  extend(RegExp, { escape: (text) => text.replace(/[-/\\^$*+?.()|[\]{}]/g, "\\$&") });
  extend(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
    fromString: (text) => (typeof text === "number" ? text : Number(String(text).replace(/\s+/g, "") || NaN)),
  });
  extend(Math, {
    clamp: (value, min, max) => Math.min(max, Math.max(value, min)),
    mix: (a, b, weight) => a * (1 - weight) + b * weight,
    toDegrees: (radians) => (radians * 180) / Math.PI,
    toRadians: (degrees) => (degrees * Math.PI) / 180,
    normalizeDegrees: (degrees) => ((degrees % 360) + 360) % 360,
    SQRT3: Math.sqrt(3),
    SQRT1_3: Math.sqrt(1 / 3),
  });
  extend(Promise, {
    withResolvers() {
      const handles = {};
      handles.promise = new Promise((resolve, reject) => Object.assign(handles, { resolve, reject }));
      return handles;
    },
  });
}
