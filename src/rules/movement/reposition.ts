import type { Point } from "../reach";
import { distance, distanceTo, heading, shifted } from "./geometry";
import type { GridKind } from "./push";

/** Where a holder can put the creature that it holds. A `step` is the distance between neighbouring places. */

const SQUARE = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
] as const;
/** Places are rounded to whole pixels, so those that differ by less than this many are in line. */
const SLACK = 3;
const HEX_ROW = Math.sqrt(3) / 2;

/** The two steps from which every place of a grid is reached. */
const AXES: Record<GridKind, readonly [Point, Point]> = {
  square: SQUARE,
  gridless: SQUARE,
  hexRows: [SQUARE[0], { x: 0.5, y: HEX_ROW }],
  hexColumns: [{ x: HEX_ROW, y: 0.5 }, SQUARE[1]],
};

export interface Lattice {
  grid: GridKind;
  /** Any one of its places. */
  anchor: Point;
  step: number;
}

const around = (middle: number, most: number) =>
  Array.from({ length: 2 * most + 1 }, (_, index) => Math.round(middle) - most + index);

/** The places up to so many steps from a point along either axis, in reading order. */
export function placesAround({ grid, anchor, step }: Lattice, middle: Point, steps: number): Point[] {
  const [a, b] = AXES[grid];
  const [x, y] = [(middle.x - anchor.x) / step, (middle.y - anchor.y) / step];
  const area = a.x * b.y - a.y * b.x;
  const [alongA, alongB] = [around((x * b.y - y * b.x) / area, steps), around((y * a.x - x * a.y) / area, steps)];
  const places = alongB.flatMap((j) => alongA.map((i) => shifted(shifted(anchor, a, i * step), b, j * step)));
  return places.sort((p, q) => Math.round(p.y - q.y) || p.x - q.x);
}

/** A straight line across a grid passes within half a step of a place in every row. */
const BESIDE_LINE = 0.6;
/** Without a grid, a pull can stop at so many points in each step. */
const STOPS_PER_STEP = 5;

/** The places on the way straight from one point to another, up to so many steps from the first. */
export function placesTowards(lattice: Lattice, from: Point, to: Point, steps: number): Point[] {
  const { grid, step } = lattice;
  if (grid !== "gridless") {
    const isOnTheWay = (place: Point) => distanceTo({ a: from, b: to }, place) <= BESIDE_LINE * step;
    return placesAround(lattice, from, steps).filter(isOnTheWay);
  }
  const stride = step / STOPS_PER_STEP;
  const length = Math.min(steps * STOPS_PER_STEP, Math.floor(distance(from, to) / stride));
  return Array.from({ length }, (_, index) => shifted(from, heading(from, to), (index + 1) * stride));
}

/** Where a pull ends: as close as it gets, and then as straight. A `gap` is the reach that the holder would need. */
export function endOfPull<Place extends { centre: Point; gap: number }>(places: Place[], from: Point, to: Point) {
  const aside = ({ centre }: Place) => Math.round(distanceTo({ a: from, b: to }, centre) / SLACK);
  const left = ({ centre }: Place) => distance(centre, to);
  return [...places].sort((p, q) => p.gap - q.gap || aside(p) - aside(q) || left(p) - left(q))[0];
}

/** The place that an arrow key leads to: the nearest that way, where straight ahead counts as nearer. */
export function nextPlace<Place extends Point>(places: Place[], from: Point, way: Point): Place | undefined {
  const ahead = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Point) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
  const cost = (place: Point) => ahead(place) + 3 * aside(place);
  return places.filter((place) => ahead(place) > SLACK).sort((p, q) => cost(p) - cost(q))[0];
}
