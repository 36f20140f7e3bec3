import { FloorPlan, type WallData } from "../../rules/movement/floor-plan";
import type { Point } from "../../rules/reach";
import { feetPerCell, positionOf, sceneOf, type Position } from "../tokens";

/** Walls are read from the scene's documents, so that everything works on a scene that nobody is viewing. */

const plans = new WeakMap<Scene, Map<string | undefined, FloorPlan>>();

/** The side of a wall that each token was last known to be on. */
const lastStood = new WeakMap<TokenDocument, Point>();

export const pixelsPerSquare = (grid: { size: number; distance: number; units: string }) =>
  (grid.size * 5) / feetPerCell({ grid });

/** A wall with no levels is on all of them. */
function wallsOn(scene: Scene, level: string | undefined): WallData[] {
  const walls: (WallData & { levels?: string[] })[] = scene.walls.map((wall) => wall._source);
  return walls.filter(({ levels }) => !level || !levels?.length || levels.includes(level));
}

export function planOf(scene: Scene, level: string | undefined): FloorPlan {
  const known = plans.get(scene)?.get(level);
  if (known) return known;
  const plan = new FloorPlan(wallsOn(scene, level), pixelsPerSquare(scene.grid));
  plans.set(scene, new Map(plans.get(scene)).set(level, plan));
  return plan;
}

export const lastSideOf = (token: TokenDocument) => lastStood.get(token);

export const forgetPlans = (scene: Scene) => void plans.delete(scene);

/** A token's centre at a position. One that lies on a wall is moved just off it, to the side that it came from. */
export const centreOf = (token: TokenDocument, position = positionOf(token), from = lastStood.get(token)): Point =>
  planOf(sceneOf(token), position.level).standing(token.getCenterPoint(position), from);

export function centresAlong(token: TokenDocument, path: readonly Position[], from?: Point): Point[] {
  return path.map((position) => (from = centreOf(token, position, from)));
}

/** The position that puts a token's centre on a point. */
export function centredOn(token: TokenDocument, position: Position, point: Point): Position {
  const centre = token.getCenterPoint(position);
  return {
    ...position,
    x: Math.round(position.x + point.x - centre.x),
    y: Math.round(position.y + point.y - centre.y),
  };
}

/** Only a token that is wider than a cell is snapped onto walls. */
export const isWide = ({ width, height }: Pick<Position, "width" | "height">) => Math.min(width, height) > 1;

/** On every client, after each move. Gives the centre that a wide token set out from, on its side of any wall. */
export function rememberSide(token: TokenDocument, path: readonly Position[]): Point | undefined {
  const centres = path.some(isWide) ? centresAlong(token, path) : [];
  const end = centres.at(-1);
  if (end) lastStood.set(token, end);
  return centres[0];
}

/** Whether a wall lies between two points. A point that is on a wall is on neither side of it. */
export const isWalledOff = (plan: FloorPlan, a: Point, b: Point) =>
  plan.separates(a, b) && !plan.touches(a) && !plan.touches(b);
