import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SWITCHES } from "../../src/rules/switches";

const pages = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];

test("every link and picture in the docs leads somewhere", () => {
  const targets = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(targets.length).toBeGreaterThan(20);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("the settings page has every switch, with its name and default", () => {
  const { Switches } = JSON.parse(readFileSync("lang/en.json", "utf8")).GRIT;
  const rows = readFileSync("docs/settings.md", "utf8").replaceAll(/ +/g, " ");
  for (const [key, isOn] of Object.entries(SWITCHES)) {
    expect(rows).toContain(`| ${Switches[key].name}${isOn ? "" : " (**off**)"} | \`${key}\` |`);
  }
});
