import { ask } from "../../adapter/dialogs";
import { requireOn } from "../../adapter/house-rules";
import { parseInput, refuse } from "../../adapter/refusal";
import { campsiteFlag, campsiteLabels } from "../../adapter/rest";
import { choiceOf } from "../../adapter/schemas";
import { say } from "../../adapter/wording";
import { CAMPSITES } from "../../rules/rest";

/** The GM marks the viewed scene as fit or unfit to rest in. */
export async function markCampsite() {
  requireOn("poorCamp");
  const scene = canvas.scene ?? refuse("Rest.Campsite.NoScene");
  const answer = await ask({
    title: say("Rest.Campsite.Title"),
    lines: [say("Rest.Campsite.Question", { scene: scene.name })],
    form: [
      "rest-fields",
      { sites: campsiteLabels(), campsite: campsiteFlag.read(scene), prefix: "scene", id: "grit-scene" },
    ],
    buttons: [{ action: "save", label: say("Rest.Campsite.Save") }],
  });
  if (answer) await campsiteFlag.write(scene, parseInput(choiceOf(CAMPSITES), answer.values["scene.campsite"]));
}
