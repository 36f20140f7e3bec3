import * as v from "valibot";
import {
  actorAt,
  createDoc,
  deleteDoc,
  resolve,
  storedAt,
  tokenAt,
  updateDoc,
  uuidOf,
  type Doc,
} from "../adapter/documents";
import { ours } from "../adapter/module";
import { readSetting, writeSetting } from "../adapter/settings";
import { exhaustionOf } from "../adapter/snapshot";
import { now } from "../adapter/time";
import { forceMove, positionOf } from "../adapter/tokens";
import { deletion } from "../adapter/versions";
import { historyOf, setEntryUndone } from "../state/exhaustion";
import { tag } from "./schemas";

const uuid = v.string();
const json = v.optional(v.unknown());
const numbers = { before: v.number(), after: v.number() };
const place = v.object({ x: v.number(), y: v.number(), elevation: v.number() });

/** One change that was made, with enough to take it back. */
const receiptSchema = v.union([
  v.object({ kind: tag("field"), uuid, path: v.string(), before: json, after: json }),
  v.object({ kind: tag("count"), uuid, path: v.string(), ...numbers }),
  v.object({ kind: tag("created"), uuid }),
  v.object({ kind: tag("deleted"), uuid, data: v.string() }),
  v.object({ kind: tag("exhaustion"), uuid, id: v.string(), undone: v.boolean(), before: v.optional(v.number()) }),
  v.object({ kind: tag("setting"), key: v.string(), before: json, after: json }),
  v.object({ kind: tag("time"), ...numbers }),
  v.object({ kind: tag("moved"), uuid, before: place, after: place }),
]);

export const receiptsSchema = v.array(receiptSchema);
export type Receipt = v.InferOutput<typeof receiptSchema>;
type Of<Kind> = Extract<Receipt, { kind: Kind }>;

/** A change to make, and its receipt. */
export interface Step {
  receipt: Receipt;
  run(): Promise<unknown>;
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** The data is kept as text, so that Foundry leaves its keys alone when the receipt is stored in a flag. */
export const deletionOf = (doc: Doc): Step => ({
  receipt: { kind: "deleted", uuid: uuidOf(doc), data: JSON.stringify(doc.toObject()) },
  run: () => deleteDoc(doc),
});

export async function advanceTime(seconds: number) {
  await game.time.advance(seconds, ours() as object);
}

/** Undo never takes a creature's last hit point, nor spends more uses than there are. */
function withinLimits(doc: Doc, { path, before }: Of<"count">, value: number, current: number): number {
  const limit = path.endsWith(".spent") && foundry.utils.getProperty(doc, path.replace(/spent$/, "max"));
  const least = path.endsWith("hp.value") ? Math.min(1, before, current) : Math.min(0, before);
  return Math.clamp(value, least, typeof limit === "number" ? Math.max(limit, before) : Infinity);
}

function reverseField(receipt: Of<"field">): Step | null {
  const { path, before, after } = receipt;
  const doc = resolve(receipt.uuid);
  if (!doc || !isSame(storedAt(doc, path), after)) return null;
  return {
    receipt: { ...receipt, before: after, after: before },
    run: () => updateDoc(doc, before === undefined ? deletion(path) : { [path]: before }),
  };
}

function reverseCount(receipt: Of<"count">, exactly: boolean): Step | null {
  const doc = resolve(receipt.uuid);
  const current = doc && storedAt(doc, receipt.path);
  if (!doc || typeof current !== "number" || (exactly && current !== receipt.after)) return null;
  const shifted = withinLimits(doc, receipt, current - (receipt.after - receipt.before), current);
  const value = current === receipt.after ? receipt.before : shifted;
  return {
    receipt: { ...receipt, before: current, after: value },
    // Hit points that are taken back are no damage.
    run: () => updateDoc(doc, { [receipt.path]: value }, { dnd5e: { concentrationCheck: false } }),
  };
}

function reverseDeletion({ uuid, data }: Of<"deleted">): Step | null {
  const parts = uuid.split(".");
  const parent = parts.length > 2 ? resolve(parts.slice(0, -2).join(".")) : null;
  if (resolve(uuid) || (parts.length > 2 && !parent)) return null;
  const source = JSON.parse(data) as Record<string, unknown>;
  return { receipt: { kind: "created", uuid }, run: () => createDoc(parts.at(-2) ?? "", source, parent) };
}

/** A change that was cut short goes back to the very level: dnd5e's effect, which it is read from, may not have followed. */
function reverseExhaustion(receipt: Of<"exhaustion">, exactly: boolean): Step | null {
  const actor = actorAt(receipt.uuid);
  const entry = actor && historyOf(actor).find(({ id }) => id === receipt.id);
  if (!actor || !entry || Boolean(entry.undone) !== receipt.undone) return null;
  const undone = !receipt.undone;
  return {
    receipt: { ...receipt, undone, before: exhaustionOf(actor) },
    run: () => setEntryUndone(actor, receipt.id, undone, exactly ? (receipt.before ?? entry.from) : undefined),
  };
}

function reverseMove(receipt: Of<"moved">): Step | null {
  const token = tokenAt(receipt.uuid);
  const { before, after } = receipt;
  if (!token || positionOf(token).x !== after.x || positionOf(token).y !== after.y) return null;
  return { receipt: { ...receipt, before: after, after: before }, run: () => forceMove(token, [before]) };
}

/**
 * The step that takes a change back, or null when there is nothing left to take back. A value that someone has changed
 * since stays theirs; a count and the clock move back by our own amount. `exactly` is for a change that may never have
 * been written: it reverses only what still stands just as the receipt says.
 */
export function reversal(receipt: Receipt, exactly: boolean): Step | null {
  switch (receipt.kind) {
    case "field":
      return reverseField(receipt);
    case "count":
      return reverseCount(receipt, exactly);
    case "created": {
      const doc = resolve(receipt.uuid);
      return doc && deletionOf(doc);
    }
    case "deleted":
      return reverseDeletion(receipt);
    case "exhaustion":
      return reverseExhaustion(receipt, exactly);
    case "moved":
      return reverseMove(receipt);
    case "setting": {
      const { key, before, after } = receipt;
      if (!isSame(readSetting(key), after)) return null;
      return { receipt: { ...receipt, before: after, after: before }, run: () => writeSetting(key, before) };
    }
    case "time": {
      const seconds = receipt.before - receipt.after;
      if (exactly && now() !== receipt.after) return null;
      return { receipt: { kind: "time", before: now(), after: now() + seconds }, run: () => advanceTime(seconds) };
    }
  }
}
