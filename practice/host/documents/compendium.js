import { Collection } from "../common/collection.js";
import { deepClone, getProperty, setProperty } from "../common/objects.js";
import { session } from "../session.js";
import { DocumentCollection } from "./world-collection.js";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** A read-only pack. Its data is fetched on first use, through the `readPack` that the client was booted with. */
export class CompendiumCollection extends DocumentCollection {
  locked = true;
  visible = true;
  folders = new Collection();
  #sources;
  #index = new Collection();
  #indexed = new Set();

  constructor(metadata) {
    super();
    this.metadata = metadata;
  }

  get collection() {
    return this.metadata.id;
  }

  get documentName() {
    return this.metadata.type;
  }

  get title() {
    return this.metadata.label;
  }

  get indexFields() {
    return new Set([...INDEX_FIELDS, ...(CONFIG[this.documentName]?.compendiumIndexFields ?? [])]);
  }

  /** Core has every index at start-up. Here that holds where `readPack` answers at once, and for modules' packs. */
  get index() {
    if (!this.#sources) {
      const sources = session.readPack(this.collection);
      if (Array.isArray(sources)) this.#adopt(sources);
    }
    return this.#index;
  }

  #adopt(sources) {
    this.#sources = new Map(sources.map((source) => [source._id, source]));
    for (const id of this.#sources.keys()) this.#index.set(id, { uuid: this.getUuid(id) });
    this.#addToIndex(this.indexFields);
  }

  #addToIndex(fields) {
    for (const field of [...fields].filter((each) => !this.#indexed.has(each))) {
      this.#indexed.add(field);
      for (const [id, source] of this.#sources) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(this.#index.get(id), field, deepClone(value));
      }
    }
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] } = {}) {
    const sources = this.#sources ? undefined : await session.readPack(this.collection);
    if (!this.#sources) this.#adopt(sources);
    this.#addToIndex([...this.indexFields, ...fields]);
    return this.#index;
  }

  async getDocument(id) {
    await this.getIndex();
    if (!this.has(id) && this.#sources.has(id)) {
      this.set(id, this.documentClass.fromSource(deepClone(this.#sources.get(id)), { pack: this.collection }));
    }
    return this.get(id) ?? null;
  }

  /** `query` maps a field to its value, or `field__in` to a list of values. */
  async getDocuments(query = {}) {
    await this.getIndex();
    const matches = (source, [path, wanted]) =>
      path.endsWith("__in")
        ? wanted.includes(getProperty(source, path.slice(0, -4)))
        : getProperty(source, path) === wanted;
    const found = [...this.#sources.values()].filter((source) =>
      Object.entries(query).every((term) => matches(source, term)),
    );
    return Promise.all(found.map(({ _id }) => this.getDocument(_id)));
  }

  testUserPermission(user, permission) {
    return (
      user.isGM ||
      (CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] ?? permission) <= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER
    );
  }
}
