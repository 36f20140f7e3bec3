import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkWording, keysOf } from "./mentions.js";

function read(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => pattern.test(name) && !name.includes(".test."),
  );
  return names.map((name) => readFileSync(`${folder}/${name}`, "utf8"));
}

const language = JSON.parse(readFileSync("lang/en.json", "utf8"));
const code = [...read("src", /(?<!\.d)\.ts$/), ...read("packs", /\.[jt]s$/)];
const templates = read("templates", /\.hbs$/);
const { mentions, missing, unused } = checkWording(language, { code, templates });

test("every key that the module asks for exists", () => {
  expect(mentions.length).toBeGreaterThan(100);
  expect(missing).toEqual([]);
});

test("every key is used", () => {
  expect(unused).toEqual([]);
});

test("the only keys outside the module's prefix are those that Foundry reads for its document types", () => {
  const { id, documentTypes } = JSON.parse(readFileSync("module.json", "utf8"));
  const readByFoundry = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).flatMap((type) => [`TYPES.${name}.${id}.${type}`, `TYPES.HINTS.${name}.${id}.${type}`]),
  );
  expect(keysOf(language).filter((key) => !key.startsWith("GRIT.") && !readByFoundry.includes(key))).toEqual([]);
});

test("templates hold no wording of their own", () => {
  const markup = templates.join("\n").replaceAll(/\{\{[^]*?\}\}+/g, "");
  const labels = markup.matchAll(/\s(?:alt|aria-label|data-tooltip(?:-text)?|placeholder|title)="(?!GRIT\.)([^"]*)"/g);
  const visible = [markup.replaceAll(/<[^>]*>/g, " "), ...Array.from(labels, ([, label]) => label)];
  expect(
    visible
      .join(" ")
      .replaceAll(/&\w+;/g, " ")
      .match(/\p{L}{2,}/gu),
  ).toBeNull();
});

describe("the checker", () => {
  const KEYS = [
    "Undo",
    "Camp.Days.one",
    "Camp.Days.other",
    "Camp.Rest.long",
    "Pace.fast.name",
    "Gap.FIELDS.size.label",
  ];
  const CODE = [
    "const full = (what: string) => `GRIT.${what}`;",
    'say("Undo"); say("Camp.Days", { count }); say(`Camp.Rest.${type}`);',
    'type Rest = "long"; const MILES = { fast: 30 };',
    'class Gap { static LOCALIZATION_PREFIXES = ["GRIT.Gap"]; schema = { size: 1 } }',
    '// say("Camp.Old")',
  ];
  const TEMPLATES = ['{{localize (concat "GRIT.Pace." pace ".name")}} {{!-- {{localize "GRIT.Camp.Older"}} --}}'];

  function check({ keys = [], code = [], templates = [] }) {
    const words = Object.fromEntries([...KEYS, ...keys].map((key) => [`GRIT.${key}`, "Text"]));
    const { missing, unused } = checkWording(words, {
      code: [...CODE, ...code],
      templates: [...TEMPLATES, ...templates],
    });
    return { missing, unused };
  }

  test.each([
    ["at the top", "Spare"],
    ["in a group", "Camp.Spare"],
    ["where a part is filled in, if the code has no such word", "Camp.Rest.spare"],
    ["below a part that is filled in", "Camp.Rest.long.fast"],
    ["beside one that a template puts together", "Pace.fast.long"],
    ["for a field that does not exist", "Gap.FIELDS.spare.label"],
    ["for a field of what is no data model", "Undo.FIELDS.size.label"],
    ["that is a plural form without the other", "Undo.one"],
    ["that only a comment names", "Camp.Old"],
    ["that only a template's comment names", "Camp.Older"],
  ])("finds an unused key %s", (where, key) => {
    expect(check({ keys: [key] })).toEqual({ missing: [], unused: [key] });
  });

  test.each([
    ["Redo", { code: ['say("Redo")'] }],
    ["Redo", { code: ['refuse(isDone ? "Undo" : "Redo")'] }],
    ["Camp.Dawn", { code: ['const title = "Camp.Dawn"'] }],
    ["Cmap.*", { code: ["phrase(`Cmap.${part}`)"] }],
    ["Camp.*", { code: ["say(`Camp.${part}`)"] }],
    ["Camp.Dawn", { templates: ['{{localize "GRIT.Camp.Dawn"}}'] }],
    ["Camp.Dawn", { templates: ['<a data-tooltip="GRIT.Camp.Dawn"></a>'] }],
    ["Pace.*.hint", { templates: ['{{localize (concat "GRIT.Pace." pace ".hint")}}'] }],
  ])("finds that %s is missing for %j", (key, files) => {
    expect(check(files)).toEqual({ missing: [key], unused: [] });
  });

  test("finds an unused key in the module's own language file", () => {
    const more = { ...language, GRIT: { ...language.GRIT, Spare: "Text" } };
    expect(checkWording(more, { code, templates }).unused).toContain("Spare");
  });
});
