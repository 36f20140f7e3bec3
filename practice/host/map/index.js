/**
 * The map half of the stand-in host: scenes, tokens and their movement, walls, regions, combat, and a canvas that draws
 * nothing. Where Foundry's documentation is silent, it takes the reading that is harder on a module:
 * - A client applies no walls, terrain or costs to a token on a scene or level that it is not viewing.
 * - Each waypoint of a drag ends a leg, and a caller's own update options reach only the first leg.
 * - Ctrl+Z takes back this client's latest token update, even one that a module made.
 */
import { registerDocument } from "../documents/registry.js";
import { session } from "../session.js";
import { completeActions, movementConfig } from "./actions.js";
import { Canvas } from "./canvas.js";
import { Combat, CombatEncounters } from "./combat.js";
import { Combatant, CombatantGroup } from "./combatant.js";
import { MAP_CONSTANTS } from "./constants.js";
import * as geometry from "./geometry.js";
import * as gestures from "./gestures.js";
import { BaseGrid, GridlessGrid } from "./grid.js";
import { HexagonalGrid } from "./hexagonal-grid.js";
import { markStopped } from "./movement.js";
import * as behaviors from "./region-behavior.js";
import { RegionDocument } from "./region.js";
import { SceneControls } from "./scene-controls.js";
import { Level, Scene, Scenes } from "./scene.js";
import { SquareGrid } from "./square-grid.js";
import { TOKEN_DOCUMENT_14, TokenDocument } from "./token-document.js";
import { TokenHUD } from "./token-hud.js";
import { TokenLayer } from "./token-layer.js";
import { PrototypeToken } from "./token-schema.js";
import { Token } from "./token.js";
import { receiveActivity } from "./user-activity.js";
import { isOnLevel, PointSourcePolygon, WallDocument } from "./walls.js";

export { PrototypeToken };

/** Adds members to a global namespace, such as "foundry.canvas.layers", making it if need be. */
function expose(path, members) {
  const namespace = path.split(".").reduce((parent, name) => (parent[name] ??= {}), globalThis);
  Object.assign(namespace, members);
}

function registerDocuments() {
  registerDocument(Scene, { collection: Scenes });
  registerDocument(TokenDocument, { global: "TokenDocument" });
  registerDocument(WallDocument, { global: "WallDocument" });
  registerDocument(RegionDocument, { global: "RegionDocument" });
  registerDocument(Combat, { collection: CombatEncounters });
  for (const cls of [behaviors.RegionBehavior, Combatant, CombatantGroup]) registerDocument(cls);
  if (session.generation < 14) return;
  registerDocument(Level);
  Object.assign(TokenDocument.prototype, TOKEN_DOCUMENT_14);
  for (const cls of [WallDocument, RegionDocument]) {
    cls.prototype.includedInLevel = function (level) {
      return isOnLevel(this, level.id ?? level);
    };
  }
}

function exposeClasses() {
  const { Ray, Rectangle, orient2dFast, lineSegmentIntersects, lineSegmentIntersection, closestPointToSegment } =
    geometry;
  const { RegionBehaviorType, ModifyMovementCostRegionBehaviorType, TerrainData } = behaviors;
  expose("foundry.utils", { orient2dFast, lineSegmentIntersects, lineSegmentIntersection, closestPointToSegment });
  expose("foundry.grid", { BaseGrid, GridlessGrid, SquareGrid, HexagonalGrid });
  expose("foundry.data", { PrototypeToken, TerrainData });
  expose("foundry.data.regionBehaviors", { RegionBehaviorType, ModifyMovementCostRegionBehaviorType });
  expose("foundry.canvas.placeables", { Token });
  expose("foundry.canvas.layers", { TokenLayer });
  expose("foundry.canvas.geometry", { Ray });
  expose("foundry.applications.hud", { TokenHUD });
  expose("PIXI", { Rectangle });
  const dispositions = Object.entries(CONST.TOKEN_DISPOSITIONS).map(([name, value]) => [
    value,
    `TOKEN.DISPOSITION.${name}`,
  ]);
  expose("foundry.applications.sheets.TokenConfig", { TOKEN_DISPOSITIONS: Object.fromEntries(dispositions) });
}

function configure() {
  const onChange = () => game.scenes.forEach((scene) => scene.reset());
  game.settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: 0, onChange });
  const polygonBackends = Object.fromEntries(
    ["move", "sight", "light", "sound"].map((type) => [type, PointSourcePolygon]),
  );
  expose("CONFIG.Token", {
    objectClass: Token,
    layerClass: TokenLayer,
    hudClass: TokenHUD,
    movement: movementConfig(),
  });
  expose("CONFIG.Canvas", { polygonBackends });
  expose("CONFIG.Canvas.layers.tokens", { layerClass: TokenLayer });
  expose("CONFIG.Combat", { initiative: { formula: null, decimals: 2 } });
  expose("CONFIG.RegionBehavior.dataModels", { modifyMovementCost: behaviors.ModifyMovementCostRegionBehaviorType });
}

/** These listeners are the first, so they run before the system's and the modules'. */
function listen() {
  Hooks.once("i18nInit", completeActions);
  Hooks.once("setup", () => {
    game.socket.on("userActivity", receiveActivity);
    game.socket.on("tokenMovementState", ({ uuid, id }) => markStopped(fromUuidSync(uuid), id));
  });
  for (const name of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"]) {
    Hooks.on(name, ({ parent }) => void (parent === canvas.hud.token.actor && canvas.hud.token.render()));
  }
}

/** Call before the system is imported. */
export function installMap() {
  Object.assign(CONST, MAP_CONSTANTS);
  registerDocuments();
  exposeClasses();
  configure();
  globalThis.canvas = game.canvas = Object.assign(new Canvas(), { _gestures: gestures });
  Object.defineProperty(game, "combat", { get: () => game.combats?.viewed ?? null, configurable: true });
  ui.controls = new SceneControls();
  ui.combat = { render() {} };
  listen();
}

/** Call before `ready`, and again whenever the world has been loaded afresh. */
export async function startCanvas() {
  canvas._reset(null);
  await ui.controls.render({ reset: true });
  if (game.scenes.active) await canvas.draw(game.scenes.active);
}
