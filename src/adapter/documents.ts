import { batched, type Write } from "./batches";
import { ID, ours } from "./module";

export type Data = Record<string, unknown>;

/** Any document. Foundry's types cannot express dotted paths or dnd5e's data, so writes go through this file. */
export type Doc = foundry.abstract.Document.Any;

interface Writer {
  createDocuments(data: Data[], options: Data): Promise<unknown>;
  updateDocuments(changes: Data[], options: Data): Promise<unknown>;
  deleteDocuments(ids: unknown[], options: Data): Promise<unknown>;
}

/** A world document by uuid, or null when it is gone. */
export const resolve = (uuid: string) => (fromUuidSync(uuid, { strict: false }) as Doc | null | undefined) ?? null;

export function actorAt(uuid: string): Actor | null {
  const found = resolve(uuid);
  return found?.documentName === "Actor" ? (found as Actor) : null;
}

export function tokenAt(uuid: string): TokenDocument | null {
  const found = resolve(uuid);
  return found?.documentName === "Token" ? (found as TokenDocument) : null;
}

export const uuidOf = (doc: Doc) => (doc as unknown as { uuid: string }).uuid;
export const idOf = (doc: Doc) => (doc as unknown as { id: string }).id;

/** The stored value at a path, before Active Effects and dnd5e's preparation. */
export const storedAt = (doc: Doc, path: string): unknown => foundry.utils.getProperty(doc._source, path);

export const uuidIn = (parent: Doc | null, documentName: string, id: unknown) =>
  [parent && uuidOf(parent), documentName, id].filter(Boolean).join(".");

/** What is still to be done: other users and other modules create and delete things too. */
const stillDue = (batch: Write[]) => batch.filter(({ action, uuid }) => (action === "create") === !resolve(uuid));

async function send(batch: Write[]): Promise<void> {
  const due = stillDue(batch);
  const [first] = due;
  if (!first) return;
  const { action, documentName, parent } = first;
  const entries = new Map<unknown, Data>();
  const options: Data = { ...ours(), parent };
  for (const { data, options: own } of due) {
    entries.set(data._id, { ...entries.get(data._id), ...data });
    // dnd5e writes its own notes into the options.
    Object.assign(options, foundry.utils.deepClone(own));
  }
  const writer = getDocumentClass(documentName as "Actor") as unknown as Writer;
  try {
    if (action === "delete") await writer.deleteDocuments([...entries.keys()], options);
    else await writer[`${action}Documents`]([...entries.values()], options);
  } catch (error) {
    // Someone got there first, which fails the whole batch.
    if (stillDue(due).length === due.length) throw error;
    await send(due);
  }
}

const write = batched(send);
const about = (doc: Doc) => ({ documentName: doc.documentName, parent: doc.parent, uuid: uuidOf(doc) });

/** Does nothing if the document is gone. */
export const updateDoc = (doc: Doc, changes: Data, options: Data = {}) =>
  write({ action: "update", ...about(doc), data: { ...changes, _id: idOf(doc) }, options });

export const deleteDoc = (doc: Doc) =>
  write({ action: "delete", ...about(doc), data: { _id: idOf(doc) }, options: {} });

/** Keeps the data's `_id`, and does nothing when that is taken. Another module may veto it. */
export function createDoc(documentName: string, data: Data, parent: Doc | null = null) {
  const uuid = uuidIn(parent, documentName, data._id);
  return write({ action: "create", documentName, parent, uuid, data, options: { keepId: true } });
}

/** The document that one with this uuid is, or was, embedded in. */
export const parentAt = (uuid: string) =>
  uuid.split(".").length > 2 ? resolve(uuid.replace(/(\.[^.]+){2}$/, "")) : null;

/** World actors, then the actors of unlinked tokens on every scene. */
export function everyActor(): Actor[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])];
}

/** The actors that may carry an effect of ours. Unlike `everyActor`, it makes Foundry build no other token's actor. */
export function actorsWithEffects(): Actor[] {
  const hasOurs = (token: TokenDocument) =>
    (storedAt(token, "delta.effects") as { flags?: Data }[] | undefined)?.some(({ flags }) => flags?.[ID]);
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((each) => !each.actorLink && !!hasOurs(each)),
  );
  return [...game.actors.filter(({ effects }) => effects.size > 0), ...unlinked.flatMap((token) => token.actor ?? [])];
}
