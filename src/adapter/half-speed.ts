import { edition } from "./dnd5e";
import { snapshot } from "./snapshot";
import { speedPath, type EffectChange } from "./versions";

const HALF_SPEED_STATUS = "gritHalfSpeed";
const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];
/** By default a multiplier comes before the effects that add to a speed or set it, and would leave those whole. */
const LAST = 1000;

export function registerHalfSpeed() {
  CONFIG.DND5E.conditionEffects.halfMovement?.add(HALF_SPEED_STATUS);
}

/**
 * What an effect needs in order to halve every speed. dnd5e's own halving comes after 2024 exhaustion, which
 * a multiplier would miss. But it happens only once, so a multiplier serves when 2014 exhaustion has already used it.
 */
export function halfSpeed(actor: Actor): { statuses: string[]; changes: EffectChange[] } {
  const { exhaustion, immunities } = snapshot(actor);
  if (edition() === 2024 || exhaustion < 2 || immunities.includes("exhaustion")) {
    return { statuses: [HALF_SPEED_STATUS], changes: [] };
  }
  const keys = [...SPEEDS.map((type) => speedPath(type)), "system.attributes.movement.bonus"];
  return { statuses: [], changes: keys.map((key) => ({ key, type: "multiply", value: "0.5", priority: LAST })) };
}
