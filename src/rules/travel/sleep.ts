import type { Figures } from "../figures";
import type { RestRecord } from "../rest-record";

/** A longer gap is downtime or death, and needs no more saves than this. */
const MOST_SAVES = 30;

/** The sleepless days that have ended by `time` and are not settled. A rewound clock owes none. */
export const daysOwed = ({ awakeSince, sleeplessDays }: RestRecord, time: number, day: number) =>
  Math.max(0, Math.floor((time - awakeSince) / day) - sleeplessDays);

export const sleepDcs = ({ sleeplessDays }: RestRecord, days: number, figures: Figures) =>
  Array.from(
    { length: Math.min(days, MOST_SAVES) },
    (_, n) => figures.sleepDc + figures.sleepDcStep * (sleeplessDays + n),
  );

/** When the next save after those owed at `time` falls due. */
export const nextDue = (record: RestRecord, time: number, day: number) =>
  record.awakeSince + (record.sleeplessDays + daysOwed(record, time, day) + 1) * day;

export const settleDays = (record: RestRecord, days: number): RestRecord => ({
  ...record,
  sleeplessDays: record.sleeplessDays + days,
  afterSleepless: true,
});

/** The record of someone who is taken to have slept until `time`, though no rest was played. */
export const sleptUntil = (record: RestRecord | undefined, time: number): RestRecord => ({
  lastLong: record?.lastLong ?? null,
  awakeSince: time,
  sleeplessDays: 0,
  afterSleepless: false,
});
