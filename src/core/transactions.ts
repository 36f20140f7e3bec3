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

/** The ledger goes on recording, so a rollback that is itself cut short is picked up where it stopped. */
async function rollBack(ledger: Ledger) {
  if (ledger.journal?.isLost) return;
  ledger.reconcile((receipt) => reversalOf(receipt.kind).stands(receipt));
  await attempt(() => undo(ledger, ledger.receipts));
  await attempt(() => ledger.journal?.close());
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
  if (entry) await rollBack(journalled(entry));
  if (entry || told.includes(game.user.id)) warn(say("Error.Interrupted"));
  const untold = [...new Set([...told, ...(entry ? [entry.user] : [])])].filter((id) => id !== game.user.id);
  if (!isSame(untold, told)) await interruptedStore.write(untold);
}
