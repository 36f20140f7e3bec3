import { isModuleActive } from "../../adapter/coexistence";
import { isCreature } from "../../adapter/dnd5e";
import { hooksAllow } from "../../adapter/hooks";
import { ID } from "../../adapter/module";
import { restAgain, shorten, type RestConfig } from "../../adapter/rest-steps";
import { attempt } from "../../core/refusal";
import { isPoorCamp } from "../../rules/rest";
import { campsiteOf } from "../../state/rest";
import { restRules } from "../../state/rest-rules";
import { confirmGroupRest, requestedState } from "./group";
import { pendingRests, planLongRest, planShortRest } from "./plan";
import { isAliveToRest, meetsRequirements } from "./requirements";
import { takeRecoveryAnswers } from "./rest-recovery";

/** The rests that have passed `beginRest`. Another module's listener can keep the first hook from reaching us. */
const begun = new WeakSet<RestConfig>();

/** Before the dialog. False cancels the rest. */
export function beginRest(actor: Actor, config: RestConfig): boolean {
  begun.add(config);
  pendingRests.delete(actor);
  // A copy, because a group hands the same options to every member.
  const state = (config[ID] = { ...requestedState(config), ...config[ID] });
  if (!isAliveToRest(actor) || !hooksAllow("preRest", actor, config.type, state)) return false;
  if (config.type !== "long" || !isCreature(actor)) return true;
  if (!isPoorCamp({ campsite: state.campsite ?? campsiteOf(actor), safeDay: state.safeDay ?? false }, restRules(state)))
    return meetsRequirements(actor, [actor], config);
  shorten(config);
  state.downgraded = true;
  if (!config.dialog || !isModuleActive("rest-recovery")) return true;
  // Rest Recovery goes by which hook fired, not by the configuration, and would still grant a long rest.
  void attempt(() => restAgain(actor, { ...config }));
  return false;
}

/** After the dialog. False cancels the rest. */
export function confirmRest(actor: Actor, config: RestConfig): boolean {
  takeRecoveryAnswers(actor, config);
  if (!begun.has(config) && !beginRest(actor, config)) return false;
  if (!isCreature(actor)) return confirmGroupRest(actor, config);
  // The dialog may have stood open through a death, another rest, or a fall to 0 HP.
  if (!isAliveToRest(actor)) return false;
  if (config.type === "long" && !meetsRequirements(actor, [actor], { ...config, dialog: false })) return false;
  pendingRests.set(actor, config.type === "long" ? planLongRest(actor, config) : planShortRest(actor, config));
  return true;
}
