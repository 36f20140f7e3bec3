import { createFormGroup } from "../apps/inputs.js";
import { deepClone } from "../common/objects.js";

const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** The name of an effect change's operation, from either generation's shape. */
export const changeType = (change) => change.type ?? CHANGE_TYPES[change.mode] ?? "custom";

/** The numeric mode that Foundry 13 uses for an operation. */
export const changeMode = (type) => Math.max(CHANGE_TYPES.indexOf(type), 0);

export class DataModelValidationError extends Error {}

/** Data passes through `_migrate`, `clean`, `validate` and `initialize`. Systems override the protected steps. */
export class DataField {
  static hierarchical = false;
  static recursive = false;

  constructor(options = {}, { name, parent } = {}) {
    this.name = name;
    this.parent = parent;
    this.options = options;
    const defaults = this.constructor._defaults;
    for (const key of Object.keys(defaults)) this[key] = key in options ? options[key] : defaults[key];
  }

  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filterJoin(".");
  }

  apply(visit, value, options = {}) {
    return (typeof visit === "string" ? this[visit] : visit).call(this, value, options);
  }

  _getField(path) {
    return path.length ? undefined : this;
  }

  _migrate(value) {
    return value;
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** What a required field holds when it was given neither a value nor an initial one. */
  _emptyValue() {
    return undefined;
  }

  clean(value, options = {}, state = {}) {
    if (value === null && this.nullable) return null;
    value ??= this.getInitialValue(state.data);
    if (value === undefined || value === null) return value;
    return this._cleanType(this._cast(value), options, state);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns nothing for a valid value, and otherwise an error that names the field. */
  validate(value, options = {}) {
    try {
      if (this._validateSpecial(value)) return undefined;
      const result = this._validateType(value, options);
      if (result instanceof Error) throw result;
      if (result === false || this.options.validate?.call(this, value, options) === false) {
        throw new Error(this.options.validationError ?? "is not a valid value");
      }
    } catch (error) {
      if (error instanceof DataModelValidationError) return error;
      return new DataModelValidationError(`${this.fieldPath}: ${error.message}`, { cause: error });
    }
  }

  _validateSpecial(value) {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    return value === null || value === undefined;
  }

  _validateType() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }

  toInput(config = {}) {
    const inputConfig = { name: this.fieldPath, ...config };
    return inputConfig.input ? inputConfig.input(this, inputConfig) : this._toInput(inputConfig);
  }

  _toInput() {
    throw new Error(`The ${this.constructor.name} class does not implement the _toInput method`);
  }

  toFormGroup(groupConfig = {}, inputConfig = {}) {
    if (groupConfig.widget) return groupConfig.widget(this, groupConfig, inputConfig);
    if (groupConfig.rootId) inputConfig.id ??= `${groupConfig.rootId}-${inputConfig.name ?? this.fieldPath}`;
    const { label = this.label || this.fieldPath, hint = this.hint, input = this.toInput(inputConfig) } = groupConfig;
    return createFormGroup({ ...groupConfig, label, hint, input });
  }

  applyChange(value, model, change, { replacementData = {} } = {}) {
    const delta = this._castChangeDelta(change.value, replacementData);
    const result = this[`_applyChange${changeType(change).capitalize()}`](value, delta, model, change);
    // The result goes back through the field, which turns plain data into a model again.
    const cleaned = this.clean(result);
    return this.validate(cleaned) ? value : this.initialize(cleaned, model);
  }

  _castChangeDelta(delta) {
    return this._cast(delta);
  }

  _applyChangeAdd(value, delta) {
    return value + delta;
  }

  _applyChangeSubtract(value) {
    return value;
  }

  _applyChangeMultiply(value) {
    return value;
  }

  _applyChangeUpgrade(value) {
    return value;
  }

  _applyChangeDowngrade(value) {
    return value;
  }

  _applyChangeOverride(value, delta) {
    return delta;
  }

  _applyChangeCustom(value, delta, model, change) {
    Hooks.call("applyActiveEffect", model, change, value, delta, {});
    return foundry.utils.getProperty(model, change.key);
  }
}
