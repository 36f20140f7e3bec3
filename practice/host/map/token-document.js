import { Collection } from "../common/collection.js";
import { randomID } from "../common/helpers.js";
import { deepClone } from "../common/objects.js";
import { ClientDocument } from "../documents/registry.js";
import { syntheticActor } from "../documents/synthetic.js";
import { session, unimplemented } from "../session.js";
import { anchorOf, cellCenters, cellsAt, centerOf, pixelSize, snapped } from "./footprint.js";
import * as moves from "./movement.js";
import { completePath, measurePath } from "./paths.js";
import { positionFields, positionOf, samePosition, tokenSchema } from "./token-schema.js";
import { collisions, isOnLevel } from "./walls.js";

export class TokenDocument extends ClientDocument {
  static metadata = { name: "Token", collection: "tokens", embedded: {}, isEmbedded: true };

  static defineSchema() {
    return tokenSchema();
  }

  static get MOVEMENT_FIELDS() {
    return positionFields();
  }

  static arePositionsEqual(a, b) {
    return samePosition(a, b);
  }

  prepareBaseData() {
    this.movementAction ??= CONFIG.Token.movement.defaultAction;
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    return this.actorLink ? this.baseActor : syntheticActor(this);
  }

  get isLinked() {
    return this.actorLink;
  }

  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  /** The placeable, which exists only while this client views the token's scene and level. */
  get object() {
    return canvas.tokens?._placeableOf(this) ?? null;
  }

  get rendered() {
    return this.object !== null;
  }

  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  get regions() {
    return new Set(this.parent.regions.filter((region) => this.testInsideRegion(region)));
  }

  get movement() {
    return moves.currentMovement(this);
  }

