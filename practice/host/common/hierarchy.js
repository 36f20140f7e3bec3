import { applyChanges, deepClone } from "./objects.js";

/** For each document type, its embedded types and the field that holds them. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls", Region: "regions", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants", CombatantGroup: "groups" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** A document's stored data after an update. Entries for an embedded collection are merged by id. */
export function updatedSource(documentName, source, changes) {
  const own = { ...changes };
  const lists = {};
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    if (!Array.isArray(own[field])) continue;
    const children = new Map((source[field] ?? []).map((child) => [child._id, child]));
    for (const change of own[field])
      children.set(change._id, updatedSource(childName, children.get(change._id) ?? {}, change));
    lists[field] = [...children.values()];
    delete own[field];
  }
  return { ...applyChanges(source, own), ...lists };
}

/** The data of an unlinked token's actor: its base actor's, overlaid with the token's delta. */
export function applyDelta(base, delta) {
  const overlay = Object.entries(delta ?? {}).filter(([key, value]) => value !== null && key !== "_id");
  const { items, effects, ...own } = Object.fromEntries(overlay);
  const merged = applyChanges(base, own);
  for (const [field, changed] of Object.entries({ items, effects })) {
    const byId = new Map([...(merged[field] ?? []), ...deepClone(changed ?? [])].map((entry) => [entry._id, entry]));
    merged[field] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return merged;
}
