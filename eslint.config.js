import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import imports, { createNodeResolver } from "eslint-plugin-import-x";
import globals from "globals";
import { readdirSync } from "node:fs";
import ts from "typescript-eslint";

/** Imports run down this list. */
const LAYERS = ["features", "state", "core", "adapter", "rules"];
const features = readdirSync(new URL("src/features", import.meta.url));
const zones = [
  ...LAYERS.map((layer, depth) => ({
    target: `src/${layer}`,
    from: "src",
    except: LAYERS.slice(depth),
    message: `Imports run one way: ${LAYERS.join(" > ")}.`,
  })),
  ...features.map((name) => ({
    target: `src/features/${name}`,
    from: "src/features",
    except: [name],
    message: "Features meet through state, hooks or the API.",
  })),
];
const FOUNDRY_GLOBALS = `foundry game canvas ui CONFIG CONST Hooks Handlebars dnd5e fromUuid fromUuidSync getDocumentClass
  Actor Item ActiveEffect ChatMessage Roll Scene TokenDocument Combat Combatant User Macro RollTable JournalEntry`;

export default defineConfig(
  { ignores: ["dist", "build"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Foundry's types model documents as mixins and intersections, all of which this rule takes for forgeries.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  { files: ["**/*.test.ts", "*.ts"], extends: [ts.configs.recommended] },
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["tests/**/*.js", "practice/**/*.js", "packs/**/*.js"],
    languageOptions: { globals: Object.fromEntries(FOUNDRY_GLOBALS.split(/\s+/).map((name) => [name, "readonly"])) },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    plugins: { imports },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts"] })],
    },
    rules: {
      "imports/no-cycle": ["error", { ignoreExternal: true }],
      "imports/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
    },
  },
);
