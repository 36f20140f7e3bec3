import { escapeHTML } from "../common/helpers.js";

function control(action, icon, label, active = false, data = "") {
  return `<button type="button" class="control-icon ${active ? "active" : ""}" data-action="${action}" ${data}
    aria-label="${label}" aria-pressed="${active}" data-tooltip="${label}"><i class="${icon}" inert></i></button>`;
}

/** A button, and the tray of choices that it opens. */
function palette(hud, name, className, icon, label, choices) {
  const open = hud.palette === name;
  return `${control("togglePalette", icon, label, open, `data-palette="${name}"`)}
    <div class="palette ${className} ${open ? "active" : ""}" data-palette="${name}">${choices.join("")}</div>`;
}

function movementControls(token) {
  const offered = Object.entries(CONFIG.Token.movement.actions).filter(([, { canSelect }]) => canSelect(token));
  return offered.map(([id, { label, icon }]) => {
    const name = escapeHTML(game.i18n.has(label) ? game.i18n.localize(label) : id.capitalize());
    return control("movementAction", icon, name, id === token.movementAction, `data-movement-action="${id}"`);
  });
}

function statusControl({ id, name, img }, actor) {
  const label = escapeHTML(game.i18n.localize(name));
  const active = actor.statuses.has(id);
  return `<img class="effect-control ${active ? "active" : ""}" src="${escapeHTML(img)}" alt="${label}" role="button"
    tabindex="0" aria-pressed="${active}" data-action="effect" data-status-id="${escapeHTML(id)}" data-tooltip="${label}">`;
}

const ACTIONS = {
  combat: (hud) => hud.document.toggleCombatant(),
  effect: (hud, target) => hud.actor.toggleStatusEffect(target.dataset.statusId),
  target: (hud) => hud.object.setTarget(!hud.object.isTargeted, { releaseOthers: false }),
  movementAction: (hud, target) => hud.document.update({ movementAction: target.dataset.movementAction }),
  togglePalette: (hud, { dataset }) => (hud.palette = hud.palette === dataset.palette ? null : dataset.palette),
  visibility: (hud) => hud.document.update({ hidden: !hud.document.hidden }),
};

/** The buttons around a right-clicked token. As in Foundry, each render starts from fresh contents. */
export class TokenHUD {
  object = undefined;
  element = null;
  palette = null;

  get document() {
    return this.object?.document;
  }

  get actor() {
    return this.document?.actor;
  }

  get rendered() {
    return this.element !== null;
  }

  async bind(token) {
    this.close();
    this.object = token;
    this.element = Object.assign(document.createElement("form"), { id: "token-hud", className: "placeable-hud" });
    this.element.addEventListener("click", (event) => this.#onClick(event));
    (document.querySelector("#hud") ?? document.body).append(this.element);
    await this.render();
  }

  async render() {
    if (!this.rendered) return this;
    const { actor, document: token } = this;
    const offered = ({ hud }) => hud !== false && (hud?.actorTypes?.includes(actor.type) ?? true);
    const statuses = actor ? Object.values(CONFIG.statusEffects).filter(offered) : [];
    const effects = statuses.map((status) => statusControl(status, actor));
    const { icon } = CONFIG.Token.movement.actions[token.movementAction];
    this.element.innerHTML = `<div class="col left">
      ${game.user.isGM ? control("visibility", "fa-solid fa-user-secret", "Hide", token.hidden) : ""}
      ${control("combat", "fa-solid fa-shield-halved", "Toggle Combat State", token.inCombat)}
    </div><div class="col middle"></div><div class="col right">
      ${palette(this, "effects", "status-effects", "fa-solid fa-icons", "Assign Status Effects", effects)}
      ${palette(this, "movementActions", "movement-actions", icon, "Select Movement Action", movementControls(token))}
      ${control("target", "fa-solid fa-bullseye", "Target", this.object.isTargeted)}
    </div>`;
    Hooks.callAll("renderTokenHUD", this, this.element, { ...token.toObject(), isGM: game.user.isGM }, {});
    return this;
  }

  async close() {
    if (!this.rendered) return;
    this.element.remove();
    Object.assign(this, { object: undefined, element: null, palette: null });
    Hooks.callAll("closeTokenHUD", this);
  }

  async #onClick(event) {
    const target = event.target.closest("[data-action]");
    const action = ACTIONS[target?.dataset.action];
    if (!action) return;
    await action(this, target);
    await this.render();
  }
}
