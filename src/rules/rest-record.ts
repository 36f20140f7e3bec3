import type { Creature } from "./creature";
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

type WaitRules = Pick<HouseRules, "restWait" | "figures">;

/** The seconds left before a long rest may begin. */
export function restWait(record: RestRecord | undefined, { now, hour }: Clock, rules: WaitRules): number {
  if (!rules.restWait || !record?.lastLong) return 0;
  const elapsed = now - record.lastLong.endedAt;
  const keepsTime = record.lastLong.movedClock || elapsed >= hour;
  const wait = rules.figures.restWaitHours * hour;
  // Further back than any rest lasts, the clock was reset, and the record says nothing about this night.
  const wasReset = elapsed < -wait;
  return keepsTime && !wasReset ? Math.max(0, wait - elapsed) : 0;
}

export const isTooHurtToRest = ({ hitPoints }: Creature, rules: Pick<HouseRules, "restNeedsHitPoint">) =>
  rules.restNeedsHitPoint && hitPoints < 1;

/** A day, less its night. */
const WAKING_HOURS = 16;

/** Whether a long rest is let through early because the table does not keep time, so that it stands for another day. */
export function isUntimedNight(record: RestRecord | undefined, clock: Clock, rules: WaitRules) {
  const elapsed = clock.now - (record?.lastLong?.endedAt ?? -Infinity);
  // However long the wait, the clock has by then counted a day. However short, a clock that stands still counts none.
  const hours = Math.max(1, Math.min(rules.figures.restWaitHours, WAKING_HOURS));
  return Math.abs(elapsed) < hours * clock.hour && restWait(record, clock, rules) === 0;
}
