import { TokenHUD } from "./token-hud.js";
import { applyTargets, broadcastActivity } from "./user-activity.js";

function tellBehaviors(scene, name) {
  for (const region of scene?.regions ?? []) if (region.viewed) region._dispatch(name, {}, game.user);
}

/** The scene that this client is looking at. */
export class Canvas {
  scene = null;
  tokens = undefined;
  hud = { token: new TokenHUD() };
  /** Floating numbers are not shown. */
  interface = { createScrollingText: async () => {} };

  get ready() {
    return this.scene !== null;
  }

  get id() {
    return this.scene?.id ?? null;
  }

  get grid() {
    return this.scene?.grid ?? null;
  }

  get dimensions() {
    return this.scene?.dimensions ?? null;
  }

  get activeLayer() {
    return this.ready ? this.tokens : null;
  }

  get visibility() {
    return { tokenVision: this.scene?.tokenVision ?? false };
  }

  /** Shows a scene, or none, with nothing selected, targeted or to undo. `level` is an id, and for Foundry 14 only. */
  async draw(scene, level) {
    if (this.ready) {
      this.tokens.releaseAll();
      for (const user of game.users) applyTargets(user, []);
      tellBehaviors(this.scene, "behaviorUnviewed");
      Hooks.callAll("canvasTearDown", this);
    }
    const wasShowing = this.ready;
    this._reset(scene, level);
    // Everyone is taken to be on the active scene until they say otherwise.
    for (const user of game.users) if (user.active) user.viewedScene ??= game.scenes.active?.id ?? null;
    game.user.viewedScene = this.id;
    if (wasShowing) broadcastActivity();
    if (!scene) return;
    Hooks.callAll("canvasInit", this);
    tellBehaviors(scene, "behaviorViewed");
    Hooks.callAll("canvasReady", this);
  }

  _reset(scene, level) {
    this.hud.token.close();
    this.scene = scene;
    this.level = level ? scene.levels.get(level, { strict: true }) : scene?.levels?.contents[0];
    this.tokens = new CONFIG.Canvas.layers.tokens.layerClass();
  }

  async animatePan() {}

  async ping() {
    return true;
  }
}
