import type { Point } from "../../rules/reach";
import { isOurs } from "../module";
import { FORCED_ACTION, type Position } from "../tokens";

export interface Waypoint extends Position {
  action: string;
  snapped?: boolean;
  explicit?: boolean;
  checkpoint?: boolean;
  /** A step that Foundry filled in. It is snapped to the grid even when the token is not. */
  intermediate?: boolean;
  cost?: unknown;
  terrain?: { difficultTerrain?: boolean } | null;
}

/** What Foundry's move hooks are given, as far as it is read here. */
interface Movement {
  method: string;
  chain: readonly string[];
  origin: Position;
  passed: { waypoints: readonly Waypoint[] };
  history: { recorded: { waypoints: readonly Waypoint[] } };
  pending: { waypoints: readonly Waypoint[] };
}

interface MoveOperation {
  isUndo?: boolean;
}

/** One leg of a token's movement. Foundry cuts a drag into legs at its waypoints and at some Regions. */
export interface Move {
  token: TokenDocument;
  /** Where the leg starts, and then each of its corners. */
  path: [Waypoint, ...Waypoint[]];
  /** The corners of the legs still to come. */
  ahead: Waypoint[];
  method: string;
  isFirstLeg: boolean;
  /** How many waypoints the token had on record for its turn: before this leg, or after an undo. */
  onRecord: number;
  isUndo: boolean;
  isOurs: boolean;
  /** The centre that it set out from, where that says which side of a wall it was on. */
  side?: Point;
}

export function readMove(token: TokenDocument, movement: Movement, operation: MoveOperation): Move {
  const { method, chain, origin, passed, pending, history } = movement;
  const isUndo = method === "undo" || operation.isUndo === true;
  const corners = (waypoints: readonly Waypoint[]) =>
    waypoints.filter(({ intermediate }, index) => !intermediate || index === waypoints.length - 1);
  return {
    token,
    path: [{ ...origin, action: "" }, ...corners(passed.waypoints)],
    ahead: corners(pending.waypoints),
    method,
    isFirstLeg: chain.length === 0,
    onRecord: (isUndo ? token.movementHistory : history.recorded.waypoints).length,
    isUndo,
    isOurs: isOurs(operation),
  };
}

export const endOf = ({ path }: Move) => path.at(-1) ?? path[0];

export const isTeleport = ({ action }: Waypoint) => CONFIG.Token.movement.actions[action]?.teleport === true;
export const isForced = ({ action }: Waypoint) => action === FORCED_ACTION;
/** dnd5e 6 drops a token with this action, which nobody can pick. */
export const isFall = ({ action }: Waypoint) => action === "fall";

/** Whether a creature gets to a waypoint by its own movement. */
export const isOwnMovement = (waypoint: Waypoint) => !isTeleport(waypoint) && !isForced(waypoint) && !isFall(waypoint);

export const changesSize = ({ path }: Move) =>
  path.some(
    ({ width, height, depth }) => width !== path[0].width || height !== path[0].height || depth !== path[0].depth,
  );

/** Undo, a paste, an edit of the token's sheet or a change of size: nothing that a creature does on its turn. */
export const isBookkeeping = (move: Move) =>
  move.isUndo || move.method === "config" || move.method === "paste" || changesSize(move);

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument, movement: Movement, operation: MoveOperation) => boolean;
      moveToken: (token: TokenDocument, movement: Movement, operation: MoveOperation) => void;
      stopToken: (token: TokenDocument) => void;
      pauseToken: (token: TokenDocument) => void;
    }
  }
}
