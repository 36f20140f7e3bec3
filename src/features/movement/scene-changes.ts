import { forgetPlans } from "../../adapter/movement/floor";
import { sceneOf } from "../../adapter/tokens";
import { testHoldsOn } from "./after-move";
import { forgetCells } from "./occupied-cells";
import { judgeScene } from "./squeezing";

function floorChanged(scene: Scene | null | undefined) {
  if (!scene || scene.pack) return;
  judgeScene(scene);
  if (scene.isView && canvas.ready) canvas.tokens?.recalculatePlannedMovementPaths();
}

function wallsChanged(scene: Scene | null) {
  if (!scene) return;
  forgetPlans(scene);
  forgetCells(scene);
  floorChanged(scene);
  if (!scene.pack) testHoldsOn(scene);
}

/** Keeps what is known about a scene, and who squeezes on it, in step with its documents. */
export function watchScenes() {
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Wall`, (wall: WallDocument) => wallsChanged(wall.parent));
    Hooks.on(`${change}Region`, (region: RegionDocument) => floorChanged(region.parent));
    Hooks.on(`${change}RegionBehavior`, (behavior: RegionBehavior) => floorChanged(behavior.parent?.parent));
    Hooks.on(`${change}Token`, (token: TokenDocument) => forgetCells(sceneOf(token)));
  }
  Hooks.on("updateScene", (scene, changes) => {
    if (["grid", "walls", "regions", "tokens", "levels"].some((key) => key in changes)) wallsChanged(scene);
  });
}
