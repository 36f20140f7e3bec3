import { cpSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };
import { buildPacks } from "./scripts/packs.js";

const ID = "grit-and-grapple";

/** Everything Foundry loads that is not compiled. */
const staticFiles: Plugin = {
  name: "static-files",
  writeBundle() {
    for (const path of ["module.json", "LICENSE", "templates", "lang", "icons"])
      cpSync(path, `dist/${path}`, { recursive: true });
    // The bundle holds these libraries' code, and minifying drops their notices.
    for (const name of Object.keys(manifest.dependencies)) {
      const licence = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
      cpSync(`node_modules/${name}/${licence}`, `dist/licenses/${basename(name)}.md`);
    }
  },
};

export default defineConfig({
  plugins: [staticFiles, { name: "packs", writeBundle: buildPacks }],
  build: {
    target: "es2023",
    sourcemap: true,
    cssMinify: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${ID}.js`, cssFileName: ID },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // Foundry derives hook names from class names, and a stack trace should read as the source does.
        keepNames: true,
        // The entry holds no code. A host may add a query to its address, and a chunk that imported it would run it again.
        codeSplitting: { groups: [{ name: "main", tags: ["$initial"] }] },
        chunkFileNames: "scripts/[name]-[hash].js",
      },
    },
  },
});
