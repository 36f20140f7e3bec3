import { centreOf, pixelsPerSquare, planOf } from "../../adapter/movement/floor";
import { positionOf, sceneOf, spaceOf, type Position } from "../../adapter/tokens";
import { shifted } from "../../rules/movement/geometry";
import { frontOf, pushStep, wallStopsPush, type GridKind } from "../../rules/movement/push";
import type { Point } from "../../rules/reach";
import { creaturesAt, overlap } from "../../state/occupants";
import { Survey } from "../../state/survey";

const SQUARE_FEET = 5;

export function kindOf(grid: Scene["grid"]): GridKind {
  if (grid.isGridless) return "gridless";
  if (!grid.isHexagonal) return "square";
  return "columns" in grid && grid.columns ? "hexColumns" : "hexRows";
}

const isInside = (area: Point & { width: number; height: number }, { x, y }: Point) =>
  x >= area.x && y >= area.y && x <= area.x + area.width && y <= area.y + area.height;

/** Nobody is pushed off the map, nor out of the padding around it. */
function leavesScene(scene: Scene, from: Point, to: Point): boolean {
  const { sceneRect, rect } = scene.dimensions;
  return !isInside(isInside(sceneRect, from) ? sceneRect : rect, to);
}

/** Hexes do not fall on whole pixels, so a place that is all but snapped is made exactly so. */
export function snappedIfClose(token: TokenDocument, position: Position): Position {
  const snapped = token.getSnappedPosition(position);
  const { x, y } = Math.abs(snapped.x - position.x) + Math.abs(snapped.y - position.y) < 3 ? snapped : position;
  return { ...position, x: Math.round(x), y: Math.round(y) };
}

/** Where a push straight away from the shover leaves the target's top-left corner; null when something is in the way. */
export function pushDestination(shover: TokenDocument, target: TokenDocument, feet: number): Point | null {
  const scene = sceneOf(target);
  const start = positionOf(target);
  const spaceNow = (token: TokenDocument) => {
    // On hexes a token's bounds are not its width in cells, so its space is taken from its centre.
    const space = spaceOf(token, positionOf(token));
    const { x, y } = token.getCenterPoint(positionOf(token));
    return { ...space, x: x / scene.grid.size - space.width / 2, y: y / scene.grid.size - space.height / 2 };
  };
  const step = pushStep(spaceNow(shover), spaceNow(target), kindOf(scene.grid));
  if (!step) return null;

  const after = (squares: number) =>
    snappedIfClose(target, { ...start, ...shifted(start, step, pixelsPerSquare(scene.grid) * squares) });
  const end = after(feet / SQUARE_FEET);
  // A long push does not carry anyone over a creature.
  const passed = Array.from({ length: Math.ceil(feet / SQUARE_FEET) - 1 }, (_, index) => after(index + 1));
  return [...passed, end].some((place) => isInTheWay(target, place)) ? null : { x: end.x, y: end.y };
}

/** Whether anything stops a token from being forced straight to a place. */
export function isInTheWay(target: TokenDocument, end: Position): boolean {
  const [scene, start] = [sceneOf(target), positionOf(target)];
  const from = centreOf(target);
  const to = shifted(from, { x: end.x - start.x, y: end.y - start.y });
  const width = Math.min(start.width, start.height) * scene.grid.size;
  const survey = Survey.of(target);
  return (
    leavesScene(scene, from, frontOf(from, to, width)) ||
    wallStopsPush(planOf(scene, start.level), from, to, width) ||
    (survey?.stopAt(end).fit === "blocked" && survey.stopAt(start).fit !== "blocked") ||
    // Whoever already shares its space, such as a rider, is not in the way.
    creaturesAt(target, end).some((other) => !overlap(target, start, other))
  );
}
