import { Semaphore } from "../common/helpers.js";
import { ApplicationV2 } from "./application.js";
import { element } from "./inputs.js";

/** Core loads older messages only when someone scrolls up to them. */
const BATCH_SIZE = 100;

/** The messages that this user may see, each drawn again when it changes. It takes the place of the page's `#chat`. */
export class ChatLog extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "chat",
    tag: "section",
    classes: ["chat-sidebar", "themed", "theme-light"],
    window: { frame: false },
  };
  #drawing = new Semaphore();
  #log = element("ol", { class: "chat-log" });
  #scroll = element("div", { class: "chat-scroll" }, this.#log);

  get collection() {
    return game.messages;
  }

  async _renderHTML() {
    return this.#scroll;
  }

  _replaceHTML(scroll, content, { isFirstRender }) {
    if (isFirstRender) content.replaceChildren(scroll);
  }

  async _onFirstRender() {
    Hooks.callAll("getChatMessageContextOptions", this, []);
    await this._drawAll();
  }

  async _drawAll() {
    this.#log.replaceChildren();
    for (const message of game.messages.contents.slice(-BATCH_SIZE)) await this.postOne(message);
  }

  #card(id) {
    let card = this.#log.lastElementChild;
    while (card && card.getAttribute("data-message-id") !== id) card = card.previousElementSibling;
    return card;
  }

  #draw(message) {
    return this.#drawing.add(async () => {
      if (!this.element) return;
      if (!message.visible || !game.messages.has(message.id)) return this.#card(message.id)?.remove();
      const html = await message.renderHTML();
      const prior = this.#card(message.id);
      if (prior) return prior.replaceWith(html);
      const later = game.messages.contents.slice(game.messages.contents.indexOf(message) + 1);
      const next = later.map(({ id }) => this.#card(id)).find(Boolean);
      this.#log.insertBefore(html, next ?? null);
      this.scrollBottom();
    });
  }

  async postOne(message) {
    await this.#draw(message);
  }

  async updateMessage(message) {
    await this.#draw(message);
  }

  async deleteMessage(id) {
    await this.#drawing.add(() => this.#card(id)?.remove());
  }

  scrollBottom() {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}
