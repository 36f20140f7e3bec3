import { Collection } from "../common/collection.js";
import { randomID } from "../common/helpers.js";
import { deepClone, isPlainObject } from "../common/objects.js";
import { ArrayField, ObjectField, SchemaField } from "./object-fields.js";
import { StringField } from "./scalar-fields.js";

/** A nested model works on its part of the parent's source, which is already clean. */
const nested = (Model, source, parent) => new Model(source, { parent, sharedSource: true });

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  _migrate(data) {
    return isPlainObject(data) ? this.model.migrateDataSafe(data) : data;
  }

  initialize(source, parent) {
    return source && nested(this.model, source, parent);
  }

  toObject(value) {
    return value?.toObject?.(false) ?? value;
  }
}

/** A document's `system`, whose model depends on the document's type. */
export class TypeDataField extends ObjectField {
  static recursive = true;

  constructor(documentClass, options, context) {
    super(options, context);
    this.document = documentClass;
  }

  getModelForType(type) {
    return CONFIG[this.document.documentName]?.dataModels?.[type] ?? null;
  }

  _migrate(data, options, { type }) {
    return isPlainObject(data) ? this.getModelForType(type)?.migrateDataSafe(data) : data;
  }

  _cleanType(data, options, { type }) {
    return this.getModelForType(type)?.cleanData(data, options, {}) ?? data;
  }

  _validateType(data, options) {
    const Model = this.getModelForType(options.type);
    return Model?.schema.validate(data, options) ?? Model?.validateJoint(data);
  }

  initialize(source, parent) {
    const Model = this.getModelForType(parent._source.type);
    return Model ? nested(Model, source, parent) : deepClone(source);
  }

  toObject(value) {
    return value?.toObject?.(false) ?? deepClone(value);
  }
}

export class DocumentTypeField extends StringField {
  constructor(documentClass, options, context) {
    super({ required: true, blank: false, choices: () => documentClass.TYPES, ...options }, context);
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends ObjectField {
  constructor(types, options, context) {
    super(options, context);
    const toField = ([type, schema]) => {
      if (schema instanceof SchemaField) return [type, schema];
      if (typeof schema === "function") return [type, new EmbeddedDataField(schema)];
      return [type, new SchemaField({ type: new StringField({ required: true, initial: type }), ...schema })];
    };
    this.types = Object.fromEntries(Object.entries(types).map(toField));
  }

  _cleanType(data, options, state) {
    return this.types[data.type]?.clean(data, options, state) ?? data;
  }

  _validateType(data, options) {
    if (!this.types[data.type]) throw new Error("does not have a valid type");
    return this.types[data.type].validate(data, options);
  }

  initialize(data, model, options) {
    return data && this.types[data.type].initialize(data, model, options);
  }

  toObject(data) {
    return data && this.types[data.type].toObject(data);
  }
}

/** The documents embedded in one field of a parent. They keep their identity when the parent is reset. */
export class EmbeddedCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(name, model, field) {
    super();
    Object.assign(this, { name, model, field });
  }

  get documentClass() {
    return this.field.model;
  }

  get documentName() {
    return this.documentClass.documentName;
  }

  get _source() {
    return this.model._source[this.name];
  }

  get documentsByType() {
    const groups = Object.fromEntries(this.documentClass.TYPES.map((type) => [type, []]));
    for (const document of this) groups[document.type].push(document);
    return groups;
  }

  initialize() {
    const previous = new Map(this.entries());
    this.clear();
    for (const source of this._source) {
      source._id ??= randomID();
      const document = previous.get(source._id);
      if (document) {
        document._source = source;
        document._initialize({ sharedSource: true });
      }
      this.set(source._id, document ?? nested(this.documentClass, source, this.model));
    }
    return this;
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedCollectionField extends ArrayField {
  static hierarchical = true;

  /** The class configured for the embedded type, which a system may have replaced. */
  get model() {
    return this.element.implementation;
  }

  _getField(path) {
    return path.length ? undefined : this;
  }

  _migrate(list) {
    return list;
  }

  /** Each entry goes through its own class's `_initializeSource`, which systems override. */
  _cleanType(list) {
    return list.map((entry) => this.model._prepareSource(entry));
  }

  _validateType(list, options) {
    for (const entry of list) {
      const failure = this.model.schema.validate(entry, { ...options, partial: false });
      if (failure) return failure;
    }
  }

  initialize(source, model) {
    return model.collections[this.name].initialize();
  }

  toObject(collection) {
    return collection.toObject(false);
  }
}
