import { escapeHTML } from "../common/helpers.js";

function control(action, icon, label, active = false) {
  return `<button type="button" class="control-icon ${active ? "active" : ""}" data-action="${action}"
    aria-label="${label}" aria-pressed="${active}" data-tooltip="${label}"><i class="fa-solid fa-${icon}" inert></i></button>`;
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
  togglePalette: (hud) => (hud.paletteOpen = !hud.paletteOpen),
  visibility: (hud) => hud.document.update({ hidden: !hud.document.hidden }),
};

/** The buttons around a right-clicked token. As in Foundry, each render starts from fresh contents. */
export class TokenHUD {
  object = undefined;
  element = null;
  paletteOpen = false;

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
    const statuses = actor ? [...CONFIG.statusEffects].filter(offered) : [];
    this.element.innerHTML = `<div class="col left"></div><div class="col middle"></div><div class="col right">
      ${game.user.isGM ? control("visibility", "user-secret", "Hide", token.hidden) : ""}
      ${control("togglePalette", "icons", "Assign Status Effects", this.paletteOpen)}
      <div class="palette status-effects ${this.paletteOpen ? "active" : ""}" data-palette="effects">
        ${statuses.map((status) => statusControl(status, actor)).join("")}
      </div>
      ${control("target", "bullseye", "Target", this.object.isTargeted)}
      ${control("combat", "shield-halved", "Toggle Combat State", token.inCombat)}
    </div>`;
    Hooks.callAll("renderTokenHUD", this, this.element, { ...token.toObject(), isGM: game.user.isGM }, {});
    return this;
  }

  async close() {
    if (!this.rendered) return;
    this.element.remove();
    Object.assign(this, { object: undefined, element: null, paletteOpen: false });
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
