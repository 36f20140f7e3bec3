import { centredOn, centreOf, isWide, planOf } from "../../adapter/movement/floor";
import { isTeleport, type Waypoint } from "../../adapter/movement/moves";
import { steer } from "../../rules/movement/steer";
import type { Mover } from "./mover";

/**
 * A path with its snapped waypoints moved to the middle of any corridor or doorway that the token squeezes through, or
 * null when none had to move. Waypoints that someone placed exactly, with Shift or from a macro, stay where they are.
 */
export function steered(mover: Mover, path: Waypoint[], ignoreWalls: boolean): Waypoint[] | null {
  const [origin, ...rest] = path;
  if (!origin || !isWide(origin) || !rest.some(({ snapped }) => snapped)) return null;
  const { token, scene, survey } = mover;
  const start = survey?.stopAt(origin);
  if (!start?.walls) return null;

  let from = start.walls.centre;
  let isSteered = false;
  const result = [origin];
  for (const waypoint of rest) {
    const to = token.getCenterPoint(waypoint);
    const isSteerable = waypoint.snapped && waypoint.width === origin.width && waypoint.height === origin.height;
    const leg = { from, to, size: start.size, ignoreWalls };
    const route = isSteerable ? steer(planOf(scene, waypoint.level), leg) : null;
    const points = (route && isTeleport(waypoint) ? route.slice(-1) : route) ?? [to];
    for (const [index, point] of points.entries()) {
      const bend = index < points.length - 1 && { explicit: false, checkpoint: false };
      result.push(
        point === to ? waypoint : { ...waypoint, ...centredOn(token, waypoint, point), snapped: false, ...bend },
      );
    }
    isSteered ||= points.some((point) => point !== to);
    from = centreOf(token, result.at(-1), from);
  }
  return isSteered ? result : null;
}
