import { lengths, now } from "../../adapter/time";
import { refuseField } from "../../core/refusal";
import { formatClock } from "../../core/time-wording";
import { say } from "../../core/wording";
import { parseClockTime } from "../../rules/camp/clock-time";
import { dawnOf } from "../../rules/camp/schedule";
import type { Night } from "./state";

/** The next moment at which the clock reads what was typed. */
export function timeFrom(text: string, night: Night): number {
  const { minute, hour, day } = lengths();
  const [label, typed] = [say("Camp.Time"), parseClockTime(text)];
  const tonight = { now: formatClock(now()), dawn: formatClock(dawnOf(night)) };
  if (!text.trim()) refuseField(label, "Camp.Error.NotTonight", tonight);
  if (!typed || typed.minute * minute >= hour || typed.hour * hour > day)
    refuseField(label, "Camp.Error.Clock", { text });
  const clock = game.time.calendar.timeToComponents(now());
  const ahead = (typed.hour - clock.hour) * hour + (typed.minute - clock.minute) * minute;
  const time = now() + Math.max(0, ((ahead + day) % day) - clock.second);
  return time < dawnOf(night) ? time : refuseField(label, "Camp.Error.NotTonight", tonight);
}
