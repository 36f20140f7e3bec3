import type { Creature } from "./creature";
import { FIGURES } from "./figures";
import type { HouseRules } from "./switches";

/** What a creature's past rests mean for its next. Times are world time, in seconds. */
export interface RestRecord {
  /** When its last long rest ended, and whether that rest moved the clock. */
  lastLong: { endedAt: number; movedClock: boolean } | null;
  /** When its last night of sleep ended. */
  awakeSince: number;
  /** The days since then whose lost-sleep save has been settled. */
  sleeplessDays: number;
  /** It has had a sleepless day and no long rest since. */
  afterSleepless: boolean;
}

export interface FinishedRest {
  /** "sleep" is a full night that gave only a short rest's benefit. */
  kind: "long" | "sleep";
  endedAt: number;
  movedClock: boolean;
}

export function recordRest(record: RestRecord | undefined, { kind, endedAt, movedClock }: FinishedRest): RestRecord {
  const woken = { awakeSince: endedAt, sleeplessDays: 0 };
  if (kind === "long") return { ...woken, lastLong: { endedAt, movedClock }, afterSleepless: false };
  return { ...woken, lastLong: record?.lastLong ?? null, afterSleepless: record?.afterSleepless ?? false };
}

/** A moment, and the length of an hour in the world's calendar. Both are in seconds. */
export interface Clock {
  now: number;
  hour: number;
}

/** The seconds left before a long rest may begin. */
export function restWait(
  record: RestRecord | undefined,
  { now, hour }: Clock,
  rules: Pick<HouseRules, "restWait">,
): number {
  if (!rules.restWait || !record?.lastLong) return 0;
  const elapsed = now - record.lastLong.endedAt;
  const keepsTime = record.lastLong.movedClock || elapsed >= hour;
  // Further back than any rest lasts, the clock was reset, and the record says nothing about this night.
  const wasReset = elapsed < -FIGURES.restWaitHours * hour;
  return keepsTime && !wasReset ? Math.max(0, FIGURES.restWaitHours * hour - elapsed) : 0;
}

export const isTooHurtToRest = ({ hitPoints }: Creature, rules: Pick<HouseRules, "restNeedsHitPoint">) =>
  rules.restNeedsHitPoint && hitPoints < 1;

/** Whether a long rest is let through early because the table does not keep time, so that it stands for another day. */
export function isUntimedNight(record: RestRecord | undefined, clock: Clock, rules: Pick<HouseRules, "restWait">) {
  const elapsed = clock.now - (record?.lastLong?.endedAt ?? -Infinity);
  return Math.abs(elapsed) < FIGURES.restWaitHours * clock.hour && restWait(record, clock, rules) === 0;
}
