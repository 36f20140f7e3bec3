import { ID, ours } from "./module";

export type Data = Record<string, unknown>;

/** Any document. Foundry's types cannot express dotted paths or dnd5e's data, so writes go through this file. */
export type Doc = foundry.abstract.Document.Any;

interface Writable {
  update(changes: Data, options: Data): Promise<unknown>;
  delete(options: Data): Promise<unknown>;
}
interface Creator {
  createDocuments(data: Data[], options: Data): Promise<Doc[]>;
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

export async function updateDoc(doc: Doc, changes: Data, options: Data = {}) {
  await (doc as unknown as Writable).update(changes, { ...ours(), ...options });
}

/** Does nothing if the document is gone, or goes meanwhile: other modules and other users delete things too. */
export async function deleteDoc(doc: Doc) {
  const exists = () => resolve(uuidOf(doc));
  if (!exists()) return;
  await (doc as unknown as Writable).delete(ours()).catch((error: unknown) => {
    if (exists()) throw error;
  });
}

export const uuidIn = (parent: Doc | null, documentName: string, id: unknown) =>
  [parent && uuidOf(parent), documentName, id].filter(Boolean).join(".");

/** Keeps the data's `_id`, and does nothing when that is taken. Another module may veto it. */
export async function createDoc(documentName: string, data: Data, parent: Doc | null = null) {
  if (resolve(uuidIn(parent, documentName, data._id))) return;
  const creator = getDocumentClass(documentName as "Actor") as unknown as Creator;
  await creator.createDocuments([data], { ...ours(), parent, keepId: true });
}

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
