import type { Point } from "../reach";
import { widthOf } from "./fit";
import type { FloorPlan } from "./floor-plan";
import { distance, heading, shifted } from "./geometry";
import { MARGIN } from "./steer";

/**
 * Where an arrow key takes a creature that is wider than a cell. Foundry tests only its centre against walls, and from
 * the middle of a corridor it knows only one of the two ways back onto the grid.
 */

export interface KeyStep {
  /** Centres, in pixels. `to` is where Foundry would put the token, and is on the grid. */
  from: Point;
  to: Point;
  /** -1, 0 or 1 on each axis. */
  key: Point;
  /** The pixels in a cell. */
  cell: number;
  size: number;
}

/** A place that a step might end on. `aside` is how many cells it lies off the key's line. */
interface Place extends Point {
  isOnGrid: boolean;
  aside: number;
}

/** Walls are drawn by hand, so a body is in one only when that reaches this many squares into it. */
const DEPTH = 0.75;
/** How many cells one press advances, at least and at most. */
const [SHORTEST, LONGEST] = [0.25, 1.25];
const HALVES = [-3, -2, -1, 0, 1, 2, 3];
const AXES = ["x", "y"] as const;

/** The whole and half cells that lie a step away in the key's direction. */
function placesAhead({ from, to, key, cell }: KeyStep): Place[] {
  return HALVES.flatMap((i) => HALVES.map((j) => ({ x: i, y: j }))).flatMap((halves) => {
    const at = shifted(to, halves, cell / 2);
    const moved = { x: (at.x - from.x) / cell, y: (at.y - from.y) / cell };
    const advances = AXES.filter((axis) => key[axis]).map((axis) => moved[axis] * key[axis]);
    const aside = Math.max(...AXES.map((axis) => (key[axis] ? 0 : Math.abs(moved[axis]))));
    const isAhead = aside <= 1 && advances.every((cells) => cells >= SHORTEST && cells <= LONGEST);
    return isAhead ? [{ ...at, aside, isOnGrid: halves.x % 2 === 0 && halves.y % 2 === 0 }] : [];
  });
}

/** The best place, or the two that are equally good, with Foundry's own first. None when a wall is in the way. */
export function keyStepChoices(plan: FloorPlan, step: KeyStep): Point[] {
  const { from, to, key, cell, size } = step;
  const radius = widthOf(size) / 2;
  const isOnWall = (point: Point) => plan.touches(point, MARGIN);
  // One that was dropped on a wall may slide along it.
  if (isOnWall(from) && isOnWall(to) && !plan.separates(from, plan.standing(to, from))) return [to];

  const margin = isOnWall(from) ? 0 : MARGIN;
  const isInWall = (point: Point) => plan.touches(point, radius - DEPTH);
  const forwards = heading({ x: 0, y: 0 }, key);

  const isFree = (place: Place) => place.isOnGrid && !isInWall(place);
  const isNarrow = (place: Place) => !isOnWall(place) && plan.fit(place, size) !== "free";
  // A Huge creature overlaps the walls just before and after a gap, and anyone passes a one-way wall.
  const isPassing = (place: Place) =>
    place.isOnGrid && !plan.blocks(from, shifted(place, forwards, (radius - MARGIN) * plan.square), margin);
  const kinds: [(place: Place) => boolean, furthestAside: number][] = [
    [isFree, 0.5],
    [isNarrow, 0],
    [isFree, 1],
    [isNarrow, 0.5],
    [isPassing, 0.5],
  ];

  const reachable = placesAhead(step).filter((place) => !plan.blocks(from, place, margin));
  const straight = shifted(from, key, cell);
  // The grid comes first, and then the straightest step, which is never two cells off.
  const flaw = (place: Place) => (place.isOnGrid ? 0 : 2) + distance(place, straight) / cell;
  for (const [isOfKind, furthest] of kinds) {
    const places = reachable.filter((place) => place.aside <= furthest && isOfKind(place));
    const least = Math.min(...places.map(flaw));
    const best = places.filter((place) => flaw(place) === least).map(({ x, y }) => ({ x, y }));
    if (best.length > 0) return best.sort((p, q) => distance(p, to) - distance(q, to));
  }
  return [];
}
