import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { packageModule } from "../../scripts/package.js";
import { ROOT } from "../support/packages.js";
import { folderWith } from "./folders.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "module.json"), "utf8"));
const zipped = () => unzipSync(readFileSync(packageModule(join(ROOT, "dist"), folderWith()).zip));

const documentsIn = (folder) =>
  readdirSync(folder)
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")))
    .sort((a, b) => a._id.localeCompare(b._id));

const run = (cwd) => spawnSync(process.execPath, [join(ROOT, "scripts/package.js")], { cwd, encoding: "utf8" });
const small = (files) => folderWith({ "dist/module.json": '{"id":"small","esmodules":["a.js"]}', ...files });

test("the zip has the manifest at its root, and only what Foundry needs", () => {
  const files = zipped();
  expect(JSON.parse(Buffer.from(files["module.json"]))).toEqual(manifest);
  const top = new Set(Object.keys(files).map((name) => name.split("/")[0]));
  const bundles = ["css", "js"].map((extension) => `grit-and-grapple.${extension}`);
  expect([...top]).toEqual([
    "LICENSE",
    ...bundles,
    "icons",
    "lang",
    "licenses",
    "module.json",
    "packs",
    "scripts",
    "templates",
  ]);
  expect(Object.keys(files).filter((name) => /LOCK|LOG/.test(name))).toEqual([]);
});

test("the zip has every script that another imports, and nothing imports the entry", () => {
  const files = zipped();
  const scripts = Object.keys(files).filter((name) => name.endsWith(".js"));
  const imported = scripts.flatMap((name) => {
    const paths = String(Buffer.from(files[name])).matchAll(/(?:from |import[ (])"(\.[^"]+)"/g);
    return Array.from(paths, ([, path]) => posix.join(posix.dirname(name), path));
  });
  expect([...new Set(imported)].sort()).toEqual(scripts.filter((name) => !manifest.esmodules.includes(name)));
});

test.each(manifest.packs)("the zip's $name compendium unpacks to its source documents", async ({ name, path }) => {
  const unpacked = folderWith();
  await extractPack(join(folderWith(zipped()), path), unpacked);
  const sources = documentsIn(join(ROOT, "build/packs", name));
  expect(sources.length).toBeGreaterThan(0);
  // The packer gives a journal the list of categories that Foundry would.
  expect(documentsIn(unpacked)).toEqual(
    sources.map((source) => (source.pages ? { categories: [], ...source } : source)),
  );
});

test("the size of the JavaScript is reported, whatever it is", () => {
  const large = small({ "dist/a.js": "a".repeat(900_000), "dist/more/b.mjs": "b".repeat(100), "dist/a.js.map": "{}" });
  expect(run(large)).toMatchObject({ status: 0, stdout: expect.stringContaining("900.1 kB") });
  expect(existsSync(join(large, "small.zip"))).toBe(true);
});

test("a failure leaves no earlier zip behind", () => {
  const incomplete = small({ "small.zip": "stale" });
  expect(run(incomplete).status).toBe(1);
  expect(existsSync(join(incomplete, "small.zip"))).toBe(false);
});

test("an absent or incomplete build is named", () => {
  expect(run(folderWith())).toMatchObject({ status: 1, stderr: expect.stringContaining("npm run build") });
  expect(run(small())).toMatchObject({ status: 1, stderr: expect.stringContaining("lacks: a.js") });
});
