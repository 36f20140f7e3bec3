import { Rectangle } from "./geometry.js";
import { applyTargets, broadcastActivity } from "./user-activity.js";

/** The tokens of the viewed scene and level. A new layer is made each time the canvas is drawn. */
export class TokenLayer {
  static documentName = "Token";

  controlledObjects = new Map();
  /** What Ctrl+Z takes back, oldest first. */
  history = [];
  hover = null;
  #placeables = new WeakMap();

  quadtree = {
    getObjects: (rect, { collisionTest = () => true } = {}) => {
      const entries = this.placeables.map((t) => ({ t, r: t.bounds }));
      const area = new Rectangle(rect.x, rect.y, rect.width, rect.height);
      return new Set(entries.filter((entry) => entry.r.overlaps(area) && collisionTest(entry, rect)).map(({ t }) => t));
    },
  };

  get placeables() {
    return canvas.scene?.tokens.map((token) => token.object).filter(Boolean) ?? [];
  }

  get controlled() {
    return [...this.controlledObjects.values()];
  }

  get ownedTokens() {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get hud() {
    return canvas.hud.token;
  }

  get(id) {
    return canvas.scene?.tokens.get(id)?.object ?? undefined;
  }

  _placeableOf(document) {
    if (canvas.scene?.tokens.get(document.id) !== document) return null;
    if (canvas.level && !document.includedInLevel(canvas.level.id)) return null;
    if (!this.#placeables.has(document)) this.#placeables.set(document, new CONFIG.Token.objectClass(document));
    return this.#placeables.get(document);
  }

  /** Lets go of tokens that were deleted, hidden or taken to another level. */
  _forgetLost() {
    const present = (token) => token.document.object === token;
    for (const token of this.controlled) if (!present(token) || !token.isVisible) token.release();
    for (const user of game.users) {
      applyTargets(user, [...user.targets].filter(present));
    }
  }

  releaseAll() {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids, { mode = "replace" } = {}) {
    const given = [...ids].map((id) => this.get(id)).filter(Boolean);
    const others = mode === "replace" ? [] : [...game.user.targets].filter((token) => !given.includes(token));
    applyTargets(game.user, mode === "release" ? others : [...others, ...given]);
    broadcastActivity();
  }

  storeHistory(type, data) {
    this.history.push({ type, data });
  }

  /** Only updates are kept, not creations or deletions. */
  async undoHistory() {
    const data = this.history.pop()?.data.filter(({ _id }) => canvas.scene.tokens.has(_id)) ?? [];
    return canvas.scene.updateEmbeddedDocuments("Token", data, { isUndo: true, recursive: false });
  }

  /** A preview is worked out afresh each time it is asked for, so there is nothing to refresh. */
  recalculatePlannedMovementPaths() {}
}
