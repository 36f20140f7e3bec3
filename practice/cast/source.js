const isPlain = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** A deep copy of `base` with `patch` laid over it. Undefined values in the patch change nothing. */
export function overlay(base, patch = {}) {
  const result = { ...base };
  for (const [key, value] of Object.entries(patch)) {
    if (value === undefined) continue;
    result[key] = isPlain(value) ? overlay(isPlain(base[key]) ? base[key] : {}, value) : value;
  }
  return JSON.parse(JSON.stringify(result));
}

let serial = 0;

/** A document id, so that data can refer to an item before it is created. */
export const nextId = () => `cast${String(++serial).padStart(12, "0")}`;

export const slug = (name) => (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
