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

const addDiv = (parent: Element, className: string) =>
  parent.appendChild(Object.assign(parent.ownerDocument.createElement("div"), { className }));

/** It hangs below the token, unless it would run off the screen there and has more room above. */
function addPanel(html: HTMLElement): Element {
  const panel = addDiv(html, "grit-hud");
  const place = () => {
    panel.classList.remove("grit-above");
    const [{ bottom }, token] = [panel.getBoundingClientRect(), html.getBoundingClientRect()];
    const hasMoreRoomAbove = token.top > window.innerHeight - token.bottom;
    panel.classList.toggle("grit-above", bottom > window.innerHeight && hasMoreRoomAbove);
  };
  // Foundry places the HUD after it has drawn it, and again as the map is panned.
  new IntersectionObserver(place, { threshold: [0, 1] }).observe(panel);
  return panel;
}

/** Draws one feature's part of the panel, unless it is as it was: a redraw between press and release would lose a click. */
function drawPart(html: HTMLElement, name: string, buttons: HudButton[]) {
  const panel = html.querySelector(".grit-hud") ?? addPanel(html);
  const part = panel.querySelector(`.grit-hud-${name}`) ?? addDiv(panel, `grit-hud-${name}`);
  const look = JSON.stringify(buttons);
  if (drawn.get(part) === look) return;
  drawn.set(part, look);
  part.replaceChildren(...buttons.map((button) => hudElement(html, button)), ...obstacleElements(html, buttons));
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
