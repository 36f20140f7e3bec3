import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const flatten = (value, path = []) =>
  typeof value === "string"
    ? [path.join(".")]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...path, key]));

const { GRIT } = JSON.parse(readFileSync("lang/en.json", "utf8"));
// A count chooses between `one` and `other`, and source names the key above them.
const keys = new Set(flatten(GRIT).map((key) => key.replace(/\.(one|other)$/, "")));

function read(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => pattern.test(name) && !name.includes(".test."),
  );
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");
}

const source = read("src", /\.ts$/) + read("packs", /\.[jt]s$/);
const templates = read("templates", /\.hbs$/);
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, key]) => key);

/** Keys as they are written. `*` stands for a part that is filled in at run time. */
const mentions = new Set(
  [
    ...found(source + templates, /["'`]GRIT\.([^"'`]+)["'`]/g),
    ...found(source, new RegExp(`["\`]((?:${Object.keys(GRIT).join("|")})\\.[^"\`]+)["\`]`, "g")),
    ...found(source, /\b(?:say|sayHtml|phrase|refuse)\(\s*"([^"]+)"/g),
  ].map((key) => key.replaceAll(/\$\{[^}]*\}?/g, "*").replace(/\.$/, ".*")),
);

/** Foundry finds a data model's field labels under the prefix that it is given. */
const matcher = (mention) =>
  new RegExp(`^${mention.replaceAll(".", "\\.").replaceAll("*", "[\\w.]+")}(\\.FIELDS\\..+)?$`);
const matchers = [...mentions].map((mention) => [mention, matcher(mention)]);

test("every key that the module asks for exists", () => {
  expect(mentions.size).toBeGreaterThan(100);
  const missing = matchers.filter(([, pattern]) => ![...keys].some((key) => pattern.test(key)));
  expect(missing.map(([mention]) => mention)).toEqual([]);
});

test("every key is used", () => {
  expect([...keys].filter((key) => !matchers.some(([, pattern]) => pattern.test(key)))).toEqual([]);
});

test("templates hold no wording of their own", () => {
  const visible = templates.replaceAll(/\{\{[^]*?\}\}+/g, "").replaceAll(/<[^>]*>|&\w+;/g, " ");
  expect(visible.match(/\p{L}{2,}/gu)).toBeNull();
});
