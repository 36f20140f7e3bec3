import { render, templatePath } from "../../adapter/module";
import { attempt } from "../../adapter/refusal";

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
 * click that ends an edit. Its buttons are `<button type="button" data-grit="action">`.
 */
export function liveWindow(template: string, width: number, title: string, icon: string) {
  abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
    static override DEFAULT_OPTIONS = {
      id: `grit-${template}`,
      tag: "form",
      classes: ["grit-window", `grit-${template}`],
      window: { title, icon, resizable: true },
      position: { width },
    };

    static override PARTS = { body: { template: templatePath(`travel/${template}`) } };

    abstract view(): object;
    abstract edit(field: HTMLInputElement): void;
    abstract press(action: string, data: DOMStringMap): unknown;

    protected override _prepareContext() {
      return Promise.resolve(this.view() as never);
    }

    redraw = () =>
      void attempt(async () => {
        if (!this.rendered || this.element.ariaBusy) return;
        const holder = document.createElement("div");
        holder.innerHTML = await render(`travel/${template}`, this.view());
        morph(this.parts.body as Node, holder.firstElementChild as Node);
        // It may have grown past the bottom of the screen.
        this.setPosition();
      });

    protected override _onFirstRender() {
      const { element } = this;
      element.addEventListener("input", ({ target }) => {
        this.edit(target as HTMLInputElement);
        this.redraw();
      });
      element.addEventListener("click", ({ target, detail }) => {
        const data = (target as HTMLElement).closest<HTMLElement>("button[data-grit]")?.dataset;
        // The second click of a double click would land on whatever the first one led to.
        if (!data || element.ariaBusy || detail > 1) return;
        element.ariaBusy = "true";
        void attempt(() => this.press(data.grit ?? "", data)).then(() => {
          element.ariaBusy = null;
          this.redraw();
        });
      });
      return Promise.resolve();
    }
  }
  return LiveWindow;
}
