import * as v from "valibot";
import { ID } from "../../adapter/module";
import { parseField, parseInput, Refusal, refuse, withLabels } from "../../core/refusal";
import { listUpTo, optionsOf, wholeAmount } from "../../core/schemas";
import { figuresFrom } from "../../rules/figures";
import type { RuleSet } from "../../rules/presets";
import { SWITCHES } from "../../rules/switches";
import { TERRAINS, type Terrain } from "../../rules/travel/terrain";
import { checkRow, requireDistinct } from "../../state/terrain-checks";
import { MOST_TERRAINS, terrainSchema, terrainStore } from "../../state/terrains";
import type { Change } from "./changes";
import { figuresSchema, switchesSchema } from "./inputs";

/** A table's rules as a JSON file. */

const VERSION = 1;
/** The largest that the module writes is a fifth of this. */
const MOST_KILOBYTES = 200;

export function exportRules(rules: RuleSet) {
  const file = { module: ID, version: VERSION, ...rules, terrains: terrainStore.read() };
  foundry.utils.saveDataToFile(JSON.stringify(file, null, 2), "application/json", `${ID}-rules.json`);
}

const heading = v.looseObject({ module: v.literal(ID), version: wholeAmount(1, Infinity) });

const fileSchema = optionsOf({
  ...heading.entries,
  switches: v.optional(switchesSchema, {}),
  figures: v.optional(figuresSchema, {}),
  terrains: v.optional(listUpTo(v.looseObject({}), MOST_TERRAINS)),
});

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    refuse("HouseRules.File.NotJson", { cause: error instanceof Error ? error.message : "" });
  }
}

/** Plans and camps name the built-in terrains, so one that the file lacks has its default. */
function terrainsIn(rows: object[]): Terrain[] {
  const given = rows.map((row, index) =>
    withLabels(
      (field) => `terrains.${index}.${field}`,
      () => checkRow(row),
    ),
  );
  const builtIn = TERRAINS.map((standard) => given.find(({ key }) => key === standard.key) ?? standard);
  const terrains = [...builtIn, ...given.filter((terrain) => !builtIn.includes(terrain))];
  withLabels(
    () => "terrains",
    () => requireDistinct(terrains),
  );
  return parseField("terrains", listUpTo(terrainSchema, MOST_TERRAINS), terrains);
}

/** A file is a whole set of rules: what it does not name has its default. One with no terrains leaves the world's. */
function rulesIn(text: string): Change {
  const json = jsonIn(text);
  if (!v.is(heading, json)) refuse("HouseRules.File.NotRules");
  if (Number(json.version) > VERSION) refuse("HouseRules.File.Newer");
  const { switches, figures, terrains } = parseInput(fileSchema, json);
  return {
    switches: { ...SWITCHES, ...switches },
    figures: figuresFrom(figures),
    terrains: terrains && terrainsIn(terrains),
  };
}

/** The change that a file asks for, or a refusal that names the file and the cause. */
export async function readRulesFile(file: File): Promise<Change> {
  try {
    if (file.size > MOST_KILOBYTES * 1000) refuse("HouseRules.File.TooLarge", { most: MOST_KILOBYTES });
    return rulesIn(await foundry.utils.readTextFromFile(file));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse("HouseRules.File.Refused", { file: file.name, cause: error.message });
  }
}
