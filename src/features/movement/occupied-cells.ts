import { isCreature } from "../../adapter/dnd5e";
import { centreOf, centresAlong, isWalledOff, isWide, planOf } from "../../adapter/movement/floor";
import type { Waypoint } from "../../adapter/movement/moves";
import { positionOf, sceneOf } from "../../adapter/tokens";
import { isOn } from "../../core/house-rules";
import { distance, nearestOn } from "../../rules/movement/geometry";
import { isNonhostile } from "../../rules/movement/spaces";
import type { Point } from "../../rules/reach";
import { carries, sideOf } from "../../state/occupants";
import { hasPassage } from "../../state/passage";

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
      for (const each of token.getOccupiedGridSpaceOffsets(position) as Cell[]) {
        const k = each.k ?? Math.floor(position.elevation / scene.grid.distance);
        cells.set(keyOf(each), [...(cells.get(keyOf(each)) ?? []), { token, k }]);
      }
    }
  }
  return cells.get(keyOf(cell));
}

/** The path that dnd5e is asking about, which its hooks do not say. */
let asked: { token: TokenDocument; path: readonly Waypoint[]; centres?: Point[] } | undefined;

export function alongPath<T>(token: TokenDocument, path: readonly Waypoint[], ask: () => T): T {
  const outer = asked;
  asked = { token, path };
  try {
    return ask();
  } finally {
    asked = outer;
  }
}

function nearestOnPath(token: TokenDocument, point: Point): Point | undefined {
  if (asked?.token !== token || !asked.path.some(isWide)) return undefined;
  asked.centres ??= centresAlong(
    token,
    asked.path.filter(({ intermediate }) => !intermediate),
  );
  return asked.centres
    .map((b, index, centres) => nearestOn({ a: centres[index - 1] ?? b, b }, point))
    .sort((p, q) => distance(p, point) - distance(q, point))[0];
}

/** The cells of a token that squeezes lie partly behind a wall, where it neither meets nor hinders anyone. */
function isBehindWall(cell: Cell, mover: TokenDocument, other: TokenDocument): boolean {
  const scene = sceneOf(mover);
  const middle = scene.grid.getCenterPoint({ i: cell.i, j: cell.j });
  const bodies = [isWide(positionOf(other)) ? centreOf(other) : undefined, nearestOnPath(mover, middle)];
  const isCutOff = (body?: Point) =>
    body &&
    distance(body, middle) > scene.grid.size / 4 &&
    isWalledOff(planOf(scene, positionOf(mover).level), body, middle);
  return bodies.some(isCutOff) && isOn("squeezing");
}

const isNoObstacle = (cell: Cell, mover: TokenDocument, other: TokenDocument) =>
  carries(mover, other) || isBehindWall(cell, mover, other);

/** The tokens that dnd5e itself takes notice of. */
export const isNoticed = (other: Token, mover: Token, preview: boolean) =>
  other !== mover &&
  !other.controlled &&
  !other.document.hidden &&
  (!preview || other.visible) &&
  sideOf(other.document) !== "secret" &&
  isCreature(other.actor) &&
  positionOf(other.document).level === positionOf(mover.document).level;

const amendBlocking: CellListener = (cell, { document: mover }, _options, found) => {
  if (Array.isArray(found)) return;
  for (const token of found) {
    const other = token.document;
    const isPassable = isNonhostile(sideOf(mover), sideOf(other)) && isOn("passNonhostile");
    if (isPassable || hasPassage(mover, other) || isNoObstacle(cell, mover, other)) found.delete(token);
  }
};

const amendDifficult: CellListener = (cell, mover, { preview }, found) => {
  if (Array.isArray(found)) return;
  for (const { token, k } of occupantsOf(sceneOf(mover.document), cell) ?? []) {
    const other = token.object;
    if (other && k === (cell.k ?? k) && isNoticed(other, mover, preview) && isOn("alliesDifficult")) found.add(other);
  }
  if (found.size === 0) return;
  for (const other of found) if (isNoObstacle(cell, mover.document, other.document)) found.delete(other);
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
