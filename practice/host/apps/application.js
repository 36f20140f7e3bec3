import { Semaphore } from "../common/helpers.js";
import { deepClone, isPlainObject } from "../common/objects.js";
import { FormDataExtended } from "./form-data.js";
import { element } from "./inputs.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** Every open application, by id. */
export const instances = new Map();
let lastId = 0;

/** Options merge down the class chain: objects by key, and arrays by joining. */
function mergeOptions(target, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(target[key]) && Array.isArray(value)) target[key].push(...value);
    else if (isPlainObject(target[key]) && isPlainObject(value)) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  tabGroups = {};
  #element;
  #state = STATES.NONE;
  #queue = new Semaphore();
  #events = new EventTarget();

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let cls = this; cls; cls = cls === this.BASE_APPLICATION ? null : Object.getPrototypeOf(cls)) yield cls;
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...chain.map((cls) => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get classList() {
    return this.#element?.classList;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  get window() {
    const part = (name) => this.#element?.querySelector(`.window-${name}`);
    return { header: part("header"), title: part("title"), icon: part("icon"), content: part("content") };
  }

  get form() {
    if (this.options.tag === "form") return this.#element ?? null;
    return this.options.window.contentTag === "form" ? this.window.content : null;
  }

  addEventListener(...args) {
    this.#events.addEventListener(...args);
  }

  removeEventListener(...args) {
    this.#events.removeEventListener(...args);
  }

  dispatchEvent(event) {
    return this.#events.dispatchEvent(event);
  }

  #callHooks(prefix, ...args) {
    for (const cls of this.constructor.inheritanceChain())
      if (cls.name) Hooks.callAll(prefix + cls.name, this, ...args);
  }

  async render(options = {}, more = {}) {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options) {
    const first = (options.isFirstRender = !this.rendered);
    if (this._canRender(options) === false || (first && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    if (first) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const result = await this._renderHTML(context, options);
    this._replaceHTML(result, this.hasFrame ? this.window.content : this.#element, options);
    if (first) {
      instances.set(this.id, this);
      await this._insertElement(this.#element, options);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (first) {
      this.setPosition(options.position);
      await this._onFirstRender(context, options);
    }
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  async close(options = {}) {
    return this.#queue.add(async () => {
      if (!this.rendered) return this;
      await this._preClose(options);
      this._tearDown(options);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
      return this;
    });
  }

  _tearDown() {
    this.#element.remove();
    this.#element = undefined;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _prepareTabs(group) {
    const { tabs, initial, labelPrefix } = this.constructor.TABS[group];
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = tab.id === this.tabGroups[group];
      return [tab.id, { label: `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass: active ? "active" : "" }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group) {
    this.tabGroups[group] = tab;
    for (const each of this.#element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      each.classList.toggle("active", each.dataset.tab === tab);
    }
  }

  async _renderFrame() {
    const { tag, classes, window } = this.options;
    const frame = element(tag, { id: this.id, class: classes.join(" "), open: tag === "dialog" });
    if (!this.hasFrame) return frame;
    const close = {
      type: "button",
      class: "header-control icon fa-solid fa-xmark",
      "data-action": "close",
      "aria-label": "Close Window",
    };
    const controls = this.#drawControls();
    const title = [element("i", { class: "window-icon", inert: true }), element("h1", { class: "window-title" })];
    frame.append(
      element("header", { class: "window-header" }, ...title, ...controls, element("button", close)),
      element(window.contentTag, { class: ["window-content", ...window.contentClasses].join(" ") }),
    );
    return frame;
  }

  #drawControls() {
    return [...this._headerControlButtons()].map(({ action, label, onClick }) => {
      const button = element(
        "button",
        { type: "button", class: "header-control", "data-action": action },
        game.i18n.localize(label),
      );
      if (onClick) button.addEventListener("click", onClick);
      return button;
    });
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  *_headerControlButtons() {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _updateFrame({ window = {} }) {
    if ("title" in window) this.window.title.textContent = window.title;
    if (!window.controls) return;
    const header = this.#element.querySelector(".window-header");
    for (const button of header.querySelectorAll("button.header-control:not(.icon)")) button.remove();
    header.querySelector(".window-title").after(...this.#drawControls());
  }

  _insertElement(frame) {
    const existing = document.getElementById(frame.id);
    if (existing) existing.replaceWith(frame);
    else document.body.append(frame);
  }

  _attachFrameListeners() {
    for (const type of ["click", "contextmenu"]) this.#element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return undefined;
    const { action, tab, group } = target.dataset;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    return buttons.includes(event.button) ? handler.call(this, event, target) : undefined;
  }

  /** Core shows a handler's error as a notification, and leaves the form open. */
  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const { form } = this;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return ui.notifications.error(error, { console: true });
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  async submit(options) {
    const { form } = this;
    return this.options.form.handler.call(this, new Event("submit"), form, new FormDataExtended(form), options);
  }

  /** Only the width is applied: the page's own styles place windows. */
  setPosition(position = {}) {
    const { width } = Object.assign(this.position, position);
    if (this.#element && typeof width === "number") this.#element.style.width = `${width}px`;
    return this.position;
  }

  async _renderHTML() {
    throw new Error(`The ${this.constructor.name} Application class is not renderable: it must define _renderHTML`);
  }

  bringToFront() {}
  async minimize() {}
  async maximize() {}
  _canRender() {}
  _onClickAction() {}
  _onClose() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
}
