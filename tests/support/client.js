import { Storage } from "happy-dom";
import { join } from "node:path";
import { Handlebars } from "./handlebars.js";
import { MODULE_ID, ROOT } from "./packages.js";
import { click, elementOf, findControl, setField, text } from "./page.js";
import { Realm } from "./realm.js";

/** One user's browser tab at a table. */
export class Client {
  #table;
  #options;
  #host;
  #restore;
  #realms = [];
  /** Both outlast a reload, as in a browser. */
  #sessionStorage = new Storage();
  #clientSettings = new Map();
  connected = false;

  constructor(table, name, options) {
    this.name = name;
    this.#table = table;
    this.#options = options;
  }

  /** Opens a new tab in place of the last one. */
  async _boot() {
    const { files, report, ...options } = this.#options;
    const { server } = this.#table;
    const userId = server.userId(this.name);
    const realm = (this.realm = new Realm((...args) => report(this.name, ...args)));
    this.#realms.push(realm);
    realm.global.sessionStorage = this.#sessionStorage;
    // A tab has no network: it can fetch only the packages' own files.
    realm.global.fetch = (path) => realm.global.Promise.resolve(new Response(files.readFile(path)));
    const { boot } = await realm.import(join(ROOT, "practice/host/client.js"));
    this.#host = await boot({
      ...realm.global.JSON.parse(JSON.stringify(options)),
      userId,
      connect: (receive) => server.connect(userId, receive),
      readFile: files.readFile,
      importModule: (path) => realm.import(files.locate(path)),
      readPack: (id) => realm.global.JSON.parse(files.readPack(id)),
      clientSettings: this.#clientSettings,
      libs: { Handlebars },
    });
    this.connected = true;
    await this.#table.settle();
    this._checkpoint();
  }

  /** The hooks, listeners and settings that exist now are the ones that each later test starts with. */
  _checkpoint() {
    this.#restore = this.#host.checkpoint();
  }

  async _close() {
    if (this.connected) this.window.dispatchEvent(new this.window.Event("pagehide"));
    this.connected = false;
    this.#host?.close();
    await this.realm.close();
  }

  /** Closes for good, and frees every tab that this client has had. */
  async _dispose() {
    if (this.realm) await this._close();
    for (const realm of this.#realms.splice(0)) await realm.dispose();
  }

  /** Forgets the last test: its timers, what it stored in the browser, and its world. */
  async _restore() {
    this.#sessionStorage.clear();
    this.realm.timers.clear();
    if (this.connected) await this.#restore();
    else this.#clientSettings.clear();
  }

  /** The tab's globals: `Hooks`, `CONFIG`, `canvas`, `dnd5e` and the rest. */
  get window() {
    return this.realm.global;
  }

  get game() {
    return this.window.game;
  }

  get user() {
    return this.game.user;
  }

  get api() {
    return this.game.modules.get(MODULE_ID).api;
  }

  get notifications() {
    return Array.from(this.window.ui.notifications.shown, ({ type, message }) => ({ type, message }));
  }

  /** This client's copy of a document. */
  get(documentOrUuid) {
    return this.window.fromUuidSync(documentOrUuid.uuid ?? documentOrUuid);
  }

  chat() {
    return [...this.window.ui.chat.element.querySelectorAll(".chat-log > li")];
  }

  lastCard() {
    return this.chat().at(-1);
  }

  /** A message's card as it is drawn now, given the message or an earlier drawing of it. */
  card(message) {
    const id = message.dataset?.messageId ?? message.id;
    return this.chat().find((card) => card.dataset.messageId === id);
  }

  /** The open applications, oldest first. */
  windows() {
    return [...this.#host.windows()];
  }

  /** The newest open application with this class name or this text; with no argument, the newest. */
  app(query = "") {
    const isClass = (app) => [...app.constructor.inheritanceChain()].some(({ name }) => name === query);
    const hasText = (app) => (typeof query === "string" ? text(app).includes(query) : query.test(text(app)));
    const found = this.windows().findLast(isClass) ?? this.windows().findLast(hasText);
    if (found) return found;
    const open = this.windows().map((app) => `${app.constructor.name} "${app.title}"`);
    throw new Error(`${this.name} has no window matching "${query}". Open: ${open.join(", ") || "none"}.`);
  }

  /** Clicks the control with this label in a card, window or element; with no label, the element itself. */
  async click(root, label, event) {
    click(this.window, label === undefined ? elementOf(root) : findControl(root, label), event);
    await this.#table.settle();
  }

  /** Sets fields one at a time. Pass the application, not its element, if it redraws after each change. */
  async fill(root, values) {
    for (const [name, value] of Object.entries(values)) {
      setField(this.window, root, name, value);
      await this.#table.settle();
    }
  }

  /** Opens an actor's sheet, which is only a header with its controls, and gives the application. */
  async openSheet(actor) {
    const sheet = await this.get(actor).sheet.render({ force: true });
    await this.#table.settle();
    return sheet;
  }

  /** Opens a settings menu, by its full key, as its button in the settings window does. */
  async openMenu(key) {
    const menu = this.game.settings.menus.get(key);
    if (!menu || (menu.restricted && !this.user.can("SETTINGS_MODIFY")))
      throw new Error(`${this.name} has no menu ${key}.`);
    const app = await new menu.type().render({ force: true });
    await this.#table.settle();
    return app;
  }

  async close(app) {
    await app.close();
    await this.#table.settle();
  }

  /** Presses and releases a key, such as `press("KeyG", { shiftKey: true })`. */
  async press(code, modifiers = {}) {
    const { document, KeyboardEvent } = this.window;
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true, ...modifiers }));
    }
    await this.#table.settle();
  }
}
