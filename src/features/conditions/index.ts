import { describeSqueezing, onAttack, onDeathSave, onDexteritySave, onRollDialog } from "../../adapter/roll-hooks";
import { snapshot } from "../../adapter/snapshot";
import { reachBetween } from "../../adapter/tokens";
import { houseRules, isOn } from "../../core/house-rules";
import { modifierLine, reasonList } from "../../core/reasons";
import { say } from "../../core/wording";
import { attackModifiers, dexteritySaveModifiers, exhaustionModifiers } from "../../rules/conditions";
import type { RollModifier } from "../../rules/roll";
import { featuresOf } from "../../state/hold-features";
import { holdsBy, holdsOn } from "../../state/holds";

function showReasons(modifiers: RollModifier[], dialog: HTMLElement) {
  if (modifiers.length === 0 || dialog.querySelector(".grit-reasons")) return;
  const lines = new Set(modifiers.map(modifierLine));
  dialog.querySelector(".window-content")?.prepend(reasonList(lines));
}

export function registerConditions() {
  onAttack(({ actor, token, targets, melee }) => {
    const [heldBy, holding] = token ? [holdsOn(token), holdsBy(token)] : [[], []];
    const seen = targets.map((target) => ({
      statuses: [...(target.actor?.statuses ?? [])],
      distance: token && reachBetween(token, target),
      isHeld: holding.some(({ held }) => held === target),
      isHolder: heldBy.some(({ holder }) => holder === target),
    }));
    return attackModifiers({ ...snapshot(actor), features: featuresOf(actor, heldBy) }, seen, melee, houseRules());
  }, say);
  onDexteritySave((actor) => dexteritySaveModifiers(snapshot(actor), houseRules()));
  onDeathSave((actor) => exhaustionModifiers(snapshot(actor), houseRules()));
  onRollDialog(showReasons);
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (isOn("squeezing")) describeSqueezing(effect);
  });
}
