import * as v from "valibot";
import type { Data } from "../../adapter/documents";
import { ID, templatePath } from "../../adapter/module";
import { attempt, choiceOf, parseInput, Refusal } from "../../adapter/refusal";
import { defineRequest, requireGm } from "../../adapter/requests";
import { findTerrain, terrainName, terrainStore } from "../../adapter/travel/terrains";
import { say } from "../../adapter/wording";
import { PACES, TERRAINS, type Terrain } from "../../rules/travel/terrain";
import { refuseField, wholeAmount } from "./plan";
import { optionsOf } from "./row-view";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const MAX_PACES = [...PACES, "vessel"] as const;
const MOST_TERRAINS = 100;
const BLANK: Terrain = {
  key: "",
  name: "",
  maxPace: "normal",
  skis: false,
  distance: "2d6 * 10",
  forage: 15,
  navigation: 10,
  search: 15,
  chance: 0,
  table: "",
};

/** Up to 99 dice or a number, added or multiplied: "2d6 * 10 + 30". Such a formula always rolls, and quickly. */
const TERM = String.raw`(([1-9]\d?)?d[1-9]\d{0,2}|\d{1,5})`;
const SUM = `${TERM}( ?[-+*] ?${TERM}){0,4}`;
const FORMULA = new RegExp(String.raw`^(${SUM}|\(${SUM}\) ?\* ?\d{1,5})$`);

const tidyFormula = (text: string) => text.toLowerCase().replace(/[x×]/g, "*").replace(/\s+/g, " ").trim();
const dc = wholeAmount(0, 50);

const rowSchema = v.strictObject(
  {
    key: v.pipe(v.string(), v.maxLength(60)),
    name: v.pipe(v.string(), v.trim(), v.maxLength(60, "Travel.Error.TooMany")),
    maxPace: choiceOf(MAX_PACES),
    skis: v.boolean(),
    distance: v.pipe(v.string(), v.transform(tidyFormula), v.regex(FORMULA, "Terrain.BadFormula")),
    forage: dc,
    navigation: dc,
    search: dc,
    chance: wholeAmount(0, 100),
    table: v.pipe(v.string(), v.maxLength(200)),
  },
  "Travel.Error.Unknown",
);

const isBuiltIn = (key: unknown) => TERRAINS.some((terrain) => terrain.key === key);

function checkRow(row: Data): Terrain {
  try {
    const terrain = parseInput(rowSchema, row);
    if (!terrain.name && !isBuiltIn(terrain.key)) refuseField("name", "Error.Missing");
    return { ...terrain, key: terrain.key || terrain.name.toLowerCase() };
  } catch (error) {
    const name = isBuiltIn(row.key) ? terrainName(row as unknown as Terrain) : String(row.name);
    throw error instanceof Refusal && name ? new Refusal(`${name.slice(0, 60)}, ${error.message}`) : error;
  }
}

const saveTerrains = defineRequest(
  "travel.terrains",
  v.object({
    terrains: v.pipe(v.array(v.looseObject({})), v.minLength(1), v.maxLength(MOST_TERRAINS, "Travel.Error.TooMany")),
  }),
  async (input, sender) => {
    requireGm(sender);
    const terrains = input.terrains.map(checkRow);
    const isTwin = (a: Terrain, b: Terrain) =>
      a.key === b.key || terrainName(a).toLowerCase() === terrainName(b).toLowerCase();
    const twin = terrains.find((a) => terrains.some((b) => a !== b && isTwin(a, b)));
    if (twin) refuseField("name", "Terrain.Twice", { name: terrainName(twin) });
    await terrainStore.write(terrains);
  },
);

/** Changes one terrain, or adds it. */
export async function setTerrain(name: string, changes: Partial<Terrain>) {
  const given = parseInput(v.object({ name: v.string(), changes: v.looseObject({}) }), { name, changes });
  const known = findTerrain(given.name);
  const changed = { ...BLANK, name, ...known, ...given.changes, key: known?.key ?? "" };
  const terrains = terrainStore.read().map((terrain) => ({ ...(terrain === known ? changed : terrain) }));
  await saveTerrains({ terrains: known ? terrains : [...terrains, changed] });
}

export class TerrainEditor extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${ID}-terrains`,
    tag: "form",
    classes: ["grit-window", "grit-terrains"],
    window: { title: "GRIT.Terrain.Title", icon: "fa-solid fa-mountain", resizable: true },
    position: { width: 900 },
  };

  static override PARTS = { table: { template: templatePath("travel/terrains"), scrollable: [".grit-scroll"] } };

  #rows = terrainStore.read().map((terrain) => ({ ...terrain }));

  protected override _prepareContext(): Promise<never> {
    const tables = game.tables.map(({ uuid, name }) => [uuid, name] as const);
    const rows = this.#rows.map((row, index) => ({
      ...row,
      index,
      label: isBuiltIn(row.key) ? terrainName({ ...row, name: "" }) : say("Terrain.New"),
      removable: !isBuiltIn(row.key),
      paces: optionsOf(
        MAX_PACES.map((pace) => [pace, say(`Travel.Pace.${pace}`)]),
        row.maxPace,
      ),
      // A macro may have set a compendium's table.
      tables: optionsOf(
        [
          ["", "—"],
          ...(row.table && !tables.some(([uuid]) => uuid === row.table) ? [[row.table, row.table] as const] : []),
          ...tables,
        ],
        row.table,
      ),
    }));
    return Promise.resolve({ rows } as never);
  }

  async #act(action: string | undefined, index: number) {
    if (action === "save") {
      await saveTerrains({ terrains: this.#rows });
      return this.close();
    }
    if (action === "add") this.#rows.push({ ...BLANK });
    if (action === "remove") this.#rows.splice(index, 1);
    if (action === "reset")
      this.#rows = [...TERRAINS, ...this.#rows.filter(({ key }) => !isBuiltIn(key))].map((row) => ({ ...row }));
    await this.render();
    if (action !== "reset") this.element.querySelector<HTMLElement>("tbody tr:last-child input")?.focus();
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      const { name, type, value, checked } = target as HTMLInputElement;
      foundry.utils.setProperty(this.#rows, name, type === "checkbox" ? checked : value);
    });
    this.element.addEventListener("click", ({ target }) => {
      const { grit, index } = (target as Element).closest<HTMLElement>("button[data-grit]")?.dataset ?? {};
      if (grit) void attempt(() => this.#act(grit, Number(index)));
    });
    return Promise.resolve();
  }
}

export async function openTerrainEditor() {
  await (foundry.applications.instances.get(`${ID}-terrains`) ?? new TerrainEditor()).render({ force: true });
}
