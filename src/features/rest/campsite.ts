import * as v from "valibot";
import { ask } from "../../core/dialogs";
import { requireOn } from "../../core/house-rules";
import { refuse } from "../../core/refusal";
import { choiceOf } from "../../core/schemas";
import { say } from "../../core/wording";
import { CAMPSITES } from "../../rules/rest";
import { campsiteFlag, campsiteLabels } from "../../state/rest";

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
    schema: v.object({ "scene.campsite": choiceOf(CAMPSITES) }),
    buttons: [{ action: "save", label: say("Rest.Campsite.Save") }],
  });
  if (answer) await campsiteFlag.write(scene, answer.values["scene.campsite"]);
}
