import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { buildPacks } from "./scripts/packs.js";

const ID = "grit-and-grapple";

/** Everything Foundry loads that is not compiled. */
const staticFiles: Plugin = {
  name: "static-files",
  writeBundle() {
    for (const path of ["module.json", "LICENSE", "templates", "lang/en.json"]) {
      cpSync(path, `dist/${path}`, { recursive: true });
    }
    const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
    const lang = read("lang/en.json");
    for (const part of existsSync("lang/parts") ? readdirSync("lang/parts") : []) {
      const { GRIT, ...others } = read(`lang/parts/${part}`);
      Object.assign(lang.GRIT, GRIT);
      Object.assign(lang, others);
    }
    writeFileSync("dist/lang/en.json", JSON.stringify(lang));
  },
};

/** Foundry derives hook names from class names, so those survive minifying. The source map names the functions. */
const keepNames = { class: true, function: false };

export default defineConfig({
  plugins: [staticFiles, { name: "packs", writeBundle: buildPacks }],
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${ID}.js`, cssFileName: ID },
    rolldownOptions: {
      output: {
        codeSplitting: false,
        comments: false,
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
});
