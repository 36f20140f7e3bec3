import { lengths } from "../adapter/time";
import { say } from "./wording";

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
