/** What cuts a path short: walls, which stop the token's centre and nothing else, and infinite cost. */
import { actionConfig } from "./actions.js";
import { closestPointToSegment, orient2dFast } from "./geometry.js";
import { FLAGS, partWay, sizeOf, stepsBetween, withoutRepeats } from "./paths.js";
import { collisions } from "./walls.js";

function touchesWall(scene, point) {
  return scene.walls.some(({ c: [x0, y0, x1, y1] }) => {
    if (x0 === x1 && y0 === y1) return false;
    const nearest = closestPointToSegment(point, { x: x0, y: y0 }, { x: x1, y: y1 });
    return Math.hypot(nearest.x - point.x, nearest.y - point.y) < 0.5;
  });
}

/** The way a token last went on each axis, as -1, 0 or 1. */
export const headingAfter = (heading, from, to) => ({
  x: Math.sign(to.x - from.x) || heading.x,
  y: Math.sign(to.y - from.y) || heading.y,
});

/** A centre that lies on a wall is held back a pixel, so that it stays on the side it came from. */
export function adjustedPoint(scene, point, heading) {
  return touchesWall(scene, point) ? { ...point, x: point.x - heading.x, y: point.y - heading.y } : point;
}

/** A snapped move ends on its last cell before the wall if that is on its line. Any other ends off the grid. */
function stopShort(grid, from, to, share) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const reached = (step) => Math.hypot(step.x - from.x, step.y - from.y) < share * length;
  const last = stepsBetween(grid, from, to).findLast(reached) ?? from;
  const onLine = to.snapped && Math.abs(orient2dFast(from, to, last)) <= length;
  if (onLine) return last;
  return { ...partWay(from, to, Math.max(0, share - grid.size / 4 / length)), ...FLAGS, action: to.action };
}

export function cutAtWalls(token, path, heading) {
  const scene = token.parent;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const start = adjustedPoint(scene, token.getCenterPoint(from), heading);
    heading = headingAfter(heading, from, to);
    const end = adjustedPoint(scene, token.getCenterPoint({ ...to, ...sizeOf(from) }), heading);
    const { walls: type, teleport } = actionConfig(to.action);
    const [hit] = type ? collisions(scene, start, end, { type, level: from.level }) : [];
    if (!hit) continue;
    return withoutRepeats([...path.slice(0, index), teleport ? from : stopShort(scene.grid, from, to, hit.t0)]);
  }
  return path;
}

export function cutAtInfiniteCost(placeable, path, options) {
  const steps = placeable.document.getCompleteMovementPath(placeable.createTerrainMovementPath(path, options));
  const blocked = placeable.measureMovementPath(steps, options).waypoints.findIndex(({ cost }) => cost === Infinity);
  if (blocked < 0) return path;
  return steps.slice(0, blocked).filter((step, index) => !step.intermediate || index === blocked - 1);
}
