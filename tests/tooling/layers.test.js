/** The linter must hold the direction of imports, however an import is spelt. */
import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test } from "vitest";
import { ROOT } from "../support/packages.js";

// Without types it takes seconds less, and these rules need none.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function complaints(filePath, from) {
  const [{ messages }] = await eslint.lintText(`import { thing } from "${from}";\nthing();\n`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.for([
  ["src/features/travel/lines.ts", "../camp"],
  ["src/features/travel/lines.ts", "../../features/camp/state"],
  ["src/features/travel/lines.ts", "../../api"],
  ["src/core/queue.ts", "../state/holds"],
  ["src/adapter/time.ts", "../core/wording"],
  ["src/rules/armor.ts", "../adapter/time"],
])("%s may not import %s", async ([file, from]) => {
  expect(await complaints(file, from)).toContain("imports/no-restricted-paths");
});

test("a circle is refused, and an import down the layers is not", async () => {
  expect(await complaints("src/rules/armor.ts", "./rest")).toEqual(["imports/no-cycle"]);
  expect(await complaints("src/features/travel/lines.ts", "../../rules/rest")).toEqual([]);
});
