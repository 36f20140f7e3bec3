import type { FloorPlan } from "../../rules/movement/floor-plan";
import { shifted } from "../../rules/movement/geometry";
import type { Point } from "../../rules/reach";
import { positionOf, sceneOf, type Position } from "../tokens";
import { centreOf, isWalledOff, planOf } from "./floor";

const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** The places that a creature reaches from: all over its space, but not the part that a squeeze puts behind a wall. */
function bodyOf(plan: FloorPlan, centre: Point, { width, height }: Position, cell: number): Point[] {
  const lean = (Math.min(width, height) / 2 - 0.25) * cell;
  return WAYS.map((way) => shifted(centre, way, lean)).filter((point) => !plan.blocks(centre, point));
}

/**
 * Whether walls or closed doors leave no straight line between two tokens on one scene. A corner or a door's jamb can be
 * reached round, and a one-way wall reached across.
 */
export function isWalledApart(a: TokenDocument, b: TokenDocument, aAt = positionOf(a), bAt = positionOf(b)): boolean {
  if (a.parent !== b.parent) return false;
  const scene = sceneOf(a);
  const [mine, theirs] = [centreOf(a, aAt), centreOf(b, bAt)];
  return [...new Set([aAt.level, bAt.level])].every((level) => {
    const plan = planOf(scene, level);
    const isShut = (from: Point, to: Point) => isWalledOff(plan, from, to) && plan.separates(to, from);
    if (!isShut(mine, theirs)) return false;
    const far = bodyOf(plan, theirs, bAt, scene.grid.size);
    return bodyOf(plan, mine, aAt, scene.grid.size).every((from) => far.every((to) => isShut(from, to)));
  });
}
