import type { Switch } from "../rules/switches";
import { isOn } from "./house-rules";
import { attempt } from "./refusal";
import { listOf, say } from "./wording";

export interface Control {
  name: string;
  /** Plain text. */
  label: string;
  /** Font Awesome classes. */
  icon: string;
}

interface RuleControl extends Control {
  /** It is there only while this rule is on. */
  rule?: Switch;
}

const isOffered = ({ rule }: RuleControl) => !rule || isOn(rule);

/** Foundry gathers tools and header controls once, so they have to be asked for again. */
function whenSwitched({ rule }: RuleControl, redraw: () => unknown) {
  Hooks.on("gritAndGrapple.switchChanged", (changed) => {
    if (changed === rule) void attempt(redraw);
  });
}

/** An open HUD follows the switches, and this user's target. */
export function watchHud() {
  const redraw = () => {
    const hud = canvas.hud?.token;
    if (hud?.rendered) void attempt(() => hud.render());
  };
  Hooks.on("gritAndGrapple.switchChanged", redraw);
  Hooks.on("targetToken", (user) => {
    if (user === game.user) redraw();
  });
}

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

/** Adds buttons to the module's panel under the token HUD, which only a token's owner can open. */
export function addHudButtons(buttonsFor: (token: TokenDocument) => HudButton[]) {
  Hooks.on("renderTokenHUD", (hud, html) => {
    const buttons = buttonsFor(hud.document).filter(({ name }) => !html.querySelector(`[data-grit="${name}"]`));
    if (buttons.length === 0) return;
    const row = html.querySelector(".grit-hud") ?? html.appendChild(html.ownerDocument.createElement("div"));
    row.className = "grit-hud";
    row.append(...buttons.map((button) => hudElement(html, button)), ...obstacleElements(html, buttons));
  });
}

/** Adds a button to the token controls at the left of the screen, as a rule the GM's. `label` is a full wording key. */
export function addSceneTool(control: RuleControl, run: () => unknown, { isForPlayers = false } = {}) {
  const isForUser = () => isForPlayers || game.user.isGM;
  const { name, label, icon } = control;
  whenSwitched(control, () => isForUser() && ui.controls.render({ reset: true }));
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools || !isForUser() || !isOffered(control)) return;
    const order = Object.keys(tools).length;
    tools[name] = { name, title: label, icon, order, button: true, onChange: () => void attempt(run) };
  });
}

/** Adds an entry to the menu in the header of actor sheets. `label` is a full wording key. */
export function addSheetControl(
  control: RuleControl,
  shownFor: (actor: Actor) => boolean,
  run: (actor: Actor) => unknown,
) {
  whenSwitched(control, () => {
    for (const app of foundry.applications.instances.values()) {
      const actor = "document" in app ? app.document : null;
      if (app.rendered && actor instanceof Actor && shownFor(actor as Actor))
        void app.render({ window: { controls: true } });
    }
  });
  Hooks.on("getHeaderControlsActorSheetV2", ({ document: actor }, controls) => {
    const { name: action, label, icon } = control;
    if (!actor.pack && isOffered(control) && shownFor(actor))
      controls.push({ action, label, icon, onClick: () => attempt(() => run(actor)) });
  });
}
