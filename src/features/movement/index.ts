import { registerNarrowSpace } from "../../adapter/movement/narrow-space";
import { registerSqueezingStatus } from "../../adapter/movement/squeezing-status";
import { extendTokenLayer } from "../../adapter/movement/undo-history";
import { watchMoves } from "./after-move";
import { guardMoves } from "./before-move";
import { registerForcedAction } from "./forced-action";
import { amendOccupiedCells } from "./occupied-cells";
import { watchPassages } from "./passages";
import { watchScenes } from "./scene-changes";
import { remindAtTurnEnd } from "./shared-spaces";
import { watchSqueezing } from "./squeezing";
import { extendTokenClass } from "./token-class";

export { movementApi, movementRules } from "./api";

export function registerMovement(): void {
  registerForcedAction();
  registerSqueezingStatus();
  registerNarrowSpace();
  extendTokenClass();
  extendTokenLayer();
  amendOccupiedCells();
  guardMoves();
  watchScenes();
  watchMoves();
  watchSqueezing();
  watchPassages();
  remindAtTurnEnd();
}
