import { ignoredTerrain } from "./terrain.js";
import { neverBlocks } from "./token-layer.js";

/** A player's preview takes no notice of the tokens that player cannot see. */
const limitedView = (options) => Boolean(options?.preview) && canvas.visibility.tokenVision && !game.user.isGM;

export class Token5e extends foundry.canvas.placeables.Token {
  _getDragConstrainOptions() {
    const ignoreTokens = game.user.isGM && ui.controls.controls.tokens.tools.unconstrainedMovement.active;
    return { ...super._getDragConstrainOptions(), ignoreTokens };
  }

  /** Another creature's space costs its distance again, but not on top of difficult terrain. */
  _getMovementCostFunction(options) {
    const base = super._getMovementCostFunction(options);
    const ignored = ignoredTerrain(this.actor);
    if (dnd5e.settings.movementAutomation === "none" || ignored.has("all") || ignored.has("nonmagical")) return base;
    const preview = limitedView(options);
    return (from, to, distance, segment) => {
      const cost = base(from, to, distance, segment);
      const crowded =
        !segment.terrain?.difficultTerrain && this.layer.isOccupiedGridSpaceDifficult(to, this, { preview });
      return crowded ? cost + distance : cost;
    };
  }

  /** A path stops before the first space that another creature blocks. */
  constrainMovementPath(waypoints, options = {}) {
    const [{ width, height }] = waypoints;
    const resizes = waypoints.some((waypoint) => waypoint.width !== width || waypoint.height !== height);
    const solid =
      dnd5e.settings.movementAutomation === "full" && this.actor?.system.isCreature && !neverBlocks(this.actor);
    if (options.ignoreTokens || resizes || !solid) return super.constrainMovementPath(waypoints, options);

    const steps = this.document.getCompleteMovementPath(waypoints);
    const stop = steps.findIndex((step, index) => index > 0 && this.#isBlocked(step, limitedView(options)));
    if (stop < 0) return super.constrainMovementPath(waypoints, options);
    const open = steps.slice(0, stop).filter((step, index) => !step.intermediate || index === stop - 1);
    return [super.constrainMovementPath(open, options)[0], true];
  }

  #isBlocked(step, preview) {
    const k = Math.floor(step.elevation / canvas.grid.distance + 1e-8);
    const spaces = this.document.getOccupiedGridSpaceOffsets(step);
    return spaces.some((space) => this.layer.isOccupiedGridSpaceBlocking({ ...space, k }, this, { preview }));
  }
}
