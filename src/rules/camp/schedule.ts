import { figuresFrom, type Figures } from "../figures";
import { ALL_SLOTS, SLOTS, type Watcher } from "./watches";

export interface Sleeper extends Watcher {
  uuid: string;
  /** Set once its rest is over. */
  rested: { at: number } | null;
  /** The slots in which it is dead, incapacitated or at 0 hit points. */
  missed?: number[] | undefined;
}

/** Who does what, and when. Times are world time and lengths are seconds. */
export interface Schedule<S extends Sleeper = Sleeper> {
  start: number;
  /** The length of an unbroken night. */
  length: number;
  /** The length of an hour in the world's calendar. */
  hour: number;
  /** The end of the travel day that this night belongs to. */
  until: number | null;
  /** How the figures that it began with differ from the defaults. */
  figures?: Partial<Figures> | undefined;
  campers: S[];
  interruptions: { actors: string[] }[];
}

/** "out" is a watch that its watcher is in no state to keep. */
export type Activity = "watch" | "sleep" | "trance" | "up" | "out";

export const slotStart = ({ start, length }: Schedule, slot: number) => start + (slot * length) / SLOTS;

/** The last slot runs on for as long as interruptions lengthen the night. */
export const slotAt = ({ start, length }: Schedule, time: number) =>
  Math.max(0, Math.min(SLOTS - 1, Math.floor(((time - start) * SLOTS) / length)));

/** A trance takes the first slots that are free of watches. */
function plannedEnd(night: Schedule, { need, slots }: Sleeper): number {
  const free = ALL_SLOTS.filter((slot) => !slots.includes(slot));
  const last = need === "trance" ? free[figuresFrom(night.figures).tranceHours - 1] : undefined;
  return slotStart(night, last === undefined ? SLOTS : last + 1);
}

export const timesInterrupted = (night: Schedule, { uuid }: Sleeper) =>
  night.interruptions.filter(({ actors }) => actors.includes(uuid)).length;

/** What interruptions have added to a rest. */
function delayOf(night: Schedule, camper: Sleeper): number {
  const times = timesInterrupted(night, camper);
  return times && times * figuresFrom(night.figures).interruptionHours * night.hour;
}

export const restEnd = (night: Schedule, camper: Sleeper) =>
  camper.rested?.at ?? plannedEnd(night, camper) + delayOf(night, camper);

export const isResting = (night: Schedule, camper: Sleeper, time: number) =>
  !camper.rested && time < restEnd(night, camper);

/** The last sleeper's waking. */
export const dawnOf = (night: Schedule) =>
  Math.max(night.until ?? night.start, ...night.campers.map((camper) => restEnd(night, camper)));

const isInTrance = (night: Schedule, camper: Sleeper, time: number) =>
  camper.need === "trance" &&
  time < restEnd(night, camper) &&
  (time >= plannedEnd(night, camper) || !camper.slots.includes(slotAt(night, time)));

/** Where an interruption has made a trance run into a watch, the watch before it stays on. */
function onDutyAt<S extends Sleeper>(night: Schedule<S>, time: number): S[] {
  for (let slot = slotAt(night, time); slot >= 0; slot--) {
    const planned = night.campers.filter(({ slots }) => slots.includes(slot));
    const ready = planned.filter((camper) => !isInTrance(night, camper, time));
    if (ready.length > 0 || planned.length === 0) return ready;
  }
  return [];
}

export const watchersAt = <S extends Sleeper>(night: Schedule<S>, time: number) =>
  onDutyAt(night, time).filter(({ missed }) => !missed?.includes(slotAt(night, time)));

/** Also for an hour that has passed: a rest that is over was still a rest while it lasted. */
export function activityAt(night: Schedule, camper: Sleeper, time: number): Activity {
  if (time < night.start || time >= dawnOf(night)) return "up";
  if (watchersAt(night, time).includes(camper)) return "watch";
  if (onDutyAt(night, time).includes(camper)) return "out";
  return camper.need !== "none" && time < restEnd(night, camper) ? camper.need : "up";
}

export interface Watch<S extends Sleeper = Sleeper> {
  from: number;
  to: number;
  /** Nobody, in a gap. */
  watchers: S[];
}

/** The night's watches in order. A long gap counts as several, so that an unguarded camp gets no fewer checks. */
export function watchesOf<S extends Sleeper>(night: Schedule<S>, whoAt = watchersAt<S>): Watch<S>[] {
  const dawn = dawnOf(night);
  const longestGap = slotStart(night, figuresFrom(night.figures).watchHours) - night.start;
  const watches: Watch<S>[] = [];
  for (const from of ALL_SLOTS.map((slot) => slotStart(night, slot)).filter((time) => time < dawn)) {
    const watchers = whoAt(night, from);
    const last = watches.at(-1);
    const isSame = last?.watchers.length === watchers.length && watchers.every((one) => last.watchers.includes(one));
    if (isSame && (watchers.length > 0 || from - last.from < longestGap)) continue;
    if (last) last.to = from;
    watches.push({ from, to: dawn, watchers });
  }
  return watches;
}

/** The watches as they were set, with whoever keeps each. A watcher who falls in a fight brings no further check. */
export const shiftsOf = <S extends Sleeper>(night: Schedule<S>): Watch<S>[] =>
  watchesOf(night, onDutyAt).map((watch) => ({ ...watch, watchers: watchersAt(night, watch.from) }));

/** The slots that a camper misses, given how it is at `time`. Those that have passed stay as they were. */
export const missedSlots = (night: Schedule, { missed = [] }: Sleeper, isDown: boolean, time: number) =>
  ALL_SLOTS.filter((slot) => (slot < slotAt(night, time) ? missed.includes(slot) : isDown));

/** The stretches with nobody on watch. */
export function gapsOf(night: Schedule): { from: number; to: number }[] {
  const gaps: { from: number; to: number }[] = [];
  for (const { from, to } of watchesOf(night).filter(({ watchers }) => watchers.length === 0)) {
    const last = gaps.at(-1);
    if (last?.to === from) last.to = to;
    else gaps.push({ from, to });
  }
  return gaps;
}
