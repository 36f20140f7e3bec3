import { deepClone } from "../common/objects.js";
import { changeMode, changeType } from "../data/field.js";
import * as fields from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { ClientDocument } from "../documents/client-document.js";
import { applyThroughField, applyUnguided, fieldFor, parseOrKeep, unguidedSteps } from "./effect-changes.js";
import { common, metadata, name, typed } from "./schema.js";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = fields;
const count = () => new NumberField({ required: true, initial: null });
const counts = (...names) => Object.fromEntries(names.map((each) => [each, count()]));
const optionalText = () => new StringField({ required: true, nullable: true, blank: false, initial: null });

/** What the two generations share. */
class BaseEffect extends ClientDocument {
  static metadata = metadata("ActiveEffect", "effects", { hasTypeData: true });
  static DEFAULT_ICON = "icons/svg/aura.svg";

  static defineSchema() {
    return {
      ...common(),
      ...typed(this, { initial: "base" }),
      name: name(),
      img: new fields.FilePathField(),
      description: new fields.HTMLField(),
      disabled: new BooleanField(),
      origin: optionalText(),
      tint: new fields.ColorField({ initial: "#ffffff" }),
      transfer: new BooleanField({ initial: true }),
      statuses: new fields.SetField(new StringField({ required: true, blank: false })),
      sort: new fields.IntegerSortField(),
    };
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, ...data } = deepClone(status);
    Object.assign(data, {
      name: game.i18n.localize(data.name),
      statuses: [...new Set([id, ...(data.statuses ?? [])])],
    });
    data.showIcon ??= CONST.ACTIVE_EFFECT_SHOW_ICON?.ALWAYS;
    return this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(statusId, data, options) {
    return new this(data, options);
  }

  /** An update that starts an effect now. Foundry 14 keeps the name, deprecated; its shape there is a guess. */
  static getInitialDuration() {
    const time = game.time.worldTime;
    return game.release.generation < 14 ? { duration: { startTime: time } } : { start: { time } };
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor() {
    return this.active && this.target?.documentName === "Actor";
  }

  get sourceName() {
    return fromUuidSync(this.origin, { strict: false })?.name ?? "None";
  }

  prepareBaseData() {
    for (const change of this.changes) change.priority ??= this._defaultPriority(change);
  }

  prepareDerivedData() {
    this.updateDuration();
  }

  /** Only a duration in seconds counts down. */
  updateDuration() {
    const { value, units, startTime } = this._span();
    const elapsed = units === "seconds" && startTime !== null ? game.time.worldTime - startTime : 0;
    const remaining = value === null ? null : value - elapsed;
    return Object.assign(this.duration, { remaining, label: remaining === null ? "None" : `${remaining} ${units}` });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false, ...this._startData() });
  }

  _displayScrollingStatus() {}
}

