import { isCreature } from "../../adapter/dnd5e";
import { ID, render } from "../../adapter/module";
import type { RestConfig, RestDialog } from "../../adapter/rest-steps";
import { activateCard } from "../../core/cards";
import { figures } from "../../core/figures";
import { isOn } from "../../core/house-rules";
import { say } from "../../core/wording";
import {
  armorAtStake,
  campsiteLabels,
  campsiteOf,
  describeTrade,
  isDeprived,
  nightOf,
  previewRest,
} from "../../state/rest";
import { restLongInstead } from "./overrule";

export function fieldsFor(actor: Actor, config: RestConfig) {
  const state = config[ID] ?? {};
  if (config.type !== "long")
    return state.downgraded ? { notes: [say("Rest.Withheld.PoorCamp")], mayOverrule: game.user.isGM } : null;
  if (actor.type === "group") {
    return game.user.isGM && isOn("poorCamp")
      ? { sites: campsiteLabels(), campsite: state.campsite ?? campsiteOf(actor) }
      : null;
  }
  if (!isCreature(actor)) return null;
  // Armor and hunger have their own fields; whatever else keeps exhaustion is only told.
  const notes = previewRest(actor, { ...state, inArmor: false, fed: true }).reasons.map((reason) => say(reason));
  // dnd5e's own hint goes by the edition.
  const { longRestHitDice } = figures(state.figures);
  if (longRestHitDice !== "edition") notes.unshift(say(`Rest.OwnHitDice.${longRestHitDice}`));
  const [armor, meal] = [armorAtStake(actor, state), isDeprived(actor, state)];
  const trade = armor && describeTrade(actor, armor, state);
  return armor || meal || notes.length > 0 ? { ...nightOf(actor, state), armor, trade, meal, notes } : null;
}

/** dnd5e merges every named input of its dialog into the rest's configuration. */
export async function addRestFields(app: RestDialog, dialog: HTMLElement) {
  const { actor, config } = app;
  const fields = fieldsFor(actor, config);
  if (!fields) return;
  const html = await render("rest-fields", { ...fields, prefix: ID, id: dialog.id });
  if (dialog.querySelector(".grit-rest")) return;
  (dialog.querySelector("section.flexcol") ?? dialog.querySelector(".window-content"))?.insertAdjacentHTML(
    "beforeend",
    html,
  );
  const own = dialog.querySelector<HTMLElement>(".grit-rest");
  if (own) activateCard(own, undefined, () => restLongInstead(app));
}
