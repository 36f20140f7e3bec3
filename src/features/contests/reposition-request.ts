import * as v from "valibot";
import { formatFeet } from "../../adapter/dnd5e";
import { positionOf, sceneOf } from "../../adapter/tokens";
import { publicName, whisperFor } from "../../core/audience";
import { requireOn } from "../../core/house-rules";
import { postNotice } from "../../core/notice";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireOwner } from "../../core/requests";
import { together } from "../../core/together";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { holdsOutOfReach } from "../../state/hold-reach";
import { actorOf, endHold, holdNamed, holdsOn, type Hold } from "../../state/holds";
import { feetBetween, isFree, middleOf, placeAt, pullDestination, type Place } from "./reposition-places";
import { tidyHolds } from "./upkeep";

export const namesIn = ({ holder, held }: Hold) => ({ holder: publicName(holder), held: publicName(held) });

/** Why this user cannot move the held creature anywhere. The places on offer would say where a hidden one is. */
export function whyFixed({ held }: Hold, user: User): string | null {
  if (held.hidden && !held.actor?.testUserPermission(user, "OWNER")) return "Reposition.Refused.Unseen";
  return holdsOn(held).length > 1 ? "Reposition.Refused.Shared" : null;
}

export function requireMovable(hold: Hold, user: User) {
  requireOn("repositioning");
  requireOwner(user, actorOf(hold.holder));
  const reason = whyFixed(hold, user);
  if (reason) refuse(reason, namesIn(hold));
}

async function moveTo(hold: Hold, { position, centre }: Place, kind: "move" | "pull") {
  const { holder, held } = hold;
  const distance = formatFeet(Math.round(feetBetween(sceneOf(held), middleOf(held), centre)));
  const title = say(`Reposition.Title.${kind}`, namesIn(hold));
  const lost = await transact(async (ledger) => {
    await ledger.move(held, position);
    // Ended here rather than by the move's own hook, so that Undo brings back the holds that it had on others.
    const broken = holdsOutOfReach(held);
    await together(broken, (each) => endHold(ledger, each));
    const lines = [
      say("Reposition.Moved", { ...namesIn(hold), distance }),
      ...broken.map((each) => say("Hold.OutOfReach", namesIn(each))),
    ];
    const whisper = whisperFor("presence", holder, held);
    await postNotice({ title, lines, page: "holds", receipts: ledger.receipts }, { ledger, whisper });
    return broken;
  });
  await tidyHolds(lost.flatMap((each) => [each.holder.actor, each.held.actor]));
}

const pixel = v.pipe(v.number(), v.safeInteger(), v.minValue(-1e6), v.maxValue(1e6));
const corner = v.object({ x: pixel, y: pixel });

/** `from` is where the sender saw the token, so that a second click does not pull twice. With no `to`, it is a pull. */
export const repositionHeld = defineRequest(
  "hold.reposition",
  v.object({ id: v.string(), held: v.string(), from: corner, to: v.optional(corner) }),
  async ({ from, to, ...named }, sender) => {
    const hold = holdNamed(named) ?? refuse("Contest.Refused.HoldOver");
    requireMovable(hold, sender);
    const { x, y } = positionOf(hold.held);
    requireFresh(from, { x, y }, { x: "Reposition.Refused.HasMoved", y: "Reposition.Refused.HasMoved" });
    if (!to) return moveTo(hold, pullDestination(hold) ?? refuse("Reposition.Refused.NoCloser", namesIn(hold)), "pull");
    const place = placeAt(hold, to);
    return isFree(hold, place) ? moveTo(hold, place, "move") : refuse("Reposition.Refused.NotFree");
  },
);
