import { EXHAUSTION_PATH } from "../adapter/dnd5e";
import { idOf, storedAt, uuidOf, type Doc } from "../adapter/documents";
import { isOurs } from "../adapter/module";
import type { RestResult } from "../adapter/rest-steps";
import { statusEffectId } from "../adapter/statuses";
import { deletionOf, type Ledger } from "../core/ledger";
import { isSame, type Receipt } from "../core/receipts";
import { historyFlag } from "./exhaustion";

/** dnd5e derives these effects from the actor's values, and does so again after an undo. */
const DERIVED_STATUSES = ["exhaustion", "bloodied", "encumbered"];

/** The level is kept by its history, so that an undo shows there. The others are Foundry's own. */
const isKeptApart = (path: string) => path === EXHAUSTION_PATH || /^(_id|_stats|type)\b|-=/.test(path);

function receiptsFor(doc: Doc, changes: object): Receipt[] {
  const uuid = uuidOf(doc);
  const values = Object.entries(foundry.utils.flattenObject(foundry.utils.deepClone(changes)));
  return values.flatMap(([path, after]): Receipt[] => {
    const before = foundry.utils.deepClone(storedAt(doc, path));
    if (isKeptApart(path) || isSame(before, after)) return [];
    if (path === historyFlag.path) {
      const added = historyFlag.within(foundry.utils.expandObject(changes))?.at(-1);
      return added ? [{ kind: "exhaustion", uuid, id: added.id, undone: false }] : [];
    }
    if (typeof before === "number" && typeof after === "number") return [{ kind: "count", uuid, path, before, after }];
    return [{ kind: "field", uuid, path, before, after }];
  });
}

function receiptsOfResult(actor: Actor, { updateData, updateItems = [], deleteItems = [] }: RestResult): Receipt[] {
  const itemsAt = (id: string) => actor.items.filter((item) => item.id === id);
  return [
    ...receiptsFor(actor, updateData),
    ...deleteItems.flatMap(itemsAt).map(deletionOf),
    ...updateItems.flatMap((changes) => itemsAt(changes._id).flatMap((item) => receiptsFor(item, changes))),
  ];
}

const keyOf = (receipt: Receipt) => JSON.stringify({ ...receipt, before: null, after: null, data: null });

/**
 * Runs a rest, and keeps receipts for the writes that are the rest's own. What a person changes meanwhile is none of them:
 * these hooks hear only this client, and dnd5e marks its writes. A module that takes the rest over marks nothing.
 */
export function witnessRest<T>(ledger: Ledger, actor: Actor, rest: () => Promise<T>): Promise<T> {
  return ledger.witness((note) => {
    const noted = new Set<string>();
    let isByDnd5e = false;
    const noteNew = (receipts: Receipt[]) => note(receipts.filter((each) => noted.size < noted.add(keyOf(each)).size));
    const isPart = (doc: Doc, options: object) =>
      `${uuidOf(doc)}.`.startsWith(`${uuidOf(actor)}.`) &&
      !isOurs(options) &&
      ("isRest" in options || !isByDnd5e) &&
      !DERIVED_STATUSES.map(statusEffectId).includes(idOf(doc));

    const updating = (doc: Doc, changes: object, options: object) => {
      if (isPart(doc, options)) noteNew(receiptsFor(doc, changes));
    };
    const deleting = (doc: Doc, options: object) => {
      if (isPart(doc, options)) noteNew([deletionOf(doc)]);
    };
    const created = (doc: Doc, options: object, userId: string) => {
      if (userId === game.user.id && isPart(doc, options)) noteNew([{ kind: "created", uuid: uuidOf(doc) }]);
    };
    // This is the last listener, so no module has taken the rest over, and its receipts can leave ahead of its writes.
    const completing = (rester: Actor, result: RestResult) => {
      isByDnd5e ||= rester === actor;
      if (rester === actor) noteNew(receiptsOfResult(actor, result));
    };
    const listeners = [
      ["dnd5e.preRestCompleted", Hooks.on("dnd5e.preRestCompleted", completing)] as const,
      ["preUpdateActor", Hooks.on("preUpdateActor", updating)] as const,
      ...(["Item", "ActiveEffect"] as const).flatMap((name) => [
        [`preUpdate${name}`, Hooks.on(`preUpdate${name}`, updating)] as const,
        [`preDelete${name}`, Hooks.on(`preDelete${name}`, deleting)] as const,
        [`create${name}`, Hooks.on(`create${name}`, created)] as const,
      ]),
    ];
    return rest().finally(() => listeners.forEach(([hook, id]) => Hooks.off(hook, id)));
  });
}
