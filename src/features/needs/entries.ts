import { isCreature } from "../../adapter/dnd5e";
import { addSceneTool, addSheetControl } from "../../core/controls";
import { addHudButtons } from "../../core/hud";
import { attempt } from "../../core/refusal";
import { say } from "../../core/wording";
import { openOverview } from "./overview";
import { openPanel } from "./panel";
import { NEEDS } from "./windows";

const hasNeeds = (actor: Actor) => actor.isOwner && (isCreature(actor) || actor.type === "group");
const open = (actor: Actor) => (isCreature(actor) ? openPanel(actor) : openOverview(actor));

/** One entry on a sheet and one on the token HUD lead to the state, the exhaustion history and the item marks. */
export function addEntries() {
  addSheetControl(NEEDS, hasNeeds, open);
  addHudButtons("needs", ({ actor }) =>
    actor && hasNeeds(actor) ? [{ ...NEEDS, label: say("Needs.Title"), run: () => open(actor) }] : [],
  );
  addSceneTool({ ...NEEDS, label: "GRIT.Needs.Party" }, () => openOverview(null));
  Hooks.on("gritAndGrapple.needsRequested", (actor) => void attempt(() => openPanel(actor)));
}
