import { updateDoc } from "../adapter/documents";
import { isWalledApart } from "../adapter/movement/walled-apart";
import { positionOf, reachBetween } from "../adapter/tokens";
import { together } from "../core/together";
import { phrase, type Phrase } from "../rules/phrase";
import { restated } from "./hold-effects";
import { breakHold, holdsOf, isReshaped, partsOf, type Hold } from "./holds";

/** A hold that has yet to be fitted to a new shape is tested once it has been. */
const fittedHoldsOf = (token: TokenDocument) => holdsOf(token).filter((hold) => !isReshaped(hold));

/** Why a hold cannot last with its two ends at these places, or null if it can. */
export function whyParted(
  { holder, held, data }: Hold,
  holderAt = positionOf(holder),
  heldAt = positionOf(held),
): Phrase | null {
  if (reachBetween(holder, held, holderAt, heldAt) > data.reach) return phrase("Hold.OutOfReach");
  return !data.throughWall && isWalledApart(holder, held, holderAt, heldAt) ? phrase("Hold.WalledOff") : null;
}

/** The holds, on this token or by it, whose two ends are too far apart or have a wall between them. */
export const holdsOutOfReach = (token: TokenDocument) => fittedHoldsOf(token).filter((hold) => whyParted(hold));

/** The GM allowed the hold through one wall. Once the two are clear of that, the next ends it like any other. */
const endAllowance = (hold: Hold) =>
  together(partsOf(hold), ({ effect, data }) =>
    updateDoc(effect, restated(effect, { ...data, throughWall: undefined })),
  );

/** On the writer, once a move has finished and anyone dragged has followed, or the walls have changed. */
export async function breakHoldsOutOfReach(token: TokenDocument) {
  for (const hold of fittedHoldsOf(token)) {
    const reason = whyParted(hold);
    if (reason) await breakHold(hold, reason);
    else if (hold.data.throughWall && !isWalledApart(hold.holder, hold.held)) await endAllowance(hold);
  }
}
