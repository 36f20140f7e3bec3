import {
  createDoc,
  deleteDoc,
  resolve,
  storedAt,
  updateDoc,
  uuidIn,
  uuidOf,
  type Data,
  type Doc,
} from "../adapter/documents";
import { ours, stableId } from "../adapter/module";
import { readSetting, writeSetting } from "../adapter/settings";
import { statusEffectData, statusEffectOn } from "../adapter/statuses";
import { now } from "../adapter/time";
import { forceMove, positionOf, type Position } from "../adapter/tokens";
import { deletion } from "../adapter/versions";
import type { Changes, Journal } from "./journal";
import { isSame, type Receipt, type ReceiptOf } from "./receipts";
import { refuse } from "./refusal";
import type { Flag, Store } from "./stored";
import { allOf, together } from "./together";

export const QUANTITY_PATH = "system.quantity";

/** Hit points that are taken back are no damage. */
const HARMLESS = { dnd5e: { concentrationCheck: false } };

export const deletionOf = (doc: Doc): Receipt => ({
  kind: "deleted",
  uuid: uuidOf(doc),
  data: JSON.stringify(doc.toObject()),
});

/** What an item is, apart from how many there are, how used it is and where it is kept. */
export function fingerprintOf(item: Doc): string {
  const source = { name: storedAt(item, "name"), img: storedAt(item, "img"), system: storedAt(item, "system") };
  const values = Object.entries(foundry.utils.flattenObject(foundry.utils.deepClone(source)));
  const lasting = values.filter(([path]) => !/\.(quantity|spent|container|equipped)$/.test(path));
  return stableId(...lasting.map((entry) => JSON.stringify(entry)).sort());
}

/**
 * Applies a verdict's changes and keeps a receipt for each. Get one from `transact`. Changes that are started together,
 * with `together` or `allOf`, share their round trips.
 */
export class Ledger {
  #receipts: Receipt[] = [];
  /** The receipts of writes that have not been answered, or have failed. */
  readonly #unconfirmed = new Set<Receipt>();
  journal: Journal | null = null;

  constructor({ landed, sent }: Changes = { landed: [], sent: [] }) {
    this.#receipts.push(...landed);
    this.#note(sent);
  }

