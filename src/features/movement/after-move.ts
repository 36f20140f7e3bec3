import { tokenAt } from "../../adapter/documents";
import { rememberSide } from "../../adapter/movement/floor";
import { readMove, type Move } from "../../adapter/movement/moves";
import { attempt } from "../../core/refusal";
import { isWriter, onWriter, tryTwice } from "../../core/writer";
import { breakHoldsOutOfReach } from "../../state/hold-reach";
import { heldEffect, holdsOn } from "../../state/holds";
import { isPlaced } from "../../state/occupants";
import { dragAfter } from "./dragging";
import { spendPassages } from "./passages";
import { squeezeAfter } from "./squeezing";

/** The moves that the writer has heard of and not yet dealt with, oldest first. */
const inbox: Move[] = [];
/** The tokens whose holds are to be tested for reach. */
const arrived = new Set<TokenDocument>();

async function catchUp() {
  const moves = inbox.splice(0);
  for (const move of moves) {
    if (!isPlaced(move.token)) continue;
    const along = moves.filter(({ method, isOurs }) => method === move.method && !isOurs).map(({ token }) => token);
    await attempt(() => dragAfter(move, new Set(along)));
    await tryTwice(() => squeezeAfter(move));
    await tryTwice(() => spendPassages(move));
    if (move.ahead.length === 0) arrived.add(move.token);
  }
  // With quick key presses a holder is steps ahead of whom it drags, so reach waits until no move is left.
  for (const token of arrived) {
    if (inbox.length > 0) return;
    arrived.delete(token);
    if (isPlaced(token)) await tryTwice(() => breakHoldsOutOfReach(token));
  }
}

function testReach(tokens: TokenDocument[]) {
  if (!isWriter()) return;
  for (const token of tokens) arrived.add(token);
  onWriter(catchUp);
}

/** After a change to the walls or the grid, or a time with no GM. */
export function testHoldsOn(scene: Scene | null | undefined) {
  const held = (isWriter() && scene?.tokens.filter((token) => holdsOn(token).length > 0)) || [];
  if (held.length > 0) testReach(held);
}

export function watchMoves() {
  Hooks.on("moveToken", (token, movement, operation) => {
    const move = readMove(token, movement, operation);
    move.side = rememberSide(token, move.path);
    if (!isWriter()) return;
    inbox.push(move);
    onWriter(catchUp);
  });
  Hooks.on("stopToken", (token) => testReach([token]));
  // An undo can bring back a hold whose two ends have since moved apart.
  Hooks.on("createActiveEffect", (effect) => {
    const held = tokenAt(heldEffect.flag.read(effect)?.held ?? "");
    if (held) testReach([held]);
  });
  // Players may have moved while no GM was online.
  Hooks.on("gritAndGrapple.writerReady", () => testHoldsOn(game.scenes.active));
}
