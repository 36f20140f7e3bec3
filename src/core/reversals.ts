import { actorAt, parentAt, resolve, storedAt, tokenAt, uuidOf, type Data, type Doc } from "../adapter/documents";
import { readSetting } from "../adapter/settings";
import { bringsRider } from "../adapter/statuses";
import { now } from "../adapter/time";
import { positionOf } from "../adapter/tokens";
import { phrase, type Phrase } from "../rules/phrase";
import { fingerprintOf, QUANTITY_PATH, type Ledger } from "./ledger";
import { isSame, type Receipt, type ReceiptOf } from "./receipts";
import { refuse } from "./refusal";
import type { Flag, Store } from "./stored";

/** How one kind of change is taken back. */
export interface Reversal<R extends Receipt> {
  /** Whether the world shows the change. It is asked of a write whose answer never came. */
  stands(receipt: R): boolean;
  /** For such a write, when someone has changed the value since and it shows neither: what the GM should check. */
  doubt?(receipt: R): Phrase | null;
  /** Takes it back, as far as that is ours to do, and says what had to be left. */
  reverse(ledger: Ledger, receipt: R): Promise<Phrase | null>;
  /** Why changes of this kind cannot be undone now: a later result builds on them. */
  obstacle?(receipts: R[]): Phrase | null;
}

const nameOf = (doc: Doc | null) => {
  const name = doc && storedAt(doc, "name");
  return typeof name === "string" ? name : "";
};

/** What the parts of an actor that a rest or a day changes are called, by how their paths begin. */
const PARTS = Object.entries({
  "flags.": "Record",
  "system.attributes.hp.": "HitPoints",
  "system.attributes.hd.": "HitDice",
  "system.spells.": "SpellSlots",
  "system.resources.": "Resources",
});

function whatIs(doc: Doc, path: string): Phrase {
  if (!(doc instanceof Actor)) return phrase("Undoing.What.Item", { name: nameOf(doc.parent), item: nameOf(doc) });
  const [, part = "Other"] = PARTS.find(([start]) => path.startsWith(start)) ?? [];
  return phrase(`Undoing.What.${part}`, { name: doc.name, path });
}

/** Names a document that someone has changed or removed. One whose owner has gone too is not worth a word. */
function leftOn(uuid: string, path = ""): Phrase | null {
  const [doc, name] = [resolve(uuid), nameOf(parentAt(uuid))];
  if (!(doc instanceof Actor || parentAt(uuid) instanceof Actor)) return null;
  return doc ? phrase("Undoing.Left.Changed", { what: whatIs(doc, path) }) : phrase("Undoing.Left.Gone", { name });
}

function valueOf({ uuid, path }: { uuid: string; path: string }): unknown {
  const doc = resolve(uuid);
  return doc && storedAt(doc, path);
}

/** Undo never takes a creature's last hit point, nor spends more uses than there are. */
function withinLimits(doc: Doc, { path, before }: ReceiptOf<"count">, value: number, current: number): number {
  const limit = path.endsWith(".spent") && foundry.utils.getProperty(doc, path.replace(/spent$/, "max"));
  const least = path.endsWith("hp.value") ? Math.min(1, before, current) : Math.min(0, before);
  return Math.clamp(value, least, typeof limit === "number" ? Math.max(limit, before) : Infinity);
}

/** By path: the update that takes a change back from a value that has been changed again, where the two can be told apart. */
const merges = new Map<string, (doc: Doc, receipt: ReceiptOf<"field">) => Data | null>();

export function defineMerge<T>(flag: Flag<T>, merge: (before: T | undefined, after: T, current: T) => T | null) {
  merges.set(flag.path, (doc, receipt) => {
    const [after, current] = [flag.open(receipt.after), flag.read(doc)];
    const merged = after && current && merge(flag.open(receipt.before), after, current);
    return merged ? flag.change(doc, merged) : null;
  });
}

const field: Reversal<ReceiptOf<"field">> = {
  stands: (receipt) => isSame(valueOf(receipt), receipt.after),
  async reverse(ledger, receipt) {
    const { uuid, path, before } = receipt;
    const doc = resolve(uuid);
    if (doc && isSame(valueOf(receipt), before)) return null;
    const changes = doc && (this.stands(receipt) ? { [path]: before } : merges.get(path)?.(doc, receipt));
    if (!doc || !changes) return leftOn(uuid, path);
    await ledger.update(doc, changes);
    return null;
  },
};

const count: Reversal<ReceiptOf<"count">> = {
  stands: (receipt) => valueOf(receipt) === receipt.after,
  doubt(receipt) {
    const [doc, current] = [resolve(receipt.uuid), valueOf(receipt)];
    if (!doc || current === receipt.before || current === receipt.after) return null;
    return phrase("Undoing.Check", { what: whatIs(doc, receipt.path) });
  },
  async reverse(ledger, receipt) {
    const { uuid, path, before, after } = receipt;
    const [doc, current] = [resolve(uuid), valueOf(receipt)];
    if (!doc || typeof current !== "number") return leftOn(uuid, path);
    const wanted = current === after ? before : current - (after - before);
    const value = current === after ? before : withinLimits(doc, receipt, wanted, current);
    await ledger.count(doc, { [path]: value });
    const amounts = { taken: Math.abs(value - current), of: Math.abs(after - before) };
    return value === wanted ? null : phrase("Undoing.Left.Part", { what: whatIs(doc, path), ...amounts });
  },
};

