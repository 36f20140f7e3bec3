import { tokenAt } from "../../adapter/documents";
import { positionOf } from "../../adapter/tokens";
import type { Receipt, ReceiptOf } from "../../core/receipts";
import { defineReversals, reversalOf } from "../../core/reversals";
import { mayShare } from "../../rules/movement/spaces";
import { phrase } from "../../rules/phrase";
import { creaturesAt, occupantOf } from "../../state/occupants";
import { isOthersProne } from "./prone";
import type { Contest } from "./state";

/** The changes that are still the contest's own to take back. */
export const ownReceipts = ({ receipts, isProneMarked }: Contest) =>
  isProneMarked ? receipts.filter((receipt) => !isOthersProne(receipt)) : receipts;

function isLeftAway(receipt: Receipt): boolean {
  const token = receipt.kind === "moved" && tokenAt(receipt.uuid);
  return !!token && (positionOf(token).x !== receipt.before.x || positionOf(token).y !== receipt.before.y);
}

/** The contest once its changes have been taken back, as far as they could be. */
export function takenBack(contest: Contest): Contest {
  const left = [...(contest.pushLeft ?? []), ...contest.receipts].filter(isLeftAway);
  return { ...contest, receipts: [], after: undefined, pushLeft: left.length > 0 ? left : undefined };
}

function isOldSpaceTaken(token: TokenDocument, { before }: ReceiptOf<"moved">): boolean {
  const mover = occupantOf(token);
  const others = creaturesAt(token, { ...positionOf(token), ...before }).flatMap((other) => occupantOf(other) ?? []);
  return !!mover && others.some((other) => !mayShare(mover, other));
}

/** Nobody is put back into an occupied space. */
export function guardOldSpaces() {
  const moved = reversalOf("moved");
  defineReversals({
    moved: {
      ...moved,
      async reverse(ledger, receipt) {
        const token = moved.stands(receipt) && tokenAt(receipt.uuid);
        if (token && isOldSpaceTaken(token, receipt)) return phrase("Undoing.Left.Occupied", { name: token.name });
        return moved.reverse(ledger, receipt);
      },
    },
  });
}
