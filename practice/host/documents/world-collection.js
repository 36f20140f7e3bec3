import { Collection } from "../common/collection.js";
import { deepClone, mergeObject } from "../common/objects.js";

export class DocumentCollection extends Collection {
  apps = [];
  invalidDocumentIds = new Set();

  get documentClass() {
    return getDocumentClass(this.documentName);
  }

  get documentsByType() {
    return Object.fromEntries(
      this.documentClass.TYPES.map((type) => [type, this.filter((each) => each.type === type)]),
    );
  }

  render() {}
}

/** The top-level documents of one type. */
export class WorldCollection extends DocumentCollection {
  get documentName() {
    return worldTypeOf.get(this);
  }

  /** Replaces the contents with stored data. A document that is invalid is logged and left out. */
  _load(documentName, sources = []) {
    worldTypeOf.set(this, documentName);
    this.clear();
    for (const source of sources) {
      const document = this.documentClass.fromSource(source);
      if (document.validate({ strict: false })) this.set(source._id, document);
      else {
        this.invalidDocumentIds.add(source._id);
        console.error(`Failed to initialize ${documentName} [${source._id}]`);
      }
    }
  }

  fromCompendium(document, { keepId = false } = {}) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    for (const key of [...(keepId ? [] : ["_id"]), "folder", "sort", "ownership"]) delete data[key];
    return data;
  }

  async importFromCompendium(pack, id, updateData = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(mergeObject(data, updateData), { ...options, fromCompendium: true });
  }
}

const worldTypeOf = new WeakMap();
