import { resolve } from "../../adapter/documents";
import { publicName } from "../../core/audience";
import type { ReceiptOf } from "../../core/receipts";
import { defineReversals, reversalOf } from "../../core/reversals";
import { phrase } from "../../rules/phrase";
import { heldEffect, holdNamed, type Hold } from "../../state/holds";

function restrainedHoldIn({ uuid }: ReceiptOf<"created">): Hold[] {
  const effect = resolve(uuid);
  const data = effect?.documentName === "ActiveEffect" ? heldEffect.flag.read(effect) : undefined;
  const hold = data && holdNamed(data);
  return hold?.restrained ? [hold] : [];
}

/** A Restrain builds on its hold, so what began that hold, a contest or the GM's word, is not taken back from under it. */
export function protectRestrainedHolds() {
  const created = reversalOf("created");
  function obstacle(receipts: ReceiptOf<"created">[]) {
    const [hold] = receipts.flatMap(restrainedHoldIn);
    if (!hold) return created.obstacle?.(receipts) ?? null;
    return phrase("Contest.Refused.RestrainedSince", { holder: publicName(hold.holder), held: publicName(hold.held) });
  }
  defineReversals({ created: { ...created, obstacle } });
}
