import { isCreature } from "../../adapter/dnd5e";
import { factsOfItem, isGrappling, nearestPair, sourceOf, statusesOf } from "../../adapter/grapples";
import { isOurs } from "../../adapter/module";
import { snapshot } from "../../adapter/snapshot";
import { bearerOf } from "../../adapter/statuses";
import { reachBetween } from "../../adapter/tokens";
import { isOn } from "../../core/house-rules";
import { transact } from "../../core/transactions";
import { onWriter } from "../../core/writer";
import { isHelpless } from "../../rules/creature";
import { termsOf } from "../../rules/grapple-text";
import { conditionsAmong, type HoldTerms } from "../../rules/holds";
import { beginHold, changeHold } from "../../state/hold-effects";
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

/** What was applied while no GM was there may be long past, so it needs the two still to be within reach. */
async function adopt(effect: ActiveEffect, isFresh: boolean) {
  const [actor, source] = [bearerOf(effect), sourceOf(effect)];
  if (!actor || !source || !looseGrapplesOn(actor).includes(effect)) return;
  const pair = [actor, source.actor].every(isCreature) && source.actor !== actor && nearestPair(source.actor, actor);
  if (!pair || isHelpless(snapshot(actorOf(pair.holder))) || cannotBeHeld(pair.held)) return;
  const { holder, held } = pair;
  const statuses = statusesOf(effect);
  const terms = source.item
    ? termsOf({ ...factsOfItem(source.item), statuses })
    : { conditions: conditionsAmong(statuses) };
  if (!isFresh && reachBetween(holder, held) > (terms.reach ?? snapshot(actorOf(holder)).reach)) return;
  const hold = holdBetween(holder, held);
  await transact(async (ledger) => {
    if (hold) await changeHold(ledger, hold, joinedTerms(hold, terms), [effect]);
    const id = hold?.id ?? (await beginHold(ledger, holder, held, { ...terms, claimed: [effect] }));
    // Undo would have to leave dnd5e's effect, and the creature Grappled. Release takes all of it.
    await postHoldCard(ledger, { id, ...pair }, { item: source.item?.name, receipts: [] });
  });
  await tidyHolds([holder.actor, held.actor]);
}

function consider(effect: ActiveEffect, isFresh: boolean) {
  if (isGrappling(effect) && effect.origin && !heldEffect.flag.read(effect) && isOn("grapple") && isOn("itemHolds"))
    onWriter(() => adopt(effect, isFresh));
}

export function adoptGrapples() {
  Hooks.on("createActiveEffect", (effect, options) => void (isOurs(options) || consider(effect, true)));
  // dnd5e's Apply switches the last copy on again, where there is one.
  Hooks.on("updateActiveEffect", (effect, _changes, options) => void (isOurs(options) || consider(effect, true)));
  Hooks.on("gritAndGrapple.writerReady", () => {
    const effects = game.scenes.active?.tokens.contents.flatMap(({ actor }) => actor?.effects.contents ?? []);
    for (const effect of effects ?? []) consider(effect, false);
  });
}
