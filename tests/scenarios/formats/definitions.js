import { vi } from "vitest";

const definitions = vi.hoisted(() => new Map());

vi.mock("../../../src/core/stored.ts", async (original) => {
  const stored = await original();
  const noting =
    (define) =>
    (key, ...more) => {
      const definition = define(key, ...more);
      const format = `${definition.path ? "flag" : "store"} ${key}`;
      if (definitions.has(format)) throw new Error(`Two formats share the ${format}.`);
      definitions.set(format, definition);
      return definition;
    };
  return { ...stored, defineFlag: noting(stored.defineFlag), defineStore: noting(stored.defineStore) };
});

/** The source's own definition of each flag and store, by "flag <key>" or "store <key>", reading this client's world. */
export async function definitionsFor({ window }) {
  for (const name of ["foundry", "game", "ui"]) vi.stubGlobal(name, window[name]);
  await Promise.all(Object.values(import.meta.glob("../../../src/features/*/index.ts")).map((load) => load()));
  return definitions;
}
