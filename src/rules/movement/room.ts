import type { Point } from "../reach";
import {
  clearance,
  distance,
  distanceTo,
  heading,
  lerp,
  nearestOn,
  separation,
  shifted,
  type Segment,
} from "./geometry";

/** How much room there is among a few nearby walls. Lengths are in 5 ft squares. */

/** The search for a disc stops at boxes this small. */
const PRECISION = 0.02;
/** A narrower gap is two walls that were meant to meet. */
const CRACK = 0.1;
/** A centre that is nearer than this to a wall hugs it. */
export const CLEAR_OF_WALLS = 0.45;

/** A path that is further than this from every wall passes no gap narrower than `limit`. */
export const gapRange = (limit: number, margin: number) => Math.sqrt((limit / 2) ** 2 + margin ** 2);

/** Whether a wall-free disc holds `centre`, with its own middle at most `shift` away on each axis. */
export function discFits(walls: readonly Segment[], centre: Point, diameter: number, shift: number): boolean {
  // Clearance changes no faster than position, so a box whose middle falls far enough short holds no answer.
  function search(x: number, y: number, half: number): boolean {
    const middle = { x, y };
    const room = clearance(walls, middle);
    const away = distance(middle, centre);
    if (room >= diameter / 2 && room >= away) return true;
    const gain = half * Math.SQRT2;
    if (half < PRECISION || room + gain < Math.max(diameter / 2, away - gain)) return false;
    const next = half / 2;
    return (
      search(x - next, y - next, next) ||
      search(x + next, y + next, next) ||
      search(x - next, y + next, next) ||
      search(x + next, y - next, next)
    );
  }
  return search(centre.x, centre.y, shift);
}

/** A token can hug a wall with its centre, which no body can. This steps half a square off, twice for a corner. */
export function stepOffWalls(walls: readonly Segment[], centre: Point): Point {
  let at = centre;
  for (let step = 0; step < 2; step++) {
    const room = clearance(walls, at);
    const nearest = room < CLEAR_OF_WALLS && walls.find((wall) => distanceTo(wall, at) === room);
    if (!nearest) break;
    const way = { a: at, b: shifted(at, heading(nearestOn(nearest, at), at), 0.5 - room) };
    if (walls.some((wall) => separation(wall, way) === 0)) break;
    at = way.b;
  }
  return at;
}

/**
 * Whether a path comes within `margin` of a gap narrower than `limit`. A gap runs from the end of one wall to the nearest
 * point of another, with open floor all round its middle. This finds a doorway in a thin wall, which a disc can bulge
 * into from either side.
 */
export function passesGap(walls: readonly Segment[], path: Segment, limit: number, margin: number): boolean {
  const distances = walls.map((wall) => (path.a === path.b ? distanceTo(wall, path.a) : separation(wall, path)));
  const nearest = Math.min(...distances);
  if (nearest > gapRange(limit, margin)) return false;
  function startsGap(end: Point) {
    // A gap that the path passes is at least as wide as its two sides are far from the path.
    const spare = limit + 2 * margin - distanceTo(path, end);
    if (spare <= nearest) return false;
    return walls.some((wall, index) => {
      const width = (distances[index] ?? 0) < spare ? distanceTo(wall, end) : 0;
      if (width < CRACK || width >= limit) return false;
      const gap = { a: end, b: nearestOn(wall, end) };
      return separation(gap, path) <= margin && clearance(walls, lerp(end, gap.b, 0.5)) > width / 2 - PRECISION;
    });
  }
  return walls.some(({ a, b }) => startsGap(a) || startsGap(b));
}
