import { EMBEDDED } from "../common/hierarchy.js";
import { WorldCollection } from "./world-collection.js";

export { ClientDocument } from "./client-document.js";

const embeddedTypes = new Set(Object.values(EMBEDDED).flatMap(Object.keys));

/** The names of the types that have a world collection, in the order they were registered. */
export const worldTypes = [];

/**
 * Makes a document class known: in CONFIG, in `foundry.documents`, as a global, and, for a top-level type, as a world
 * collection at `game[metadata.collection]`.
 */
export function registerDocument(cls, { global = cls.metadata.name, collection = WorldCollection } = {}) {
  const { name } = cls.metadata;
  CONFIG[name] = {
    dataModels: {},
    typeLabels: {},
    typeIcons: {},
    sheetClasses: {},
    ...CONFIG[name],
    documentClass: cls,
  };
  globalThis[global] = foundry.documents[global] = foundry.documents[`Base${name}`] = cls;
  if (embeddedTypes.has(name) && name !== "Item") return;
  if (!cls.metadata.collection || cls.metadata.isEmbedded || name === "ActorDelta") return;
  CONFIG[name].collection ??= collection;
  CONFIG[name].compendiumIndexFields ??= [];
  worldTypes.push(name);
}
