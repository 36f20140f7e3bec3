import { centredOn, centreOf, isWide, planOf } from "../../adapter/movement/floor";
import { isTeleport, type Waypoint } from "../../adapter/movement/moves";
import { steer, steerWaypoint } from "../../rules/movement/steer";
import type { Point } from "../../rules/reach";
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

/**
 * Where a drag's snapped waypoint goes instead, if anywhere. Foundry draws a waypoint that the found path misses as
 * unreachable, so the waypoint has to move along with the path. `pointer` is the position before snapping.
 */
export function steeredWaypoint(mover: Mover, snapped: Point, pointer: Point, ignoreWalls: boolean): Point | null {
  const { token, position } = mover;
  const start = isWide(position) ? mover.survey?.stopAt(position) : undefined;
  if (!start?.walls) return null;
  const centreAt = ({ x, y }: Point) => token.getCenterPoint({ ...position, x, y });
  const leg = { from: start.walls.centre, to: centreAt(snapped), size: start.size, ignoreWalls };
  const centre = steerWaypoint(start.walls.plan, leg, centreAt(pointer));
  if (!centre) return null;
  const { x, y } = centredOn(token, position, centre);
  return { x, y };
}
