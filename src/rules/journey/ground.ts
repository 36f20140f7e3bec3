import { DEATH_LEVEL } from "../exhaustion";
import { rollModeOf } from "../roll";
import { chanceToReach } from "../travel/odds";
import { HINDRANCE, hindranceOf, paceOf, type Stage } from "../travel/pace";
import { needsNavigation } from "../travel/route";
import { checksHindered, savePenalty } from "../travel/traveller";
import type { Journey, Wayfarer } from "./journey";
import { LEVELS, type Carried, type Levels } from "./trials";

/** How a party fares on one kind of ground, at any levels. */
export class GroundOdds {
  /** By seat and level. */
  readonly #hindrances: Uint8Array;
  /** The same, once a storm has given its one sure level. */
  readonly #soaked: Uint8Array;
  /** Each navigator's chance to fail, by hindrance and level. */
  readonly #navigators: { seat: number; fails: number[][] }[];

  readonly #paceCounts: boolean;

  constructor(stage: Stage, { party, rules }: Journey) {
    this.#paceCounts = rules.paceChecks && rules.edition === 2024;
    const byLevel = <T>(of: (level: number) => T) => Array.from({ length: LEVELS }, (_, level) => of(level));
    // The dead are carried.
    const hindrances = (gain: number) =>
      party.flatMap(({ traveller: who }) =>
        byLevel((level) => (who.immune ? level : level + gain)).map((level) =>
          level < DEATH_LEVEL ? hindranceOf(who, level, stage, rules) : HINDRANCE.none,
        ),
      );
    this.#hindrances = Uint8Array.from(hindrances(0));
    this.#soaked = Uint8Array.from(hindrances(rules.torrential ? 1 : 0));

    const failsOf = ({ navigator, traveller: { penalties } }: Wayfarer, hindrance: number) => {
      const pace = this.#paceCounts ? paceOf(stage, hindrance, rules) : "normal";
      return byLevel((level) => {
        if (!navigator) return 0;
        const isHindered = navigator.disadvantage || pace === "fast" || checksHindered(penalties, level);
        const needed = stage.terrain.navigation - navigator.modifier + savePenalty(penalties, level);
        return 1 - chanceToReach(needed, rollModeOf(navigator.advantage || pace === "slow", isHindered), navigator);
      });
    };
    this.#navigators = party.flatMap((who, seat) =>
      who.navigator && rules.gettingLost && needsNavigation(stage)
        ? { seat, fails: Object.values(HINDRANCE).map((hindrance) => failsOf(who, hindrance)) }
        : [],
    );
  }

  hindrance(levels: Levels, carried: Carried, isSoaked = false): number {
    const hindrances = isSoaked ? this.#soaked : this.#hindrances;
    let worst = HINDRANCE.none;
    for (let seat = 0; seat < levels.length; seat++)
      if (!carried[seat]) worst = Math.max(worst, hindrances[seat * LEVELS + (levels[seat] ?? 0)] ?? 0);
    return worst;
  }

  /** Checks are rolled as the party sets out: at its levels of the morning, and at the pace that it keeps if every save succeeds. */
  chanceToStray(atDawn: Levels, carried: Carried, torrential: boolean): number {
    if (this.#navigators.length === 0) return 0;
    const hindrance = this.#paceCounts ? this.hindrance(atDawn, carried, torrential) : HINDRANCE.none;
    let chance = 0;
    let isFirst = true;
    for (const { seat, fails } of this.#navigators) {
      const level = atDawn[seat] ?? 0;
      if (level === DEATH_LEVEL) continue;
      chance = (isFirst ? 1 : chance) * (fails[hindrance]?.[level] ?? 0);
      isFirst = false;
    }
    return chance;
  }
}
