import * as inputs from "../apps/inputs.js";
import { Color } from "../common/helpers.js";
import { session } from "../session.js";
import { DataField } from "./field.js";

export const isValidId = (id) => /^[a-zA-Z0-9]{16}$/.test(id);

const choicesOf = (field) => (typeof field.choices === "function" ? field.choices() : field.choices);

function checkChoice(field, value) {
  const choices = choicesOf(field);
  if (!choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) return;
  throw new Error(`${value} is not a valid choice`);
}

/** A select, if the field or the caller lists what may be chosen. */
function selectFor(field, config) {
  const choices = config.choices ?? choicesOf(field);
  if (!config.options && !choices) return undefined;
  const listed = Array.isArray(choices) ? Object.fromEntries(choices.map((choice) => [choice, choice])) : choices;
  const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
  return inputs.createSelectInput({ ...config, blank, options: config.options ?? inputs.toOptions(listed, config) });
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  _toInput(config) {
    return inputs.createCheckboxInput({ ...config, value: config.value ?? this.getInitialValue({}) });
  }

  _applyChangeAdd(value, delta) {
    return value || delta;
  }

  _applyChangeMultiply(value, delta) {
    return value && delta;
  }

  _applyChangeUpgrade(value, delta) {
    return value || delta;
  }

  _applyChangeDowngrade(value, delta) {
    return value && delta;
  }
}

export class NumberField extends DataField {
  constructor(options = {}, context = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  clean(value, options, state) {
    return super.clean(value === "" ? null : value, options, state);
  }

  _cast(value) {
    return Number(value);
  }

  _cleanType(value) {
    if (this.integer) value = Math.round(value);
    if (Number.isFinite(this.step)) value = value.toNearest(this.step, "round", this.min ?? 0);
    return Math.clamp(value, this.min ?? -Infinity, this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    checkChoice(this, value);
  }

  _toInput(config) {
    const { min, max, step = this.integer ? 1 : undefined } = this;
    return (
      selectFor(this, { ...config, dataset: { dtype: "Number", ...config.dataset } }) ??
      inputs.createNumberInput({ min, max, step, ...config })
    );
  }

  _castChangeDelta(delta, replacementData) {
    if (session.generation < 14 || typeof delta !== "string" || !delta.includes("@")) return this._cast(delta);
    return new Roll(delta, replacementData).evaluateSync().total;
  }

  _applyChangeSubtract(value, delta) {
    return value - delta;
  }

  _applyChangeMultiply(value, delta) {
    return value * delta;
  }

  _applyChangeUpgrade(value, delta) {
    return delta > value ? delta : value;
  }

  _applyChangeDowngrade(value, delta) {
    return delta < value ? delta : value;
  }
}

export class StringField extends DataField {
  constructor(options = {}, context = {}) {
    super(options, context);
    if (this.choices) this.blank = options.blank ?? false;
  }

  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  _emptyValue() {
    return this.blank ? "" : undefined;
  }

  clean(value, options, state) {
    if (typeof value === "string" && this.trim) value = value.trim();
    return super.clean(value === "" && !this.blank ? undefined : value, options, state);
  }

  _cast(value) {
    return String(value);
  }

  _validateSpecial(value) {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" || super._validateSpecial(value);
  }

  _validateType(value) {
    checkChoice(this, value);
  }

  _toInput(config) {
    return selectFor(this, config) ?? inputs.createTextInput(config);
  }
}

/** A subclass that differs from its base only in its default options. */
const preset = (Base, defaults) =>
  class extends Base {
    static get _defaults() {
      return { ...super._defaults, ...defaults };
    }
  };

const OPTIONAL_TEXT = { nullable: true, blank: false, initial: null };

export class AlphaField extends preset(NumberField, { required: true, nullable: false, initial: 1, min: 0, max: 1 }) {}
export class AngleField extends preset(NumberField, { required: true, nullable: false, initial: 0 }) {}
export class IntegerSortField extends preset(NumberField, {
  required: true,
  nullable: false,
  integer: true,
  initial: 0,
}) {}
export class HTMLField extends preset(StringField, { required: true }) {}
export class JavaScriptField extends preset(StringField, { required: true }) {}
export class FilePathField extends preset(StringField, { ...OPTIONAL_TEXT, categories: [] }) {}

export class ColorField extends preset(StringField, OPTIONAL_TEXT) {
  _cast(value) {
    return Color.from(value).css || String(value);
  }

  initialize(value) {
    return value ? Color.from(value) : value;
  }

  toObject(value) {
    return value?.toString() ?? value;
  }
}

export class JSONField extends preset(StringField, { blank: false, trim: false }) {
  _cast(value) {
    try {
      JSON.parse(typeof value === "string" ? value : "");
      return value;
    } catch {
      return JSON.stringify(value);
    }
  }

  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  toObject(value) {
    return JSON.stringify(value);
  }
}

export class DocumentUUIDField extends preset(StringField, {
  ...OPTIONAL_TEXT,
  required: true,
  type: undefined,
  embedded: undefined,
}) {
  _validateType(value) {
    const { type, id } = foundry.utils.parseUuid(value) ?? {};
    if (!value.startsWith(".") && !isValidId(id)) throw new Error("must be a valid document UUID");
    if (this.type && type && type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
  }
}

export class DocumentIdField extends preset(StringField, { ...OPTIONAL_TEXT, required: true, readonly: true }) {
  _cast(value) {
    return value._id ?? String(value);
  }

  _validateType(value) {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ForeignDocumentField extends preset(DocumentIdField, { readonly: false, idOnly: false }) {
  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }

  initialize(value) {
    if (this.idOnly) return value;
    return () => game.collections.get(this.model.documentName)?.get(value) ?? null;
  }

  toObject(value) {
    return value?._id ?? value;
  }
}
