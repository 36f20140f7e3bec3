/**
 * dnd5e's own heroes, monsters, items and spells, read from the packs under DND5E_PATH. Only for tests that run on real
 * dnd5e: the double cannot take this data.
 *
 *     const fighter = await addActor(table, srd.hero("Randal"), { owner: table.player });
 *     const ogre = await addActor(table, srd.monster("Ogre", { edition: 2024 }));
 *     await addItems(table, fighter, srd.item("Waterskin", { edition: 2024 }), srd.spell("Revivify"));
 *
 * `edition` is 2014 (default) or 2024. Every call returns a fresh copy. A 2024 hero has a `level`: 1, 5, 11 or 17.
 */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { nextId, slug } from "./cast/source.js";

const PACKS = {
  hero: { 2014: ["heroes"], 2024: ["actors24"] },
  monster: { 2014: ["monsters"], 2024: ["actors24"] },
  item: { 2014: ["items", "tradegoods"], 2024: ["equipment24", "spells24/supplemental-items"] },
  feature: { 2014: ["classfeatures", "races"], 2024: ["classes24", "feats24", "origins24"] },
  spell: { 2014: ["spells"], 2024: ["spells24"] },
};

const CONTAINER = "_container.yml";

const depth = (file) => file.split(path.sep).length;

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).sort();
  return names.filter((name) => /(?<!_folder)\.yml$/.test(name)).map((name) => path.join(folder, name));
}

/** Shallow files come first, so a plain item is found before its copy in an equipment pack. */
function filesOf(kind, edition = 2014) {
  if (!process.env.DND5E_PATH) throw new Error("The SRD is read from real dnd5e: set DND5E_PATH.");
  const root = path.join(process.env.DND5E_PATH, "packs", "_source");
  const files = PACKS[kind][edition].flatMap((pack) => filesIn(path.join(root, pack)));
  return files.sort((a, b) => depth(a) - a.endsWith(CONTAINER) - (depth(b) - b.endsWith(CONTAINER)));
}

/** A container is a folder, named after it. */
const stem = (file) => path.basename(file.endsWith(CONTAINER) ? path.dirname(file) : file, ".yml");

/** Source data, without what ties it to its place in the pack. */
function read(file) {
  const data = parse(readFileSync(file, "utf8"), (key, value) => (key === "_key" ? undefined : value));
  delete data.folder;
  return data;
}

function find(kind, name, edition, matches = (file) => stem(file) === slug(name.replaceAll("'", ""))) {
  const file = filesOf(kind, edition).find(matches);
  if (!file) throw new Error(`The ${edition ?? 2014} SRD has no ${kind} called "${name}".`);
  return file;
}

/** With new ids, so that one actor can be given the same item twice. */
function renumbered(items) {
  const ids = new Map(items.map(({ _id }) => [_id, nextId()]));
  for (const entry of items) {
    entry._id = ids.get(entry._id);
    if (entry.system.container) entry.system.container = ids.get(entry.system.container) ?? null;
  }
  return items;
}

/** By first name. */
export function hero(name, { edition, level = 1 } = {}) {
  const atLevel = (file) => edition !== 2024 || path.basename(path.dirname(file)) === `level-${level}`;
  return read(find("hero", name, edition, (file) => stem(file).split("-")[0] === slug(name) && atLevel(file)));
}

export const monster = (name, { edition } = {}) => read(find("monster", name, edition));

/** Every monster of an edition whose data matches a pattern. */
export const monsters = (pattern, { edition } = {}) =>
  filesOf("monster", edition)
    .filter((file) => pattern.test(readFileSync(file, "utf8")))
    .map(read)
    .filter(({ type }) => type === "npc");

/** A container comes as an array: itself, then its contents. */
export function item(name, { edition } = {}) {
  const file = find("item", name, edition);
  if (!file.endsWith(CONTAINER)) return renumbered([read(file)])[0];
  const contents = filesIn(path.dirname(file)).filter((other) => other !== file);
  return renumbered([file, ...contents].map(read));
}

/** A class feature, species trait or feat. */
export const feature = (name, { edition } = {}) => renumbered([read(find("feature", name, edition))])[0];

export const spell = (name, { edition } = {}) => renumbered([read(find("spell", name, edition))])[0];

/** Every spell of an edition. */
export const spells = ({ edition } = {}) =>
  renumbered(filesOf("spell", edition).map(read)).filter(({ type }) => type === "spell");
