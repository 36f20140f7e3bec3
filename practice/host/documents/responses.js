import { respell } from "../data/diff.js";
import { baseActorChanged, storeDelta } from "./synthetic.js";

/** The collection that a write acts on. An unlinked token holds just its actor. */
export function targetCollection(documentName, parent) {
  if (!parent) return game.collections.get(documentName);
  if (parent.documentName === "Token") return new Map([[parent.actor.id, parent.actor]]);
  return parent.getEmbeddedCollection(documentName);
}

/** For each action: changes this client's copy, and gives the document. */
const COMMIT = {
  create(collection, data, cls, parent) {
    const document = cls.fromSource(data, { parent });
    collection.set(document.id, document);
    if (parent) collection._source.push(document._source);
    return document;
  },

  update(collection, changes) {
    const document = collection.get(changes._id);
    document.updateSource(changes, { fallback: true });
    return document;
  },

  delete(collection, id, cls, parent) {
    const document = collection.get(id);
    collection.delete(id);
    if (parent) collection._source.findSplice((source) => source._id === id);
    return document;
  },
};

function guarded(callback) {
  try {
    callback();
  } catch (error) {
    Hooks.onError("ClientDatabaseBackend", error, { log: "error" });
  }
}

const ancestorsOf = (parent) => (parent ? [parent, ...ancestorsOf(parent.parent)] : []);

/** Applies an operation that the server accepted. Gives a function that runs its callbacks and hooks. */
function commit({ action, documentName, parentUuid, options, delta, data, updates, ids }, userId) {
  const cls = getDocumentClass(documentName);
  const step = action.capitalize();
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  const collection = targetCollection(documentName, parent);
  const entries = data ?? ids ?? respell(updates);
  const operation = { ...options, parent, [data ? "data" : ids ? "ids" : "updates"]: entries };
  const ancestors = ancestorsOf(parent);
  const token = ancestors.find((ancestor) => ancestor.documentName === "Token");
  // Above an unlinked token's actor, the write is to the token's delta rather than to a descendant.
  const holders = token ? ancestors.slice(0, ancestors.indexOf(token)) : ancestors;
  const tell = (method, ...args) => {
    for (const holder of holders)
      guarded(() => holder[method](parent, collection.name, ...args, entries, operation, userId));
  };

  tell(`_pre${step}DescendantDocuments`);
  const documents = entries.map((entry) => COMMIT[action](collection, entry, cls, parent));
  if (token) storeDelta(token, delta);
  holders.findLast((holder) => holder.documentName !== "Scene")?.reset();
  for (const root of parent ? ancestors.slice(-1) : documents)
    if (root.documentName === "Actor") baseActorChanged(root);

  return async () => {
    documents.forEach((document, index) => {
      const args = [...(ids ? [] : [entries[index]]), operation, userId];
      guarded(() => document[`_on${step}`](...args));
      Hooks.callAll(`${action}${documentName}`, document, ...(data ? args.slice(1) : args));
    });
    tell(`_on${step}DescendantDocuments`, documents);
    await cls[`_on${step}Operation`](documents, operation, game.users.get(userId));
    return documents;
  };
}

/** Every client's half of a write. A batch is committed whole before any of its callbacks run. */
export function applyWrite({ operations, userId }) {
  return Promise.all(operations.map((operation) => commit(operation, userId)).map((notify) => notify()));
}
