import * as v from "valibot";
import { liveWindow } from "../../core/live-window";
import { parseInput, refuseField } from "../../core/refusal";
import { defineRequest, requireGm } from "../../core/requests";
import { listUpTo, optionsOf, textUpTo } from "../../core/schemas";
import { TERRAINS, type Terrain } from "../../rules/travel/terrain";
import { findTerrain, MOST_TERRAINS, terrainName, terrainSchema, terrainStore } from "../../state/terrains";
import { wholeAmount } from "./plan";

/** A new terrain starts with the figures of the hills. */
const blank = () => ({ ...(TERRAINS.find(({ key }) => key === "hill") as Terrain), key: "" });
const isBuiltIn = ({ key }: Terrain) => TERRAINS.some((terrain) => terrain.key === key);

/** Up to 99 dice or a number, added or multiplied: "2d6 * 10 + 30". Such a formula always rolls, and quickly. */
const TERM = String.raw`(([1-9]\d?)?d[1-9]\d{0,2}|\d{1,5})`;
const SUM = `${TERM}( ?[-+*] ?${TERM}){0,4}`;
const FORMULA = new RegExp(String.raw`^(${SUM}|\(${SUM}\) ?\* ?\d{1,5})$`);

const tidyFormula = (text: string) => text.toLowerCase().replace(/[x×]/g, "*").replace(/\s+/g, " ").trim();
const dc = wholeAmount(0, 50);

const rowSchema = optionsOf({
  ...terrainSchema.entries,
  name: textUpTo(60),
  distance: v.pipe(
    v.string(),
    v.transform(tidyFormula),
    v.check((text) => FORMULA.test(text), "Terrain.BadFormula"),
  ),
  forage: dc,
  navigation: dc,
  search: dc,
  chance: wholeAmount(0, 100),
});

/** A refusal names the field with its terrain, as "desert.distance". */
function checkRow(row: Terrain): Terrain {
  const key = row.key || row.name.trim().toLowerCase();
  if (!row.name.trim() && !isBuiltIn(row)) refuseField("name", "Error.Missing");
  return {
    ...(parseInput(v.object({ [key]: rowSchema }), { [key]: { ...row, name: row.name.trim() } })[key] as Terrain),
    key,
  };
}

const saveTerrains = defineRequest(
  "travel.terrains",
  listUpTo(terrainSchema, MOST_TERRAINS, "Error.Missing"),
  (terrains, sender) => {
    requireGm(sender);
    const taken = new Set<string>();
    for (const terrain of terrains) {
      const name = terrainName(terrain);
      const names = [terrain.key, name.toLowerCase()];
      if (names.some((each) => taken.has(each))) refuseField("name", "Terrain.Twice", { name });
      for (const each of names) taken.add(each);
    }
    return terrainStore.write(terrains);
  },
);

/** Changes one terrain, or adds it. */
export async function setTerrain(name: string, changes: Partial<Terrain>) {
  const known = findTerrain(parseInput(v.object({ name: v.string() }), { name }).name);
  const changed = checkRow({ ...(known ?? { ...blank(), name }), ...changes });
  const terrains = terrainStore.read().map((terrain) => (terrain === known ? changed : terrain));
  await saveTerrains(known ? terrains : [...terrains, changed]);
}

export class TerrainEditor extends liveWindow(
  "terrains",
  "travel/terrains",
  900,
  "GRIT.Terrain.Title",
  "fa-solid fa-mountain",
) {
  #rows = foundry.utils.deepClone(terrainStore.read());

  view() {
    return { rows: this.#rows.map((row) => ({ ...row, builtIn: isBuiltIn(row) })), tables: game.tables.contents };
  }

  edit({ name, type, value, checked }: HTMLInputElement) {
    foundry.utils.setProperty(this.#rows, name, type === "checkbox" ? checked : value);
  }

  async press(action: string, { index }: DOMStringMap) {
    const rows = this.#rows;
    if (action === "add") rows.push(blank());
    else if (action === "remove") rows.splice(Number(index), 1);
    else if (action === "reset") rows.splice(0, TERRAINS.length, ...foundry.utils.deepClone(TERRAINS));
    else await saveTerrains(rows.map(checkRow)).then(() => this.close());
  }
}

export async function openTerrainEditor() {
  await (foundry.applications.instances.get("grit-terrains") ?? new TerrainEditor()).render({ force: true });
}
