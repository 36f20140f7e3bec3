import { registerForcedAction } from "../../adapter/movement/forced-action";
import { registerSqueezingStatus } from "../../adapter/movement/squeezing-status";

export function registerMovement(): void {
  registerForcedAction();
  registerSqueezingStatus();
}

export const movementApi = {};

export const movementRules = {};
