import * as v from "valibot";
import { idOf, uuidOf } from "../../adapter/documents";
import { publicName } from "../../core/audience";
import { requireOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { defineRequest, requireFresh, requireGm, requireOwner } from "../../core/requests";
import { listUpTo } from "../../core/schemas";
import { transact } from "../../core/transactions";
import { impossibility } from "../../rules/contests";
import { isHelpless } from "../../rules/creature";
import type { HoldTerms } from "../../rules/holds";
import { phrase, type Phrase } from "../../rules/phrase";
import { beginHold, changeHold, type Ends } from "../../state/hold-effects";
import { breakHoldsOutOfReach } from "../../state/hold-reach";
import { actorOf, breakHold, cannotBeHeld, holdBetween, holdNamed, looseGrapplesOn } from "../../state/holds";
import { postHoldCard } from "./hold-card";
import { termsFields } from "./hold-terms";
import { grapplesMeantFor } from "./pairing";
import { requireNoOtherGrapple, requirePair, requireToken, situationOf, type Pair } from "./situation";
import { tidyHolds } from "./upkeep";

const pairFields = { holder: v.string(), held: v.string() };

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

/** What an immunity or a helpless holder rules out is easily overlooked. Size and reach are the GM's to judge. */
export function whyNoHold(pair: Pair): Phrase | null {
  const situation = situationOf("grapple", pair);
  const names = { attacker: publicName(pair.attacker), defender: publicName(pair.defender) };
  if (isHelpless(situation.attacker)) return phrase("Contest.Refused.Helpless", names);
  if (cannotBeHeld(pair.defender)) return phrase("Contest.Refused.Immune", names);
  return impossibility("grapple", situation);
}

/** A hold with no roll. `claims` are the ids of the Grappled effects, from nobody known, that it accounts for. */
export const grantHold = defineRequest(
  "hold.grant",
  v.object({
    ...pairFields,
    ...termsFields,
    item: v.optional(v.string()),
    isBySpell: v.optional(v.boolean()),
    claims: v.optional(listUpTo(v.string(), 20), []),
  }),
  async ({ holder: holderUuid, held: heldUuid, item, claims, ...terms }, sender) => {
    requireGm(sender);
    requireOn("grapple");
    const pair = requirePair(holderUuid, heldUuid);
    requireNoOtherGrapple(pair);
    const reason = whyNoHold(pair);
    if (reason) refuse(reason);
    const { attacker: holder, defender: held } = pair;
    await transact(async (ledger) => {
      const id = await beginHold(ledger, holder, held, {
        ...terms,
        claimed: looseGrapplesOn(actorOf(held)).filter((effect) => claims.includes(idOf(effect))),
      });
      await postHoldCard(ledger, { id, holder, held }, { item, receipts: ledger.receipts });
    });
    await tidyHolds([holder.actor, held.actor]);
  },
);

export const changeTerms = defineRequest(
  "hold.change",
  v.object({ id: v.string(), held: v.string(), ...termsFields }),
  async ({ id, held, escapeDc, ...terms }, sender) => {
    requireGm(sender);
    const hold = holdNamed({ id, held }) ?? refuse("Contest.Refused.HoldOver");
    await transact((ledger) => changeHold(ledger, hold, { escapeDc, ...terms }));
    await breakHoldsOutOfReach(hold.held);
    await tidyHolds([hold.holder.actor, hold.held.actor]);
  },
);

/** The GM's own act, which accounts for a Grappled that is plainly this holder's. */
export const holdNow = (pair: Ends, terms: HoldTerms, item?: Item) =>
  grantHold({
    holder: uuidOf(pair.holder),
    held: uuidOf(pair.held),
    ...terms,
    item: item?.name,
    claims: grapplesMeantFor(pair).map(idOf),
  });
