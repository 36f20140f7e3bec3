import type { Control } from "./controls";
import { attempt } from "./refusal";
import { listOf, say } from "./wording";

export interface HudButton extends Control {
  run(event: MouseEvent): unknown;
  /** Why it would be refused as things stand. It can still be pressed: a GM may go ahead anyway. */
  obstacle?: string;
}

function hudElement(html: HTMLElement, button: HudButton): HTMLElement {
  const { name, label, icon, obstacle } = button;
  const element = html.ownerDocument.createElement("button");
  element.type = "button";
  element.classList.toggle("grit-unlikely", !!obstacle);
  element.dataset.grit = name;
  // `data-tooltip` would be read as HTML.
  element.dataset.tooltipText = obstacle ?? label;
  element.setAttribute("aria-label", label);
  element.innerHTML = `<i class="${icon}" inert></i><span></span>`;
  element.lastElementChild?.append(label);
  element.addEventListener("click", (event) => {
    // A contest between NPCs is over before the second half of a double click.
    if (event.detail < 2) void attempt(() => button.run(event));
  });
  return element;
}

/** Each reason once, after the buttons that it stands in the way of. */
function obstacleElements(html: HTMLElement, buttons: HudButton[]): HTMLElement[] {
  return [...new Set(buttons.flatMap(({ obstacle }) => obstacle ?? []))].map((reason) => {
    const line = html.ownerDocument.createElement("p");
    const names = listOf(buttons.filter(({ obstacle }) => obstacle === reason).map(({ label }) => label));
    line.append(say("Contest.Hud.Obstacle", { names, reason }));
    return line;
  });
}

const drawn = new WeakMap<Element, string>();

function elementIn(parent: Element, selector: string, className: string): Element {
  const found = parent.querySelector(selector);
  return found ?? parent.appendChild(Object.assign(parent.ownerDocument.createElement("div"), { className }));
}

/** Draws one feature's part of the panel, unless it is as it was: a redraw between press and release would lose a click. */
function drawPart(html: HTMLElement, name: string, buttons: HudButton[]) {
  const panel = elementIn(html, ".grit-hud", "grit-hud");
  const [part, look] = [elementIn(panel, `.grit-hud-${name}`, `grit-hud-${name}`), JSON.stringify(buttons)];
  if (drawn.get(part) === look) return;
  drawn.set(part, look);
  part.replaceChildren(...buttons.map((button) => hudElement(html, button)), ...obstacleElements(html, buttons));
  // Foundry places the HUD after it has drawn it.
  setTimeout(() => {
    panel.classList.remove("grit-above");
    panel.classList.toggle("grit-above", panel.getBoundingClientRect().bottom > window.innerHeight);
  });
}

const FOLLOWED = [
  "gritAndGrapple.switchChanged",
  "gritAndGrapple.figuresChanged",
  "targetToken",
  "updateToken",
  "updateActor",
  "updateWall",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

/**
 * Adds buttons to the module's panel under the token HUD, which only a token's owner can open. They follow the table while it
 * is open, and the rest of the HUD is left alone: its user may be typing there.
 */
export function addHudButtons(name: string, buttonsFor: (token: TokenDocument) => HudButton[]) {
  Hooks.on("renderTokenHUD", (hud, html) => drawPart(html, name, buttonsFor(hud.document)));
  const redraw = foundry.utils.debounce(() => {
    const hud = canvas.hud?.token;
    if (hud?.rendered) void attempt(() => drawPart(hud.element, name, buttonsFor(hud.document)));
  }, 50);
  for (const hook of FOLLOWED) {
    Hooks.on(hook, () => {
      if (canvas.hud?.token.rendered) redraw();
    });
  }
}
