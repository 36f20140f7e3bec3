import { describeSqueezing, onAttack, onDeathSave, onDexteritySave, onRollDialog } from "../../adapter/roll-hooks";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween } from "../../adapter/tokens";
import { houseRules, isOn } from "../../core/house-rules";
import { reasonList } from "../../core/reasons";
import { say } from "../../core/wording";
import {
  attackModifiers,
  dexteritySaveModifiers,
  exhaustionModifiers,
  type RollModifier,
} from "../../rules/conditions";

function showReasons(modifiers: RollModifier[], dialog: HTMLElement) {
  if (modifiers.length === 0 || dialog.querySelector(".grit-reasons")) return;
  const lines = new Set(modifiers.map(({ mode, reason }) => say(`Conditions.Line.${mode}`, { reason })));
  dialog.querySelector(".window-content")?.prepend(reasonList(lines));
}

export function registerConditions() {
  onAttack(({ actor, token, targets, melee }) => {
    const seen = targets.map((target) => ({
      statuses: [...(target.actor?.statuses ?? [])],
      distance: token && reachBetween(token, target),
    }));
    return attackModifiers(snapshot(actor), seen, melee, houseRules());
  }, say);
  onDexteritySave((actor) => dexteritySaveModifiers(snapshot(actor), houseRules()));
  onDeathSave((actor) => exhaustionModifiers(snapshot(actor), houseRules()));
  onRollDialog(showReasons);
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (isOn("squeezing")) describeSqueezing(effect);
  });
}
