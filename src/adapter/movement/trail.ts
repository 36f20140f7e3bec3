import { distance, fourWays, lerp, shifted } from "../../rules/movement/geometry";
import type { Point } from "../../rules/reach";
import type { Hold } from "../holds";
import { feetPerCell, positionOf, reachBetween, sceneOf, type Position } from "../tokens";
import { centredOn, centreOf, centresAlong, planOf } from "./floor";
import { creaturesAt, overlap } from "./occupants";

/** A place where the held creature might stop, and how many corners of the trail it passes to get there. */
interface Spot {
  point: Point;
  corners: number;
}

const AROUND = [...fourWays(1, 0), ...fourWays(1, 1)];

/** Points a quarter of a cell apart, back along a trail from its end. */
function spotsBehind(trail: Point[], cell: number, cells: number): Spot[] {
  const spots: Spot[] = [];
  for (const [corners, end] of [...trail.entries()].reverse()) {
    const start = trail[corners - 1] ?? end;
    const span = distance(start, end);
    for (let back = 0; back < span && spots.length < cells * 4; back += cell / 4) {
      spots.push({ point: lerp(end, start, back / span), corners });
    }
  }
  return [...spots, ...trail.slice(0, 1).map((point) => ({ point, corners: 1 }))];
}

/** The places all round the end of a trail, nearest first to where the trail came from. */
function spotsAround(trail: Point[], radius: number): Spot[] {
  const [before, end] = trail.slice(-2);
  if (!before || !end) return [];
  return AROUND.map((way) => ({ point: shifted(end, way, radius), corners: trail.length })).sort(
    (a, b) => distance(a.point, before) - distance(b.point, before),
  );
}

/**
 * The way a held creature goes when its holder walks a path: along the same trail, to the last free place behind the
 * holder. Where the trail passes through a wall, it goes no further than the corner before.
 */
export function pathBehind({ holder, held, data }: Hold, path: readonly Position[]): Position[] {
  const [origin, end] = [path[0], path.at(-1)];
  if (!origin || !end) return [];
  const scene = sceneOf(held);
  const start = positionOf(held);
  const planAt = (corner: number) => planOf(scene, (path[corner - 1] ?? start).level);

  const whole = [centreOf(held), ...centresAlong(holder, path, centreOf(held))];
  const wall = whole.findIndex((to, corner) => planAt(corner).separates(whole[corner - 1] ?? to, to) && corner > 0);
  const trail = wall < 0 ? whole : whole.slice(0, wall);
  const last = trail.length - 1;

  /** It rises, falls and changes level as the holder did. */
  function placeAt(point: Point, corner: number): Position {
    const { elevation, level } = path[corner - 1] ?? origin ?? start;
    const lifted = { ...start, elevation: start.elevation + elevation - (origin ?? start).elevation };
    return centredOn(held, level === origin?.level ? lifted : { ...lifted, level }, point);
  }

  /** On the grid if the walls allow it: a Large creature in a corridor is not. */
  function settle({ point, corners }: Spot) {
    const exact = placeAt(point, last);
    const { x, y } = held.getSnappedPosition(exact);
    const position = [{ ...exact, x: Math.round(x), y: Math.round(y) }, exact].find((place) => {
      const centre = held.getCenterPoint(place);
      return !planAt(last).touches(centre, 0.1) && !planAt(last).separates(trail[corners - 1] ?? point, centre);
    });
    if (!position || overlap(held, position, holder, end)) return [];
    return [{ position, corners, reach: reachBetween(holder, held, end, position) }];
  }

  const cell = scene.grid.size;
  const apart = (end.width + start.width) / 2;
  const behind = spotsBehind(trail, cell, 1.5 * (apart + data.reach / feetPerCell(scene)));
  const places = [...behind, ...(wall < 0 ? spotsAround(trail, apart * cell) : [])].flatMap(settle);
  const inReach = places.filter(({ reach }) => reach <= data.reach);
  const free = inReach.filter(({ position }) => creaturesAt(held, position).every((other) => other === holder));
  // A long reach holds its catch at the same length.
  const length = reachBetween(holder, held, origin, start);
  const stop = free.find(({ reach }) => reach >= length) ?? free[0] ?? inReach[0] ?? places[0];
  if (!stop) return [];
  if (stop.corners <= 1 || distance(stop.position, start) === 0) return [stop.position];
  return [...trail.slice(1, stop.corners).map((point, index) => placeAt(point, index + 1)), stop.position];
}
