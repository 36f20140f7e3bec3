import type { Point } from "../reach";

export interface Segment {
  a: Point;
  b: Point;
}

// `Math.hypot` is several times slower, and this runs thousands of times in a drag.
export const distance = (p: Point, q: Point) => Math.sqrt((p.x - q.x) ** 2 + (p.y - q.y) ** 2);

export const lerp = (p: Point, q: Point, share: number): Point => ({
  x: p.x + (q.x - p.x) * share,
  y: p.y + (q.y - p.y) * share,
});

export const shifted = (p: Point, by: Point, times = 1): Point => ({ x: p.x + by.x * times, y: p.y + by.y * times });

/** The unit vector from one point towards another; zero when they are the same. */
export function heading(from: Point, to: Point): Point {
  const span = distance(from, to) || 1;
  return { x: (to.x - from.x) / span, y: (to.y - from.y) / span };
}

export const quarterTurn = ({ x, y }: Point): Point => ({ x: -y, y: x });

/** A vector and its three quarter turns. */
export const fourWays = (x: number, y: number): Point[] => [
  { x, y },
  { x: -y, y: x },
  { x: -x, y: -y },
  { x: y, y: -x },
];

/** Positive on the left of someone who walks the segment on screen, where y points down. */
export const sideOf = ({ a, b }: Segment, p: Point) => (b.y - a.y) * (p.x - a.x) - (b.x - a.x) * (p.y - a.y);

function shareNearest({ a, b }: Segment, p: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return share < 0 ? 0 : share > 1 ? 1 : share;
}

export const nearestOn = (segment: Segment, p: Point) => lerp(segment.a, segment.b, shareNearest(segment, p));

function squareOfDistance(segment: Segment, p: Point): number {
  const { a, b } = segment;
  const share = shareNearest(segment, p);
  const x = a.x + (b.x - a.x) * share - p.x;
  const y = a.y + (b.y - a.y) * share - p.y;
  return x * x + y * y;
}

export const distanceTo = (segment: Segment, p: Point) => Math.sqrt(squareOfDistance(segment, p));

/** The shortest distance between two segments: 0 when they touch or cross. */
export function separation(s: Segment, t: Segment): number {
  if (sideOf(s, t.a) * sideOf(s, t.b) < 0 && sideOf(t, s.a) * sideOf(t, s.b) < 0) return 0;
  return Math.min(distanceTo(s, t.a), distanceTo(s, t.b), distanceTo(t, s.a), distanceTo(t, s.b));
}

/** The distance to the nearest of some segments. */
export function clearance(segments: readonly Segment[], p: Point): number {
  let least = Infinity;
  for (const segment of segments) least = Math.min(least, squareOfDistance(segment, p));
  return Math.sqrt(least);
}
