import { actionConfig } from "./actions.js";
import { adjustedPoint, cutAtInfiniteCost, cutAtWalls, headingAfter } from "./constraints.js";
import { anchorOf, positionAt } from "./footprint.js";
import { Rectangle } from "./geometry.js";
import { fillPath, terrainPath } from "./paths.js";

const ANIMATED = ["x", "y", "elevation", "width", "height"];

/** A token on the viewed scene. Nothing is drawn, and there is no vision: only a hidden token cannot be seen. */
export class Token {
  static embeddedName = "Token";

  hasDynamicRing = false;
  movementAnimationPromise = null;
  renderFlags = { set() {} };
  #heading = { x: 0, y: 0 };

  constructor(document) {
    this.document = document;
    this.scene = document.parent;
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get layer() {
    return canvas.tokens;
  }

  get x() {
    return this.document.x;
  }

  get y() {
    return this.document.y;
  }

  get w() {
    return this.document.getSize().width;
  }

  get h() {
    return this.document.getSize().height;
  }

  get bounds() {
    return new Rectangle(this.x, this.y, this.w, this.h);
  }

  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get isVisible() {
    return game.user.isGM || !this.document.hidden;
  }

  get visible() {
    return this.isVisible;
  }

  get combatant() {
    return this.document.combatant;
  }

  get inCombat() {
    return this.document.inCombat;
  }

  get controlled() {
    return this.layer.controlledObjects.has(this.id);
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  get targeted() {
    return new Set(game.users.filter((user) => user.targets.has(this)));
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    if (!this.isOwner || !this.isVisible) return false;
    this.layer.controlledObjects.set(this.id, this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release() {
    if (canvas.hud.token.object === this) canvas.hud.token.close();
    if (this.layer.controlledObjects.delete(this.id)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const ids = targeted || !releaseOthers ? [this.id] : [];
    this.layer.setTargets(ids, { mode: releaseOthers ? "replace" : targeted ? "acquire" : "release" });
  }

  getMovementAdjustedPoint(point) {
    return adjustedPoint(this.scene, point, this.#heading);
  }

  checkCollision(destination, { origin = this.center, type = "move", mode = "any" } = {}) {
    const end = adjustedPoint(this.scene, destination, headingAfter(this.#heading, origin, destination));
    return CONFIG.Canvas.polygonBackends[type].testCollision(this.getMovementAdjustedPoint(origin), end, {
      type,
      mode,
    });
  }

  createTerrainMovementPath(waypoints, options) {
    return terrainPath(this.document, waypoints, options);
  }

  measureMovementPath(waypoints, options = {}) {
    return this.document.measureMovementPath(waypoints, { cost: this._getMovementCostFunction(options) });
  }

  /** Terrain first, and then the action's own function. */
  _getMovementCostFunction(options = {}) {
    const terrainCost = CONFIG.Token.movement.TerrainData.getMovementCostFunction(this.document, options);
    const actionCosts = {};
    return (from, to, distance, segment) => {
      actionCosts[segment.action] ??= actionConfig(segment.action).getCostFunction(this.document, options);
      return actionCosts[segment.action](
        terrainCost?.(from, to, distance, segment) ?? distance,
        from,
        to,
        distance,
        segment,
      );
    };
  }

  constrainMovementPath(waypoints, { preview = false, ignoreWalls = false, ignoreCost = false } = {}) {
    const whole = fillPath(this.document, waypoints);
    let path = ignoreWalls ? whole : cutAtWalls(this.document, whole, this.#heading);
    if (!ignoreCost) path = cutAtInfiniteCost(this, path, { preview });
    return [path, path !== whole];
  }

  /** There is no pathfinding: the way found is the straight one, as far as it goes. */
  findMovementPath(waypoints, { constrainOptions, ...options } = {}) {
    const [result] = this.constrainMovementPath(fillPath(this.document, waypoints), {
      ...options,
      ...constrainOptions,
    });
    return { result, promise: Promise.resolve(result), cancel() {} };
  }

  /** Where a drag's waypoint goes, given the top-left position that the pointer asks for. */
  _getDragWaypointPosition(current, changes, { snap = false } = {}) {
    const { x, y, elevation } = { ...current, ...changes };
    return snap ? this.document.getSnappedPosition({ x, y, elevation }) : { x, y, elevation };
  }

  /** Where a key press leads. How Foundry rounds a step from between two cells is not documented. */
  _getShiftedPosition(dx, dy, dz) {
    const { grid } = this.scene;
    const source = this.document._source;
    const { i, j } = grid.getOffset(anchorOf(grid, source));
    const shifted = { x: source.x + dx * grid.size, y: source.y + dy * grid.size };
    const position = grid.isHexagonal ? positionAt(grid, { i: i + dy, j: j + dx }, source) : shifted;
    const elevation = source.elevation + dz * grid.distance;
    return this.document.getSnappedPosition({ ...source, ...position, elevation });
  }

  _getDragConstrainOptions() {
    const free = game.user.isGM && ui.controls.controls.tokens.tools.unconstrainedMovement.active;
    return { ignoreWalls: free, ignoreCost: free };
  }

  /** The animation takes one task. Until then the document's prepared position is the old one, as it is in Foundry. */
  _animateMovement({ origin, passed }, { animate = true }) {
    passed.waypoints.forEach((to, index) => {
      this.#heading = headingAfter(this.#heading, passed.waypoints[index - 1] ?? origin, to);
    });
    if (!animate) return null;
    const show = (position) => ANIMATED.forEach((key) => (this.document[key] = position[key]));
    show(origin);
    const animation = new Promise((resolve) => setTimeout(resolve)).then(() => {
      if (this.movementAnimationPromise !== animation) return;
      show(this.document._source);
      this.movementAnimationPromise = null;
    });
    return (this.movementAnimationPromise = animation);
  }
}
