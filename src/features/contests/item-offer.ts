import { isCreature } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { bareUseIn, descriptionOf, factsOfItem, nearestPair, pairsIn } from "../../adapter/grapples";
import { conditionLabel } from "../../adapter/statuses";
import { isOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { addToUsageCards } from "../../core/usage-card";
import { listOf, say } from "../../core/wording";
import { termsOf, textGrapples } from "../../rules/grapple-text";
import type { HoldTerms } from "../../rules/holds";
import { actorOf } from "../../state/holds";
import { targetedOpponent } from "./controls";
import { grantHold, whyNoHold } from "./hold-requests";
import { termsLine } from "./hold-terms";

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

function view({ user, terms }: Offer, message: ChatMessage) {
  const targets = pairsIn(message, user).flatMap(({ holder, held }) => {
    if (!isCreature(held.actor) || !isCreature(holder.actor)) return [];
    const reason = whyNoHold({ attacker: holder, defender: held });
    return { uuid: uuidOf(held), label: say("Hold.Offer", { name: held.name }), note: reason && say(reason) };
  });
  const conditions = listOf(["grappled", ...(terms.conditions ?? [])].map(conditionLabel));
  return {
    terms: `${conditions} · ${termsLine(terms)}`,
    targets: targets.length > 0 ? targets : [{ uuid: "", label: say("Hold.OfferTargeted") }],
  };
}

/** For a card that was posted with nobody targeted. */
function pairWithTarget(user: Actor) {
  const held = targetedOpponent();
  const pair = nearestPair(user, actorOf(held)) ?? refuse("Contest.Refused.OtherScene");
  return { holder: pair.holder, held };
}

function press({ item, user, terms }: Offer, message: ChatMessage, data: DOMStringMap) {
  const { holder, held } = data.held
    ? (pairsIn(message, user).find((pair) => uuidOf(pair.held) === data.held) ?? refuse("Error.TokenGone"))
    : pairWithTarget(user);
  return grantHold({ holder: uuidOf(holder), held: uuidOf(held), item: item.name, ...terms });
}

export const offerHolds = () =>
  addToUsageCards({ read: offerOn }, { template: "hold-offer", page: "holds", follows: true, view, press });