function effect13() {
  class ActiveEffect extends BaseEffect {
    static defineSchema() {
      const change = {
        key: new StringField({ required: true }),
        value: new StringField({ required: true }),
        mode: new NumberField({
          required: true,
          nullable: false,
          integer: true,
          initial: CONST.ACTIVE_EFFECT_MODES.ADD,
        }),
        priority: new NumberField(),
      };
      const duration = {
        ...counts("seconds", "rounds", "turns", "startTime", "startRound", "startTurn"),
        combat: optionalText(),
      };
      return {
        ...super.defineSchema(),
        changes: new ArrayField(new SchemaField(change)),
        duration: new SchemaField(duration),
      };
    }

    static applyField(model, change, field = fieldFor(model, change.key)) {
      return applyThroughField(model, change, field);
    }

    get isTemporary() {
      const { seconds, rounds, turns } = this.duration;
      return (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
    }

    apply(model, change) {
      const field = fieldFor(model, change.key);
      if (field) return { [change.key]: this.constructor.applyField(model, change, field) };
      const changes = {};
      this._applyLegacy(model, change, changes);
      return changes;
    }

    _applyLegacy(model, change, changes) {
      applyUnguided(this, "_apply", model, change, changes);
    }

    _span() {
      const units = ["seconds", "rounds", "turns"].find((unit) => this.duration[unit] !== null);
      return { value: this.duration[units] ?? null, units, startTime: this.duration.startTime };
    }

    _defaultPriority({ mode }) {
      return mode * 10;
    }

    _startData() {
      return { "duration.startTime": this.duration.startTime ?? game.time.worldTime };
    }
  }
  Object.assign(ActiveEffect.prototype, unguidedSteps("_apply"));
  return ActiveEffect;
}

/** Foundry 14 keeps an effect's changes in its `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    const change = {
      key: new StringField({ required: true }),
      type: new StringField({ required: true, blank: false, initial: "add" }),
      value: new fields.AnyField({ required: true, nullable: true, initial: "" }),
      phase: new StringField({ required: true, blank: false, initial: "initial" }),
      priority: new NumberField(),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

/** Rewrites Foundry 13's shapes as Foundry 14's. */
function upgradeSource(data) {
  if (Array.isArray(data.changes)) (data.system ??= {}).changes = data.changes;
  delete data.changes;
  for (const change of Array.isArray(data.system?.changes) ? data.system.changes : []) {
    if (change.type === undefined && "mode" in change)
      Object.assign(change, { type: changeType(change), value: parseOrKeep(change.value) });
  }
  const { duration, origin } = data;
  const units = ["seconds", "rounds", "turns"].find((unit) => typeof duration?.[unit] === "number");
  if (units && duration.value === undefined) Object.assign(duration, { value: duration[units], units });
  if (typeof duration?.startTime === "number") data.start ??= { time: duration.startTime };
  if (origin && !/(^|\.)\w{16}$/.test(origin)) {
    foundry.utils.setProperty(data, "flags.core.originText", origin);
    data.origin = null;
  }
  return data;
}

/** Effects do not expire by themselves here: `duration.expired` changes only when it is written. */
function effect14() {
  class ActiveEffect extends BaseEffect {
    static defineSchema() {
      const duration = {
        value: count(),
        units: new StringField({ required: true, blank: false, initial: "seconds" }),
        expiry: new StringField({
          nullable: true,
          initial: (data) => (typeof data?.duration?.value === "number" ? "turnStart" : null),
        }),
        expired: new BooleanField(),
      };
      const start = {
        ...counts("time", "round", "turn", "initiative"),
        combat: optionalText(),
        combatant: optionalText(),
      };
      return {
        ...super.defineSchema(),
        duration: new SchemaField(duration),
        start: new SchemaField(start, { nullable: true, initial: null }),
        showIcon: new NumberField({
          required: true,
          choices: [0, 1, 2],
          initial: CONST.ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL,
        }),
      };
    }

    static migrateData(data) {
      return upgradeSource(data);
    }

    static applyChange(model, change, options = {}) {
      const field = fieldFor(model, change.key);
      if (field) return { [change.key]: this.applyChangeField(model, change, { ...options, field }) };
      const changes = {};
      this._applyChangeUnguided(model, change, changes, options);
      return changes;
    }

    static applyChangeField(model, change, { field = fieldFor(model, change.key), ...options } = {}) {
      return applyThroughField(model, change, field, options);
    }

    static _applyChangeUnguided(model, change, changes) {
      applyUnguided(this, "_applyChange", model, change, changes);
    }

    get changes() {
      return this.system.changes ?? [];
    }

    get isSuppressed() {
      return super.isSuppressed || this.duration.expired;
    }

    get isTemporary() {
      return Boolean(this.duration.expiry) || Number.isFinite(this.duration.value);
    }

    prepareBaseData() {
      super.prepareBaseData();
      for (const change of this.changes)
        Object.defineProperty(change, "mode", { value: changeMode(change.type), configurable: true });
    }

    _span() {
      return { ...this.duration, startTime: this.start?.time ?? null };
    }

    _defaultPriority({ type }) {
      return CONST.ACTIVE_EFFECT_CHANGE_TYPES[type] ?? 0;
    }

    _startData() {
      return { "start.time": this.start?.time ?? game.time.worldTime };
    }
  }
  return Object.assign(ActiveEffect, unguidedSteps("_applyChange"));
}

export const activeEffectClass = (generation) => (generation < 14 ? effect13() : effect14());
