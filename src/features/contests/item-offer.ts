import { uuidOf } from "../../adapter/documents";
import { bareUseIn, descriptionOf, factsOfItem, speakerOf, targetsOf } from "../../adapter/grapple-items";
import { conditionLabel } from "../../adapter/statuses";
import { isOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { addToUsageCards } from "../../core/usage-card";
import { listOf, say } from "../../core/wording";
import { termsOf, textGrapples } from "../../rules/grapple-text";
import type { HoldTerms } from "../../rules/holds";
import { targetedOpponent } from "./controls";
import { holdNow, whyNoHold } from "./hold-requests";
import { termsLine } from "./hold-terms";
import { holdsAnyway, isBeyondReach, pairFor } from "./pairing";
import { requireToken } from "./situation";

/** An attack or a save that grapples, and has no effect for dnd5e to apply, offers the GM the hold on its own card. */

interface Offer {
  item: Item;
  user: Actor;
  terms: HoldTerms;
}

function offerOn(message: ChatMessage): Offer | undefined {
  const use = game.user.isGM && isOn("grapple") && isOn("itemHolds") ? bareUseIn(message) : null;
  if (!use?.item.actor || !textGrapples(descriptionOf(use.item))) return undefined;
  return { item: use.item, user: use.item.actor, terms: termsOf(factsOfItem(use.item, use.activity)) };
}

const pairsIn = ({ user, terms }: Offer, message: ChatMessage, targets = targetsOf(message)) =>
  targets.flatMap((target) => pairFor(user, target, terms, speakerOf(message)) ?? []);

function view(offer: Offer, message: ChatMessage) {
  const { terms } = offer;
  const targets = pairsIn(offer, message).map(({ holder, held }) => {
    const reason = whyNoHold({ attacker: holder, defender: held });
    return { uuid: uuidOf(held), label: say("Hold.Offer", { name: held.name }), note: reason && say(reason) };
  });
  const conditions = listOf(["grappled", ...(terms.conditions ?? [])].map(conditionLabel));
  return {
    terms: `${conditions} · ${termsLine(terms)}`,
    targets: targets.length > 0 ? targets : [{ uuid: "", label: say("Hold.OfferTargeted") }],
  };
}

/** A card that was posted with nobody targeted has one button, for whoever is targeted now. */
async function press(offer: Offer, message: ChatMessage, data: DOMStringMap) {
  const held = data.held ? requireToken(data.held) : targetedOpponent();
  const pair = pairsIn(offer, message, [held])[0] ?? refuse("Hold.NoPair", { name: offer.user.name });
  if (!isBeyondReach(pair, offer.terms) || (await holdsAnyway(pair))) await holdNow(pair, offer.terms, offer.item);
}

export const offerHolds = () =>
  addToUsageCards({ read: offerOn }, { template: "hold-offer", page: "holds", follows: true, view, press });
