import type { Check } from "../check";
import { ACTOR_CHECKS } from "./actors";
import { EFFECT_CHECKS } from "./effects";
import { MOVE_CHECKS } from "./moves";
import { PATH_CHECKS } from "./paths";
import { WORLD_CHECKS } from "./world";

/** In the order that they are run. Each needs its wording, and a test that breaks what it assumes. */
export const CHECKS: Record<string, Check> = {
  ...WORLD_CHECKS,
  ...EFFECT_CHECKS,
  ...ACTOR_CHECKS,
  ...MOVE_CHECKS,
  ...PATH_CHECKS,
};
