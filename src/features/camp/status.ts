import { now } from "../../adapter/time";
import { maySee } from "../../core/audience";
import { activityAt, dawnOf, restEnd, timesInterrupted } from "../../rules/camp/schedule";
import { isAsleep, nightStore, shapeAt, type Camper, type Night } from "./state";

function camperStatus(night: Night, camper: Camper) {
  const [actor, activity] = [shapeAt(camper.uuid), activityAt(night, camper, now())];
  // As much as the night's card tells anyone. A trance, or when a rest ends, would tell what the creature is.
  const open = { name: camper.name, asleep: isAsleep(night, camper), activity: activity === "watch" ? activity : null };
  if (!maySee("sheet", actor)) return open;
  return {
    ...open,
    actor,
    activity,
    interruptions: timesInterrupted(night, camper),
    restEndsAt: restEnd(night, camper),
  };
}

/** The night under way, without its secrets, or null. */
export function campStatus() {
  const night = nightStore.read();
  const campers = night?.campers.map((camper) => camperStatus(night, camper));
  return night && { start: night.start, dawn: dawnOf(night), campers };
}
