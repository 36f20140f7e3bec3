import * as v from "valibot";
import { listUpTo } from "../core/schemas";
import { defineStore } from "../core/stored";
import { say } from "../core/wording";
import { PACES, TERRAINS, type Terrain } from "../rules/travel/terrain";

export const MOST_TERRAINS = 100;

export const terrainSchema = v.object({
  key: v.string(),
  name: v.string(),
  maxPace: v.picklist([...PACES, "vessel"]),
  skis: v.boolean(),
  distance: v.string(),
  forage: v.number(),
  navigation: v.number(),
  search: v.number(),
  chance: v.number(),
  table: v.string(),
  heat: v.optional(v.number(), 0),
  storm: v.optional(v.number(), 0),
}) satisfies v.GenericSchema<unknown, Terrain>;

export const terrainStore = defineStore("terrains", listUpTo(terrainSchema, MOST_TERRAINS, "Error.Missing"), TERRAINS);

export const terrainName = ({ key, name }: Pick<Terrain, "key" | "name">) => name || say(`Terrain.Names.${key}`);

/** By key or by name, however it was capitalised or padded. */
export function findTerrain(text: string): Terrain | undefined {
  const wanted = text.trim().toLowerCase();
  const terrains = terrainStore.read();
  return terrains.find(({ key }) => key === wanted) ?? terrains.find((it) => terrainName(it).toLowerCase() === wanted);
}
