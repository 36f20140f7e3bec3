import { reachAcross, squareGap, straightGap, verticalGap, type Point, type Space } from "../rules/reach";
import { isCreature, toFeet } from "./dnd5e";
import { until } from "./hooks";
import { ours } from "./module";
import { withoutUndoEntry } from "./movement/undo-history";
import { layerOf, type Layer } from "./versions";

/** The movement action of a push, and of any move that the GM marks as forced. */
export const FORCED_ACTION = "gritForced";

export interface Position extends Point, Layer {
  elevation: number;
  width: number;
  height: number;
  shape: CONST.TOKEN_SHAPES;
}

/** Where a token really is. Its own `x` and `y` lag behind while it is animated. */
export function positionOf(token: TokenDocument): Position {
  const { x, y, elevation, width, height, shape } = token._source;
  return { x, y, elevation, width, height, shape: shape as CONST.TOKEN_SHAPES, ...layerOf(token) };
}

export const sceneOf = (token: TokenDocument) => token.parent as Scene;

/** Scene units are free text. Where dnd5e does not know them, a cell is taken to be 5 ft. */
export function feetPerCell(scene: { grid: { distance: number; units: string } }): number {
  const written = scene.grid.units.trim().toLowerCase();
  const units = /^(m\.?|met(er|re)s?)$/.test(written) ? "m" : written.replace(/^(ft\.|feet|foot|')$/, "ft");
  return toFeet(scene.grid.distance, units) ?? 5;
}

export function spaceOf(token: TokenDocument, position: Position): Space {
  const { size, distance } = sceneOf(token).grid;
  const { width, height, depth = Math.min(width, height) } = position;
  const bottom = position.elevation / distance;
  return { x: position.x / size, y: position.y / size, width, height, bottom, top: bottom + depth };
}

/** The empty hexes between the nearest cells of two footprints. */
function hexGap(a: TokenDocument, b: TokenDocument, from: Position, to: Position): number {
  const { grid } = sceneOf(a);
  const centres = (token: TokenDocument, position: Position) =>
    token.getOccupiedGridSpaceOffsets(position).map(({ i, j }) => grid.getCenterPoint({ i, j }));
  const theirs = centres(b, to);
  const steps = centres(a, from).flatMap((mine) => theirs.map((other) => grid.measurePath([mine, other], {}).spaces));
  return Math.max(0, Math.min(...steps) - 1);
}

/** The reach, in feet, that one token needs to touch another: 5 for neighbours. Infinite between scenes. */
export function reachBetween(a: TokenDocument, b: TokenDocument, from = positionOf(a), to = positionOf(b)): number {
  if (a.parent !== b.parent) return Infinity;
  const scene = sceneOf(a);
  const [mine, theirs] = [spaceOf(a, from), spaceOf(b, to)];
  // Levels may be drawn at one elevation, and then they are still separate places.
  if (from.level !== to.level && from.elevation === to.elevation) return Infinity;
  const flat = scene.grid.isHexagonal
    ? hexGap(a, b, from, to)
    : (scene.grid.isGridless ? straightGap : squareGap)(mine, theirs);
  return reachAcross(Math.max(flat, verticalGap(mine, theirs)) * feetPerCell(scene));
}

export const MOVE_HOOKS = ["moveToken", "stopToken", "pauseToken"] as const;

/** Moves a token along a path that the caller has already checked against walls and creatures. Ctrl+Z passes it by. */
export async function forceMove(token: TokenDocument, path: Partial<Position>[], action = FORCED_ACTION) {
  const waypoints = path.map((point) => ({ ...point, action }));
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  const { id } = token.movement;
  const isOver = () => token.movement.state !== "pending";
  await withoutUndoEntry(token, async () => {
    // Foundry 13 answers at a move's first leg, and 14 not at all while a Region has it paused. The queue waits for neither.
    await Promise.race([
      token.move(waypoints, { ...ours(), constrainOptions, autoRotate: false, showRuler: false }),
      until(() => token.movement.id !== id && isOver(), MOVE_HOOKS),
    ]);
    await until(isOver, MOVE_HOOKS);
  });
}

export const selectedTokens = (): TokenDocument[] => canvas.tokens?.controlled.map((token) => token.document) ?? [];
export const selectedCreatures = () =>
  selectedTokens().flatMap(({ actor }) => (actor && isCreature(actor) ? actor : []));
export const targetedTokens = (): TokenDocument[] => [...game.user.targets].map((token) => token.document);

/** The token that stands for an actor on the viewed scene: its own, the selected one, or its only one. */
export function tokenOf(actor: Actor): TokenDocument | null {
  const tokens = actor.token ? [actor.token] : (canvas.scene?.tokens.filter((token) => token.actor === actor) ?? []);
  return tokens.length > 1 ? (selectedTokens().find((token) => tokens.includes(token)) ?? null) : (tokens[0] ?? null);
}
