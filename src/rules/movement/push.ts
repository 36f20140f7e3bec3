import type { Point, Space } from "../reach";
import type { FloorPlan } from "./floor-plan";
import { heading, quarterTurn, shifted } from "./geometry";

export type GridKind = "square" | "hexRows" | "hexColumns" | "gridless";

/** The directions that a grid allows: so many degrees apart, from a first one. */
const COMPASS = { square: [45, 0], hexRows: [60, 0], hexColumns: [60, 30] } as const;

const middleOf = ({ x, y, width, height }: Space): Point => ({ x: x + width / 2, y: y + height / 2 });

/** From the shover's nearest cell to the target's, so that a big creature pushes straight out from its side. */
function betweenCells(shover: Space, target: Space): Point {
  const apart = (a: number, aLength: number, b: number, bLength: number) => {
    const offset = b + bLength / 2 - (a + aLength / 2);
    const gap = Math.abs(offset) - (aLength + bLength) / 2;
    return gap < -0.25 ? 0 : Math.sign(offset) * (gap + 1);
  };
  return {
    x: apart(shover.x, shover.width, target.x, target.width),
    y: apart(shover.y, shover.height, target.y, target.height),
  };
}

/** One step straight away from the shover, in cells. Null when the two have the same centre, so that no way is away. */
export function pushStep(shover: Space, target: Space, grid: GridKind): Point | null {
  const nearest = grid === "square" ? betweenCells(shover, target) : { x: 0, y: 0 };
  const away = nearest.x || nearest.y ? nearest : heading(middleOf(shover), middleOf(target));
  if (!away.x && !away.y) return null;
  if (grid === "gridless") return away;
  const [apart, first] = COMPASS[grid];
  const degrees = (Math.atan2(away.y, away.x) * 180) / Math.PI;
  const angle = ((Math.round((degrees - first) / apart) * apart + first) * Math.PI) / 180;
  const step = { x: Math.cos(angle), y: Math.sin(angle) };
  return grid === "square" ? { x: Math.round(step.x) || 0, y: Math.round(step.y) || 0 } : step;
}

/** Where the front of a pushed body ends up, less a little for walls drawn by hand. `width` is in pixels. */
export const frontOf = (from: Point, to: Point, width: number) => shifted(to, heading(from, to), width * 0.375);

/** Whether a wall is in the way of the middle or either flank. A flank that is already in a wall, squeezing, is not. */
export function wallStopsPush(plan: FloorPlan, from: Point, to: Point, width: number): boolean {
  const front = frontOf(from, to, width);
  const aside = quarterTurn(heading(from, to));
  const flank = Math.max(0, width - plan.square) / 2;
  const stopsFlank = (by: number) => {
    const start = shifted(from, aside, by);
    return !plan.blocks(from, start, 0.25) && plan.blocks(start, shifted(front, aside, by));
  };
  return plan.blocks(from, front) || stopsFlank(flank) || stopsFlank(-flank);
}
