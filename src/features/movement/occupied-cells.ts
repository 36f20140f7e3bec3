import { isCreature } from "../../adapter/dnd5e";
import { centreOf, isWalledOff, isWide, planOf } from "../../adapter/movement/floor";
import { positionOf } from "../../adapter/tokens";
import { layerOf } from "../../adapter/versions";
import { distance, nearestOn } from "../../rules/movement/geometry";
import { isNonhostile } from "../../rules/movement/spaces";
import type { Point } from "../../rules/reach";
import { sideOf } from "../../state/occupants";
import { hasPassage } from "../../state/passage";
import { Mover } from "./mover";

/** dnd5e asks, for each cell of a path, which tokens block it and which make it difficult. These amend its answers. */

type Token = foundry.canvas.placeables.Token;

interface Cell {
  i: number;
  j: number;
  k?: number;
}

/** `found` is an empty array on a gridless scene. */
type CellListener = (cell: Cell, mover: Token, options: { preview: boolean }, found: Set<Token> | never[]) => void;

const cellsByScene = new WeakMap<Scene, Map<number, { token: TokenDocument; k: number }[]>>();
const keyOf = ({ i, j }: Cell) => i * 0x10000 + j;

export const forgetCells = (scene: Scene) => void cellsByScene.delete(scene);

function occupantsOf(scene: Scene, cell: Cell) {
  let cells = cellsByScene.get(scene);
  if (!cells) {
    cells = new Map();
    cellsByScene.set(scene, cells);
    for (const token of scene.tokens) {
      const position = positionOf(token);
      const covered: Cell[] = token.getOccupiedGridSpaceOffsets(position);
      for (const each of covered) {
        const k = each.k ?? Math.floor(position.elevation / scene.grid.distance);
        cells.set(keyOf(each), [...(cells.get(keyOf(each)) ?? []), { token, k }]);
      }
    }
  }
  return cells.get(keyOf(cell));
}

function nearestOnPath(corners: Point[], point: Point): Point | undefined {
  let nearest: Point | undefined;
  corners.forEach((b, index) => {
    const place = nearestOn({ a: corners[index - 1] ?? b, b }, point);
    if (!nearest || distance(place, point) < distance(nearest, point)) nearest = place;
  });
  return nearest;
}

/** The cells of a token that squeezes lie partly behind a wall, where it neither meets nor hinders anyone. */
function isBehindWall({ i, j }: Cell, mover: Mover, other: TokenDocument): boolean {
  const { scene, corners, position } = mover;
  const theirs = isWide(other._source) ? centreOf(other) : undefined;
  if (!theirs && corners.length === 0) return false;
  const middle = scene.grid.getCenterPoint({ i, j });
  const isCutOff = (body?: Point) =>
    !!body && distance(body, middle) > scene.grid.size / 4 && isWalledOff(planOf(scene, position.level), body, middle);
  return (isCutOff(theirs) || isCutOff(nearestOnPath(corners, middle))) && mover.isOn("squeezing");
}

/** dnd5e takes a pile of loot for a creature. */
const isNoObstacle = (cell: Cell, mover: Mover, other: TokenDocument) =>
  !isCreature(other.actor) || mover.carries(other) || isBehindWall(cell, mover, other);

/** The tokens that dnd5e itself takes notice of. */
export function isNoticed(other: Token, { token, position }: Mover, preview: boolean): boolean {
  const { document } = other;
  return (
    document !== token &&
    !other.controlled &&
    !document.hidden &&
    (!preview || other.visible) &&
    sideOf(document) !== "secret" &&
    isCreature(other.actor) &&
    layerOf(document).level === position.level
  );
}

const amendBlocking: CellListener = (cell, token, _options, found) => {
  if (Array.isArray(found) || found.size === 0) return;
  const mover = Mover.of(token.document);
  for (const each of found) {
    const other = each.document;
    const isPassable = isNonhostile(sideOf(mover.token), sideOf(other)) && mover.isOn("passNonhostile");
    if (isPassable || hasPassage(mover.token, other) || isNoObstacle(cell, mover, other)) found.delete(each);
  }
};

const amendDifficult: CellListener = (cell, token, options, found) => {
  if (Array.isArray(found)) return;
  const mover = Mover.of(token.document);
  if (mover.ignoresCost) return;
  const occupants = occupantsOf(mover.scene, cell);
  if (occupants && mover.isOn("alliesDifficult")) {
    for (const { token, k } of occupants) {
      const other = token.object;
      if (other && k === (cell.k ?? k) && isNoticed(other, mover, options.preview)) found.add(other);
    }
  }
  if (found.size === 0) return;
  for (const other of found) if (isNoObstacle(cell, mover, other.document)) found.delete(other);
};

export function amendOccupiedCells() {
  Hooks.on("dnd5e.determineOccupiedGridSpaceBlocking", amendBlocking);
  Hooks.on("dnd5e.determineOccupiedGridSpaceDifficult", amendDifficult);
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.determineOccupiedGridSpaceBlocking": CellListener;
      "dnd5e.determineOccupiedGridSpaceDifficult": CellListener;
    }
  }
}
