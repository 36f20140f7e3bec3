import { resolve, type Data } from "../../adapter/documents";
import { defineSubjects } from "../../core/later-results";
import type { Receipt, ReceiptOf } from "../../core/receipts";
import { gripEffect, heldEffect, pinEffect } from "../../state/holds";
import { isProneEffect } from "./prone";

/** What later results can build on, whichever card they are on: the hold between two tokens, Prone, and a token's place. */

function pairIn(effect: object | null): string[] {
  const kinds = effect ? [heldEffect, gripEffect, pinEffect] : [];
  const data = kinds.map(({ flag }) => flag.within(effect ?? {})).find(Boolean);
  return data ? [`${data.holder} holds ${data.held}`] : [];
}

/** Every card is asked after every change, so a deleted effect's data is parsed once. */
const ended = new WeakMap<Receipt, string[]>();

function pairEndedBy(receipt: ReceiptOf<"deleted">): string[] {
  const pair = ended.get(receipt) ?? pairIn(JSON.parse(receipt.data) as Data);
  ended.set(receipt, pair);
  return pair;
}

function subjectsOf(receipt: Receipt): string[] {
  if (receipt.kind === "moved") return [receipt.uuid];
  if (!("uuid" in receipt) || !receipt.uuid.includes(".ActiveEffect.")) return [];
  if (receipt.kind !== "deleted") return isProneEffect(receipt.uuid) ? [receipt.uuid] : pairIn(resolve(receipt.uuid));
  const pair = pairEndedBy(receipt);
  return pair.length > 0 ? [...pair, receipt.uuid] : [];
}

export const nameSubjects = () => defineSubjects(subjectsOf);
