import type { Waypoint } from "../../adapter/movement/moves";
import { positionOf } from "../../adapter/tokens";
import { unlessFaulty } from "../../core/refusal";
import { addExtraCost, type Measurement } from "./extra-cost";
import { alongPath } from "./occupied-cells";
import { steered } from "./steering";

type Token = foundry.canvas.placeables.Token;

interface PathOptions {
  preview?: boolean;
  ignoreWalls?: boolean;
  /** Where Foundry 14's path finding has the option above. */
  constrainOptions?: { ignoreWalls?: boolean };
}

/** The public methods of a token on the canvas that are extended here. */
interface PathMethods {
  document: TokenDocument;
  findMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions): unknown;
  constrainMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions): [Waypoint[], boolean];
  measureMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions): Measurement;
}

/** A waypoint takes the position and action that it leaves out from the one before. */
function filledIn(token: TokenDocument, waypoints: Partial<Waypoint>[]): Waypoint[] {
  let previous: Waypoint = { ...positionOf(token), action: token.movementAction ?? "" };
  const inherited = Object.keys(previous) as (keyof Waypoint)[];
  return waypoints.map((waypoint) => {
    const filled: Record<string, unknown> = { ...waypoint };
    for (const key of inherited) filled[key] ??= previous[key];
    return (previous = filled as unknown as Waypoint);
  });
}

function steer(token: TokenDocument, waypoints: Partial<Waypoint>[], options: PathOptions = {}) {
  const ignoreWalls = (options.constrainOptions ?? options).ignoreWalls === true;
  return unlessFaulty(() => steered(token, filledIn(token, waypoints), ignoreWalls), null);
}

/** Called during `init`, after dnd5e has put its own class in place. */
export function extendTokenClass() {
  const config = CONFIG.Token as unknown as { objectClass: new () => PathMethods };

  config.objectClass = class GritToken extends config.objectClass {
    /** A drag is steered before it is drawn, so that the ruler shows the way that the token will go. */
    override findMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions) {
      return super.findMovementPath(steer(this.document, waypoints, options) ?? waypoints, options);
    }

    /** A key press is steered here. So is the snapped step at which dnd5e stops a token before another. */
    override constrainMovementPath(waypoints: Partial<Waypoint>[], options: PathOptions = {}): [Waypoint[], boolean] {
      const { document } = this;
      const wanted = steer(document, waypoints, options);
      const [path, isCut] = alongPath(document, wanted ?? filledIn(document, waypoints), () =>
        super.constrainMovementPath(wanted ?? waypoints, options),
      );
      return isCut ? [steer(document, path, options) ?? path, true] : [path, wanted !== null];
    }

    override measureMovementPath(waypoints: Partial<Waypoint>[], options?: PathOptions) {
      const path = filledIn(this.document, waypoints);
      const measured = alongPath(this.document, path, () => super.measureMovementPath(waypoints, options));
      unlessFaulty(() => addExtraCost(this as unknown as Token, path, measured, options?.preview === true), undefined);
      return measured;
    }
  };
}
