import { isOwnMovement, type Waypoint } from "../../adapter/movement/moves";
import { statusSlows } from "../../adapter/movement/squeezing-status";
import type { Position } from "../../adapter/tokens";
import { overlap, paysForCrowds, tokensNear } from "../../state/occupants";
import { partWay, type Stop } from "../../state/survey";
import type { Mover } from "./mover";
import { isNoticed } from "./occupied-cells";
import { squeezesByHand } from "./squeezing";

/** Foundry's measurement of a path. A waypoint's cost is the total so far; a segment's is its own. */
export interface Measurement {
  cost: number;
  waypoints: { cost: number }[];
  segments: { distance: number; spaces: number; cost: number }[];
}

/** Whether a step costs its length again. It is asked about a path's steps in order. */
type Toll = (from: Position, to: Position, waypoint: Waypoint) => boolean;

/** A longer segment is judged in longer steps. */
const MOST_STEPS = 200;

/** A step is narrow where it ends, or where it passes a doorway between two open places. */
function squeezingToll({ token, survey }: Mover): Toll | null {
  if (!survey || statusSlows()) return null;
  let last: Stop | undefined;
  let isByHand: boolean | undefined;
  return (from, to) => {
    const start = last?.position === from ? last : survey.stopAt(from, last);
    last = survey.stopAt(to, start);
    const isNarrow = last.fit !== "free" || (start.fit === "free" && survey.between(start, last) !== "free");
    return isNarrow || (isByHand ??= !!token.actor && squeezesByHand(token.actor));
  };
}

/** dnd5e charges for creatures' spaces only on a grid. */
function crowdToll(mover: Mover, path: Waypoint[], preview: boolean): Toll | null {
  const { token, scene } = mover;
  if (!scene.grid.isGridless || !mover.isOn("alliesDifficult") || !paysForCrowds(token)) return null;
  const others = tokensNear(token, path).filter(
    (other) => other.object && isNoticed(other.object, mover, preview && !game.user.isGM) && !mover.carries(other),
  );
  const cell = scene.grid.size;
  return (_from, to, { terrain }) =>
    !terrain?.difficultTerrain &&
    others.some((other) => {
      const { x, y, width, height } = other._source;
      const within = Math.max(width, height, to.width, to.height) * cell;
      return Math.abs(x - to.x) < within && Math.abs(y - to.y) < within && overlap(token, to, other);
    });
}

/** The steps that Foundry fills in are snapped, so this puts each back on the straight line that the token travels. */
function straightened(path: Waypoint[], lengths: number[]): Position[] {
  const places: Position[] = path.slice(0, 1);
  let corner = 0;
  for (const [index, to] of path.entries()) {
    if (index === 0 || (to.intermediate && index < path.length - 1)) continue;
    const parts = lengths.slice(corner, index);
    const whole = parts.reduce((sum, part) => sum + part, 0);
    let covered = 0;
    for (const part of parts) places.push(partWay(path[corner] ?? to, to, whole ? (covered += part) / whole : 1));
    corner = index;
  }
  return places;
}

/**
 * Adds a foot for each foot squeezed. Foundry tells a cost function about single cells, never where the token is, so
 * the extra is added to the finished measurement, where it comes on top of difficult terrain without multiplying it.
 */
export function addExtraCost(mover: Mover, path: Waypoint[], measured: Measurement, preview: boolean) {
  const tolls = [squeezingToll(mover), crowdToll(mover, path, preview)].filter((toll) => toll !== null);
  if (tolls.length === 0) return;
  const { grid } = mover.scene;
  const lengths = measured.segments.map(({ distance, spaces }) =>
    grid.isGridless ? distance / grid.distance : spaces,
  );
  const places = straightened(path, lengths);

  function extraFor(index: number, distance: number): number {
    const start = places[index];
    const end = places[index + 1];
    const waypoint = path[index + 1];
    if (!start || !end || !waypoint || !distance) return 0;
    // A waypoint that has a cost is history, and was charged when it was made.
    if (typeof waypoint.cost === "number" || !isOwnMovement(waypoint)) return 0;
    const steps = Math.clamp(Math.round(lengths[index] ?? 1), 1, MOST_STEPS);
    let charged = 0;
    for (let step = 1, from = start; step <= steps; step++) {
      const to = step === steps ? end : partWay(start, end, step / steps);
      for (const toll of tolls) if (toll(from, to, waypoint)) charged++;
      from = to;
    }
    return (distance * charged) / steps;
  }

  let total = 0;
  measured.segments.forEach((segment, index) => {
    const extra = extraFor(index, segment.distance);
    const waypoint = measured.waypoints[index + 1];
    total += extra;
    segment.cost += extra;
    if (waypoint) waypoint.cost += total;
  });
  measured.cost += total;
}
