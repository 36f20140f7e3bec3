import { ID } from "../../adapter/module";
import { addSceneTool, addSheetControl } from "../../core/controls";
import { defineUnderWay } from "../../state/journey";
import { defineOwedFigures } from "../../state/needs";
import { watchClock } from "./clock-card";
import { openDayDialog } from "./day-dialog";
import { openClockRun, openDay, savesCard } from "./saves-card";
import { SAVES_ACTIONS } from "./saves-clicks";
import { TerrainEditor } from "./terrain-editor";

export { settleNeeds, travelApi } from "./api";
export { journeyApi } from "./journey-api";

export function registerTravel(): void {
  const travel = { name: "gritTravel", label: "GRIT.Travel.Title", icon: "fa-solid fa-route" };
  const isGroup = (actor: Actor) => actor.type === "group";
  addSceneTool(travel, () => openDayDialog());
  addSheetControl(travel, (actor) => game.user.isGM && isGroup(actor), openDayDialog);
  game.settings.registerMenu(ID, "terrainEditor", {
    name: "GRIT.Terrain.Title",
    label: "GRIT.Terrain.Edit",
    hint: "GRIT.Terrain.Hint",
    icon: "fa-solid fa-mountain",
    type: TerrainEditor,
    restricted: true,
  });
  defineUnderWay("day", () => openDay() !== null);
  defineOwedFigures(() => openClockRun()?.figures);
  savesCard.onClick(SAVES_ACTIONS);
  watchClock();
}
