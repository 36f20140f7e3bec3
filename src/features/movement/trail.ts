import { centredOn, centreOf, centresAlong, planOf } from "../../adapter/movement/floor";
import { feetPerCell, positionOf, reachBetween, sceneOf, type Position } from "../../adapter/tokens";
import type { FloorPlan } from "../../rules/movement/floor-plan";
import { distance, fourWays, lerp, shifted } from "../../rules/movement/geometry";
import { draggedTo, NEIGHBOURS_REACH, type Point } from "../../rules/reach";
import { whyParted } from "../../state/hold-reach";
import type { Hold } from "../../state/holds";
import { creaturesAt, overlap } from "../../state/occupants";

/** A place where the held creature might stop, and how many corners of the trail it passes to get there. */
interface Spot {
  point: Point;
  passed: number;
}

const AROUND = [...fourWays(1, 0), ...fourWays(1, 1)];

/** A point from which both of two can be seen, as when they stand either side of a corner. The first, if it can. */
function wayRound(plan: FloorPlan, from: Point, to: Point, cell: number): Point {
  const points = [from, ...[from, to].flatMap((point) => AROUND.map((way) => shifted(point, way, cell)))];
  return points.find((point) => !plan.blocks(from, point, 0) && !plan.separates(point, to)) ?? from;
}

/** Points a quarter of a cell apart, back along a trail from its end. */
function spotsBehind(trail: Point[], cell: number, cells: number): Spot[] {
  const spots: Spot[] = [];
  for (const [passed, end] of [...trail.entries()].reverse()) {
    const start = trail[passed - 1] ?? end;
    const span = distance(start, end);
    for (let back = 0; back < span && spots.length < cells * 4; back += cell / 4) {
      spots.push({ point: lerp(end, start, back / span), passed });
    }
  }
  return [...spots, ...trail.slice(0, 1).map((point) => ({ point, passed: 1 }))];
}

/** The places all round the end of a trail, nearest first to where the trail came from. */
function spotsAround(trail: Point[], radius: number): Spot[] {
  const [before, end] = trail.slice(-2);
  if (!before || !end) return [];
  return AROUND.map((way) => ({ point: shifted(end, way, radius), passed: trail.length })).sort(
    (a, b) => distance(a.point, before) - distance(b.point, before),
  );
}

/**
 * The way a held creature goes when its holder walks a path: along the same trail, to the last free place behind the
 * holder. Where the trail passes through a wall, it goes no further than the corner before.
 */
export function pathBehind(hold: Hold, path: readonly Position[], side?: Point): Position[] {
  const { holder, held, data } = hold;
  const [origin, end] = [path[0], path.at(-1)];
  if (!origin || !end) return [];
  const scene = sceneOf(held);
  const start = positionOf(held);
  const cell = scene.grid.size;
  const planAt = (corner: number) => planOf(scene, (corners[corner] ?? origin).level);

  // The first two corners of the trail are where the held creature stands, and its way to where the holder stood.
  const corners = [origin, origin, ...path];
  const stood = centreOf(held);
  const walked = centresAlong(holder, path, side ?? stood);
  const whole = [stood, wayRound(planAt(0), stood, walked[0] ?? stood, cell), ...walked];
  const wall = whole.findIndex((to, corner) => corner > 0 && planAt(corner).separates(whole[corner - 1] ?? to, to));
  const trail = wall < 0 ? whole : whole.slice(0, wall);
  const last = trail.length - 1;

  /** It rises, falls and changes level as the holder did. */
  const placeAt = (point: Point, corner: number): Position => {
    const { elevation, level } = corners[corner] ?? origin;
    const lifted = { ...start, elevation: draggedTo(start.elevation, origin.elevation, elevation) };
    return centredOn(held, level === origin.level ? lifted : { ...lifted, level }, point);
  };

  const length = reachBetween(holder, held, origin, start);
  const isTethered = length > NEIGHBOURS_REACH;

  // A tentacle goes slack when its owner comes closer, and a holder that only rises or sinks pulls nobody aside.
  const lifted = { ...placeAt(stood, last), x: start.x, y: start.y };
  const isVertical = path.every((corner) => distance(corner, origin) === 0);
  const unmoved = (isTethered ? [start, lifted] : isVertical ? [lifted] : []).find(
    (place) =>
      reachBetween(holder, held, end, place) <= length &&
      !whyParted(hold, end, place) &&
      !overlap(held, place, holder, end),
  );
  if (unmoved) return [unmoved];

  /** On the grid if the walls allow it: a Large creature in a corridor is not. */
  function settle({ point, passed }: Spot) {
    const exact = placeAt(point, last);
    const { x, y } = held.getSnappedPosition(exact);
    const position = [{ ...exact, x: Math.round(x), y: Math.round(y) }, exact].find((place) => {
      const centre = held.getCenterPoint(place);
      return !planAt(last).touches(centre) && !planAt(last).separates(trail[passed - 1] ?? point, centre);
    });
    if (!position || overlap(held, position, holder, end)) return [];
    return [{ position, passed, reach: reachBetween(holder, held, end, position) }];
  }

  const apart = (end.width + start.width) / 2;
  const behind = spotsBehind(trail, cell, 1.5 * (apart + data.reach / feetPerCell(scene)));
  const places = [...behind, ...(wall < 0 ? spotsAround(trail, apart * cell) : [])].flatMap(settle);
  const inReach = places.filter(({ position }) => !whyParted(hold, end, position));
  const free = inReach.filter(({ position }) => creaturesAt(held, position).every((other) => other === holder));
  // A long reach holds its catch at the same length, or as near to that as the walls allow.
  const kept = Math.min(length, Math.max(...free.map(({ reach }) => reach)));
  const stop = free.find(({ reach }) => reach >= kept) ?? inReach[0] ?? places[0];
  if (!stop) return [];
  const isStraight = isTethered && !planAt(0).blocks(stood, held.getCenterPoint(stop.position));
  if (isStraight || distance(stop.position, start) === 0) return [stop.position];
  return [...trail.slice(1, stop.passed).map((point, index) => placeAt(point, index + 1)), stop.position];
}
