import { pixelsPerSquare } from "../../adapter/movement/floor";
import { isWalledApart } from "../../adapter/movement/walled-apart";
import { feetPerCell, positionOf, reachBetween, sceneOf, type Position } from "../../adapter/tokens";
import { figures } from "../../core/figures";
import { distance, shifted } from "../../rules/movement/geometry";
import { endOfPull, placesAround, placesTowards, type Lattice } from "../../rules/movement/reposition";
import type { Point } from "../../rules/reach";
import type { Hold } from "../../state/holds";
import { creaturesAt } from "../../state/occupants";
import { isInTheWay, kindOf, snappedIfClose } from "./push";

/** The free spaces to which a holder can move the held. Points are tokens' centres, in pixels. */

export interface Place {
  position: Position;
  centre: Point;
  /** The reach that the holder would need, in feet. */
  gap: number;
}

/** More places than this to each side of the holder would be too small to click. */
const MOST_STEPS = 14;

export function middleOf(token: TokenDocument, position = positionOf(token)): Point {
  const { x, y } = token.getCenterPoint(position);
  return { x, y };
}

/** About 5 ft, in whole cells. */
export function stepOn({ grid }: Scene): number {
  const square = pixelsPerSquare(grid);
  return grid.isGridless ? square : grid.size * Math.max(1, Math.round(square / grid.size));
}

export const inFeet = (scene: Scene, pixels: number) => (pixels / scene.grid.size) * feetPerCell(scene);

/** As the scene's ruler would measure it. */
export function feetBetween(scene: Scene, from: Point, to: Point): number {
  return (scene.grid.measurePath([from, to], {}).distance / scene.grid.distance) * feetPerCell(scene);
}

/** Without a grid, the places are lined up with the holder. */
function latticeOf({ holder, held }: Hold): Lattice {
  const scene = sceneOf(held);
  const start = positionOf(held);
  const { x, y } = scene.grid.isGridless ? positionOf(holder) : held.getSnappedPosition(start);
  return { grid: kindOf(scene.grid), anchor: middleOf(held, { ...start, x, y }), step: stepOn(scene) };
}

export function placeAt({ holder, held }: Hold, corner: Point): Place {
  const position = snappedIfClose(held, { ...positionOf(held), x: corner.x, y: corner.y });
  return { position, centre: middleOf(held, position), gap: reachBetween(holder, held, undefined, position) };
}

function placesAt(hold: Hold, centres: Point[]): Place[] {
  const toCorner = shifted(positionOf(hold.held), middleOf(hold.held), -1);
  return centres.map((centre) => placeAt(hold, shifted(centre, toCorner)));
}

export function isFree({ holder, held, data }: Hold, { position, gap }: Place): boolean {
  if (gap > data.reach || distance(position, positionOf(held)) < 1) return false;
  if (creaturesAt(held, position).length > 0 || isInTheWay(held, position)) return false;
  return !isWalledApart(holder, held, positionOf(holder), position);
}

const stepsIn = (scene: Scene, feet: number) => Math.ceil(feet / inFeet(scene, stepOn(scene)));

function centresInReach(hold: Hold): Point[] {
  const scene = sceneOf(hold.held);
  const cells = [hold.holder, hold.held].map(positionOf).map(({ width, height }) => Math.max(width, height));
  const bodies = cells.reduce((sum, each) => sum + each) * feetPerCell(scene);
  const steps = Math.min(MOST_STEPS, stepsIn(scene, hold.data.reach)) + stepsIn(scene, bodies);
  return placesAround(latticeOf(hold), middleOf(hold.holder), steps);
}

export const freePlaces = (hold: Hold) => placesAt(hold, centresInReach(hold)).filter((place) => isFree(hold, place));

/** Cards ask after every change, so it stops at the first, and looks beside the held creature first. */
export function hasFreePlace(hold: Hold): boolean {
  const from = middleOf(hold.held);
  const nearestFirst = centresInReach(hold).sort((a, b) => distance(a, from) - distance(b, from));
  return nearestFirst.some((centre) => placesAt(hold, [centre]).some((place) => isFree(hold, place)));
}

/** Where one pull straight towards the holder leaves the held, if that is any closer. */
export function pullDestination(hold: Hold): Place | undefined {
  const { holder, held } = hold;
  const scene = sceneOf(held);
  const [from, to, gap] = [middleOf(held), middleOf(holder), reachBetween(holder, held)];
  const centres = placesTowards(latticeOf(hold), from, to, stepsIn(scene, figures().pullFeet));
  const isNearEnough = ({ centre }: Place) => Math.round(feetBetween(scene, from, centre)) <= figures().pullFeet;
  const places = placesAt(hold, centres).filter((at) => at.gap < gap && isNearEnough(at) && isFree(hold, at));
  return endOfPull(places, from, to);
}
