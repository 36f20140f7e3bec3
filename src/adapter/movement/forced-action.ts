import { FORCED_ACTION } from "../tokens";

/** Pushes, dragging and undo move with this action, and the GM can pick it in the token HUD. Called during `init`. */
export function registerForcedAction() {
  CONFIG.Token.movement.actions[FORCED_ACTION] = {
    label: "GRIT.Movement.Forced",
    icon: "fa-solid fa-people-arrows",
    order: 100,
    teleport: false,
    measure: true,
    walls: "move",
    visualize: true,
    canSelect: () => game.user.isGM,
    deriveTerrainDifficulty: () => 1,
    // Being moved spends none of a creature's own movement.
    getCostFunction: () => () => 0,
  };
}
