import { edition } from "./dnd5e";
import { snapshot } from "./snapshot";
import { speedPath, type EffectChange } from "./versions";

const HALF_SPEED_STATUS = "gritHalfSpeed";

export function registerHalfSpeed() {
  CONFIG.DND5E.conditionEffects.halfMovement?.add(HALF_SPEED_STATUS);
}

/**
 * What an effect needs in order to halve every speed. dnd5e's own halving comes after bonuses and 2024 exhaustion, which
 * a multiplier would miss. But it happens only once, so a multiplier serves when 2014 exhaustion has already used it.
 */
export function halfSpeed(actor: Actor): { statuses: string[]; changes: EffectChange[] } {
  const { exhaustion, immunities } = snapshot(actor);
  if (edition() === 2024 || exhaustion < 2 || immunities.includes("exhaustion")) {
    return { statuses: [HALF_SPEED_STATUS], changes: [] };
  }
  const speeds = ["walk", "burrow", "climb", "fly", "swim"];
  return { statuses: [], changes: speeds.map((type) => ({ key: speedPath(type), type: "multiply", value: "0.5" })) };
}
