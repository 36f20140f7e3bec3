import { cleanHTML, randomID } from "../common/helpers.js";
import { applyDelta, EMBEDDED, updatedSource } from "../common/hierarchy.js";
import { applyChanges, valuesEqual } from "../common/objects.js";
import { mayWrite } from "./permissions.js";

/** The fields that the server cleans as HTML. */
const HTML_FIELDS = { ChatMessage: ["content", "flavor"], ActiveEffect: ["description"] };

function find(list, documentName, id) {
  const data = list.find(({ _id }) => _id === id);
  if (!data) throw new Error(`${documentName} "${id}" does not exist!`);
  return data;
}

/** Walks a parent's uuid to the list that an operation acts on. An unlinked token's actor is built on the way. */
function locate(world, { documentName, parentUuid }) {
  const steps = [...(parentUuid?.split(".") ?? []), documentName];
  const ancestors = [];
  let list = (world[steps[0]] ??= []);
  let synthetic;
  for (let at = 2; at < steps.length; at += 2) {
    const parent = find(list, steps[at - 2], steps[at - 1]);
    ancestors.push(parent);
    if (steps[at - 2] === "Token") {
      const base = find(world.Actor ?? [], "Actor", parent.actorId);
      list = [applyDelta(base, parent.delta)];
      synthetic = { token: parent, base, actors: list };
    } else list = parent[EMBEDDED[steps[at - 2]][steps[at]]] ??= [];
  }
  return { list, ancestors, synthetic };
}

/** Stores a write to an unlinked token's actor in the token's delta: whole items and effects, tombstones for the lost. */
function storeDelta({ token, base, actors: [actor] }, operation) {
  let delta = token.delta ?? {};
  if (operation.documentName === "Actor") delta = applyChanges(delta, operation.updates[0]);
  for (const field of Object.values(EMBEDDED.Actor)) {
    const inherited = base[field] ?? [];
    const changed = actor[field].filter((entry) => !inherited.some((each) => valuesEqual(each, entry)));
    const lost = inherited.filter(({ _id }) => !actor[field].some((entry) => entry._id === _id));
    delta[field] = [...changed, ...lost.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
  return (token.delta = delta);
}

function assignIds(documentName, data, keepId, keepEmbeddedIds) {
  if (!keepId || !data._id) data._id = randomID();
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of data[field] ?? []) assignIds(childName, child, keepEmbeddedIds, keepEmbeddedIds);
  }
}

/** Checks one operation without changing the world, and throws if any part of it must be refused. */
export function checkOperation(world, user, operation) {
  const { action, documentName, options } = operation;
  const { list, ancestors } = locate(world, operation);
  const taken = new Set(action === "create" ? list.map(({ _id }) => _id) : []);
  for (const entry of operation.data ?? operation.updates ?? operation.ids) {
    if (action === "create") {
      assignIds(documentName, entry, options.keepId, options.keepEmbeddedIds ?? true);
      if (taken.has(entry._id))
        throw new Error(`The _id [${entry._id}] already exists within the ${documentName} collection.`);
      taken.add(entry._id);
    }
    const data = action === "create" ? entry : find(list, documentName, entry._id ?? entry);
    const changes = action === "update" ? entry : undefined;
    if (!mayWrite({ user, world, action, documentName, data, changes, ancestors })) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${documentName} [${data._id}]`);
    }
  }
}

/** Applies a checked operation. One on an unlinked token's actor gains the token's new `delta`. */
export function applyOperation(world, user, operation) {
  const { list, synthetic } = locate(world, operation);
  const indexOf = (id) => list.indexOf(find(list, operation.documentName, id));
  for (const entry of operation.data ?? operation.updates ?? []) {
    for (const field of HTML_FIELDS[operation.documentName] ?? []) entry[field] &&= cleanHTML(entry[field]);
  }
  for (const data of operation.data ?? []) {
    if (data._stats) Object.assign(data._stats, { createdTime: Date.now(), lastModifiedBy: user._id });
    if (data.ownership && !operation.parentUuid) data.ownership[user._id] ??= 3;
    list.push(applyChanges({}, data));
  }
  for (const changes of operation.updates ?? []) {
    const index = indexOf(changes._id);
    list[index] = updatedSource(operation.documentName, list[index], changes);
  }
  for (const id of operation.ids ?? []) list.splice(indexOf(id), 1);
  if (synthetic) operation.delta = storeDelta(synthetic, operation);
}
