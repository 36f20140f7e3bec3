import type { Switch } from "../rules/switches";
import { isOn } from "./house-rules";
import { attempt } from "./refusal";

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
