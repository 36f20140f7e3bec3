import * as v from "valibot";
import { publicName, whisperFor } from "../../core/audience";
import { requireOn } from "../../core/house-rules";
import { postNotice } from "../../core/notice";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { wholeBetween } from "../../core/schemas";
import { transact } from "../../core/transactions";
import { say } from "../../core/wording";
import { impossibility } from "../../rules/contests";
import { isHelpless } from "../../rules/creature";
import { phrase } from "../../rules/phrase";
import { actorOf, beginHold, breakHold, holdBetween } from "../../state/holds";
import { requireNoOtherGrapple, requirePair, requireToken, situationOf } from "./situation";
import { tidyHolds } from "./upkeep";

const pairFields = { holder: v.string(), held: v.string() };

export const ESCAPE_DCS = { least: 1, most: 50 };
export const escapeDcSchema = wholeBetween(ESCAPE_DCS.least, ESCAPE_DCS.most);

/** `id` is that of the hold which the button was for. */
const releaseSchema = v.object({ ...pairFields, id: v.optional(v.string()) });

export const releaseHold = defineRequest("hold.release", releaseSchema, async (input, sender) => {
  const [holder, held] = [requireToken(input.holder), requireToken(input.held)];
  requireOwner(sender, actorOf(holder));
  const hold = holdBetween(holder, held) ?? refuse("Contest.Refused.HoldOver");
  requireFresh({ id: input.id }, { id: hold.id }, { id: "Contest.Refused.HoldOver" });
  await breakHold(hold, phrase("Hold.Released"));
  await tidyHolds([holder.actor, held.actor]);
});

/** For monsters that grapple on a hit. Size and reach are the GM's to judge. */
export const grantHold = defineRequest(
  "hold.grant",
  v.object({ ...pairFields, escapeDc: v.optional(escapeDcSchema) }),
  async (input, sender) => {
    requireGm(sender);
    requireOn("grapple");
    const pair = requirePair(input.holder, input.held);
    requireNoOtherGrapple(pair);
    const situation = situationOf("grapple", pair);
    const { attacker: holder, defender: held } = pair;
    const names = { attacker: publicName(holder), defender: publicName(held) };
    const impossible = impossibility("grapple", situation);
    if (impossible) refuse(impossible);
    // A helpless holder would let go at once, and an immunity is easily overlooked.
    if (isHelpless(situation.attacker)) refuse("Contest.Refused.Helpless", names);
    if (situation.defender.immunities.includes("grappled")) refuse("Contest.Refused.Immune", names);
    await transact(async (ledger) => {
      await beginHold(ledger, holder, held, input.escapeDc);
      const notice = { title: say("Contest.Title.grapple", names), lines: [say("Hold.Granted", names)] };
      const whisper = whisperFor("presence", holder, held);
      await postNotice({ ...notice, page: "holds", receipts: ledger.receipts }, { ledger, whisper });
    });
    await tidyHolds([holder.actor, held.actor]);
  },
);
