import { randomID } from "../common/helpers.js";
import { applyChanges, deepClone, expandObject, getType, isEmpty, isPlainObject } from "../common/objects.js";
import { ForcedReplacement, readChange } from "../common/operators.js";
import { effectiveChanges } from "./diff.js";
import { DataModelValidationError } from "./field.js";
import { assignField, SchemaField } from "./object-fields.js";

const schemas = new WeakMap();

/** Entries for an embedded collection: a known id is an update and any other entry is new. */
function mergeEmbedded(collection, entries, options) {
  const sources = new Map(collection._source.map((source) => [source._id, source]));
  const diffs = [];
  for (const entry of entries) {
    const existing = collection.get(entry._id);
    const { source, diff } = existing?._planUpdate(entry, options) ?? {};
    const next =
      source ?? collection.documentClass._prepareSource({ ...deepClone(entry), _id: entry._id ?? randomID() });
    sources.set(next._id, next);
    if (!existing || !isEmpty(diff)) diffs.push({ ...(diff ?? deepClone(next)), _id: next._id });
  }
  return { sources: [...sources.values()], diffs };
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, { parent = null, strict = true, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", {
      value: this._initializeSource(data, { strict, ...options }),
      writable: true,
    });
    this._configure(options);
    if (!options.sharedSource) this.validate({ strict, fallback: options.fallback ?? !strict });
    this._initialize({ strict, ...options });
  }

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  get invalid() {
    return false;
  }

  _configure() {}

  _initializeSource(data, options = {}) {
    if (options.sharedSource) return data;
    if (data instanceof DataModel) data = data.toObject();
    if (!isPlainObject(data))
      throw new Error(`${this.constructor.name} was constructed with a ${getType(data)}, not an object.`);
    const Model = this.constructor;
    return Model.shimData(Model.cleanData(Model.migrateDataSafe(expandObject(data))));
  }

  /** Migrated and cleaned data for a model that does not exist yet. */
  static _prepareSource(data) {
    return Object.create(this.prototype)._initializeSource(data, {});
  }

  static cleanData(source = {}, options = {}, state = {}) {
    return this.schema.clean(source, options, { ...state, data: source });
  }

  static migrateData(source) {
    return source;
  }

  static migrateDataSafe(source, type) {
    source = this.migrateData(source) ?? source;
    return this.schema._migrate(source, {}, { type });
  }

  static shimData(data) {
    return data;
  }

  static validateJoint() {}

  static *_initializationOrder() {
    yield* this.schema.entries();
  }

  _initialize(options = {}) {
    for (const [name, field] of this.constructor._initializationOrder()) {
      const value = field.initialize(this._source[name], this, { sharedSource: true, strict: options.strict });
      if (name in this && !Object.hasOwn(this, name) && typeof value !== "function") {
        Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
      } else assignField(this, name, value);
    }
  }

  reset() {
    this._initialize();
  }

  clone(data = {}, context = {}) {
    const { source } = this._planUpdate(data);
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  validate({ changes, strict = true, fallback = false } = {}) {
    if (changes) return Boolean(this._planUpdate(changes));
    const failure = this.schema.validate(this._source, { fallback });
    if (failure && strict)
      throw new DataModelValidationError(`${this.constructor.name} validation errors: ${failure.message}`);
    if (!failure) this.constructor.validateJoint(this._source);
    return !failure;
  }

  /** The source as it would be after `changes`, and what would differ. Throws if that source is invalid. */
  _planUpdate(changes, options = {}) {
    const before = this._source;
    const source = { ...before };
    const own = {};
    const embedded = {};
    const touched = [];
    for (const entry of Object.entries(
      this.constructor.migrateDataSafe(expandObject(changes), changes.type ?? before.type),
    )) {
      const { key, value, kind } = readChange(...entry);
      const field = this.schema.get(key);
      if (!field || (kind === "merge" && value === undefined)) continue;
      const replaces = kind === "replace" || (kind === "merge" && options.recursive === false);
      if (field.constructor.hierarchical && !replaces) {
        const { sources, diffs } = mergeEmbedded(this.collections[key], value, options);
        source[key] = sources;
        if (diffs.length) embedded[key] = diffs;
        continue;
      }
      own[key] = replaces ? new ForcedReplacement(value) : value;
      source[key] = applyChanges(replaces ? undefined : before[key], value);
      touched.push(key);
    }
    for (const key of touched) {
      const field = this.schema.get(key);
      source[key] = field.clean(source[key], {}, { data: source, type: source.type });
      const failure = field.validate(source[key], { fallback: options.fallback, type: source.type });
      if (failure) throw new DataModelValidationError(`${this.constructor.name} validation errors: ${failure.message}`);
    }
    this.constructor.validateJoint(source);
    return { source, diff: { ...effectiveChanges(before, source, own, options.diff === false), ...embedded } };
  }

  updateSource(changes = {}, options = {}) {
    const { source, diff } = this._planUpdate(changes, options);
    if (options.dryRun) return diff;
    Object.assign(this._source, source);
    this._initialize();
    return diff;
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject(true);
  }

  static fromSource(source, { strict = false, ...context } = {}) {
    return new this(source, { strict, ...context });
  }

  static fromJSON(json) {
    return this.fromSource(JSON.parse(json));
  }
}

/** The model of a document's `system`. Its document calls the preparation and life-cycle methods. */
export class TypeDataModel extends DataModel {
  constructor(data, options) {
    super(data, options);
    const type = this.parent?._source?.type ?? "";
    const module = type.includes(".") ? game.modules.get(type.split(".")[0]) : undefined;
    Object.defineProperty(this, "modelProvider", { value: module ?? (type === "base" ? null : game.system) });
  }

  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
