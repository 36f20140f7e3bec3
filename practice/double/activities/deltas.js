/** What a rest or a use changed, as differences, so that a refund leaves later changes alone. */
const { flattenObject, getProperty } = foundry.utils;

const differences = (document, changes) =>
  Object.entries(flattenObject(changes))
    .map(([keyPath, value]) => ({ keyPath, delta: value - getProperty(document, keyPath) }))
    .filter(({ delta }) => delta);

export function deltasOf(actor, updates) {
  const items = updates.item.map(({ _id, ...changes }) => [_id, differences(actor.items.get(_id), changes)]);
  const deltas = {
    actor: differences(actor, updates.actor),
    item: Object.fromEntries(items.filter(([, changes]) => changes.length)),
    // dnd5e 5.3 lists the items themselves in a field of strings, so its Refund finds none of them.
    created: (updates.create ?? []).map(String),
    deleted: (updates.delete ?? []).map((id) => actor.items.get(id).toObject()),
  };
  return Object.fromEntries(Object.entries(deltas).filter(([, entries]) => !foundry.utils.isEmpty(entries)));
}

/** The updates that take the deltas back. */
export function reversed(actor, { actor: own = [], item = {}, created = [], deleted = [] }) {
  const undo = (document, changes) =>
    Object.fromEntries(changes.map(({ keyPath, delta }) => [keyPath, getProperty(document, keyPath) - delta]));
  const present = Object.entries(item).filter(([id]) => actor.items.has(id));
  return {
    actor: undo(actor, own),
    create: deleted,
    delete: created,
    item: present.map(([_id, changes]) => ({ _id, ...undo(actor.items.get(_id), changes) })),
  };
}

export async function applyUpdates(actor, updates) {
  updates.create = updates.create.filter(({ _id }) => !actor.items.has(_id));
  updates.delete = updates.delete.filter((id) => actor.items.has(id));
  const deltas = deltasOf(actor, updates);
  if (!foundry.utils.isEmpty(updates.actor)) await actor.update(updates.actor);
  if (updates.create.length) await actor.createEmbeddedDocuments("Item", updates.create, { keepId: true });
  if (updates.delete.length) await actor.deleteEmbeddedDocuments("Item", updates.delete);
  if (updates.item.length) await actor.updateEmbeddedDocuments("Item", updates.item);
  return deltas;
}