  get movementHistory() {
    return this._source._movementHistory.map(moves.reviveWaypoint);
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getEmbeddedCollection(name) {
    if (this.actorLink || !this.actor) return super.getEmbeddedCollection(name);
    return name === "Actor" ? new Collection([[this.actor.id, this.actor]]) : this.actor.getEmbeddedCollection(name);
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize({ width = this.width, height = this.height } = {}) {
    return pixelSize(this.parent.grid, { width, height });
  }

  getCenterPoint(data = {}) {
    return centerOf(this.parent.grid, positioned(this, data));
  }

  getSnappedPosition(data = {}) {
    return snapped(this.parent.grid, positioned(this, data));
  }

  /** Foundry 14 gives layers too, and leaves out the cells that a wall cuts off from the token's centre. */
  getOccupiedGridSpaceOffsets(data = {}) {
    const { grid } = this.parent;
    if (grid.isGridless) return [];
    const position = positioned(this, data);
    const first = grid.getOffset(anchorOf(grid, position));
    const cells = cellsAt(grid, first, position);
    if (session.generation < 14) return cells;
    const center = centerOf(grid, position);
    const walledOff = (cell) => collisions(this.parent, center, grid.getCenterPoint(cell), position).length > 0;
    const open = cells.length > 1 ? cells.filter((cell) => !walledOff(cell)) : cells;
    const layers = Array.from({ length: Math.max(1, Math.ceil(position.depth)) }, (_, layer) => first.k + layer);
    return open.flatMap((cell) => layers.map((k) => ({ ...cell, k })));
  }

  /** Foundry 13 tests the token's centre, and Foundry 14 the centre of each of its cells. */
  testInsideRegion(region, data = {}) {
    const { grid } = this.parent;
    const position = positioned(this._source, data);
    if (session.generation < 14) return region.testPoint(centerOf(grid, position));
    const { x, y, elevation, level } = position;
    const inside = (cell) => region.testPoint({ x: x + cell.x, y: y + cell.y, elevation });
    return isOnLevel(region, level) && cellCenters(grid, position).some(inside);
  }

  getCompleteMovementPath(waypoints) {
    return completePath(this, waypoints);
  }

  measureMovementPath(waypoints, options) {
    return measurePath(this, waypoints, options);
  }

  /** Foundry 13 resolves after the first leg, true if the token moved. Foundry 14 resolves at the end, true if it arrived. */
  async move(waypoints, { method, constrainOptions, autoRotate, showRuler, id = randomID(), ...options } = {}) {
    if (options.planned) unimplemented("planned movement");
    const request = { id, waypoints: [waypoints].flat(), method, constrainOptions, autoRotate, showRuler };
    const moved = await this.update({}, { ...options, diff: false, movement: { [this.id]: request } });
    if (!moved || session.generation < 14) return Boolean(moved);
    return [this.movement.id, ...this.movement.chain].includes(id) && moves.arrival(this);
  }

  async resize(dimensions, options) {
    const now = this.getCenterPoint(this._source);
    const then = this.getCenterPoint({ ...this._source, ...dimensions });
    const corner = { x: this._source.x + now.x - then.x, y: this._source.y + now.y - then.y };
    return this.move({ ...dimensions, ...corner, action: "displace" }, options);
  }

  stopMovement() {
    const { id, state, user } = this.movement;
    if (state !== "pending") return state === "stopped";
    if (!user.isSelf) throw new Error("Only the User that initiated the movement can stop it.");
    game.socket.emit("tokenMovementState", { uuid: this.uuid, id });
    moves.markStopped(this, id);
    return true;
  }

  pauseMovement() {
    unimplemented("pausing a movement");
  }

  async revertRecordedMovement(movementId) {
    const history = this._source._movementHistory;
    const from = movementId ? history.findIndex((waypoint) => waypoint.movementId === movementId) : 0;
    if (from < 0 || !history.length) return false;
    const changes = { ...positionOf(history[Math.max(from - 1, 0)]), _movementHistory: history.slice(0, from) };
    return Boolean(await this.update(changes, { isUndo: true }));
  }

  async clearMovementHistory() {
    await this.update({ _movementHistory: [] }, { _clearsHistory: true });
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    await this.constructor[active ? "createCombatants" : "deleteCombatants"]([this]);
    return this.inCombat;
  }

  static async createCombatants(tokens, { combat = game.combat } = {}) {
    if (!combat && !game.user.isGM)
      throw new Error("There is no active Combat Encounter in your currently viewed Scene.");
    combat ??= await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
    const joining = tokens.filter((token) => !combat.getCombatantsByToken(token).length);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens, { combat = game.combat } = {}) {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  _shouldRecordMovementHistory() {
    return this.combatant?.parent.started ?? false;
  }

  async _preUpdateMovement() {}

  _onUpdateMovement() {}

  /** A refused movement leaves the rest of its update to go ahead. */
  async _preUpdate(changes, operation, user) {
    if ((await super._preUpdate(changes, operation, user)) === false) return false;
    if (!operation.movement?.[this.id] && !positionFields().some((key) => key in changes)) return true;
    if (await moves.proposeMovement(this, changes, operation)) return true;
    return Object.keys(changes).some((key) => key !== "_id");
  }

  /** Whatever this client changes on the scene it views can be undone, whether a person or a module asked for it. */
  static async _preUpdateOperation(documents, operation) {
    const legs = Object.values(operation._movement ?? {});
    for (const { id } of legs) moves.initiated.add(id);
    if (operation.isUndo || operation._clearsHistory || !operation.parent.isView) return;
    if (legs.some(({ chain }) => chain.length)) return;
    const originals = documents.map(({ _source: source }, index) => {
      const keys = Object.keys(operation.updates[index]).concat(
        operation._movement?.[source._id] ? positionFields() : [],
      );
      return deepClone(Object.fromEntries(keys.map((key) => [key, source[key]])));
    });
    canvas.tokens.storeHistory("update", originals);
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    for (const region of this.regions)
      region._dispatch("tokenEnter", { token: this, movement: null }, game.users.get(userId));
  }

  _onUpdate(changes, operation, userId) {
    super._onUpdate(changes, operation, userId);
    if (operation._movement?.[this.id]) moves.recordMovement(this, operation, game.users.get(userId));
    canvas.tokens?._forgetLost();
    if ("_movementHistory" in changes) Hooks.callAll("recordToken", this);
  }

  static async _onUpdateOperation(documents, operation, user) {
    for (const token of documents) if (operation._movement?.[token.id]) moves.announceMovement(token, operation, user);
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    canvas.tokens?._forgetLost();
    moves.markStopped(this, this.movement.id);
    for (const region of this.regions)
      region._dispatch("tokenExit", { token: this, movement: null }, game.users.get(userId));
  }

  static async _onDeleteOperation(documents, operation, user) {
    if (!user.isSelf) return;
    for (const combat of game.combats) await this.deleteCombatants(documents, { combat });
  }
}

/** `data`, with whatever it leaves out of a position taken from `defaults`. */
function positioned(defaults, data) {
  return Object.fromEntries(positionFields().map((key) => [key, data[key] ?? defaults[key]]));
}

/** What only Foundry 14 has. */
export const TOKEN_DOCUMENT_14 = {
  includedInLevel(level) {
    return this._source.level === (level.id ?? level);
  },

  getMovementOrigin(data = {}) {
    const center = this.getCenterPoint(data);
    return { ...center, elevation: center.elevation + ((data.depth ?? this.depth) * this.parent.grid.distance) / 2 };
  },

  getMaxOccupiedGridSpaceCount() {
    const { grid } = this.parent;
    return grid.isGridless ? 0 : cellCenters(grid, this._source).length * Math.max(1, Math.ceil(this._source.depth));
  },
};
