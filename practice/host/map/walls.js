import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/registry.js";
import { session } from "../session.js";
import { lineSegmentIntersection, orient2dFast } from "./geometry.js";

const choice = (choices, initial) => new fields.NumberField({ required: true, nullable: false, choices, initial });

/** In Foundry 14, the levels that a wall or a region is on. None means all. */
export const levelsField = () =>
  session.generation < 14 ? {} : { levels: new fields.SetField(new fields.StringField()) };

export const isOnLevel = (document, level) => !document.levels?.size || document.levels.has(level);

export class WallDocument extends ClientDocument {
  static metadata = { name: "Wall", collection: "walls", embedded: {}, isEmbedded: true };

  static defineSchema() {
    const sense = () => choice(Object.values(CONST.WALL_SENSE_TYPES), 20);
    const coordinate = new fields.NumberField({ required: true, nullable: false, integer: true });
    return {
      _id: new fields.DocumentIdField(),
      c: new fields.ArrayField(coordinate, { validate: (c) => c.length === 4 }),
      move: choice([0, 20], 20),
      light: sense(),
      sight: sense(),
      sound: sense(),
      dir: choice([0, 1, 2], 0),
      door: choice([0, 1, 2], 0),
      ds: choice([0, 1, 2], 0),
      ...levelsField(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get isDoor() {
    return this.door > CONST.WALL_DOOR_TYPES.NONE;
  }

  get isOpen() {
    return this.isDoor && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }
}

/**
 * Where a straight line meets the walls that restrict `type`, nearest first. A wall's end counts, so a line cannot cut a
 * corner. A wall that the line starts on, or runs along, does not.
 */
export function collisions(scene, from, to, { type = "move", level } = {}) {
  const hits = [];
  for (const wall of scene.walls) {
    if (!wall[type] || wall.isOpen || !isOnLevel(wall, level)) continue;
    const [x0, y0, x1, y1] = wall.c;
    const ends = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    const side = orient2dFast(...ends, from);
    if (!side || (wall.dir && wall.dir !== CONST.WALL_DIRECTIONS[side > 0 ? "LEFT" : "RIGHT"])) continue;
    const hit = lineSegmentIntersection(from, to, ...ends);
    if (hit) hits.push(hit);
  }
  return hits.sort((first, second) => first.t0 - second.t0);
}

/** Each of `CONFIG.Canvas.polygonBackends`. It knows only the viewed scene. */
export class PointSourcePolygon {
  static testCollision(origin, destination, { type, mode = "all", level = canvas.level } = {}) {
    if (!["move", "sight", "light", "sound"].includes(type)) {
      throw new Error("A valid wall restriction type is required for testCollision.");
    }
    const hits = canvas.ready ? collisions(canvas.scene, origin, destination, { type, level: level?.id }) : [];
    return { any: hits.length > 0, closest: hits[0] ?? null, all: hits }[mode];
  }
}
