import { isModuleActive } from "../coexistence";

export const SQUEEZING = "squeezing";

/**
 * Called during `init`; dnd5e builds its list of statuses after that. A module that has its own Squeezing keeps it,
 * whether it loads before or after this one.
 */
export function registerSqueezingStatus() {
  const { conditionTypes, statusEffects } = CONFIG.DND5E;
  if (statusEffects[SQUEEZING]) return;
  conditionTypes[SQUEEZING] ??= { name: "GRIT.Squeezing.Name", img: "icons/svg/cave.svg" };
}

/** Another module's Squeezing may halve speed, which is the same penalty as the extra cost. */
export const statusSlows = () =>
  isModuleActive("elkan5e") || CONFIG.DND5E.conditionEffects.halfMovement?.has(SQUEEZING) === true;
