import { now } from "../../adapter/time";
import { ask } from "../../core/dialogs";
import { parseInput } from "../../core/refusal";
import { say } from "../../core/wording";
import { isResting } from "../../rules/camp/schedule";
import { campsiteLabels } from "../../state/rest";
import { addExertion } from "./interruptions";
import { requireSeen, type Seen } from "./night";
import { relocate, relocationSchema } from "./steps";

async function askFor(name: "Relocate" | "Exertion", context: object) {
  const answer = await ask({
    title: say(`Camp.${name}.Title`),
    lines: [say(`Camp.${name}.Hint`)],
    form: [`camp/${name.toLowerCase()}`, context],
    buttons: [
      { action: "confirm", label: say(`Camp.${name}.Confirm`) },
      { action: "cancel", label: say("Cancel") },
    ],
  });
  return answer?.action === "confirm" ? answer.values : null;
}

export async function askRelocation(seen: Seen) {
  const values = await askFor("Relocate", { sites: campsiteLabels(), campsite: requireSeen(seen).campsite });
  if (values) await relocate(parseInput(relocationSchema, values), seen);
}

export async function askExertion(seen: Seen) {
  const night = requireSeen(seen);
  const campers = night.campers.filter((camper) => isResting(night, camper, now()));
  const values = await askFor("Exertion", { campers });
  const chosen = campers.filter((_, index) => values?.[`camper${index}`]).map(({ uuid }) => uuid);
  if (values) await addExertion(chosen, seen);
}
