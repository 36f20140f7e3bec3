import { createSelectInput, toOptions } from "../apps/inputs.js";
import { deepClone, getType, isPlainObject } from "../common/objects.js";
import { session } from "../session.js";
import { DataField } from "./field.js";

const mapValues = (object, transform) =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

const adopt = (parent, field, name) => Object.assign(field, { parent, name });

/** Foundry 13 hands `_getField` the path in order, and Foundry 14 reversed. */
const nextKey = (path) => (session.generation < 14 ? path.shift() : path.pop());

function parseDelta(delta) {
  try {
    return typeof delta === "string" ? JSON.parse(delta) : delta;
  } catch {
    return delta;
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return {};
  }

  _cast(value) {
    if (typeof value?.toObject === "function") value = value.toObject();
    if (getType(value) === "Unknown") return { ...value };
    return isPlainObject(value) ? value : {};
  }

  _castChangeDelta(delta) {
    return this._cast(parseDelta(delta));
  }

  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

export class DocumentFlagsField extends ObjectField {}

export class DocumentOwnershipField extends ObjectField {
  _emptyValue() {
    return { default: 0 };
  }
}

export class SchemaField extends DataField {
  static recursive = true;

  constructor(fields, options, context) {
    super(options, context);
    this.fields = {};
    this.extendFields(fields);
  }

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  extendFields(fields) {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = adopt(this, field, name);
  }

  [Symbol.iterator]() {
    return this.values().values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path, options) {
    const keys = typeof path === "string" ? path.split(".") : [...path];
    return this._getField(session.generation < 14 ? keys : keys.reverse(), options);
  }

  _getField(path, options) {
    return path.length ? this.get(nextKey(path))?._getField(path, options) : this;
  }

  apply(visit, data = {}, options = {}) {
    super.apply(visit, data, options);
    return mapValues(this.fields, (field, name) => field.apply(visit, data?.[name], options));
  }

  _migrate(data, options, state) {
    if (!isPlainObject(data)) return data;
    for (const name of Object.keys(data)) {
      if (!data[name] || !this.has(name)) continue;
      data[name] = this.fields[name]._migrate(data[name], options, { type: state?.type ?? data.type }) ?? data[name];
    }
    return data;
  }

  getInitialValue(data) {
    return this.initial === undefined && this.required ? this._cleanType({}) : super.getInitialValue(data);
  }

  _cast(value) {
    return ObjectField.prototype._cast(value);
  }

  _castChangeDelta(delta) {
    return this._cast(parseDelta(delta));
  }

  _cleanType(data, options = {}, state = {}) {
    const inner = { data: state.data ?? data, type: data.type };
    for (const name in this.fields) {
      if (options.partial && !(name in data)) continue;
      const value = this.fields[name].clean(data[name], options, inner);
      if (value === undefined) delete data[name];
      else data[name] = value;
      if (name === "type") inner.type = value;
    }
    for (const name of Object.keys(data)) if (!this.has(name)) delete data[name];
    return data;
  }

  /** With `fallback`, as for stored data, an invalid value gives way to its field's initial one where that is valid. */
  _validateType(data, options = {}) {
    const inner = { ...options, type: data.type };
    for (const name in this.fields) {
      if (options.partial && !(name in data)) continue;
      const field = this.fields[name];
      const failure = field.validate(data[name], inner);
      if (!failure) continue;
      const initial = options.fallback ? field.getInitialValue(data) : undefined;
      if (!options.fallback || field.validate(initial, inner)) return failure;
      data[name] = initial;
    }
  }

  initialize(value, model, options) {
    if (!value) return value;
    const data = {};
    for (const name in this.fields) assignField(data, name, this.fields[name].initialize(value[name], model, options));
    return data;
  }

  toObject(value) {
    return value && mapValues(this.fields, (field, name) => field.toObject(value[name]));
  }
}

/** Where `initialize` gives a function, the property is computed by it on each read. */
export function assignField(target, name, value) {
  if (typeof value !== "function") target[name] = value;
  else Object.defineProperty(target, name, { get: value, set() {}, configurable: true, enumerable: true });
}

export class TypedObjectField extends ObjectField {
  static recursive = true;

  constructor(element, options, context) {
    super(options, context);
    this.element = adopt(this, element, "element");
  }

  _getField(path, options) {
    if (!path.length) return this;
    nextKey(path);
    return this.element._getField(path, options);
  }

  _migrate(data, options) {
    if (!isPlainObject(data)) return data;
    for (const value of Object.values(data)) if (isPlainObject(value)) this.element._migrate(value, options, {});
    return data;
  }

  _cleanType(data, options, state) {
    for (const key of Object.keys(data)) {
      if (this.options.validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options, state);
    }
    return data;
  }

  _validateType(data, options) {
    return firstFailure(this.element, Object.values(data), options);
  }

  initialize(value, model, options) {
    return mapValues(value, (entry) => this.element.initialize(entry, model, options));
  }

  toObject(value) {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }
}

function firstFailure(field, values, options) {
  for (const value of values) {
    const failure = field.validate(value, options);
    if (failure) return failure;
  }
}

export class ArrayField extends DataField {
  static recursive = true;

  constructor(element, options, context) {
    super(options, context);
    this.element = element instanceof DataField ? adopt(this, element, "element") : element;
  }

  static get _defaults() {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  _emptyValue() {
    return [];
  }

  _getField(path, options) {
    if (!path.length) return this;
    return /^(element|\d+)$/.test(nextKey(path)) ? this.element._getField(path, options) : undefined;
  }

  _migrate(list, options) {
    if (Array.isArray(list)) for (const entry of list) if (entry) this.element._migrate(entry, options, {});
    return list;
  }

  _cast(value) {
    if (!isPlainObject(value)) return typeof value === "object" && value[Symbol.iterator] ? [...value] : [value];
    return Object.entries(value).flatMap(([key, entry]) => (/^\d+$/.test(key) ? [entry] : []));
  }

  _cleanType(list, options, state) {
    return list.map((entry) => this.element.clean(entry, { ...options, partial: false }, state));
  }

  _validateType(list, options) {
    if (list.length < this.min || list.length > this.max)
      throw new Error(`must have ${this.min} to ${this.max} elements`);
    return firstFailure(this.element, list, { ...options, partial: false });
  }

  initialize(list, model, options) {
    return list && list.map((entry) => this.element.initialize(entry, model, options));
  }

  toObject(list) {
    return list && [...list].map((entry) => this.element.toObject(entry));
  }

  _castChangeDelta(delta, replacementData) {
    return [parseDelta(delta)].flat().map((entry) => this.element._castChangeDelta(entry, replacementData));
  }

  _applyChangeAdd(list, delta) {
    return [...(list ?? []), ...delta];
  }

  _applyChangeSubtract(list, delta) {
    return [...(list ?? [])].filter((entry) => !delta.includes(entry));
  }
}

export class SetField extends ArrayField {
  initialize(list, model, options) {
    return list && new Set(super.initialize(list, model, options));
  }

  _toInput(config) {
    const choices = config.choices ?? this.element.choices ?? {};
    const options = config.options ?? toOptions(typeof choices === "function" ? choices() : choices, config);
    return createSelectInput({ ...config, options, multiple: true });
  }
}
