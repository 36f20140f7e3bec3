import Handlebars from "handlebars";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageId, RULE_PAGES, SCREEN_ID } from "../../src/core/rule-pages";
import { figures } from "./figures.js";

const TITLES = {
  contests: "Contests",
  holds: "Holds",
  conditions: "Conditions on rolls",
  spaces: "Spaces and squeezing",
  rests: "Rests",
  exhaustion: "Exhaustion",
  travel: "Travel",
  supplies: "Food and water",
  camp: "Camp",
  gear: "Gear",
};

const HTML = 1;
const OBSERVER = 2;

const read = (name) => readFileSync(join(import.meta.dirname, `${name}.hbs`), "utf8");

// A figure that the rules no longer have fails the build, where Handlebars would print a blank.
for (const [name, group] of Object.entries(figures)) {
  JSON.stringify(group, (key, value) => {
    if (value === undefined || Number.isNaN(value)) throw new Error(`The DM screen's ${name}.${key} has no value.`);
    return value;
  });
}

const write = (name) =>
  Handlebars.compile(read(name), { strict: true })(figures, { partials: { credit: read("credit") } });

export const dmScreen = {
  _id: SCREEN_ID,
  name: "DM screen",
  ownership: { default: OBSERVER },
  pages: RULE_PAGES.map((page, index) => ({
    _id: pageId(page),
    name: TITLES[page],
    type: "text",
    sort: (index + 1) * 100_000,
    title: { show: true, level: 1 },
    text: { format: HTML, content: write(page) },
  })),
};
