import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/registry.js";
import { WorldCollection } from "../documents/world-collection.js";
import { session } from "../session.js";
import { DEFAULT_LEVEL_ID } from "./constants.js";
import { Rectangle } from "./geometry.js";
import { GridlessGrid } from "./grid.js";
import { HexagonalGrid } from "./hexagonal-grid.js";
import { RegionDocument } from "./region.js";
import { SquareGrid } from "./square-grid.js";
import { TokenDocument } from "./token-document.js";
import { WallDocument } from "./walls.js";

const number = (initial, options) => new fields.NumberField({ required: true, nullable: false, initial, ...options });

function buildGrid({ type, ...config }) {
  if (type === CONST.GRID_TYPES.GRIDLESS) return new GridlessGrid(config);
  if (type > CONST.GRID_TYPES.SQUARE) return new HexagonalGrid({ ...config, columns: type > 3, even: type % 2 === 1 });
  return new SquareGrid({ ...config, diagonals: game.settings.get("core", "gridDiagonals") });
}

/** One floor of a Foundry 14 scene. Floors and ceilings do not stop movement here. */
export class Level extends ClientDocument {
  static metadata = { name: "Level", collection: "levels", embedded: {}, isEmbedded: true };

  static defineSchema() {
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true, blank: false }),
      elevation: new fields.SchemaField({ bottom: number(0, { nullable: true }), top: number(20, { nullable: true }) }),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get isView() {
    return canvas.level === this;
  }
}

export class Scene extends ClientDocument {
  static get metadata() {
    const levels = session.generation < 14 ? {} : { Level: "levels" };
    const embedded = { Token: "tokens", Wall: "walls", Region: "regions", ...levels };
    return { name: "Scene", collection: "scenes", embedded };
  }

  static defineSchema() {
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true, blank: false }),
      active: new fields.BooleanField(),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      grid: new fields.SchemaField({
        type: number(1, { choices: Object.values(CONST.GRID_TYPES) }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(() => game.system.grid?.distance ?? 5, { positive: true }),
        units: new fields.StringField({ required: true, initial: () => game.system.grid?.units ?? "ft" }),
      }),
      tokenVision: new fields.BooleanField({ initial: true }),
      environment: new fields.SchemaField({ darknessLevel: number(0, { min: 0, max: 1 }) }),
      ...(session.generation < 14 ? {} : { levels: new fields.EmbeddedCollectionField(Level) }),
      tokens: new fields.EmbeddedCollectionField(TokenDocument),
      walls: new fields.EmbeddedCollectionField(WallDocument),
      regions: new fields.EmbeddedCollectionField(RegionDocument),
      ownership: new fields.DocumentOwnershipField(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get isView() {
    return canvas.scene === this;
  }

  prepareBaseData() {
    this.grid = buildGrid(this._source.grid);
    const { size, distance, units } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map((side) => Math.ceil((side * this.padding) / size) * size);
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    const scene = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
    const rects = {
      rect: new Rectangle(0, 0, width, height),
      sceneRect: new Rectangle(sceneX, sceneY, this.width, this.height),
    };
    this.dimensions = { width, height, size, distance, units, distancePixels: size / distance, ...scene, ...rects };
  }

  async view({ level } = {}) {
    await canvas.draw(this, level);
    return this;
  }

  async activate() {
    const updates = game.scenes.map((scene) => ({ _id: scene.id, active: scene === this }));
    await this.constructor.updateDocuments(updates);
    return this;
  }

  async _preCreate(data, options, user) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    if (this.levels?.size === 0) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL_ID, name: "Level" }] });
    return super._preCreate(data, options, user);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active) this.view();
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes.active || (this.isView && changes.grid)) this.view();
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (this.isView) canvas.draw(null);
  }

  _preUpdateDescendantDocuments(parent, collection, updates) {
    if (collection === "regions") for (const { _id } of updates) this.regions.get(_id)._rememberState();
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}
