import { templatePath } from "../../adapter/module";
import { restCardKind } from "../../adapter/rest-steps";
import { addSceneTool } from "../../core/controls";
import { attempt } from "../../core/refusal";
import { beginRest, confirmRest } from "./begin";
import { markCampsite } from "./campsite";
import { addRestFields } from "./dialog-fields";
import { amendResult, finishRest } from "./finish";
import { finishGroupRest, markRequest } from "./group";
import { attachNotes, showNotes } from "./notes";
import { markPoorRest, offerOverrule } from "./overrule";
import { pendingRests } from "./plan";
import { isAliveToRest } from "./requirements";
import { addRecoveryFields } from "./rest-recovery";

/** All of dnd5e's rest hooks fire on the resting client alone, so a rest needs no GM. */
export function registerRest() {
  for (const hook of ["dnd5e.preLongRest", "dnd5e.preShortRest"] as const) Hooks.on(hook, beginRest);
  for (const hook of ["renderLongRestDialog", "renderShortRestDialog"] as const) {
    Hooks.on(hook, (app, element) => void attempt(() => addRestFields(app, element)));
  }
  Hooks.on("renderRestApplication", (app, element) => void attempt(() => addRecoveryFields(app, element)));
  for (const hook of ["dnd5e.longRest", "dnd5e.shortRest"] as const) Hooks.on(hook, confirmRest);
  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    // Another module's own kind of rest passes none of the hooks above.
    if (!isAliveToRest(actor)) return false;
    amendResult(actor, result, config);
    return true;
  });
  Hooks.on("preCreateChatMessage", (message) => {
    const kind = restCardKind(message);
    if (kind === "result") attachNotes(message);
    if (kind === "result") markPoorRest(message);
    if (kind === "request") markRequest(message);
  });
  Hooks.on("dnd5e.restCompleted", (actor) => {
    const plan = pendingRests.get(actor);
    pendingRests.delete(actor);
    if (plan) void attempt(() => finishRest(actor, plan));
  });
  Hooks.on("dnd5e.groupRestCompleted", (_group, results) => void attempt(() => finishGroupRest(results)));
  Hooks.on("dnd5e.renderChatMessage", showNotes);
  Hooks.on("dnd5e.renderChatMessage", offerOverrule);

  addSceneTool(
    { name: "gritCampsite", label: "GRIT.Rest.Campsite.Title", icon: "fa-solid fa-house-crack", rule: "poorCamp" },
    markCampsite,
  );
  void foundry.applications.handlebars.loadTemplates([templatePath("rest-fields")]);
}
