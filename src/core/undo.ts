import type { Phrase } from "../rules/phrase";
import type { Ledger } from "./ledger";
import { byTarget, netChanges, type Receipt } from "./receipts";
import { reversalOf } from "./reversals";
import { together } from "./together";
import { say } from "./wording";

/**
 * One target's receipts, newest first, in runs that can be taken back at once: no two are about the same value. Levels go
 * first, as they can halve the hit point maximum, and dnd5e looks at Bloodied only when the hit points themselves change.
 */
function runsOf(history: Receipt[]): Receipt[][] {
  const newestFirst = history.toReversed();
  const runs: Receipt[][] = [];
  const isApart = (a: Receipt, b: Receipt) => "path" in a && "path" in b && a.path !== b.path;
  for (const receipt of newestFirst.filter(({ kind }) => kind !== "exhaustion")) {
    const run = runs.at(-1);
    if (run?.every((other) => isApart(other, receipt))) run.push(receipt);
    else runs.push([receipt]);
  }
  return [newestFirst.filter(({ kind }) => kind === "exhaustion"), ...runs];
}

let forward = (receipt: Receipt) => receipt;

/** For changes that have passed from their document to another since, and are to be taken back there. */
export const defineForwarding = (toHeir: typeof forward) => void (forward = toHeir);

/**
 * Takes back an earlier transaction's own changes. A count, a level and the clock move back by our own amount, and any
 * other value that someone has changed since stays theirs. Gives a line for the GM about each thing that was left.
 */
export async function undo(ledger: Ledger, receipts: readonly Receipt[]): Promise<string[]> {
  const left: (Phrase | null)[] = [];
  await together(byTarget(netChanges(receipts.map(forward))), async (history) => {
    for (const run of runsOf(history)) {
      left.push(...(await together(run, (receipt) => reversalOf(receipt.kind).reverse(ledger, receipt))));
    }
  });
  return [...new Set(left.flatMap((each) => (each ? say(each) : [])))];
}

/** Why these changes cannot be undone now. */
export function obstacleTo(receipts: readonly Receipt[]): Phrase | null {
  const kinds = [...new Set(receipts.map(({ kind }) => kind))];
  const obstacles = kinds.map((kind) => reversalOf(kind).obstacle?.(receipts.filter((each) => each.kind === kind)));
  return obstacles.find(Boolean) ?? null;
}
