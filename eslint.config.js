import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import { readdirSync } from "node:fs";
import ts from "typescript-eslint";

const forbid = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});
const features = readdirSync(new URL("src/features", import.meta.url));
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
    files: ["tests/**/*.js", "packs/**/*.js"],
    languageOptions: { globals: Object.fromEntries(FOUNDRY_GLOBALS.split(/\s+/).map((name) => [name, "readonly"])) },
  },
  forbid(["src/rules/**"], "(^|/)(adapter|features)/", "Rules are pure: they import neither adapter nor features."),
  forbid(["src/adapter/**"], "(^|/)features/", "The adapter does not know the features."),
  features.map((name) =>
    forbid(
      [`src/features/${name}/**`],
      `^(\\.\\./)+(features/)?(${features.filter((other) => other !== name).join("|")})/`,
      "Features meet through hooks, the adapter or the API.",
    ),
  ),
);
