const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export const template = (name) => `systems/dnd5e/templates/${name}.hbs`;

/** A part whose template lists form fields. */
export const formPart = (name) => ({ template: template(name), templates: [template("fields")] });

export const checkbox = (name, label, checked, disabled = false) => ({ name, label, checked, disabled });

export const select = (name, label, options, value) => ({
  name,
  label,
  options: options.map((option) => ({ ...option, selected: option.value === value })),
});

/** A table of labelled entries, as the options of a select. */
export const optionsOf = (table) =>
  Object.entries(table).map(([value, { label }]) => ({ value, label: game.i18n.localize(label) }));

export class Dialog5e extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "dialog",
    classes: ["dnd5e2"],
    window: { contentTag: "form", contentClasses: ["standard-form"], minimizable: false },
    position: { width: 400 },
  };

  /** Whether the form was sent, and not merely closed. */
  submitted = false;

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), rootId: this.id };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.element.setAttribute("open", "");
    this.element.setAttribute("aria-label", this.title);
    // A browser honours `autofocus` only once for each page.
    this.element.querySelector("button[autofocus]")?.focus();
  }

  async finish() {
    this.submitted = true;
    await this.close();
  }

  /** Show the dialog. Resolves, once it closes, to whether it was submitted. */
  ask() {
    return new Promise((resolve) => {
      this.addEventListener("close", () => resolve(this.submitted), { once: true });
      this.render({ force: true });
    });
  }
}
