import {
  changesSize,
  endOf,
  isBookkeeping,
  isFall,
  isForced,
  isTeleport,
  readMove,
  type Move,
} from "../../adapter/movement/moves";
import { selectedTokens } from "../../adapter/tokens";
import { publicName } from "../../core/audience";
import { isOn } from "../../core/house-rules";
import { unlessFaulty, warn } from "../../core/refusal";
import { say } from "../../core/wording";
import { phrase, type Phrase } from "../../rules/phrase";
import { holdsOn } from "../../state/holds";
import { carriedBy } from "../../state/occupants";
import { walkedPart } from "./dragging";
import { crowdedBy } from "./shared-spaces";

/** A token's name, unless this user cannot see it. */
const seenName = (token: TokenDocument) => (token.object?.visible === false ? say("Unseen") : publicName(token));

function whyItCannotWalk({ token, path }: Move): Phrase | null {
  const { name, actor } = token;
  if (path.slice(1).every((waypoint) => isTeleport(waypoint) || isFall(waypoint))) return null;
  // The GM's choice of action stays on the token, where a player would move for free.
  if (path.some(isForced)) return phrase("Movement.ForcedIsForGm", { name });
  if (!isOn("heldCannotWalk")) return null;
  const [hold] = holdsOn(token);
  if (hold) return phrase("Movement.Held", { name, holder: seenName(hold.holder) });
  return actor?.statuses.has("restrained") ? phrase("Movement.Restrained", { name }) : null;
}

/** Taking back the move that came before a grapple would be an escape with no roll, or undo a pull. */
function whyItCannotUndo(move: Move): Phrase | null {
  if (!move.isUndo || changesSize(move) || !isOn("heldCannotWalk")) return null;
  const [hold] = holdsOn(move.token);
  return hold ? phrase("Movement.HeldUndo", { name: move.token.name, holder: seenName(hold.holder) }) : null;
}

/** A key press is a whole move, so steps may pass through. A later leg is let be, or the token would be stranded. */
function whoseSpaceItEndsIn(move: Move): TokenDocument | undefined {
  const end = move.ahead.at(-1) ?? endOf(move);
  const isUnwilling = isForced(end) || isFall(end) || end.action === "displace";
  if (move.method === "keyboard" || !move.isFirstLeg || isUnwilling || isBookkeeping(move)) return undefined;
  const along = selectedTokens().includes(move.token) ? selectedTokens() : [];
  return crowdedBy(move.token, end).find((other) => !along.includes(other));
}

/** Runs on the mover's own client. The GM is told, and never stopped. */
function permits(move: Move): boolean {
  if (move.isOurs) return true;
  const { isGM } = game.user;
  const reason = isGM ? null : (isBookkeeping(move) ? whyItCannotUndo : whyItCannotWalk)(move);
  const other = reason ? undefined : whoseSpaceItEndsIn(move);
  const names = other && { name: move.token.name, other: seenName(other) };
  const problem = reason ?? (names && phrase(isGM ? "Movement.SharesSpace" : "Movement.Occupied", names));
  if (problem) {
    warn(say(problem));
    return isGM;
  }
  if (!game.users.activeGM && move.isFirstLeg && walkedPart(move).length > 0) {
    for (const { held } of carriedBy(move.token)) warn(say("Movement.NoGmToDrag", { name: seenName(held) }));
  }
  return true;
}

export function guardMoves() {
  Hooks.on("preMoveToken", (token, movement, operation) =>
    unlessFaulty(() => permits(readMove(token, movement, operation)), true),
  );
}
