import { cpSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };
import { inject, lastPass, minifier } from "./scripts/minify.js";
import { buildPacks } from "./scripts/packs.js";

const ID = "grit-and-grapple";

/** Everything Foundry loads that is not compiled. */
const staticFiles: Plugin = {
  name: "static-files",
  writeBundle() {
    for (const path of ["module.json", "LICENSE", "templates", "lang"])
      cpSync(path, `dist/${path}`, { recursive: true });
    // The bundle holds these libraries' code, and minifying drops their notices.
    for (const name of Object.keys(manifest.dependencies)) {
      cpSync(`node_modules/${name}/LICENSE.md`, `dist/licenses/${basename(name)}.md`);
    }
  },
};

export default defineConfig({
  plugins: [minifier, staticFiles, { name: "packs", writeBundle: buildPacks }],
  build: {
    target: "es2023",
    sourcemap: true,
    minify: false,
    cssMinify: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${ID}.js`, cssFileName: ID },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      transform: { inject },
      output: { codeSplitting: false, minify: lastPass },
    },
  },
});
