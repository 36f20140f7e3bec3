import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/registry.js";
import { session } from "../session.js";
import { polygonContains } from "./geometry.js";
import { RegionBehavior } from "./region-behavior.js";
import { isOnLevel, levelsField } from "./walls.js";

/** Rotation is left out, so the schema refuses it. */
const SHAPES = {
  rectangle: {
    numbers: ["x", "y", "width", "height"],
    contains: ({ x, y, width, height }, at) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height,
  },
  circle: {
    numbers: ["x", "y", "radius"],
    contains: ({ x, y, radius }, at) => Math.hypot(at.x - x, at.y - y) <= radius,
  },
  ellipse: {
    numbers: ["x", "y", "radiusX", "radiusY"],
    contains: ({ x, y, radiusX, radiusY }, at) => Math.hypot((at.x - x) / radiusX, (at.y - y) / radiusY) <= 1,
  },
  polygon: { numbers: [], contains: ({ points }, at) => polygonContains(points, at) },
};

function shapeSchema([type, { numbers }]) {
  const number = (options) => new fields.NumberField({ required: true, nullable: false, ...options });
  const schema = Object.fromEntries(numbers.map((name) => [name, number()]));
  if (type === "polygon") schema.points = new fields.ArrayField(number());
  if (type === "rectangle" || type === "ellipse") schema.rotation = number({ initial: 0, choices: [0] });
  return [type, { ...schema, hole: new fields.BooleanField() }];
}

/** For each region that is being updated: who was inside, and which behaviors were active. */
const before = new WeakMap();

export class RegionDocument extends ClientDocument {
  static metadata = {
    name: "Region",
    collection: "regions",
    embedded: { RegionBehavior: "behaviors" },
    isEmbedded: true,
  };

  static defineSchema() {
    const bound = () => new fields.NumberField({ required: true });
    const shapes = Object.fromEntries(Object.entries(SHAPES).map(shapeSchema));
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true, blank: false }),
      color: new fields.ColorField(),
      shapes: new fields.ArrayField(new fields.TypedSchemaField(shapes)),
      elevation: new fields.SchemaField({ bottom: bound(), top: bound() }),
      ...levelsField(),
      ...(session.generation < 14 ? {} : { hidden: new fields.BooleanField() }),
      behaviors: new fields.EmbeddedCollectionField(RegionBehavior),
      flags: new fields.DocumentFlagsField(),
    };
  }

  prepareBaseData() {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  get viewed() {
    return this.parent.isView && isOnLevel(this, canvas.level?.id);
  }

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token.testInsideRegion(this)));
  }

  /** Later shapes are laid over earlier ones, so a hole removes only what came before it. */
  testPoint(point) {
    if (!(point.elevation >= this.elevation.bottom && point.elevation <= this.elevation.top)) return false;
    return this.shapes.findLast((shape) => SHAPES[shape.type].contains(shape, point))?.hole === false;
  }

  /** Gives an event to this client's copy of each active behavior. */
  _dispatch(name, data, user) {
    for (const behavior of this.behaviors) if (behavior.active) behavior._dispatch(name, data, user);
  }

  _rememberState() {
    before.set(this, { tokens: this.tokens, active: this.behaviors.filter((behavior) => behavior.active) });
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    for (const behavior of this.behaviors) if (behavior.active) behavior._switched(true, userId);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const user = game.users.get(userId);
    const { tokens: was, active } = before.get(this);
    const now = this.tokens;
    const reshaped = ["shapes", "elevation", "levels"].some((key) => key in changes);
    for (const behavior of this.behaviors) {
      if (behavior.active !== active.includes(behavior)) behavior._switched(behavior.active, userId);
      else if (behavior.active && reshaped) {
        behavior._dispatch("regionBoundary", {}, user);
        for (const token of was) if (!now.has(token)) behavior._dispatch("tokenExit", { token, movement: null }, user);
        for (const token of now) if (!was.has(token)) behavior._dispatch("tokenEnter", { token, movement: null }, user);
      }
    }
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const behavior of this.behaviors) if (behavior.active) behavior._switched(false, userId);
  }
}

/** Tells the regions that a token has moved. A move that passes right through one counts as within it. */
export function dispatchMovement(token, movement, user) {
  const data = { token, movement };
  for (const region of token.parent.regions) {
    const [was, now] = [movement.origin, movement.destination].map((at) => token.testInsideRegion(region, at));
    if (was !== now) region._dispatch(now ? "tokenEnter" : "tokenExit", data, user);
    if (was !== now) region._dispatch(now ? "tokenMoveIn" : "tokenMoveOut", data, user);
    const touched = token.getCompleteMovementPath([movement.origin, ...movement.passed.waypoints]);
    if (touched.some((at) => token.testInsideRegion(region, at))) region._dispatch("tokenMoveWithin", data, user);
  }
}
