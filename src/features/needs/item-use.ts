import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import {
  flagCard,
  isRefunded,
  ownItemOf,
  type Activity,
  type Usage,
  type UsageMessage,
} from "../../adapter/gear/activities";
import { now } from "../../adapter/time";
import { attempt } from "../../core/refusal";
import { defineFlag } from "../../core/stored";
import { transactLocally } from "../../core/transactions";
import { amountIn, amountsIn, isFresh, SUPPLY_KINDS, tidy, type Amounts } from "../../rules/travel/supplies";
import { marksOf } from "../../state/deprivation";
import { partake, serve, unserve } from "../../state/eating";
import { packOf, packsOf } from "../../state/packs";

/** On dnd5e's card for a use that was a meal: who ate, the servings' source, and the effects that a meal can lift. */
const servedFlag = defineFlag(
  "served",
  v.object({ actor: v.string(), source: v.string(), marks: v.optional(v.array(v.string()), []) }),
);

/** What the item held before dnd5e spent a use of it. */
const heldBefore = new WeakMap<Usage, Amounts>();

function amountsHeld(activity: Activity): Amounts {
  const item = ownItemOf(activity);
  return amountsIn(item ? packOf(item).filter((pack) => isFresh(pack, now())) : []);
}

function noteUse(activity: Activity, usage: Usage, message: UsageMessage) {
  const [{ actor }, before, after] = [activity, heldBefore.get(usage), amountsHeld(activity)];
  if (!actor || !before) return;
  const eaten = Object.fromEntries(SUPPLY_KINDS.map((kind) => [kind, Math.max(0, tidy(before[kind] - after[kind]))]));
  if (Object.values(eaten).some((amount) => amount > 0)) {
    const source = foundry.utils.randomID();
    flagCard(message, servedFlag.flags({ actor: uuidOf(actor), source, marks: marksOf(actor) }));
    void attempt(() => transactLocally((ledger) => serve(ledger, actor, eaten, source)));
  } else if (activity.consumption.targets.length === 0 && usage.consume !== false) {
    // An imported ration's Use often spends nothing.
    const [pack] = packsOf([actor]).filter((each) => each.item.id === activity.item.id && amountIn(each) > 0);
    if (pack) void attempt(() => partake(actor, [[pack, Math.min(pack.worth, amountIn(pack))]]));
  }
}

/** dnd5e's own Use of food or drink counts towards the day, and its Refund takes that back. */
export function watchItemUse() {
  Hooks.on("dnd5e.activityConsumption", (activity, usage) => {
    if (isCreature(activity.actor) && packOf(activity.item).length > 0) heldBefore.set(usage, amountsHeld(activity));
  });
  Hooks.on("dnd5e.postActivityConsumption", noteUse);
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => {
    const served = userId === game.user.id && isRefunded(message) ? servedFlag.read(message) : undefined;
    const actor = served && actorAt(served.actor);
    if (actor?.isOwner && served)
      void attempt(() => transactLocally((ledger) => unserve(ledger, actor, served.source, served.marks)));
  });
}
