import type { Clock } from "../rules/rest-record";
import { config5e } from "./dnd5e";
import { foreignSetting } from "./settings";
import { say } from "./wording";

export const now = () => game.time.worldTime;

/** The seconds in a minute, an hour and a day of the world's calendar. */
export function lengths() {
  const { secondsPerMinute: minute, minutesPerHour, hoursPerDay } = game.time.calendar.days;
  return { minute, hour: minute * minutesPerHour, day: minute * minutesPerHour * hoursPerDay };
}

export const clock = (time = now()): Clock => ({ now: time, hour: lengths().hour });

export const restVariant = () => foreignSetting("dnd5e", "restVariant") as "normal" | "gritty" | "epic";

/** The seconds that dnd5e gives a rest under the world's rest variant. */
export const restLength = (type: "short" | "long") => (config5e().restTypes[type].duration[restVariant()] ?? 0) * 60;

/** "22:00". */
export function formatClock(time: number): string {
  const { hour, minute } = game.time.calendar.timeToComponents(time);
  return [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The day of the year and the time, in any calendar. */
export const formatMoment = (time: number) =>
  say("Time.Moment", { day: game.time.calendar.timeToComponents(time).day + 1, clock: formatClock(time) });

/** "2 hours 30 minutes", rounded up to the minute. */
export function formatSpan(seconds: number): string {
  const { minute, hour } = lengths();
  const rounded = Math.ceil(seconds / minute) * minute;
  const hours = Math.floor(rounded / hour);
  const minutes = (rounded % hour) / minute;
  const parts = [
    hours > 0 && say("Time.Hours", { count: hours }),
    (minutes > 0 || hours === 0) && say("Time.Minutes", { count: minutes }),
  ];
  return parts.filter(Boolean).join(" ");
}
