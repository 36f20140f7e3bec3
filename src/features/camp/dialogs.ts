import { now } from "../../adapter/time";
import { ask } from "../../core/dialogs";
import { say } from "../../core/wording";
import { isResting } from "../../rules/camp/schedule";
import { campsiteLabels } from "../../state/rest";
import { addExertion } from "./interruptions";
import { sayOfNight } from "./lines";
import { requireSeen, type Seen } from "./night";
import { rulesOfNight, type Night } from "./state";
import { relocate, relocationSchema } from "./steps";

const wordingOf = (name: "Relocate" | "Exertion", night: Night) => ({
  title: say(`Camp.${name}.Title`),
  lines: [sayOfNight(night, `Camp.${name}.Hint`)],
  buttons: [
    {
      action: "confirm",
      label: say(`Camp.${name}.Confirm`, { count: rulesOfNight(night).figures.interruptionHours }),
    },
  ],
  dismiss: say("Cancel"),
});

export async function askRelocation(seen: Seen) {
  const night = requireSeen(seen);
  const answer = await ask({
    ...wordingOf("Relocate", night),
    form: ["camp/relocate", { sites: campsiteLabels(), campsite: night.campsite }],
    schema: relocationSchema,
  });
  if (answer) await relocate(answer.values, seen);
}

export async function askExertion(seen: Seen) {
  const night = requireSeen(seen);
  const campers = night.campers.filter((camper) => isResting(night, camper, now()));
  const answer = await ask({ ...wordingOf("Exertion", night), form: ["camp/exertion", { campers }] });
  if (!answer) return;
  const chosen = campers.filter((_, index) => answer.values[`camper${index}`]).map(({ uuid }) => uuid);
  await addExertion(chosen, seen);
}
