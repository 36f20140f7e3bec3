import * as v from "valibot";
import { parseField, parseInput, refuseField } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { listUpTo, optionsOf, textUpTo } from "../../core/schemas";
import { TERRAINS, type Terrain } from "../../rules/travel/terrain";
import { findTerrain, MOST_TERRAINS, terrainName, terrainSchema, terrainStore } from "../../state/terrains";
import { wholeAmount } from "./plan";

/** Checking and saving the terrain table, for its editor and for macros. */

/** A new terrain starts with the figures of the hills. */
export const blankTerrain = () => ({ ...(TERRAINS.find(({ key }) => key === "hill") as Terrain), key: "" });
export const isBuiltIn = ({ key }: Terrain) => TERRAINS.some((terrain) => terrain.key === key);

/** Up to 99 dice or a number, added or multiplied: "2d6 * 10 + 30". Such a formula always rolls, and quickly. */
const TERM = String.raw`(([1-9]\d?)?d[1-9]\d{0,2}|\d{1,5})`;
const SUM = `${TERM}( ?[-+*] ?${TERM}){0,4}`;
const FORMULA = new RegExp(String.raw`^(${SUM}|\(${SUM}\) ?\* ?\d{1,5})$`);

const tidyFormula = (text: string) => text.toLowerCase().replace(/[x×]/g, "*").replace(/\s+/g, " ").trim();

export const MOST = { forage: 50, navigation: 50, search: 50, chance: 100 };

const rowSchema = optionsOf({
  ...terrainSchema.entries,
  name: v.pipe(v.string(), v.trim(), textUpTo(60)),
  distance: v.pipe(v.string(), v.transform(tidyFormula), v.regex(FORMULA, "Terrain.BadFormula")),
  forage: wholeAmount(0, MOST.forage),
  navigation: wholeAmount(0, MOST.navigation),
  search: wholeAmount(0, MOST.search),
  chance: wholeAmount(0, MOST.chance),
});

export function checkRow(input: object): Terrain {
  const row = parseInput(rowSchema, input);
  if (!row.name && !isBuiltIn(row)) refuseField("name", "Error.Missing");
  return { ...row, key: row.key || row.name.toLowerCase() };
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

export const saveTerrains = defineRequest(
  "travel.terrains",
  listUpTo(terrainSchema, MOST_TERRAINS, "Error.Missing"),
  (terrains, sender) => {
    requireGm(sender);
    requireDistinct(terrains);
    return terrainStore.write(terrains);
  },
);

/** Changes one terrain, or adds it. It keeps its key, by which plans know it. */
export async function setTerrain(name: string, changes: unknown = {}) {
  const known = findTerrain(parseField("name", v.string(), name));
  const before = known ?? { ...blankTerrain(), name };
  const changed = checkRow({ ...before, ...parseField("changes", v.looseObject({}), changes), key: before.key });
  const terrains = terrainStore.read().map((terrain) => (terrain === known ? changed : terrain));
  await saveTerrains(known ? terrains : [...terrains, changed]);
}
