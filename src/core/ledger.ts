import { createDoc, resolve, storedAt, updateDoc, uuidIn, uuidOf, type Data, type Doc } from "../adapter/documents";
import { ID } from "../adapter/module";
import { readSetting, writeSetting } from "../adapter/settings";
import { exhaustionOf, snapshot } from "../adapter/snapshot";
import { statusEffectData, statusEffectOn } from "../adapter/statuses";
import { now } from "../adapter/time";
import { forceMove, positionOf, type Position } from "../adapter/tokens";
import { DEATH_LEVEL, judgeExhaustion } from "../rules/exhaustion";
import type { RollResult } from "../rules/roll";
import { applyEntry, newEntry, setEntryUndone, type HistoryEntry } from "../state/exhaustion";
import { changesSince, noteActor, type NotedActor } from "./actor-diff";
import { advanceTime, deletionOf, isSame, receiptsSchema, reversal, type Receipt, type Step } from "./receipts";
import { attempt, parseInput, warn } from "./refusal";
import type { Flag, Store } from "./stored";
import { say } from "./wording";

export interface Cause {
  /** Why, in words that the creature's owner may read. */
  cause: string;
  roll?: RollResult;
  dc?: number;
  /** When it happened, if not now. */
  time?: number;
}

/** The transactions under way are noted in the tab's own storage, which outlasts a reload and costs no round trip. */
const journalKey = () => `${ID}.journal.${game.world.id}.${game.user.id}`;
const open = new Set<Ledger>();
const watched = new Set<NotedActor>();

function saveJournal() {
  if (open.size === 0) sessionStorage.removeItem(journalKey());
  else
    sessionStorage.setItem(journalKey(), JSON.stringify([[...open].flatMap(({ receipts }) => receipts), ...watched]));
}

/** Applies a verdict's changes and keeps a receipt for each. Get one from `transact`. */
export class Ledger {
  #receipts: Receipt[] = [];

  /** The receipts so far. Store them, and pass them to `undo` later. */
  get receipts(): Receipt[] {
    return [...this.#receipts];
  }

  note(...receipts: Receipt[]) {
    this.#receipts.push(...receipts);
    saveJournal();
  }

  /** Has dnd5e change an actor on our behalf. How the actor stood is journalled, since the receipts come only afterwards. */
  async watch<T>(actor: Actor, work: () => Promise<T>): Promise<T> {
    const [noted, items] = [noteActor(actor), actor.items.contents];
    watched.add(noted);
    try {
      saveJournal();
      return await work();
    } finally {
      watched.delete(noted);
      const gone = items.filter((item) => !resolve(uuidOf(item)));
      this.note(...gone.map((item) => deletionOf(item).receipt), ...changesSince(noted));
    }
  }

  /** The receipt comes first: a write can land without its answer ever arriving. */
  async #take(step: Step) {
    this.note(step.receipt);
    return step.run();
  }

  /** Sets values by dotted path. Undo restores each one that nobody has changed since. */
  async update(doc: Doc, changes: Data) {
    const changed = Object.entries(changes).filter(([path, value]) => !isSame(storedAt(doc, path), value));
    if (changed.length === 0) return;
    for (const [path, after] of changed) {
      const before = foundry.utils.deepClone(storedAt(doc, path));
      this.note({ kind: "field", uuid: uuidOf(doc), path, before, after });
    }
    await updateDoc(doc, Object.fromEntries(changed));
  }

  /** Sets numbers that others also change, such as a quantity. Undo gives back the difference. */
  async count(doc: Doc, values: Record<string, number>) {
    const changed = Object.entries(values).filter(([path, value]) => storedAt(doc, path) !== value);
    if (changed.length === 0) return;
    for (const [path, after] of changed) {
      this.note({ kind: "count", uuid: uuidOf(doc), path, before: Number(storedAt(doc, path)), after });
    }
    await updateDoc(doc, Object.fromEntries(changed));
  }

  setFlag<T>(doc: Doc, flag: Flag<T>, value: T) {
    return this.update(doc, flag.change(doc, value));
  }

  async setStore<T>(store: Store<T>, value: T) {
    const { key } = store;
    const after = await store.prepare(value);
    const receipt: Receipt = { kind: "setting", key, before: readSetting(key), after };
    if (!isSame(receipt.before, after)) await this.#take({ receipt, run: () => writeSetting(key, after) });
  }

  /** Gives the existing document when the data's `_id` is taken, and undefined when another module vetoes it. */
  async create(documentName: string, data: Data, parent: Doc | null = null): Promise<Doc | undefined> {
    const _id = typeof data._id === "string" ? data._id : foundry.utils.randomID();
    const uuid = uuidIn(parent, documentName, _id);
    const run = () => createDoc(documentName, { ...data, _id }, parent);
    if (!resolve(uuid)) await this.#take({ receipt: { kind: "created", uuid }, run });
    return resolve(uuid) ?? undefined;
  }

