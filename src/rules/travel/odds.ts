import { DEATH_LEVEL } from "../exhaustion";
import type { RollMode } from "../roll";
import { isSpared, levelAfter, type Step } from "./steps";
import { savePenalty, savesHindered, type SaveProfile, type SavingCreature, type Traveller } from "./traveller";

/** The chance of each exhaustion level, from 0 to 6. */
export type Odds = number[];

const FACE = 1 / 20;

/** The chance that the die kept reaches a number, from the chance that one die does. */
const KEPT: Record<RollMode, (hit: number) => number> = {
  advantage: (hit) => 1 - (1 - hit) ** 2,
  normal: (hit) => hit,
  disadvantage: (hit) => hit ** 2,
};

export const noOdds = (): Odds => Array<number>(DEATH_LEVEL + 1).fill(0);

export const surely = (level: number) => noOdds().with(level, 1);

export const addChance = (odds: Odds, level: number, chance: number) =>
  void (odds[level] = (odds[level] ?? 0) + chance);

/** The chance that a d20 test shows at least this face. */
export function chanceToReach(needed: number, mode: RollMode, die: Pick<SaveProfile, "min" | "max" | "lucky">): number {
  if (needed <= die.min) return 1;
  if (needed > die.max) return 0;
  const hit = (21 - needed) * FACE;
  // dnd5e picks the die first, and only then lets luck roll a natural 1 again.
  const again = die.lucky ? (1 - KEPT[mode](1 - FACE)) * hit : 0;
  return KEPT[mode](hit) + again;
}

export function chanceToSave({ save, penalties }: SavingCreature, level: number, dc: number, disadvantage = false) {
  const mode = disadvantage || savesHindered(penalties, level) ? save.hindered : save.mode;
  return chanceToReach(dc - save.modifier + savePenalty(penalties, level), mode, save);
}

/** The odds once a traveller has faced these steps. */
export function oddsAfter(who: Traveller, start: Odds, steps: Step[]): Odds {
  return steps.reduce((odds, step) => {
    const trial = step.trial(who);
    if (!trial) return odds;
    const next = noOdds();
    for (const [level, chance] of odds.entries()) {
      if (chance === 0) continue;
      const saves = trial.dc === null ? 0 : chanceToSave(who, level, trial.dc, trial.disadvantage);
      const stays = isSpared(who, level) ? 1 : saves;
      addChance(next, level, chance * stays);
      addChance(next, levelAfter(trial, level), chance * (1 - stays));
    }
    return next;
  }, start);
}
