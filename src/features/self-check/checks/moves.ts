import { storedAt, updateDoc } from "../../../adapter/documents";
import { until } from "../../../adapter/hooks";
import { endOf, isForced, readMove, type Move } from "../../../adapter/movement/moves";
import { FORCED_ACTION, forceMove, MOVE_HOOKS, positionOf } from "../../../adapter/tokens";
import { needFeature, present, same, skip, type Check } from "../check";
import type { Scratch } from "../scratch";
import { CELL, cellIn } from "../stage";

const columnOf = (token: TokenDocument) => positionOf(token).x / CELL;
const reaches = (token: TokenDocument, column: number) => until(() => columnOf(token) === column, MOVE_HOOKS);

/** A list that grows by each leg of a token's moves, as the module reads it. */
function movesOf(scratch: Scratch, token: TokenDocument): Move[] {
  const moves: Move[] = [];
  scratch.listen("moveToken", (moved, movement, operation) => {
    if (moved === token) moves.push(readMove(token, movement, operation));
  });
  return moves;
}

const walk = (token: TokenDocument, ...stops: { x: number; y: number }[]) =>
  token.move(
    stops.map((stop) => ({ ...stop, action: "walk", checkpoint: true })),
    { animate: false },
  );

export const MOVE_CHECKS = {
  // First, while the scratch scene is not yet viewed.
  otherScene: {
    rules: ["dragging", "shove", "repositioning"],
    async run(scratch) {
      needFeature("movement");
      const token = await scratch.stage.token("otherScene");
      const moves = movesOf(scratch, token);
      await forceMove(token, [cellIn("otherScene", 3)]);
      same("column", columnOf(token), 3);
      const move = present("moveToken", moves[0]);
      same("isForced", isForced(endOf(move)), true);
      same("isOurs", move.isOurs, true);
    },
  },

  move: {
    rules: ["dragging", "heldCannotWalk", "noSharedSpaces"],
    async run(scratch) {
      const { token } = await scratch.stage.drawn("move");
      const moves = movesOf(scratch, token);
      let isHeld = true;
      scratch.listen("preMoveToken", (moved) => !(moved === token && isHeld));
      await walk(token, cellIn("move", 2));
      same("column (stopped)", columnOf(token), 1);
      isHeld = false;
      await walk(token, cellIn("move", 4));
      same("column", columnOf(token), 4);
      const move = present("moveToken", moves[0]);
      same("origin", move.path[0].x / CELL, 1);
      same("passed", endOf(move).x / CELL, 4);
      same("isOurs", move.isOurs, false);
    },
  },

  legs: {
    rules: ["dragging"],
    async run(scratch) {
      const { token } = await scratch.stage.drawn("legs");
      const moves = movesOf(scratch, token);
      await walk(token, cellIn("legs", 3), cellIn("legs", 5));
      await reaches(token, 5);
      same("column", columnOf(token), 5);
      same("legs", moves.length, 2);
      same("pending", moves[0]?.ahead.at(-1)?.x, 5 * CELL);
      same("isFirstLeg", moves[1]?.isFirstLeg, false);
    },
  },

  undo: {
    rules: ["dragging", "shove"],
    async run(scratch) {
      needFeature("movement");
      const { token } = await scratch.stage.drawn("undo");
      const [layer, moves] = [present("canvas.tokens", canvas.tokens), movesOf(scratch, token)];
      await walk(token, cellIn("undo", 3));
      // Any other entry could be a move of the GM's own.
      scratch.stage.requireViewed();
      same("history", JSON.stringify(layer.history.at(-1)?.data ?? []).includes(String(token.id)), true);
      await layer.undoHistory();
      await reaches(token, 1);
      same("column", columnOf(token), 1);
      same("isUndo", moves.at(-1)?.isUndo, true);
      const entries = layer.history.length;
      await forceMove(token, [cellIn("undo", 2)]);
      same("history (forced)", layer.history.length - entries, 0);
    },
  },

  forced: {
    rules: ["dragging"],
    async run(scratch) {
      needFeature("movement");
      const { token, object } = await scratch.stage.drawn("forced");
      if (canvas.activeLayer !== canvas.tokens) skip("SelfCheck.Skip.OtherLayer");
      const isPicked = () => storedAt(token, "movementAction") === FORCED_ACTION;
      same("control", object.control(), true);
      await updateDoc(token, { movementAction: FORCED_ACTION });
      same("movementAction", isPicked(), true);
      object.release();
      await until(() => !isPicked(), ["updateToken"]);
      same("movementAction (released)", isPicked(), false);
    },
  },
} satisfies Record<string, Check>;
