import type { Point } from "../rules/reach";
import { feetPerCell, positionOf, sceneOf } from "./tokens";

/** Where a 5 ft push straight away from the shover leaves the target's top-left corner; null when something is in the way. */
export function pushDestination(shover: TokenDocument, target: TokenDocument): Point | null {
  const from = shover.getCenterPoint(positionOf(shover));
  const to = target.getCenterPoint(positionOf(target));
  const step = (sceneOf(target).grid.size * 5) / feetPerCell(sceneOf(target));
  const { x, y } = positionOf(target);
  if (from.x === to.x && from.y === to.y) return null;
  return { x: x + Math.sign(to.x - from.x) * step, y: y + Math.sign(to.y - from.y) * step };
}
