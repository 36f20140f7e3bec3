import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/packages.js";

/** Foundry's own pictures. Add one only once it is found in Foundry's type declarations or in dnd5e's packs. */
const CONFIRMED = {
  types: ["anchor", "cave", "oak", "tankard"].map((name) => `icons/svg/${name}.svg`),
  packs: [
    "commodities/stone/rock-chunk-brown",
    "consumables/drinks/alcohol-spirits-bottle-green",
    "magic/fire/flame-burning-campfire-rocks",
    "skills/melee/shield-block-bash-blue",
    "skills/melee/unarmed-punch-fist",
    "skills/movement/arrow-down-pink",
    "skills/movement/arrow-upward-yellow",
    "skills/movement/ball-spinning-blue",
    "skills/movement/figure-running-gray",
    "sundries/survival/cuffs-shackles-steel",
    "sundries/survival/rope-wrapped-brown",
    "tools/navigation/map-chart-tan",
  ].map((name) => `icons/${name}.webp`),
};
const TYPES = "node_modules/@league-of-foundry-developers/foundry-vtt-types/src";

const textIn = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)))
    .filter((file) => /\.(m?ts|hbs|s?css|json)$/.test(file) && !file.endsWith(".test.ts"))
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");

// The packs are read as built, since their sources put paths together.
const source = textIn("src", "templates", "styles", "lang", "build/packs");
const found = (pattern) => [...new Set([...source.matchAll(pattern)].map(([, name]) => name))].sort();

test("each of Foundry's pictures that the module names is known to exist", () => {
  const paths = found(/(?<![\w}]\/)\b(icons\/[^\s"'`)\\]+)/g);
  expect(paths).toContain("icons/svg/cave.svg");
  expect(paths.filter((path) => !Object.values(CONFIRMED).flat().includes(path))).toEqual([]);
});

test("those that are listed as in the type declarations are there", () => {
  const types = textIn(TYPES);
  expect(CONFIRMED.types.filter((path) => !types.includes(path))).toEqual([]);
});

test("the module's own pictures are all in use, and in the build", () => {
  const files = found(/iconPath\("([^"]+)"\)/g).map((name) => `${name}.svg`);
  expect(files).toEqual(readdirSync(join(ROOT, "icons")).sort());
  expect(files.filter((file) => !existsSync(join(ROOT, "dist/icons", file)))).toEqual([]);
});
