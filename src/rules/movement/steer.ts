import type { Point } from "../reach";
import type { FloorPlan } from "./floor-plan";
import { distance, fourWays, heading, lerp, shifted } from "./geometry";

/**
 * The grid snaps a Large token's centre to a corner of the cells, which in a 5 ft corridor is on a wall. Steering moves
 * it half a square aside, to the middle of the corridor or doorway. A move that squeezes nowhere is left alone.
 */

/** How far from a wall a steered centre stays, in squares. */
export const MARGIN = 0.1;
const SIDES = fourWays(0.5, 0);
const CORNERS = fourWays(0.5, 0.5);

interface Leg {
  from: Point;
  to: Point;
  size: number;
  /** The GM's unconstrained movement. */
  ignoreWalls?: boolean;
}

/** The places half a square from the end of a leg: those beside it before those ahead or behind. */
function placesBeside(plan: FloorPlan, { from, to }: Leg): Point[] {
  if (!plan.touches(to, 0.5 - MARGIN)) return [];
  const ahead = heading(from, to);
  const along = (offset: Point) => Math.abs(offset.x * ahead.x + offset.y * ahead.y);
  return [...SIDES.toSorted((p, q) => along(p) - along(q)), ...CORNERS].map((offset) =>
    shifted(to, offset, plan.square),
  );
}

/** The ways to bend a leg. A sidestep is taken along with a step forward, so that it adds no step. */
function bendsOf(plan: FloorPlan, { from, to }: Leg): Point[][] {
  const steps = Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / plan.square);
  if (steps < 2) return [];
  const lanes = SIDES.map((offset) =>
    [1, steps - 1].map((step) => shifted(lerp(from, to, step / steps), offset, plan.square)),
  );
  return [...lanes.flatMap((lane) => lane.map((bend) => [bend])), ...lanes];
}

const legsOf = (from: Point, route: Point[]) => route.map((to, index) => [route[index - 1] ?? from, to] as const);

/** The centres to pass through instead of going straight, ending with where to stop; null to leave the leg as it is. */
export function steer(plan: FloorPlan, leg: Leg): Point[] | null {
  const { from, to, size } = leg;
  const margin = plan.touches(from, MARGIN) ? 0 : MARGIN;
  const isClear = (route: Point[]) =>
    legsOf(from, route).every(([a, b]) => !plan.blocks(a, b, a === from ? margin : MARGIN));
  const isOnWall = plan.touches(to, MARGIN);
  if (!isOnWall && isClear([to])) return null;

  let bends: Point[][] | undefined;
  const routeTo = (end: Point) =>
    isClear([end]) ? [end] : (bends ??= bendsOf(plan, leg)).map((points) => [...points, end]).find(isClear);
  function squeezingRouteTo(end: Point) {
    const route = routeTo(end);
    return route && legsOf(from, route).some(([a, b]) => plan.fitThrough(a, b, size) !== "free") ? route : undefined;
  }

  const toEnd = !isOnWall && squeezingRouteTo(to);
  if (toEnd) return toEnd;
  // The first narrow place that can be reached is the usual answer, so the others are not judged before it.
  const narrow: Point[] = [];
  const open: Point[] = [];
  for (const place of placesBeside(plan, leg)) {
    if (plan.touches(place, MARGIN)) continue;
    const isNarrow = plan.fit(place, size) !== "free";
    const route = isNarrow && routeTo(place);
    if (route) return route;
    (isNarrow ? narrow : open).push(place);
  }
  for (const place of open) {
    const route = squeezingRouteTo(place);
    if (route) return route;
  }
  // Carried through walls and dropped on one: there is no side that it came from.
  const shortOfEnd = shifted(to, heading(to, from), Math.min(distance(from, to), plan.square / 2));
  const wasCarried = leg.ignoreWalls && isOnWall && plan.separates(from, shortOfEnd);
  return wasCarried && narrow[0] ? [narrow[0]] : null;
}

/**
 * Where a drag's waypoint belongs, or null if it is right as it is. `from` is where the drag began. A waypoint that
 * cannot be reached from there in one leg goes to the narrow place, if any, that the pointer is in.
 */
export function steerWaypoint(plan: FloorPlan, leg: Leg, pointer: Point): Point | null {
  const places = placesBeside(plan, leg);
  if (places.length === 0) return null;
  const end = steer(plan, leg)?.at(-1);
  if (end) return end === leg.to ? null : end;
  if (!plan.touches(leg.to, MARGIN)) return null;
  const isPointedAt = (place: Point) =>
    !plan.touches(place, MARGIN) && !plan.blocks(pointer, place, 0) && plan.fit(place, leg.size) !== "free";
  return places.sort((p, q) => distance(p, pointer) - distance(q, pointer)).find(isPointedAt) ?? null;
}
