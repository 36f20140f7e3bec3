import { Idiomorph } from "idiomorph";
import { preload, render, SHARED_PARTS, templatePath } from "../adapter/module";
import type { Field } from "./form-fields";
import { attempt } from "./refusal";
import { together } from "./together";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Idiomorph's own `ignoreActiveValue` would also freeze the label of a focused button. */
function morph(shown: Element, fresh: Element) {
  const isTypedIn = (element: Element) => element === shown.ownerDocument.activeElement && element.matches("input");
  void Idiomorph.morph(shown, [...fresh.childNodes], {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated: (name, element) => name !== "value" || !isTypedIn(element) },
  });
}

interface Layout {
  name: string;
  template: string;
  /** Templates that it includes as `{{> grit/<name>}}`. */
  partials?: string[];
  width: number;
  title: string;
  icon: string;
  /** The hooks after which it is drawn again, while it is open. */
  follows?: readonly Hooks.HookName[];
}

/** A window that follows every edit. It is redrawn in place, to keep the caret, an open list, and the click that ends an edit. */
export function liveWindow({ name, template, partials = [], width, title, icon, follows = [] }: Layout) {
  const hooks = new Set([...follows, "gritAndGrapple.switchChanged", "gritAndGrapple.figuresChanged"] as const);
  abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2) {
    static override DEFAULT_OPTIONS: object = {
      id: `grit-${name}`,
      // Outside a form, Foundry takes Tab and Space from a focused button.
      tag: "form",
      classes: ["grit-window", `grit-${name}`],
      window: { title, icon, resizable: true },
      position: { width },
    };

    static override PARTS = { body: { template: templatePath(template) } };

    abstract view(): object;
    /** Hears of every change to a field, in a window that has any. The window is then drawn again. */
    edit?(field: Field): unknown;

    /** It may be called at any time, also by an action that has progress to show. */
    redraw = () =>
      void attempt(async () => {
        if (!this.rendered) return;
        const [shown, holder] = [this.parts.body, document.createElement("div")];
        holder.innerHTML = await render(template, this.view());
        if (!shown?.isConnected || !holder.firstElementChild) return;
        morph(shown, holder.firstElementChild);
        // It may have grown past the bottom of the screen.
        this.setPosition();
      });

    readonly #redrawSoon = foundry.utils.debounce(this.redraw, 50);

    /** Does one piece of work at a time: any that comes meanwhile is dropped. */
    async act(work: () => unknown) {
      const { element } = this;
      if (element.ariaBusy) return;
      element.ariaBusy = "true";
      await attempt(work);
      element.ariaBusy = null;
    }

    protected override _prepareContext() {
      return Promise.resolve(this.view() as never);
    }

    protected override async _preFirstRender() {
      await together([...SHARED_PARTS, ...partials], preload);
    }

    /** Foundry's own redraws, as when a window's document changes, are made in place too. */
    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object) {
      const shown = this.parts.body;
      if (shown && result.body && content.contains(shown)) morph(shown, result.body);
      else super._replaceHTML(result, content, options);
    }

    protected override _onFirstRender() {
      this.element.addEventListener("input", ({ target }) => {
        void attempt(() => this.edit?.(target as Field)).then(this.redraw);
      });
      for (const hook of hooks) Hooks.on(hook, this.#redrawSoon);
      return Promise.resolve();
    }

    protected override _onClose() {
      for (const hook of hooks) Hooks.off(hook, this.#redrawSoon);
    }
  }
  return LiveWindow;
}

type LiveWindow = InstanceType<ReturnType<typeof liveWindow>>;
type Handler<W> = (window: W, data: DOMStringMap, button: HTMLElement) => unknown;

/**
 * A live window's `actions`, for its `data-action` buttons. While one runs the others do nothing, except for a button
 * that is marked `data-meanwhile`, such as one that stops the work.
 */
export function actionsOf<W extends LiveWindow>(handlers: Record<string, Handler<W>>): object {
  const actionFor = (handler: Handler<W>) =>
    function (this: W, { detail }: PointerEvent, button: HTMLElement) {
      // The second click of a double click would land on whatever the first one led to. A toggle stays what it was.
      if (detail > 1 && !button.hasAttribute("aria-pressed")) return;
      const work = () => handler(this, button.dataset, button);
      void (button.hasAttribute("data-meanwhile") ? attempt(work) : this.act(work)).then(this.redraw);
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, actionFor(handler)]));
}
