import { deepClone } from "../common/objects.js";
import { loadTemplates, renderTemplate } from "./handlebars.js";
import { element } from "./inputs.js";

function parsePart(app, partId, part, html) {
  const holder = element("div");
  holder.innerHTML = html;
  if (part.root) return holder;
  if (holder.children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const root = holder.firstElementChild;
  root.dataset.applicationPart = partId;
  if (part.id) root.id = `${app.id}-${part.id}`;
  root.classList.add(...(part.classes ?? []));
  return root;
}

/** Core gives focus back to the control with the same id or name. */
function focusedSelector(part) {
  const focused = part.ownerDocument.activeElement;
  if (!focused || !part.contains(focused)) return undefined;
  if (focused.id) return `[id="${focused.id}"]`;
  return focused.name ? `${focused.tagName}[name="${focused.name}"]` : undefined;
}

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors;
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`Part "${partId}" is not a supported template part for ${this.constructor.name}`);
        await loadTemplates(part.templates ?? []);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = parsePart(this, partId, part, html);
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[partId];
        const prior = root ? content : content.querySelector(`[data-application-part="${partId}"]`);
        const focus = prior && focusedSelector(prior);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const part = (this.#parts[partId] = root ? content : fresh);
        if (focus) part.querySelector(focus)?.focus();
        this._attachPartListeners(partId, part, options);
      }
    }

    _attachPartListeners() {}
  };
