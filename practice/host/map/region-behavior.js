import * as fields from "../data/fields.js";
import { DataModel, TypeDataModel } from "../data/model.js";
import { ClientDocument } from "../documents/registry.js";

export class RegionBehaviorType extends TypeDataModel {
  /** Handlers by event name, called with the model as `this` on every client. */
  static events = {};

  static defineSchema() {
    return {};
  }

  get behavior() {
    return this.parent;
  }

  get region() {
    return this.behavior?.region ?? null;
  }

  get scene() {
    return this.behavior?.scene ?? null;
  }

  _getTerrainEffects() {
    return [];
  }
}

export class ModifyMovementCostRegionBehaviorType extends RegionBehaviorType {
  static defineSchema() {
    const own = Object.entries(CONFIG.Token.movement.actions).filter(([, action]) => !action.deriveTerrainDifficulty);
    const difficulty = () => new fields.NumberField({ required: true, initial: 1, min: 0, max: 5, step: 0.25 });
    return { difficulties: new fields.SchemaField(Object.fromEntries(own.map(([name]) => [name, difficulty()]))) };
  }

  _getTerrainEffects(token, { action }) {
    const set = Object.fromEntries(Object.entries(this.difficulties).map(([name, value]) => [name, value ?? Infinity]));
    const difficulty = CONFIG.Token.movement.actions[action].deriveTerrainDifficulty?.(set) ?? set[action];
    return difficulty === 1 ? [] : [{ name: "difficulty", difficulty }];
  }
}

/** What the terrain effects at one place come to. A stored difficulty of null is infinite. */
export class TerrainData extends DataModel {
  static defineSchema() {
    return { difficulty: new fields.NumberField({ required: true, initial: 1, min: 0 }) };
  }

  static resolveTerrainEffects(effects) {
    const factors = effects.filter(({ name }) => name === "difficulty").map((effect) => effect.difficulty);
    const difficulty = factors.reduce((product, factor) => product * factor, 1);
    return difficulty === 1 ? null : new this({ difficulty: Number.isFinite(difficulty) ? difficulty : null });
  }

  static getMovementCostFunction() {
    return (from, to, distance, segment) => distance * (segment.terrain?.difficulty ?? 1);
  }

  _initialize(options) {
    super._initialize(options);
    this.difficulty ??= Infinity;
  }

  equals(other) {
    return other instanceof TerrainData && this.difficulty === other.difficulty;
  }
}

export class RegionBehavior extends ClientDocument {
  static metadata = {
    name: "RegionBehavior",
    collection: "behaviors",
    embedded: {},
    isEmbedded: true,
    hasTypeData: true,
    coreTypes: ["modifyMovementCost"],
  };

  static defineSchema() {
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true }),
      type: new fields.DocumentTypeField(this),
      system: new fields.TypeDataField(this),
      disabled: new fields.BooleanField(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get region() {
    return this.parent;
  }

  get scene() {
    return this.parent?.parent ?? null;
  }

  get active() {
    return !this.disabled && !this.region.hidden;
  }

  get viewed() {
    return this.active && this.region.viewed;
  }

  hasEvent(name) {
    return name in (this.system.constructor.events ?? {});
  }

  /** Nobody waits for a handler, so one that fails is an unhandled rejection. */
  async _dispatch(name, data, user) {
    await this.system.constructor.events?.[name]?.call(this.system, { name, data, region: this.region, user });
  }

  _switched(on, userId) {
    const user = game.users.get(userId);
    this._dispatch(on ? "behaviorActivated" : "behaviorDeactivated", {}, user);
    if (this.region.viewed) this._dispatch(on ? "behaviorViewed" : "behaviorUnviewed", {}, user);
    for (const token of this.region.tokens)
      this._dispatch(on ? "tokenEnter" : "tokenExit", { token, movement: null }, user);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active) this._switched(true, userId);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if ("disabled" in changes && !this.region.hidden) this._switched(this.active, userId);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.active) this._switched(false, userId);
  }
}
