import type { Clock } from "../rules/rest-record";
import { foreignSetting } from "./settings";

export const now = () => game.time.worldTime;

/** The seconds in a minute, an hour and a day of the world's calendar. */
export function lengths() {
  const { secondsPerMinute: minute, minutesPerHour, hoursPerDay } = game.time.calendar.days;
  return { minute, hour: minute * minutesPerHour, day: minute * minutesPerHour * hoursPerDay };
}

export const clock = (time = now()): Clock => ({ now: time, hour: lengths().hour });

export const restVariant = () => foreignSetting("dnd5e", "restVariant") ?? "normal";

/** The seconds that dnd5e gives a rest under the world's rest variant. */
export const restLength = (type: "short" | "long") => (CONFIG.DND5E.restTypes[type].duration[restVariant()] ?? 0) * 60;

export const isGritty = () => restVariant() === "gritty";