  addEffect(actor: Actor, data: Data) {
    return this.create("ActiveEffect", data, actor);
  }

  /** Every receipt comes first: during a reload, another GM would tidy away the half of a hold that was left. */
  async delete(...docs: Doc[]) {
    const steps = docs.filter((doc) => resolve(uuidOf(doc))).map(deletionOf);
    this.note(...steps.map(({ receipt }) => receipt));
    for (const step of steps) await step.run();
  }

  /** Switches dnd5e's own effect for a status, as the token HUD does. */
  async setStatus(actor: Actor, status: string, active: boolean) {
    const effect = statusEffectOn(actor, status);
    if (active && !effect) await this.addEffect(actor, await statusEffectData(status));
    else if (!active && effect) await this.delete(effect);
  }

  /** Adds or removes levels, stopping at 5. Null when nothing changes, as for an immune creature. */
  async exhaust(actor: Actor, levels: number, cause: Cause): Promise<HistoryEntry | null> {
    const { from, to, fatal } = judgeExhaustion(snapshot(actor), levels);
    if (from === to && !fatal) return null;
    return this.#enter(actor, newEntry({ ...cause, time: cause.time ?? now(), from, to, ...(fatal && { fatal }) }));
  }

  /** The one way to level 6. Only for the GM's own confirmation. */
  exhaustToDeath(actor: Actor, cause: string) {
    return this.#enter(actor, newEntry({ cause, from: snapshot(actor).exhaustion, to: DEATH_LEVEL }));
  }

  async #enter(actor: Actor, entry: HistoryEntry) {
    const receipt: Receipt = { kind: "exhaustion", uuid: uuidOf(actor), id: entry.id, undone: false };
    await this.#take({ receipt, run: () => applyEntry(actor, entry) });
    return entry;
  }

  async undoEntry(actor: Actor, id: string) {
    const receipt: Receipt = { kind: "exhaustion", uuid: uuidOf(actor), id, undone: true, before: exhaustionOf(actor) };
    await this.#take({ receipt, run: () => setEntryUndone(actor, id, true) });
  }

  async advance(seconds: number) {
    const receipt: Receipt = { kind: "time", before: now(), after: now() + seconds };
    if (seconds !== 0) await this.#take({ receipt, run: () => advanceTime(seconds) });
  }

  /** A forced move to a place that the caller has checked. */
  async move(token: TokenDocument, to: Partial<Position>) {
    const { x, y, elevation } = positionOf(token);
    const before = { x, y, elevation };
    const after = { x: to.x ?? x, y: to.y ?? y, elevation: to.elevation ?? elevation };
    const receipt: Receipt = { kind: "moved", uuid: uuidOf(token), before, after };
    await this.#take({ receipt, run: () => forceMove(token, [after]) });
  }

  /** Takes back an earlier transaction's own changes, last first, and leaves later ones alone. */
  async undo(receipts: readonly Receipt[]) {
    // Noted ahead, as in `delete`.
    this.note(...receipts.flatMap((each) => (each.kind === "created" && reversal(each, false)?.receipt) || []));
    for (const receipt of receipts.toReversed()) {
      const step = reversal(receipt, false);
      if (step) await this.#take(step);
    }
  }
}

async function rollBack(receipts: Receipt[]) {
  // One change that cannot be taken back must not strand the rest.
  for (const receipt of receipts.toReversed()) await attempt(() => reversal(receipt, true)?.run());
}

/**
 * Runs work whose changes stand or fall together. If it throws, or the page is reloaded before it ends, they are taken
 * back. Record that the work is done, on its card or in its store, as the last change of the same transaction.
 */
export async function transact<T>(work: (ledger: Ledger) => Promise<T>): Promise<T> {
  const ledger = new Ledger();
  open.add(ledger);
  try {
    return await work(ledger);
  } catch (error) {
    await rollBack(ledger.receipts);
    throw error;
  } finally {
    open.delete(ledger);
    saveJournal();
  }
}

/** Takes back whatever a reload cut short. */
export async function recoverJournal() {
  const journal = sessionStorage.getItem(journalKey());
  if (!journal) return;
  const [receipts, ...actors] = JSON.parse(journal) as [unknown, ...NotedActor[]];
  await rollBack([...parseInput(receiptsSchema, receipts), ...actors.flatMap(changesSince)]);
  saveJournal();
  warn(say("Error.Interrupted"));
}