const created: Reversal<ReceiptOf<"created">> = {
  stands: ({ uuid }) => !!resolve(uuid),
  async reverse(ledger, { uuid, quantity = Infinity, fingerprint }) {
    const doc = resolve(uuid);
    // An effect or a card that has gone needs no word. An item may have gone into someone else's pack.
    if (!doc) return fingerprint ? leftOn(uuid) : null;
    const added = Number(storedAt(doc, QUANTITY_PATH)) - quantity;
    if (added > 0) await ledger.count(doc, { [QUANTITY_PATH]: added });
    else if (fingerprint && fingerprint !== fingerprintOf(doc)) return leftOn(uuid);
    else await ledger.delete(doc);
    return added < 0 && fingerprint ? leftOn(uuid) : null;
  },
};

/** An effect comes back alone. dnd5e adds no rider to one that is created switched off, nor when it is switched on. */
async function restore(ledger: Ledger, documentName: string, source: Data, parent: Doc | null) {
  const bearer = documentName === "ActiveEffect" && parent && actorAt(uuidOf(parent));
  const isHeldBack = !!bearer && bringsRider(bearer, source);
  const restored = await ledger.create(documentName, isHeldBack ? { ...source, disabled: true } : source, parent);
  if (restored && isHeldBack) await ledger.update(restored, { disabled: false });
}

const deleted: Reversal<ReceiptOf<"deleted">> = {
  stands: ({ uuid }) => !resolve(uuid),
  async reverse(ledger, { uuid, data }) {
    const [parts, parent] = [uuid.split("."), parentAt(uuid)];
    const [source, successor] = [JSON.parse(data) as Data, resolve(uuid)];
    const quantity = foundry.utils.getProperty(source, QUANTITY_PATH);
    // A stack that the module makes has the same id each time.
    if (successor && typeof quantity === "number")
      await ledger.count(successor, { [QUANTITY_PATH]: Number(storedAt(successor, QUANTITY_PATH)) + quantity });
    else if (parts.length === 2 || parent) await restore(ledger, parts.at(-2) ?? "", source, parent);
    return null;
  },
};

/** By key: takes a change back from a store that has been changed again, and says whether it got all of it. */
const settingMerges = new Map<string, (ledger: Ledger, receipt: ReceiptOf<"setting">) => Promise<boolean>>();

/** `merge` gives what the store should hold, and whether that takes back all of the change. */
export function defineStoreMerge<T>(store: Store<T>, merge: (before: T, after: T, current: T) => [T, boolean]) {
  settingMerges.set(store.key, async (ledger, receipt) => {
    const [merged, isWhole] = merge(store.open(receipt.before), store.open(receipt.after), store.read());
    await ledger.setStore(store, merged);
    return isWhole;
  });
}

/** For a store whose entries have nothing to do with each other, so that each is taken back on its own. */
export function undoByEntry<T extends object>(store: Store<T>) {
  defineStoreMerge(store, (before, after, current) => {
    const changed = (Object.keys({ ...before, ...after }) as (keyof T)[]).filter((key) => before[key] !== after[key]);
    const standing = changed.filter((key) => current[key] === after[key]);
    const entries = Object.entries({ ...current, ...Object.fromEntries(standing.map((key) => [key, before[key]])) });
    const merged = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T;
    return [merged, changed.every((key) => merged[key] === before[key])];
  });
}

const setting: Reversal<ReceiptOf<"setting">> = {
  stands: ({ key, after }) => isSame(readSetting(key), after),
  async reverse(ledger, receipt) {
    const merge = settingMerges.get(receipt.key);
    if (merge && !this.stands(receipt)) return (await merge(ledger, receipt)) ? null : phrase("Undoing.Left.Setting");
    if (this.stands(receipt)) await ledger.setSetting(receipt.key, receipt.before);
    return isSame(readSetting(receipt.key), receipt.before) ? null : phrase("Undoing.Left.Setting");
  },
};

const time: Reversal<ReceiptOf<"time">> = {
  stands: ({ after }) => now() === after,
  doubt: ({ before, after }) =>
    now() === before || now() === after ? null : phrase("Undoing.Check", { what: phrase("Undoing.What.Clock") }),
  reverse: (ledger, { before, after }) => ledger.advance(before - after).then(() => null),
};

const moved: Reversal<ReceiptOf<"moved">> = {
  stands({ uuid, after }) {
    const token = tokenAt(uuid);
    return !!token && positionOf(token).x === after.x && positionOf(token).y === after.y;
  },
  async reverse(ledger, receipt) {
    const token = tokenAt(receipt.uuid);
    if (token && !this.stands(receipt)) return phrase("Undoing.Left.Moved", { name: token.name });
    if (token) await ledger.move(token, receipt.before);
    return null;
  },
};

type Reversals = { [Kind in Receipt["kind"]]?: Reversal<ReceiptOf<Kind>> };
const REVERSALS: Reversals = { field, count, created, deleted, setting, time, moved };

/** For a kind of change that the core knows nothing about. */
export const defineReversals = (more: Reversals) => void Object.assign(REVERSALS, more);

export const reversalOf = (kind: Receipt["kind"]): Reversal<Receipt> => REVERSALS[kind] ?? refuse("Error.Fault");
