import * as v from "valibot";

const uuid = v.string();
const json = v.optional(v.unknown());
const numbers = { before: v.number(), after: v.number() };
const maybeNumber = v.optional(v.number());
const place = v.object({ x: v.number(), y: v.number(), elevation: v.number() });

/** One change that was made, with enough to take it back. */
const receiptSchema = v.variant("kind", [
  v.object({ kind: v.literal("field"), uuid, path: v.string(), before: json, after: json }),
  v.object({ kind: v.literal("count"), uuid, path: v.string(), ...numbers }),
  // An item has its quantity and its fingerprint, by which to tell whether someone has added to it or edited it.
  v.object({ kind: v.literal("created"), uuid, quantity: maybeNumber, fingerprint: v.optional(v.string()) }),
  // The data is kept as text, so that Foundry leaves its keys alone when the receipt is stored in a flag.
  v.object({ kind: v.literal("deleted"), uuid, data: v.string() }),
  v.object({
    kind: v.literal("exhaustion"),
    uuid,
    id: v.string(),
    undone: v.boolean(),
    before: maybeNumber,
    after: maybeNumber,
  }),
  v.object({ kind: v.literal("setting"), key: v.string(), before: json, after: json }),
  v.object({ kind: v.literal("time"), ...numbers }),
  v.object({ kind: v.literal("moved"), uuid, before: place, after: place }),
  // What was written in a journal entry, by digests of its text, and the entry's name if it was made for that.
  v.object({ kind: v.literal("logged"), uuid, marks: v.array(v.string()), made: v.optional(v.string()) }),
]);

export const receiptsSchema = v.array(receiptSchema);
export type Receipt = v.InferOutput<typeof receiptSchema>;
export type ReceiptOf<Kind extends Receipt["kind"]> = Extract<Receipt, { kind: Kind }>;

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** The document, the setting or the clock that a receipt is about. */
const targetOf = (receipt: Receipt) => ("uuid" in receipt ? receipt.uuid : "key" in receipt ? receipt.key : "clock");

/** The receipts of each target, oldest first. */
export function byTarget(receipts: readonly Receipt[]): Receipt[][] {
  const groups = new Map<string, Receipt[]>();
  for (const receipt of receipts) groups.set(targetOf(receipt), [...(groups.get(targetOf(receipt)) ?? []), receipt]);
  return [...groups.values()];
}

/** One receipt for two changes of the same value. Null when someone else's change came in between, and must stay. */
function joined(first: Receipt, next: Receipt): Receipt | null {
  if ((first.kind === "count" && next.kind === "count") || (first.kind === "time" && next.kind === "time")) {
    return { ...next, before: next.before - (first.after - first.before) };
  }
  if ((first.kind === "field" && next.kind === "field") || (first.kind === "setting" && next.kind === "setting")) {
    return isSame(first.after, next.before) ? { ...next, before: first.before } : null;
  }
  return null;
}

const pathOf = (receipt: Receipt) => ("path" in receipt ? receipt.path : "");
const isExistence = ({ kind }: Receipt) => kind === "created" || kind === "deleted";

const changesNothing = (receipt: Receipt) =>
  receipt.kind !== "exhaustion" && "after" in receipt && isSame(receipt.before, receipt.after);

function netOf(history: Receipt[]): Receipt[] {
  const net: Receipt[] = [];
  for (const receipt of history) {
    const born = net.findLastIndex(isExistence);
    const at = net.findLastIndex((each, index) => index > born && pathOf(each) === pathOf(receipt));
    const both = net[at] && joined(net[at], receipt);
    if (receipt.kind === "deleted" && net[born]?.kind === "created") net.length = born;
    else if (both) net[at] = both;
    else net.push(receipt);
  }
  return net.filter((each) => !changesNothing(each));
}

/** The fewest receipts that undo to the same end: thirty days' rations are one, and what came and went is none. */
export const netChanges = (receipts: readonly Receipt[]) => byTarget(receipts).flatMap(netOf);
