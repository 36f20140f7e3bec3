import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIGURE_NAMES, FIGURE_TABLE } from "../../src/rules/figures";
import { RULES } from "../../src/rules/rule-list";
import { SWITCH_NAMES } from "../../src/rules/switches";

const { Switches } = JSON.parse(readFileSync("lang/en.json", "utf8")).GRIT;

/** The table, and the code that only lists, edits or prints it, are no rules. */
const NO_RULE = /^rules\/(figures|rule-list|presets|switches)\.ts$|^features\/(house-rules|screen)\/|\.test\.ts$/;

const code = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && !NO_RULE.test(file))
  .map((file) => readFileSync(`src/${file}`, "utf8").replaceAll(/\/\*[^]*?\*\/|\/\/.*/g, ""))
  .join("\n");

/** As a property, by taking the figures apart, or by its key. A name that a switch has too must be on the figures. */
function isRead(name) {
  const anyhow = `\\.${name}\\b|[{,]\\s*${name}\\s*[,}][^;]*[fF]igures|"${name}"`;
  return new RegExp(SWITCH_NAMES.includes(name) ? `figures\\.${name}\\b` : anyhow).test(code);
}

test("a rule reads every figure", () => {
  expect([...FIGURE_NAMES, "addedAndNeverRead"].filter((name) => !isRead(name))).toEqual(["addedAndNeverRead"]);
});

test("the window lists every switch and every figure, once", () => {
  expect(RULES.flatMap(({ name }) => (SWITCH_NAMES.includes(name) ? name : [])).sort()).toEqual(
    SWITCH_NAMES.toSorted(),
  );
  expect(RULES.flatMap(({ figures }) => figures).sort()).toEqual(FIGURE_NAMES.toSorted());
});

test("a rule's sentence states each of its figures", () => {
  const unsaid = RULES.flatMap(({ name, figures }) =>
    figures.filter((each) => !Switches[name].hint.includes(`{${each}}`)),
  );
  expect(unsaid).toEqual([]);
});

test("every default is within its range", () => {
  const outside = Object.entries(FIGURE_TABLE).filter(
    ([, { standard, least, most }]) => standard < least || standard > most,
  );
  expect(outside).toEqual([]);
});