  /** The receipts so far. Store them, and pass them to `undo` later. */
  get receipts(): Receipt[] {
    return [...this.#receipts];
  }

  get changes(): Changes {
    return { landed: this.#receipts.filter((each) => !this.#unconfirmed.has(each)), sent: [...this.#unconfirmed] };
  }

  /** Settles which of the unconfirmed writes did land, and forgets the others. */
  reconcile(hasLanded: (receipt: Receipt) => boolean) {
    this.#receipts = this.#receipts.filter((each) => !this.#unconfirmed.has(each) || hasLanded(each));
    this.#unconfirmed.clear();
  }

  #note(receipts: Receipt[]) {
    this.#receipts.push(...receipts);
    for (const receipt of receipts) this.#unconfirmed.add(receipt);
  }

  /** Makes a write. Its receipts come first: it can land without its answer ever arriving. */
  async record(receipts: Receipt[], write: () => Promise<unknown>) {
    if (receipts.length === 0) return;
    this.#note(receipts);
    const { arrival } = (await this.journal?.sendSoon()) ?? {};
    const confirm = () => receipts.forEach((receipt) => this.#unconfirmed.delete(receipt));
    await allOf(arrival, write().then(confirm));
  }

  /** Has someone else, such as dnd5e, write on our behalf. The work calls `note` just before each write. */
  async witness<T>(work: (note: (receipts: Receipt[]) => void) => Promise<T>): Promise<T> {
    if (this.journal?.isLost) refuse("Error.TakenOver");
    const [noted, arrivals]: [Receipt[], Promise<unknown>[]] = [[], []];
    const note = (receipts: Receipt[]) => {
      if (receipts.length === 0) return;
      noted.push(...receipts);
      this.#note(receipts);
      // A record that fails is made good by the next one.
      arrivals.push(Promise.allSettled([this.journal?.sendSoon().then(({ arrival }) => arrival)]));
    };
    const result = await work(note).finally(() => allOf(...arrivals));
    for (const receipt of noted) this.#unconfirmed.delete(receipt);
    return result;
  }

  /** Sets values by dotted path, and removes those that are undefined. Undo restores each that nobody has changed since. */
  update(doc: Doc, changes: Data) {
    const changed = Object.entries(changes).filter(([path, value]) => !isSame(storedAt(doc, path), value));
    const receipts = changed.map(([path, after]): Receipt => {
      return { kind: "field", uuid: uuidOf(doc), path, before: foundry.utils.deepClone(storedAt(doc, path)), after };
    });
    const entries = changed.flatMap(([path, value]) =>
      Object.entries(value === undefined ? deletion(path) : { [path]: value }),
    );
    return this.record(receipts, () => updateDoc(doc, Object.fromEntries(entries), HARMLESS));
  }

  /** Sets numbers that others also change, such as a quantity. Undo gives back the difference. */
  count(doc: Doc, values: Record<string, number>) {
    const changed = Object.entries(values).filter(([path, value]) => storedAt(doc, path) !== value);
    const receipts = changed.map(([path, after]): Receipt => {
      return { kind: "count", uuid: uuidOf(doc), path, before: Number(storedAt(doc, path)), after };
    });
    return this.record(receipts, () => updateDoc(doc, Object.fromEntries(changed), HARMLESS));
  }

  setFlag<T>(doc: Doc, flag: Flag<T>, value: T) {
    return this.update(doc, flag.change(doc, value));
  }

  async setStore<T>(store: Store<T>, value: T) {
    await this.setSetting(store.key, await store.prepare(value));
  }

  async setSetting(key: string, after: unknown) {
    const before = readSetting(key);
    if (!isSame(before, after))
      await this.record([{ kind: "setting", key, before, after }], () => writeSetting(key, after));
  }

  /** Gives the existing document when the data's `_id` is taken, and undefined when another module vetoes it. */
  async create(documentName: string, data: Data, parent: Doc | null = null): Promise<Doc | undefined> {
    const _id = typeof data._id === "string" ? data._id : foundry.utils.randomID();
    const uuid = uuidIn(parent, documentName, _id);
    const quantity = foundry.utils.getProperty(data, QUANTITY_PATH);
    const receipt: ReceiptOf<"created"> = { kind: "created", uuid, ...(typeof quantity === "number" && { quantity }) };
    if (!resolve(uuid)) await this.record([receipt], () => createDoc(documentName, { ...data, _id }, parent));
    const created = resolve(uuid) ?? undefined;
    if (created && documentName === "Item") receipt.fingerprint = fingerprintOf(created);
    return created;
  }

  addEffect(actor: Actor, data: Data) {
    return this.create("ActiveEffect", data, actor);
  }

  delete(...docs: Doc[]) {
    const present = docs.filter((doc) => resolve(uuidOf(doc)));
    return this.record(present.map(deletionOf), () => together(present, deleteDoc));
  }

  /** Switches dnd5e's own effect for a status, as the token HUD does. */
  async setStatus(actor: Actor, status: string, active: boolean) {
    const effect = statusEffectOn(actor, status);
    if (active && !effect) await this.addEffect(actor, await statusEffectData(status));
    else if (!active && effect) await this.delete(effect);
  }

  async advance(seconds: number) {
    const receipt: Receipt = { kind: "time", before: now(), after: now() + seconds };
    if (seconds !== 0) await this.record([receipt], () => game.time.advance(seconds, ours() as object));
  }

  /** A forced move to a place that the caller has checked. */
  move(token: TokenDocument, to: Partial<Position>) {
    const { x, y, elevation } = positionOf(token);
    const before = { x, y, elevation };
    const after = { x: to.x ?? x, y: to.y ?? y, elevation: to.elevation ?? elevation };
    return this.record([{ kind: "moved", uuid: uuidOf(token), before, after }], () => forceMove(token, [after]));
  }
}
