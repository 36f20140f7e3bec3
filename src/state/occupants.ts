import { isDraggedElsewhere } from "../adapter/coexistence";
import { isCreature } from "../adapter/dnd5e";
import { tokenAt, uuidOf } from "../adapter/documents";
import { centreOf, isWalledOff, planOf } from "../adapter/movement/floor";
import { foreignSetting } from "../adapter/settings";
import { hitPointsOf, isDead, sizeOf } from "../adapter/snapshot";
import { positionOf, sceneOf, spaceOf, type Position } from "../adapter/tokens";
import { isOn } from "../core/house-rules";
import { overlapInHeight, roundsOverlap, squaresOverlap, type Occupant, type Side } from "../rules/movement/spaces";
import { holdsBy, holdsOn, type Hold } from "./holds";

const SIDES: Record<number, Side | undefined> = { 1: "friendly", 0: "neutral", [-1]: "hostile" };

/** False once a token or its scene has been deleted. */
export const isPlaced = (token: TokenDocument) => tokenAt(uuidOf(token)) === token;

export const sideOf = (token: TokenDocument): Side => SIDES[token.disposition] ?? "secret";

/** Null for a token that is no creature. */
export function occupantOf(token: TokenDocument): Occupant | null {
  const { actor } = token;
  if (!actor || !isCreature(actor)) return null;
  const side = sideOf(token);
  // Few tables mark a monster dead once it has dropped.
  const hasFallen = isDead(actor) || (actor.type === "npc" && hitPointsOf(actor) <= 0);
  return {
    side,
    size: sizeOf(actor),
    isSwarm: Boolean(actor.system.details?.type?.swarm),
    isAbsent: hasFallen || token.hidden || side === "secret" || actor.statuses.has("ethereal"),
  };
}

/** dnd5e's own conditions for charging a creature for the spaces of others. */
export function paysForCrowds({ actor }: TokenDocument): boolean {
  if (!actor || !isCreature(actor) || foreignSetting("dnd5e", "movementAutomation") === "none") return false;
  const ignored = actor.system.attributes?.movement.ignoredDifficultTerrain;
  return !ignored?.has("all") && !ignored?.has("nonmagical");
}

function shareHex(a: TokenDocument, at: Position, b: TokenDocument, bAt: Position) {
  const theirs = b.getOccupiedGridSpaceOffsets(bAt);
  return a.getOccupiedGridSpaceOffsets(at).some(({ i, j }) => theirs.some((cell) => cell.i === i && cell.j === j));
}

/** Whether two tokens would be in each other's space. One that squeezes overlaps a wall, but not who is behind it. */
export function overlap(a: TokenDocument, at: Position, b: TokenDocument, bAt = positionOf(b)): boolean {
  const scene = sceneOf(a);
  const [mine, theirs] = [spaceOf(a, at), spaceOf(b, bAt)];
  if (at.level !== bAt.level || !overlapInHeight(mine, theirs)) return false;
  const { isHexagonal, isGridless } = scene.grid;
  const flat = isHexagonal ? shareHex(a, at, b, bAt) : (isGridless ? roundsOverlap : squaresOverlap)(mine, theirs);
  return flat && !isWalledOff(planOf(scene, at.level), centreOf(a, at), centreOf(b, bAt));
}

/** The other tokens whose bounds may meet a token's anywhere on a path. A quick first cut. */
export function tokensNear(token: TokenDocument, path: readonly Position[]): TokenDocument[] {
  const { grid, tokens } = sceneOf(token);
  const span = ({ width, height }: { width: number; height: number }) => Math.max(width, height) * grid.size * 1.2;
  const [left, top] = [Math.min(...path.map(({ x }) => x)), Math.min(...path.map(({ y }) => y))];
  const [right, bottom] = [Math.max(...path.map((p) => p.x + span(p))), Math.max(...path.map((p) => p.y + span(p)))];
  return tokens.filter((other) => {
    const { x, y } = other._source;
    const across = span(other._source);
    return other !== token && x < right && y < bottom && x + across > left && y + across > top;
  });
}

/** The creatures in whose spaces a token would be, leaving out the absent. */
export const creaturesAt = (token: TokenDocument, at: Position) =>
  tokensNear(token, [at]).filter((other) => occupantOf(other)?.isAbsent === false && overlap(token, at, other));

/** The holds whose creatures go where this token goes. */
export const carriedBy = (holder: TokenDocument): Hold[] =>
  holdsBy(holder).filter(
    ({ held, data }) => isDraggedElsewhere(held) || (isOn("dragging") && !data.isBySpell && holdsOn(held).length === 1),
  );

export const carries = (holder: TokenDocument, other: TokenDocument) =>
  carriedBy(holder).some(({ held }) => held === other);

/** The started combat that a token is in, or else one that is being fought on its scene. */
export function combatAround(token: TokenDocument): Combat | undefined {
  const { id } = sceneOf(token);
  const here = game.combats.filter(({ started, combatants }) => started && combatants.some((c) => c.sceneId === id));
  return here.find(({ combatants }) => combatants.some(({ tokenId }) => tokenId === token.id)) ?? here[0];
}
