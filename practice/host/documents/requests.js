import { deepClone, expandObject, isEmpty } from "../common/objects.js";
import { respell } from "../data/diff.js";
import { session, unimplemented } from "../session.js";
import { targetCollection } from "./responses.js";

const DEFAULTS = { create: { renderSheet: false }, update: { diff: true, recursive: true }, delete: {} };
const PAYLOAD = { create: "data", update: "updates", delete: "ids" };

/** Invalid data is reported and left out of the operation, as core does; it does not reject. */
function reportInvalid(attempt) {
  try {
    return attempt();
  } catch (error) {
    Hooks.onError("ClientDatabaseBackend", error, { log: "error", notify: "error" });
  }
}

async function allowed(document, step, args, operation) {
  if ((await document[`_pre${step}`](...args, operation, game.user)) === false) return false;
  return (
    operation.noHook || Hooks.call(`pre${step}${document.documentName}`, document, ...args, operation, game.user.id)
  );
}

/** For each action: runs one entry's pre-method and pre-hook, and gives `[document, what to send]` if it goes ahead. */
const PREPARE = {
  async create(cls, entry, operation) {
    const data = expandObject(entry.toObject?.() ?? entry);
    if (!operation.keepId) delete data._id;
    const document = reportInvalid(() => new cls(deepClone(data), { parent: operation.parent }));
    return document && (await allowed(document, "Create", [data], operation)) && [document, document];
  },

  async update(cls, entry, operation) {
    if (!entry._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = targetCollection(cls.documentName, operation.parent).get(entry._id, { strict: true });
    const changes = cls.migrateDataSafe(expandObject(entry), entry.type ?? document._source.type);
    if (!(await allowed(document, "Update", [changes], operation))) return false;
    const { diff, recursive } = operation;
    const effective = reportInvalid(() => document.updateSource(changes, { dryRun: true, diff, recursive }));
    if (!effective || (diff && isEmpty(effective))) return false;
    return [document, { ...effective, _id: document.id }];
  },

  async delete(cls, id, operation) {
    const document = targetCollection(cls.documentName, operation.parent).get(id);
    if (!document) throw new Error(`${cls.documentName} "${id}" does not exist!`);
    return (await allowed(document, "Delete", [], operation)) && [document, id];
  },
};

/** Runs the initiating client's half of an operation. Gives what to send, if anything, and whether any entry dropped out. */
async function prepare(cls, action, given) {
  const operation = {
    ...DEFAULTS[action],
    render: true,
    modifiedTime: Date.now(),
    ...given,
    action,
    parent: given.parent ?? null,
  };
  if (operation.pack || operation.parent?.pack) unimplemented("writing to a compendium");
  // A temporary clone stands for the document it was made from.
  if (operation.parent) operation.parent = fromUuidSync(operation.parent.uuid) ?? operation.parent;
  const key = PAYLOAD[action];
  if (operation.deleteAll) operation.ids = [...targetCollection(cls.documentName, operation.parent).keys()];
  if (!Array.isArray(operation[key])) throw new Error(`The ${key} of a ${action} operation must be an Array.`);
  const prepared = [];
  for (const entry of operation[key]) prepared.push(await PREPARE[action](cls, entry, operation));
  const kept = prepared.filter(Boolean);
  const vetoed = prepared.includes(false);
  operation[key] = kept.map(([, payload]) => payload);
  if (!kept.length) return { vetoed };
  const documents = kept.map(([document]) => document);
  if ((await cls[`_pre${action.capitalize()}Operation`](documents, operation, game.user)) === false)
    return { vetoed: true };
  const { parent, [key]: payload, ...options } = operation;
  if (!payload.length) return { vetoed };
  const request = { action, documentName: cls.documentName, parentUuid: parent?.uuid, options };
  return { vetoed, request: { ...request, [key]: action === "update" ? respell(payload, 13) : payload } };
}

export async function modifyDocuments(cls, action, operation) {
  const { request } = await prepare(cls, action, operation);
  return request ? (await session.connection.write([request]))[0] : [];
}

/** Foundry 14's all-or-nothing batch. */
export async function modifyBatch(operations) {
  const requests = [];
  for (const { documentName, action, ...operation } of operations) {
    const { request, vetoed } = await prepare(getDocumentClass(documentName), action, operation);
    if (vetoed) return [];
    if (request) requests.push(request);
  }
  return requests.length ? session.connection.write(requests) : [];
}
