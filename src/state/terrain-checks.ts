import * as v from "valibot";
import { parseInput, refuseField } from "../core/refusal";
import { optionsOf, textUpTo, wholeAmount } from "../core/schemas";
import { TERRAINS, type Terrain } from "../rules/travel/terrain";
import { terrainName, terrainSchema } from "./terrains";

/** What a row of the terrain table may hold. */

export const isBuiltIn = ({ key }: Terrain) => TERRAINS.some((terrain) => terrain.key === key);

/** Up to 99 dice or a number, added or multiplied: "2d6 * 10 + 30". Such a formula always rolls, and quickly. */
const TERM = String.raw`(([1-9]\d?)?d[1-9]\d{0,2}|\d{1,5})`;

const SUM = `${TERM}( ?[-+*] ?${TERM}){0,4}`;

const FORMULA = new RegExp(String.raw`^(${SUM}|\(${SUM}\) ?\* ?\d{1,5})$`);

const tidyFormula = (text: string) => text.toLowerCase().replace(/[x×]/g, "*").replace(/\s+/g, " ").trim();

export const MOST = { forage: 50, navigation: 50, search: 50, chance: 100, heat: 100, storm: 100 };

const rowSchema = optionsOf({
  ...terrainSchema.entries,
  key: v.pipe(v.string(), v.trim(), v.toLowerCase(), textUpTo(60)),
  name: v.pipe(v.string(), v.trim(), textUpTo(60)),
  distance: v.pipe(v.string(), v.transform(tidyFormula), v.regex(FORMULA, "Terrain.BadFormula")),
  forage: wholeAmount(0, MOST.forage),
  navigation: wholeAmount(0, MOST.navigation),
  search: wholeAmount(0, MOST.search),
  chance: wholeAmount(0, MOST.chance),
  heat: v.optional(wholeAmount(0, MOST.heat), 0),
  storm: v.optional(wholeAmount(0, MOST.storm), 0),
});

export function checkRow(input: object): Terrain {
  const row = parseInput(rowSchema, input);
  if (!row.name && !isBuiltIn(row)) refuseField("name", "Error.Missing");
  return { ...row, key: (row.key || row.name).toLowerCase() };
}

export function requireDistinct(terrains: Terrain[]) {
  const taken = new Set<string>();
  for (const terrain of terrains) {
    const name = terrainName(terrain);
    const names = [terrain.key, name.toLowerCase()];
    if (names.some((each) => taken.has(each))) refuseField("name", "Terrain.Twice", { name });
    for (const each of names) taken.add(each);
  }
}
