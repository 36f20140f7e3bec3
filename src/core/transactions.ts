import * as v from "valibot";
import { Journal, journalStore, type OpenTransaction } from "./journal";
import { Ledger } from "./ledger";
import { isSame } from "./receipts";
import { attempt, refuse, warn } from "./refusal";
import { reversalOf } from "./reversals";
import { defineStore } from "./stored";
import { undo } from "./undo";
import { say } from "./wording";

/** The GMs whose work was taken back while they were away, and who have not been told. */
const interruptedStore = defineStore("interrupted", v.array(v.string()), []);

/**
 * Takes back what has landed, tells this user what had to be left, and says whether it got to the end. The ledger goes on
 * recording, so a rollback that is itself cut short is picked up where it stopped.
 */
async function rollBack(ledger: Ledger): Promise<boolean> {
  const takeBack = (): Promise<string[]> => {
    const { journal } = ledger;
    ledger.reconcile((receipt) => reversalOf(receipt.kind).stands(receipt));
    if (!journal?.isLost) return undo(ledger, ledger.receipts);
    // The next writer sees to all that reached the record.
    const unrecorded = ledger.receipts.filter((receipt) => !journal.has(receipt));
    return undo(new Ledger(), unrecorded);
  };
  const left = await attempt(() => (ledger.journal?.isLost ? takeBack() : takeBack().catch(takeBack)));
  for (const line of left ?? [say("Error.PartlyTakenBack")]) warn(line);
  await attempt(() => ledger.journal?.close());
  return left !== null;
}

/** A write leaves with its record, so one whose value has been edited since is taken to have landed. */
function recover(entry: OpenTransaction) {
  const doubts = new Map(entry.sent.map((receipt) => [receipt, reversalOf(receipt.kind).doubt?.(receipt)]));
  for (const doubt of doubts.values()) if (doubt) warn(say(doubt));
  const ledger = journalled(entry);
  ledger.reconcile((receipt) => !!doubts.get(receipt) || reversalOf(receipt.kind).stands(receipt));
  return rollBack(ledger);
}

async function run<T>(ledger: Ledger, work: (ledger: Ledger) => Promise<T>): Promise<T> {
  try {
    const result = await work(ledger);
    if (ledger.journal?.isLost) refuse("Error.TakenOver");
    await ledger.journal?.close();
    return result;
  } catch (error) {
    await rollBack(ledger);
    throw error;
  }
}

function journalled(entry?: OpenTransaction) {
  const ledger = new Ledger(entry);
  ledger.journal = new Journal(() => ledger.changes, entry?.id);
  return ledger;
}

/**
 * In the writer's queue: runs work whose changes stand or fall together. If it throws they are taken back, and if its tab
 * closes the next writer takes them back. Transactions do not nest: pass the ledger on.
 */
export const transact = <T>(work: (ledger: Ledger) => Promise<T>) => run(journalled(), work);

/** On any client, for a user's own creature. Nothing is recorded in the world, so start all of its writes together. */
export const transactLocally = <T>(work: (ledger: Ledger) => Promise<T>) => run(new Ledger(), work);

/** Takes back the transaction that a tab left open, once that tab is known to have gone. */
export async function recoverTransaction() {
  const entry = journalStore.read();
  const told = interruptedStore.read();
  if (entry ? await recover(entry) : told.includes(game.user.id)) warn(say("Error.Interrupted"));
  const untold = [...new Set([...told, ...(entry ? [entry.user] : [])])].filter((id) => id !== game.user.id);
  if (!isSame(untold, told)) await interruptedStore.write(untold);
}
