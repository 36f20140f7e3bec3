import { isCreature, typeOf } from "../../adapter/dnd5e";
import { houseRules, isOn } from "../../adapter/house-rules";
import { ID, render } from "../../adapter/module";
import { hasExemption, isDeprived } from "../../adapter/needs";
import { campsiteOf, nightOf, previewRest } from "../../adapter/rest";
import type { RestConfig, RestState } from "../../adapter/rest-steps";
import { snapshot } from "../../adapter/snapshot";
import { say } from "../../adapter/wording";
import { ARMOR_MINUTES, isBurdensome } from "../../rules/armor";
import { judgeLongRest } from "../../rules/rest";
import { campsiteOptions } from "./campsite";

/** The trade between sleeping in armor and out of it, each from the verdict that the rest itself would get. */
function armorQuestion(actor: Actor, state: RestState) {
  const { armor, exhaustion } = snapshot(actor);
  if (!isOn("armorSleep") || !isBurdensome(armor) || hasExemption(actor, "restsInArmor")) return null;
  const outcome = (inArmor: boolean) => {
    const { hitDice, removesExhaustion } = previewRest(actor, { ...state, inArmor });
    const dice = say("Rest.Dialog.Dice", { count: hitDice });
    return exhaustion === 0
      ? dice
      : say(removesExhaustion ? "Rest.Dialog.LessTired" : "Rest.Dialog.StillTired", { dice });
  };
  return {
    label: say("Rest.Dialog.Armor", { armor: armor.name }),
    checked: nightOf(actor, state).inArmor,
    inside: say("Rest.Dialog.InArmor", { outcome: outcome(true) }),
    outside: say("Rest.Dialog.OutOfArmor", { outcome: outcome(false), count: ARMOR_MINUTES[armor.weight].don }),
  };
}

function fieldsFor(actor: Actor, config: RestConfig) {
  const state = config[ID] ?? {};
  if (config.type !== "long") return state.downgraded ? { notes: [say("Rest.Withheld.PoorCamp")] } : null;
  if (typeOf(actor) === "group") {
    return game.user.isGM && isOn("poorCamp")
      ? { campsites: campsiteOptions(state.campsite ?? campsiteOf(actor)) }
      : null;
  }
  if (!isCreature(actor)) return null;
  // Armor and hunger have their own fields; whatever else keeps exhaustion is only told.
  const night = { ...nightOf(actor, state), inArmor: false, fed: true };
  const notes = judgeLongRest(snapshot(actor), night, houseRules()).reasons.map((reason) => say(reason));
  const fields = { armor: armorQuestion(actor, state), meal: isDeprived(actor) && { checked: state.fed }, notes };
  return fields.armor || fields.meal || notes.length > 0 ? fields : null;
}

/** dnd5e merges every named input of its dialog into the rest's configuration. */
export async function addRestFields(actor: Actor, config: RestConfig, dialog: HTMLElement) {
  const fields = fieldsFor(actor, config);
  if (!fields) return;
  const html = await render("rest-fields", { ...fields, prefix: ID, id: dialog.id });
  if (dialog.querySelector(".grit-rest")) return;
  (dialog.querySelector("section.flexcol") ?? dialog.querySelector(".window-content"))?.insertAdjacentHTML(
    "beforeend",
    html,
  );
}
