/** The build step that turns packs/ into Foundry's compendium databases. */
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";

const COLLECTIONS = { Item: "items", JournalEntry: "journal", Macro: "macros" };

/** Foundry and dnd5e migrate a document from the versions in its `_stats`, and take one with none to be ancient. */
function statsOf({ compatibility, relationships }) {
  const [system] = relationships.systems;
  return { coreVersion: compatibility.minimum, systemId: system.id, systemVersion: system.compatibility.minimum };
}

function keyed(document, collection, _stats) {
  const withKey = (data, _key) => ({ ...data, _stats, _key });
  const pages = document.pages?.map((page) => withKey(page, `!${collection}.pages!${document._id}.${page._id}`));
  return withKey({ ...document, pages }, `!${collection}!${document._id}`);
}

/** Writes each document to build/packs/ as JSON, where the tests and the practice table read it, and compiles those. */
export async function buildPacks() {
  const manifest = JSON.parse(readFileSync("module.json", "utf8"));
  // The sources import the rules' tables, which are TypeScript.
  const { module } = await runnerImport("./packs/index.js");
  rmSync("build/packs", { recursive: true, force: true });
  for (const { name, path, type } of manifest.packs) {
    const folder = join("build/packs", name);
    mkdirSync(folder, { recursive: true });
    for (const document of module.packs[name]) {
      const source = keyed(document, COLLECTIONS[type], statsOf(manifest));
      writeFileSync(join(folder, `${document._id}.json`), JSON.stringify(source, null, 2));
    }
    await compilePack(folder, join("dist", path));
  }
}
