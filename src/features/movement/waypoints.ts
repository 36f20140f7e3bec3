import type { Waypoint } from "../../adapter/movement/moves";
import type { Mover } from "./mover";

/** A waypoint takes the position and action that it leaves out from the one before. */
export function filledIn({ token, position }: Mover, waypoints: Partial<Waypoint>[]): Waypoint[] {
  let before: Waypoint = { action: token.movementAction ?? "", ...position };
  const hasLayers = "level" in position;
  return waypoints.map(
    (waypoint) =>
      (before = {
        ...waypoint,
        x: waypoint.x ?? before.x,
        y: waypoint.y ?? before.y,
        elevation: waypoint.elevation ?? before.elevation,
        width: waypoint.width ?? before.width,
        height: waypoint.height ?? before.height,
        shape: waypoint.shape ?? before.shape,
        action: waypoint.action ?? before.action,
        ...(hasLayers && { depth: waypoint.depth ?? before.depth, level: waypoint.level ?? before.level }),
      }),
  );
}
