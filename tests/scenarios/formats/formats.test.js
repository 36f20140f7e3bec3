/** What a release has stored must open in every later one. Add samples to the fixture; never change or remove one. */
import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { playBusyWorld, storedIn } from "../../support/busy-world.js";
import { useTable } from "../../support/table.js";
import { definitionsFor } from "./definitions.js";

const ID = "grit-and-grapple";
const FIXTURE = new URL("stored.jsonl", import.meta.url);
const readSamples = () =>
  readFileSync(FIXTURE, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

const table = useTable({ players: ["Ann"] });
let definitions;
beforeAll(async () => void (definitions = await definitionsFor(table.gm)));

/** Every path in a value, with a list's entries taken together, and the kinds of its receipts. */
const pathsIn = (value, path = "") =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, child]) => {
        if (key === "receipts") return child.map(({ kind }) => `receipt ${kind}`);
        return pathsIn(child, `${path}.${Array.isArray(value) ? "" : key}`);
      })
    : [path];

test.runIf(process.env.RECORD_FORMATS)("records the shapes that the fixture lacks", async () => {
  const played = [];
  const look = () => played.push(...structuredClone(storedIn(table.server.world)));
  await playBusyWorld(table, { look });
  const samples = readSamples();
  const shapesOf = ({ format, stored: [version, data] }) =>
    ["", ...pathsIn(data)].map((path) => (path.startsWith("receipt") ? path : `${format} ${version} ${path}`));
  const known = new Set(samples.flatMap(shapesOf));
  const candidates = played.map(({ key, value, isStore }) => ({
    format: `${isStore ? "store" : "flag"} ${key}`,
    stored: value,
  }));
  for (const sample of candidates.sort((a, b) => shapesOf(b).length - shapesOf(a).length)) {
    if (shapesOf(sample).some((shape) => !known.has(shape))) samples.push(sample);
    for (const shape of shapesOf(sample)) known.add(shape);
  }
  samples.sort((a, b) => a.format.localeCompare(b.format));
  writeFileSync(FIXTURE, samples.map((sample) => `${JSON.stringify(sample)}\n`).join(""));
  expect(readSamples()).toEqual(samples);
});

test("the fixture has a sample of every flag and store", () => {
  expect([...new Set(readSamples().map(({ format }) => format))].sort()).toEqual([...definitions.keys()].sort());
});

// Once a format has a migration, its old samples get an `opensAs`: the same data in the new shape.
test("every sample opens with nothing lost", () => {
  const { game } = table.gm;
  for (const { format, stored, opensAs = stored[1] } of readSamples()) {
    const key = format.split(" ")[1];
    // Storing it would set the features to work on actors and cards that are not in this world.
    vi.stubGlobal("game", { i18n: game.i18n, user: game.user, settings: { get: () => stored } });
    const opened = definitions.get(format).read({ name: key, flags: { [ID]: { [key]: stored } } });
    expect({ format, opened }).toMatchObject({ format, opened: opensAs });
  }
  expect(table.gm.notifications).toEqual([]);
});
