import * as v from "valibot";
import { parseField } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { listUpTo } from "../../core/schemas";
import { TERRAINS, type Terrain } from "../../rules/travel/terrain";
import { checkRow, requireDistinct } from "../../state/terrain-checks";
import { findTerrain, MOST_TERRAINS, terrainSchema, terrainStore } from "../../state/terrains";

/** Saving the terrain table, for its editor and for macros. */

/** A new terrain starts with the figures of the hills. */
export const blankTerrain = () => ({ ...(TERRAINS.find(({ key }) => key === "hill") as Terrain), key: "" });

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
  const terrains = terrainStore.read().map((terrain) => (terrain.key === known?.key ? changed : terrain));
  await saveTerrains(known ? terrains : [...terrains, changed]);
}
