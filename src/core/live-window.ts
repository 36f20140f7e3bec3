import { render, templatePath } from "../adapter/module";
import { attempt } from "./refusal";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Makes what is in an element look like a fresh drawing of it, node by node. */
function morph(old: Node, fresh: Node) {
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  for (const extra of olds.slice(freshes.length)) extra.remove();
  for (const [index, node] of freshes.entries()) {
    const known = olds[index];
    if (!known) old.appendChild(node);
    else if (known.nodeName !== node.nodeName) known.replaceWith(node);
    else if (known.nodeType !== known.ELEMENT_NODE) known.nodeValue = node.nodeValue;
    else morphElement(known as HTMLInputElement, node as HTMLInputElement);
  }
}

function morphElement(old: HTMLInputElement, fresh: HTMLInputElement) {
  const { value, checked, attributes } = fresh;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, fresh);
  if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
  else if (old.matches("input, select") && old !== old.ownerDocument.activeElement) old.value = value;
}

/**
 * A window that follows every edit. It is redrawn in place: replacing it would lose the caret, an open list, and the
 * click that ends an edit. A button or a field with `data-grit="action"` is pressed; any other field is edited.
 */
export function liveWindow(name: string, template: string, width: number, title: string, icon: string) {
  abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
    static override DEFAULT_OPTIONS = {
      id: `grit-${name}`,
      // Outside a form, Foundry takes Tab and Space from a focused button.
      tag: "form",
      classes: ["grit-window", `grit-${name}`],
      window: { title, icon, resizable: true },
      position: { width },
    };

    static override PARTS = { body: { template: templatePath(template) } };

    abstract view(): object;
    abstract edit(field: HTMLInputElement): void;
    abstract press(action: string, data: DOMStringMap, control: HTMLInputElement): unknown;

    protected override _prepareContext() {
      return Promise.resolve(this.view() as never);
    }

    redraw = () =>
      void attempt(async () => {
        if (!this.rendered || this.element.ariaBusy) return;
        const holder = document.createElement("div");
        holder.innerHTML = await render(template, this.view());
        morph(this.parts.body as Node, holder.firstElementChild as Node);
        // It may have grown past the bottom of the screen.
        this.setPosition();
      });

    protected override _onFirstRender() {
      const { element } = this;
      const press = (control: HTMLInputElement) => {
        if (element.ariaBusy) return;
        element.ariaBusy = "true";
        void attempt(() => this.press(control.dataset.grit ?? "", control.dataset, control)).then(() => {
          element.ariaBusy = null;
          this.redraw();
        });
      };
      element.addEventListener("input", ({ target }) => {
        const field = target as HTMLInputElement;
        if (field.dataset.grit) press(field);
        else this.edit(field);
        this.redraw();
      });
      element.addEventListener("click", ({ target, detail }) => {
        const button = (target as HTMLElement).closest<HTMLInputElement>("button[data-grit]");
        // The second click of a double click would land on whatever the first one led to. A toggle stays what it was.
        if (button && (detail < 2 || button.hasAttribute("aria-pressed"))) press(button);
      });
      return Promise.resolve();
    }
  }
  return LiveWindow;
}
