import { uuidOf } from "../../adapter/documents";
import { factsOfItem, speakerOf } from "../../adapter/grapple-items";
import { isGrappling, sourceOf, statusesOf } from "../../adapter/grapples";
import { isOurs } from "../../adapter/module";
import { snapshot } from "../../adapter/snapshot";
import { bearerOf } from "../../adapter/statuses";
import { recentCards } from "../../core/cards";
import { isOn } from "../../core/house-rules";
import { attempt } from "../../core/refusal";
import { transact } from "../../core/transactions";
import { onWriter } from "../../core/writer";
import { isHelpless } from "../../rules/creature";
import { termsOf } from "../../rules/grapple-text";
import { conditionsAmong, type HoldTerms } from "../../rules/holds";
import { beginHold, changeHold, isGrappledToggle } from "../../state/hold-effects";
import {
  actorOf,
  cannotBeHeld,
  conditionsOf,
  heldEffect,
  holdBetween,
  looseGrapplesOn,
  type Hold,
} from "../../state/holds";
import { postHoldCard } from "./hold-card";
import { looseDcFlag } from "./loose-card";
import { holdsAnyway, isBeyondReach, pairFor } from "./pairing";
import { tidyHolds } from "./upkeep";

/** A Grappled effect that dnd5e or another module applies from an item becomes a hold by that item's owner. */

/** A second grapple between the same two adds to their hold, and the harder terms count. */
function joinedTerms(hold: Hold, terms: HoldTerms): HoldTerms {
  const { escapeDc = 0, reach, hardToEscape } = hold.data;
  return {
    escapeDc: Math.max(escapeDc, terms.escapeDc ?? 0) || undefined,
    reach: Math.max(reach, terms.reach ?? 0),
    conditions: conditionsAmong([...conditionsOf(hold), ...(terms.conditions ?? [])]),
    hardToEscape: hardToEscape ?? terms.hardToEscape,
  };
}

function speakerWith(item?: Item) {
  const cards = recentCards().flatMap((id) => game.messages.get(id) ?? []);
  const card = item && cards.findLast((message) => message.getAssociatedItem() === item);
  return card && speakerOf(card);
}

function holdFrom(effect: ActiveEffect) {
  const [actor, source] = [bearerOf(effect), sourceOf(effect)];
  if (!actor || !source || !looseGrapplesOn(actor).includes(effect)) return null;
  const [{ item }, statuses] = [source, statusesOf(effect)];
  const terms = item ? termsOf({ ...factsOfItem(item), statuses }) : { conditions: conditionsAmong(statuses) };
  const pair = pairFor(source.actor, actor, terms, speakerWith(item));
  return pair && !isHelpless(snapshot(actorOf(pair.holder))) && !cannotBeHeld(pair.held) ? { pair, terms, item } : null;
}

/** `whenFar` is for two who are out of reach, or have a wall between them. */
async function adopt(effect: ActiveEffect, whenFar: "leave" | "ask" | "hold") {
  const found = holdFrom(effect);
  if (!found) return;
  const { pair, terms, item } = found;
  const { holder, held } = pair;
  const hold = holdBetween(holder, held);
  if (!hold && whenFar !== "hold" && isBeyondReach(pair, terms)) {
    // Not awaited: the queue must not wait for a dialog.
    if (whenFar === "ask")
      void attempt(async () => {
        if (await holdsAnyway(pair)) onWriter(() => adopt(effect, "hold"));
      });
    return;
  }
  const claimed = looseGrapplesOn(actorOf(held)).filter((each) => each === effect || isGrappledToggle(each));
  await transact(async (ledger) => {
    if (hold) await changeHold(ledger, hold, joinedTerms(hold, terms), claimed);
    const id = hold?.id ?? (await beginHold(ledger, holder, held, { ...terms, claimed }));
    await postHoldCard(
      ledger,
      { id, ...pair },
      { item: item?.name, escapeDc: terms.escapeDc, applied: uuidOf(effect), receipts: ledger.receipts },
    );
  });
  await tidyHolds([holder.actor, held.actor]);
}

function consider(effect: ActiveEffect, whenFar: "leave" | "ask") {
  if (isGrappling(effect) && effect.origin && !heldEffect.flag.read(effect) && isOn("grapple") && isOn("itemHolds"))
    onWriter(() => adopt(effect, whenFar));
}

export function adoptGrapples() {
  Hooks.on("createActiveEffect", (effect, options) => {
    if (!isOurs(options)) consider(effect, "ask");
  });
  // dnd5e's Apply starts the last copy afresh, where there is one.
  Hooks.on("updateActiveEffect", (effect, changes, options) => {
    if (!isOurs(options) && ["disabled", "duration", "start"].some((key) => key in changes)) consider(effect, "ask");
  });
  // What was applied while no GM was there may be long past. One that the GM has ruled on stays as it is.
  Hooks.on("gritAndGrapple.writerReady", () => {
    const effects = game.scenes.active?.tokens.contents.flatMap(({ actor }) => actor?.effects.contents ?? []) ?? [];
    for (const effect of effects) if (looseDcFlag.read(effect) === undefined) consider(effect, "leave");
  });
}
