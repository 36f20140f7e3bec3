import type { Figures } from "../figures";

/** A night is planned in this many equal slots: hours, when it lasts eight. */
export const SLOTS = 8;
export const ALL_SLOTS = Array.from({ length: SLOTS }, (_, slot) => slot);

export const SLEEP_NEEDS = ["sleep", "trance", "none"] as const;
export type SleepNeed = (typeof SLEEP_NEEDS)[number];

/** The slots that a creature can spend on watch and still have a long rest. */
export const spareSlots = (need: SleepNeed, figures: Figures) =>
  ({ sleep: figures.watchHours, trance: SLOTS - figures.tranceHours, none: SLOTS })[need];

export interface Watcher {
  need: SleepNeed;
  /** The slots in which it stands watch. */
  slots: number[];
}

export const isOverLimit = ({ need, slots }: Watcher, figures: Figures) => slots.length > spareSlots(need, figures);

export interface Candidate {
  need: SleepNeed;
  /** Alive, above 0 hit points and not incapacitated. */
  fit: boolean;
  /** Its medium or heavy armor may be off for the night, so it is asked last. */
  armored: boolean;
}

/** The slots for each candidate, in the same order, that leave the fewest gaps with nobody over the limit. */
export function proposeWatches(candidates: Candidate[], figures: Figures): number[][] {
  const open = [...ALL_SLOTS];
  const order = candidates
    .map((candidate, index) => ({ ...candidate, index, spare: spareSlots(candidate.need, figures) }))
    .filter(({ fit }) => fit)
    .sort((a, b) => b.spare - a.spare || Number(a.armored) - Number(b.armored));
  const watches = candidates.map((): number[] => []);
  for (const { need, index, spare } of order) {
    // A trance comes first, so that its benefits come early.
    watches[index] = need === "trance" ? open.splice(-spare) : open.splice(0, spare);
  }
  return watches;
}

export const toggleSlot = (slots: number[], slot: number) =>
  ALL_SLOTS.filter((each) => slots.includes(each) !== (each === slot));
