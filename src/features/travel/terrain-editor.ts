import { uuidOf } from "../../adapter/documents";
import { choicesOf } from "../../core/choices";
import { sayWithFigures } from "../../core/figure-wording";
import { valueIn, type Field } from "../../core/form-fields";
import { actionsOf, liveWindow } from "../../core/live-window";
import { withLabels } from "../../core/refusal";
import { say } from "../../core/wording";
import { PACES, TERRAINS, type Terrain } from "../../rules/travel/terrain";
import { checkRow, isBuiltIn, MOST, requireDistinct } from "../../state/terrain-checks";
import { MOST_TERRAINS, terrainStore } from "../../state/terrains";
import { shownIn } from "./dialog/fields";
import { blankTerrain, saveTerrains } from "./terrain-rows";

const LABELS: Partial<Record<string, string>> = {
  name: "Terrain.Name",
  maxPace: "Terrain.MaxPace",
  forage: "Terrain.Forage",
  navigation: "Terrain.Navigation",
  search: "Terrain.Search",
  chance: "Terrain.Chance",
  heat: "Terrain.Heat",
  storm: "Terrain.Storm",
  distance: "Terrain.Distance",
  table: "Terrain.Table",
};

const columnOf = (field: string) => (LABELS[field] ? say(LABELS[field]) : field);
const defaultName = (row: Terrain) => say(isBuiltIn(row) ? `Terrain.Names.${row.key}` : "Terrain.New");

const rowView = (row: Terrain, index: number) => ({
  ...row,
  index,
  title: defaultName(row),
  paces: choicesOf([...PACES, "vessel"], row.maxPace, (pace) => say(`Travel.Pace.${pace}`)),
  numbers: (Object.keys(MOST) as (keyof typeof MOST)[]).map((field) => ({
    field,
    label: columnOf(field),
    value: shownIn(row[field]),
    most: MOST[field],
  })),
  tables: game.tables.map((table) => ({
    value: uuidOf(table),
    label: table.name,
    selected: uuidOf(table) === row.table,
  })),
  isRemovable: !isBuiltIn(row),
});

function checkRows(rows: Terrain[]): Terrain[] {
  const terrains = rows.map((row) => {
    const of = row.name.trim() || defaultName(row);
    return withLabels(
      (field) => say("Error.FieldOf", { field: columnOf(field), of }),
      () => checkRow(row),
    );
  });
  withLabels(columnOf, () => requireDistinct(terrains));
  return terrains;
}

export class TerrainEditor extends liveWindow({
  name: "terrains",
  template: "travel/terrains",
  partials: ["parts/options"],
  width: 1040,
  title: "GRIT.Terrain.Title",
  icon: "fa-solid fa-mountain",
}) {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<TerrainEditor>({
      add: (editor) => editor.#rows.push(blankTerrain()),
      remove: (editor, { index }) => editor.#rows.splice(Number(index), 1),
      reset: (editor) => editor.#rows.splice(0, TERRAINS.length, ...foundry.utils.deepClone(TERRAINS)),
      async save(editor) {
        await saveTerrains(checkRows(editor.#rows));
        await editor.close();
      },
    }),
  };

  #rows = foundry.utils.deepClone(terrainStore.read());

  view() {
    return {
      help: sayWithFigures("Terrain.Help"),
      rows: this.#rows.map(rowView),
      isFull: this.#rows.length >= MOST_TERRAINS,
    };
  }

  override edit(field: Field) {
    foundry.utils.setProperty(this.#rows, field.name, valueIn(field));
  }
}

export async function openTerrainEditor() {
  await (foundry.applications.instances.get("grit-terrains") ?? new TerrainEditor()).render({ force: true });
}
