/** Where the files of the system and of the built module are, under the paths that Foundry serves them at. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "yaml";

export const MODULE_ID = "grit-and-grapple";
export const ROOT = resolve(import.meta.dirname, "..");

const jsonIn = (folder, file) => JSON.parse(readFileSync(join(folder, file), "utf8"));

function faultIn(folder) {
  const missing = ["dnd5e.mjs", "system.json"].find((file) => !existsSync(join(folder, file)));
  if (missing) return `There is no ${missing} in DND5E_PATH (${folder}).`;
  const { version } = jsonIn(folder, "system.json");
  const { minimum } = jsonIn(ROOT, "module.json").relationships.systems[0].compatibility;
  if (String(version).localeCompare(minimum, "en", { numeric: true }) >= 0) return null;
  return `DND5E_PATH (${folder}) holds dnd5e ${version}, and module.json accepts nothing older than ${minimum}.`;
}

function dnd5eFolder() {
  const folder = process.env.DND5E_PATH;
  const cause = folder ? faultIn(folder) : "DND5E_PATH is not set.";
  if (!cause) return resolve(folder);
  throw new Error(`${cause} Set it to a folder that holds the source of dnd5e 5.3. See docs/testing.md.`);
}

const sourcesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((file) => /\.(ya?ml|json)$/.test(file) && !/_folder\.\w+$/.test(file))
    .map((file) => parse(readFileSync(join(folder, file), "utf8")));

/** dnd5e's packs are thousands of YAML files, so each is parsed once per version and kept as JSON, outside the repository. */
function systemPack(folder, name) {
  const { version } = jsonIn(folder, "system.json");
  const cache = join(tmpdir(), `${MODULE_ID}-packs`, version);
  const file = join(cache, `${name}.json`);
  if (!existsSync(file)) {
    mkdirSync(cache, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(sourcesIn(join(folder, "packs/_source", name))));
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, "utf8");
}

/** `system` is "double" or "dnd5e". `mounts` adds or replaces folders, by Foundry's path. */
export function packageFiles(system, mounts = {}) {
  const systemFolder = system === "dnd5e" ? dnd5eFolder() : join(ROOT, "practice/double");
  const folders = { "systems/dnd5e": systemFolder, [`modules/${MODULE_ID}`]: join(ROOT, "dist"), ...mounts };
  const locate = (path) => {
    const [, mount, rest] = path.match(/^\/?([^/]+\/[^/]+)\/(.+)/) ?? [];
    if (!folders[mount]) throw new Error(`The stand-in host has no file at ${path}.`);
    return join(folders[mount], rest);
  };
  return {
    locate,
    readFile: (path) => readFileSync(locate(path), "utf8"),
    /** A pack's documents, as JSON. The module's are those that the build compiled. */
    readPack(id) {
      const [owner, name] = id.split(".");
      if (owner === MODULE_ID) return JSON.stringify(sourcesIn(join(ROOT, "build/packs", name)));
      return system === "dnd5e" ? systemPack(systemFolder, name) : "[]";
    },
  };
}
