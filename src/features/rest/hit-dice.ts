import { storedAt, type Doc } from "../../adapter/documents";
import type { Ledger } from "../../core/ledger";

/** Notes the hit dice spent. The function it returns brings those that have come back within bounds. */
export function watchHitDice(actor: Actor) {
  const classes = actor.items.filter((item) => item.type === "class");
  const path = actor.type === "npc" ? "system.attributes.hd.spent" : "system.hd.spent";
  const pools = (actor.type === "npc" ? [actor] : classes).map((doc: Doc) => ({ doc, spent: spentOn(doc) }));
  function spentOn(doc: Doc) {
    return Number(storedAt(doc, path));
  }
  return async (ledger: Ledger, { least, most }: { least: number; most: number }) => {
    let left = most;
    let owed = Math.max(0, least - pools.reduce((sum, { doc, spent }) => sum + spent - spentOn(doc), 0));
    for (const { doc, spent } of pools) {
      const added = Math.min(owed, spentOn(doc));
      const kept = Math.min(left, spent - spentOn(doc) + added);
      owed -= added;
      left -= kept;
      await ledger.count(doc, { [path]: spent - kept });
    }
  };
}
