import { OWNERSHIP } from "../common/constants.js";
import { getProperty } from "../common/objects.js";
import { EmbeddedCollection } from "../data/model-fields.js";
import { DataModel } from "../data/model.js";
import { modifyDocuments } from "./requests.js";

function checkScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** A model with an identity, a place in the hierarchy, owners and flags, which is written through the server. */
export class Document extends DataModel {
  static metadata = { name: "Document", collection: "documents", embedded: {}, hasTypeData: false };

  static get documentName() {
    return this.metadata.name;
  }

  static get collectionName() {
    return this.metadata.collection;
  }

  static get implementation() {
    return CONFIG[this.documentName]?.documentClass ?? this;
  }

  static get hasTypeData() {
    return Boolean(this.metadata.hasTypeData);
  }

  static get TYPES() {
    return [...(this.metadata.coreTypes ?? ["base"]), ...(game.packageTypes[this.documentName] ?? [])];
  }

  static get hierarchy() {
    return Object.fromEntries(this.schema.entries().filter(([, field]) => field.constructor.hierarchical));
  }

  static getCollectionName(name) {
    const embedded = this.metadata.embedded ?? {};
    return embedded[name] ?? (Object.values(embedded).includes(name) ? name : null);
  }

  /** Embedded collections come last, so that their documents find the rest of their parent in place. */
  static *_initializationOrder() {
    yield* this.schema
      .entries()
      .partition(([, field]) => field.constructor.hierarchical)
      .flat();
  }

  _configure({ pack = null } = {}) {
    const collections = {};
    for (const [name, field] of Object.entries(this.constructor.hierarchy)) {
      this[name] = collections[name] = new EmbeddedCollection(name, this, field);
    }
    Object.defineProperties(this, {
      collections: { value: collections },
      pack: { value: this.parent?.pack ?? pack },
      apps: { value: {} },
    });
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get collectionName() {
    return this.constructor.collectionName;
  }

  get parentCollection() {
    return this.parent?.constructor.getCollectionName?.(this.documentName) ?? null;
  }

  get id() {
    return this._source._id;
  }

  get isEmbedded() {
    return Boolean(this.parent);
  }

  get inCompendium() {
    return Boolean(this.pack);
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, String(this.id)].filterJoin(".");
  }

  getUserLevel(user = game.user) {
    const level = this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.INHERIT;
    if (this.pack) return OWNERSHIP.OBSERVER;
    if (this.parent && (level === OWNERSHIP.INHERIT || this.documentName === "Item"))
      return this.parent.getUserLevel(user);
    return Math.max(level, OWNERSHIP.NONE);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  clone(data = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    const source = { ...this._planUpdate(data).source, ...(keepId ? {} : { _id: null }) };
    if (addSource) source._stats = { ...source._stats, duplicateSource: this.uuid };
    const options = { parent: this.parent, pack: this.pack, ...context };
    if (save) return this.constructor.create(source, { ...options, keepId });
    return new this.constructor(source, { strict: false, ...options });
  }

  static createDocuments(data = [], operation = {}) {
    return modifyDocuments(this.implementation, "create", { ...operation, data });
  }

  static updateDocuments(updates = [], operation = {}) {
    return modifyDocuments(this.implementation, "update", { ...operation, updates });
  }

  static deleteDocuments(ids = [], operation = {}) {
    return modifyDocuments(this.implementation, "delete", { ...operation, ids });
  }

  static async create(data, operation = {}) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  async update(data = {}, operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], context))[0];
  }

  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[this.constructor.getCollectionName(name)];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name, id, { strict = false } = {}) {
    return this.getEmbeddedCollection(name).get(id, { strict });
  }

  async createEmbeddedDocuments(name, data = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name, updates = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name, ids = [], operation = {}) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags?.[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key}`.replace(/[^.]+$/, "-=$&")]: null });
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}
}
