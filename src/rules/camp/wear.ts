import type { Armor } from "../armor";
import { figuresFrom } from "../figures";
import { activityAt, restEnd, slotStart, type Schedule, type Sleeper } from "./schedule";
import { ALL_SLOTS } from "./watches";

/** A stretch of the night in armor, and not kept up by a disturbance. It has no end while that lasts. */
export interface Wear {
  armor: Armor;
  from: number;
  to: number | null;
}

interface Wearer extends Sleeper {
  armor: Armor | null;
  inArmor: boolean;
  worn?: Wear[] | undefined;
}

/** Where a night has no record of what was worn, the camper has kept to its choice. */
export const wornBy = ({ start }: Schedule, { worn, armor, inArmor }: Wearer): Wear[] =>
  worn ?? (armor && inArmor ? [{ armor, from: start, to: null }] : []);

/** The stretches once it is known what is worn at `time`. They stay the same while nothing but the clock changes. */
export function withWear(known: Wear[], time: number, armor: Armor | null, upUntil: number | null): Wear[] {
  const from = Math.max(time, upUntil ?? time);
  const past = known.filter((wear) => wear.from < time);
  const last = past.at(-1);
  if (last?.to === null && last.armor.uuid === armor?.uuid && from === time) return past;
  const ended = past.map((wear) => ({ ...wear, to: Math.min(wear.to ?? time, time) }));
  return armor ? [...ended, { armor, from, to: null }] : ended;
}

/** How long a camper may sleep in armor and lose nothing. */
export const graceInArmor = (night: Schedule) =>
  slotStart(night, figuresFrom(night.figures).armorGraceHours) - night.start;

/** A trance counts as sleep, and so does the whole rest of a creature that needs none. */
function secondsAsleep(night: Schedule, camper: Sleeper, from: number, to: number): number {
  const end = Math.min(to, restEnd(night, camper));
  const starts = ALL_SLOTS.map((slot) => slotStart(night, slot));
  return starts.reduce((sum, start, slot) => {
    const [first, last] = [Math.max(from, start), Math.min(end, starts[slot + 1] ?? Infinity)];
    const sleeps = first < last && (camper.need === "none" || activityAt(night, camper, first) !== "watch");
    return sleeps ? sum + last - first : sum;
  }, 0);
}

/** The armor that a camper has slept in by `time`, if that was long enough to spoil its rest. */
export function armorSleptIn(night: Schedule, camper: Wearer, time: number) {
  const slept = wornBy(night, camper)
    .map(({ armor, from, to }) => ({ armor, seconds: secondsAsleep(night, camper, from, Math.min(to ?? time, time)) }))
    .sort((a, b) => b.seconds - a.seconds);
  const total = slept.reduce((sum, { seconds }) => sum + seconds, 0);
  return total > graceInArmor(night) ? (slept[0]?.armor ?? null) : null;
}
