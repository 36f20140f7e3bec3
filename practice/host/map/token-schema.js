import { deepClone } from "../common/objects.js";
import * as fields from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { session } from "../session.js";
import { DEFAULT_LEVEL_ID } from "./constants.js";

/** Of an ActorDelta document, only its data and `toObject` are here. */
class ActorDeltaField extends fields.ObjectField {
  initialize(value) {
    return { ...deepClone(value), toObject: () => deepClone(value ?? {}) };
  }
}

const number = (initial, options) => new fields.NumberField({ required: true, nullable: false, initial, ...options });
const text = (initial) => new fields.StringField({ required: true, nullable: true, blank: false, initial });

/** The fields whose change is a movement. */
export const positionFields = () =>
  ["x", "y", "elevation", "width", "height", "shape"].concat(session.generation < 14 ? [] : ["depth", "level"]);

export const positionOf = (data) => Object.fromEntries(positionFields().map((key) => [key, data[key]]));

export const samePosition = (a, b) => positionFields().every((key) => a[key] === b[key]);

/** What a token and an actor's prototype token both have. */
function sharedSchema() {
  return {
    name: new fields.StringField({ required: true }),
    displayName: number(0),
    displayBars: number(0),
    actorLink: new fields.BooleanField(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    ...(session.generation < 14 ? {} : { depth: number(1, { min: 0 }) }),
    texture: new fields.SchemaField({ src: text("icons/svg/mystery-man.svg"), scaleX: number(1), scaleY: number(1) }),
    rotation: number(0),
    lockRotation: new fields.BooleanField(),
    alpha: new fields.AlphaField(),
    disposition: number(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    bar1: new fields.SchemaField({ attribute: text(() => game.system.primaryTokenAttribute ?? null) }),
    bar2: new fields.SchemaField({ attribute: text(null) }),
    light: new fields.SchemaField({ dim: number(0), bright: number(0) }),
    sight: new fields.SchemaField({
      enabled: new fields.BooleanField(),
      range: number(0, { nullable: true }),
      visionMode: text("basic"),
    }),
    ring: new fields.SchemaField({ enabled: new fields.BooleanField() }),
    movementAction: text(null),
    flags: new fields.DocumentFlagsField(),
  };
}

export function tokenSchema() {
  return {
    _id: new fields.DocumentIdField(),
    ...sharedSchema(),
    actorId: new fields.DocumentIdField({ readonly: false }),
    delta: new ActorDeltaField({ nullable: true, initial: null }),
    x: number(0, { integer: true }),
    y: number(0, { integer: true }),
    elevation: number(0),
    shape: number(CONST.TOKEN_SHAPES.RECTANGLE_1),
    ...(session.generation < 14 ? {} : { level: text(DEFAULT_LEVEL_ID) }),
    sort: number(0),
    hidden: new fields.BooleanField(),
    locked: new fields.BooleanField(),
    _movementHistory: new fields.ArrayField(new fields.ObjectField()),
  };
}

export class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...sharedSchema(), randomImg: new fields.BooleanField() };
  }

  get actor() {
    return this.parent;
  }

  getFlag(scope, key) {
    return foundry.utils.getProperty(this.flags[scope] ?? {}, key);
  }
}
