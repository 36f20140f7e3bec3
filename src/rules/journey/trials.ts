import { DEATH_LEVEL } from "../exhaustion";
import { oddsAfter, surely } from "../travel/odds";
import type { Step } from "../travel/steps";
import type { Traveller } from "../travel/traveller";

export const LEVELS = DEATH_LEVEL + 1;

/** Each traveller's exhaustion, by seat. */
export type Levels = Uint8Array;

/** Who is being carried, by seat. */
export type Carried = boolean[];

/** Seeded, so that the same journey always has the same forecast. It notes whether anything was left to chance. */
export class Luck {
  wasNeeded = false;
  #state = 0;

  /** From 0 to 1, by mulberry32. */
  draw(): number {
    this.wasNeeded = true;
    const state = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  happens(chance: number): boolean {
    return chance >= 1 || (chance > 0 && this.draw() < chance);
  }

  roll(faces: number): number {
    return 1 + Math.floor(this.draw() * faces);
  }
}

const UNKNOWN = -2;

/** What some steps do to a party. The odds are the day's own, and each traveller's at each level are worked out once. */
export class Trials {
  readonly #party: Traveller[];
  readonly #steps: Step[];
  /** By seat, level before and level after. */
  readonly #odds: Float64Array;
  /** By seat and level before: the level that is sure to follow, if one is. */
  readonly #sure: Int8Array;

  /** Null where the steps ask nothing of anyone. */
  static of = (party: Traveller[], steps: Step[]) =>
    steps.some(({ trial }) => party.some(trial)) ? new Trials(party, steps) : null;

  constructor(party: Traveller[], steps: Step[]) {
    [this.#party, this.#steps] = [party, steps];
    this.#odds = new Float64Array(party.length * LEVELS * LEVELS);
    this.#sure = new Int8Array(party.length * LEVELS).fill(UNKNOWN);
  }

  #workOut(seat: number, level: number) {
    const odds = oddsAfter(this.#party[seat] as Traveller, surely(level), this.#steps);
    this.#odds.set(odds, (seat * LEVELS + level) * LEVELS);
    return (this.#sure[seat * LEVELS + level] = odds.indexOf(1));
  }

  /** Moves everyone's level on, but for those who are `spared`. */
  face(levels: Levels, luck: Luck, spared?: Carried) {
    for (let seat = 0; seat < levels.length; seat++) {
      if (spared?.[seat]) continue;
      let level = levels[seat] ?? 0;
      const row = seat * LEVELS + level;
      const known = this.#sure[row] === UNKNOWN ? this.#workOut(seat, level) : (this.#sure[row] ?? 0);
      if (known >= 0) level = known;
      else
        for (let left = luck.draw(); level < DEATH_LEVEL && (left -= this.#odds[row * LEVELS + level] ?? 0) >= 0;)
          level++;
      levels[seat] = level;
    }
  }
}
