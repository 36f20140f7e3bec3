import { cleanHTML } from "../common/helpers.js";
import { mergeObject } from "../common/objects.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";
import { element } from "./inputs.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    for (const action of Object.keys(options.buttons)) options.actions[action] = this.constructor._onClickButton;
    options.content = options.content?.innerHTML ?? cleanHTML(options.content ?? "");
    return options;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons).map(
      ({ action, label, icon, type = "submit", disabled, ...button }) =>
        element(
          "button",
          { type, disabled, class: button.class, autofocus: button.default, "data-action": action },
          icon && element("i", { class: icon, inert: true }),
          element("span", {}, game.i18n.localize(label)),
        ),
    );
    const content = element("div", { class: "dialog-content standard-form" });
    content.innerHTML = this.options.content;
    const form = element(
      "form",
      { class: "dialog-form standard-form" },
      content,
      element("footer", { class: "form-footer" }, ...buttons),
    );
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static _onClickButton(event, target) {
    return this._onSubmit(target, event);
  }

  static wait({ rejectClose = false, close, render, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true });
    });
  }

  static confirm({ yes = {}, no = {}, buttons = [], ...config } = {}) {
    const answers = [
      mergeObject({ action: "yes", label: "Yes", callback: () => true }, yes),
      mergeObject({ action: "no", label: "No", default: !yes.default, callback: () => false }, no),
    ];
    return this.wait({ ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok = {}, buttons = [], ...config } = {}) {
    return this.wait({ ...config, buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }, ...buttons] });
  }

  static input({ ok = {}, ...config } = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  static query(user, type, config = {}) {
    return user.isSelf ? this[type](config) : user.query("dialog", { type, config });
  }
}
