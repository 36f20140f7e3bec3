import { DEATH_LEVEL } from "../exhaustion";
import { oddsAfter, surely, type Odds } from "../travel/odds";
import type { Step } from "../travel/steps";
import type { Traveller } from "../travel/traveller";

export const LEVELS = DEATH_LEVEL + 1;

/** What some steps do to a traveller at a level. Null where they ask nothing of anyone. */
export type Trials = ((seat: number, level: number) => Odds) | null;

/** The odds are the day's own, and each is worked out once. */
export function trialsOf(party: Traveller[], steps: Step[]): Trials {
  if (!steps.some(({ trial }) => party.some(trial))) return null;
  const known: Odds[] = [];
  return (seat, level) => (known[seat * LEVELS + level] ??= oddsAfter(party[seat] as Traveller, surely(level), steps));
}

/** Seeded, so that the same journey always has the same forecast. It notes whether anything was left to chance. */
export class Luck {
  wasNeeded = false;
  #state = 0x9e3779b9;

  /** mulberry32. */
  #next(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  happens(chance: number): boolean {
    if (chance <= 0 || chance >= 1) return chance >= 1;
    this.wasNeeded = true;
    return this.#next() < chance;
  }

  roll(faces: number): number {
    this.wasNeeded = true;
    return 1 + Math.floor(this.#next() * faces);
  }

  /** Has everyone face the trials. */
  face(trials: Trials, levels: number[]) {
    for (let seat = 0; trials && seat < levels.length; seat++) {
      let level = levels[seat] ?? 0;
      const odds = trials(seat, level);
      for (let left = this.#next(); level < DEATH_LEVEL && (left -= odds[level] ?? 0) >= 0;) level++;
      this.wasNeeded ||= odds[level] !== 1;
      levels[seat] = level;
    }
  }
}
