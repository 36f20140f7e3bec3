import { ask } from "../../adapter/dialogs";
import { requireOn } from "../../adapter/house-rules";
import { parseInput, refuse } from "../../adapter/refusal";
import { campsiteFlag } from "../../adapter/rest";
import { choiceOf } from "../../adapter/schemas";
import { say } from "../../adapter/wording";
import { CAMPSITES, type Campsite } from "../../rules/rest";

export const campsiteOptions = (current: Campsite) =>
  CAMPSITES.map((value) => ({ value, label: say(`Rest.Campsite.Kind.${value}`), selected: value === current }));

/** The GM marks the viewed scene as fit or unfit to rest in. */
export async function markCampsite() {
  requireOn("poorCamp");
  const scene = canvas.scene ?? refuse("Rest.Campsite.NoScene");
  const answer = await ask({
    title: say("Rest.Campsite.Title"),
    lines: [say("Rest.Campsite.Question", { scene: scene.name })],
    form: [
      "rest-fields",
      { campsites: campsiteOptions(campsiteFlag.read(scene) ?? "normal"), prefix: "scene", id: "grit-scene" },
    ],
    buttons: [{ action: "save", label: say("Rest.Campsite.Save") }],
  });
  if (answer) await campsiteFlag.write(scene, parseInput(choiceOf(CAMPSITES), answer.values["scene.campsite"]));
}
