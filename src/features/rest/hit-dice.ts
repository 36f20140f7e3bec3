import { storedAt, type Doc } from "../../adapter/documents";
import type { Ledger } from "../../core/ledger";

/** Notes the hit dice spent. The function it returns spends again any that have come back beyond `allowed`. */
export function watchHitDice(actor: Actor) {
  const classes = actor.items.filter((item) => item.type === "class");
  const path = actor.type === "npc" ? "system.attributes.hd.spent" : "system.hd.spent";
  const pools = (actor.type === "npc" ? [actor] : classes).map((doc: Doc) => ({ doc, spent: spentOn(doc) }));
  function spentOn(doc: Doc) {
    return Number(storedAt(doc, path));
  }
  return async (ledger: Ledger, allowed: number) => {
    let left = allowed;
    for (const { doc, spent } of pools) {
      const kept = Math.min(left, spent - spentOn(doc));
      left -= kept;
      await ledger.count(doc, { [path]: spent - kept });
    }
  };
}
