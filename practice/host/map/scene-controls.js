/** `ui.controls`: the token controls, with whatever `getSceneControlButtons` adds. */
export class SceneControls {
  controls = {};

  get control() {
    return this.controls.tokens;
  }

  /** The tools are gathered on the first render, and again only on a reset. */
  async render({ reset = false } = {}) {
    if (reset || !this.control) {
      const unconstrainedMovement = {
        name: "unconstrainedMovement",
        title: "Unconstrained Movement",
        icon: "fa-solid fa-ghost",
        order: 4,
        toggle: true,
        active: false,
        visible: game.user.isGM,
      };
      const tokens = { name: "tokens", title: "Token Controls", order: 1, tools: { unconstrainedMovement } };
      this.controls = { tokens };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    Hooks.callAll("renderSceneControls", this);
    return this;
  }

  /** The tools that this user is shown, in order. */
  _visibleTools() {
    const shown = (entries) => Object.values(entries).filter(({ visible }) => visible !== false);
    return shown(this.controls).flatMap(({ tools }) => shown(tools).sort((a, b) => a.order - b.order));
  }

  _useTool(tool, event) {
    if (tool.toggle) tool.active = !tool.active;
    return tool.onChange?.(event, tool.toggle ? tool.active : true);
  }
}
