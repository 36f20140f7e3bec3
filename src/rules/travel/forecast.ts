import { DEATH_LEVEL } from "../exhaustion";
import type { RollMode } from "../roll";
import type { HouseRules } from "../switches";
import { HINDRANCE, hindranceOf, paceOf, totalHours } from "./pace";
import { isSpared, levelAfter, marchSteps, mealSteps, sleepSteps, stormSteps, type Day, type Step } from "./steps";
import { savePenalty, savesHindered, type SavingCreature, type Traveller } from "./traveller";

/** The chance of each exhaustion level, from 0 to 6. */
export type Odds = number[];

const FACE = 1 / 20;

/** The chance that the die kept reaches a number, from the chance that one die does. */
const KEPT: Record<RollMode, (hit: number) => number> = {
  advantage: (hit) => 1 - (1 - hit) ** 2,
  normal: (hit) => hit,
  disadvantage: (hit) => hit ** 2,
};

const noOdds = (): Odds => Array<number>(DEATH_LEVEL + 1).fill(0);
const surely = (level: number) => noOdds().with(level, 1);
const add = (odds: Odds, level: number, chance: number) => void (odds[level] = (odds[level] ?? 0) + chance);

export function chanceToSave(
  { save, penalties }: SavingCreature,
  level: number,
  dc: number,
  disadvantage = false,
): number {
  const needed = dc - save.modifier + savePenalty(penalties, level);
  if (needed <= save.min) return 1;
  if (needed > save.max) return 0;
  const mode = disadvantage || savesHindered(penalties, level) ? save.hindered : save.mode;
  const hit = (21 - needed) * FACE;
  // dnd5e picks the die first, and only then lets luck roll a natural 1 again.
  const again = save.lucky ? (1 - KEPT[mode](1 - FACE)) * hit : 0;
  return KEPT[mode](hit) + again;
}

function after(who: Traveller, start: Odds, steps: Step[]): Odds {
  return steps.reduce((odds, step) => {
    const trial = step.trial(who);
    if (!trial) return odds;
    const next = noOdds();
    for (const [level, chance] of odds.entries()) {
      if (chance === 0) continue;
      const saves = trial.dc === null ? 0 : chanceToSave(who, level, trial.dc, trial.disadvantage);
      const stays = isSpared(who, level) ? 1 : saves;
      add(next, level, chance * stays);
      add(next, levelAfter(trial, level), chance * (1 - stays));
    }
    return next;
  }, start);
}

/** One way that a traveller's march can go: its level at the start of each stage, and at the end of the last. */
interface Path {
  levels: number[];
  chance: number;
}

function pathsOf(who: Traveller, phases: Step[][]): Path[] {
  let paths: Path[] = [{ levels: [], chance: 1 }];
  for (const steps of phases) {
    paths = paths.flatMap(({ levels, chance }) =>
      after(who, surely(levels.at(-1) ?? who.level), steps).flatMap((odds, level) =>
        odds > 0 ? { levels: [...levels, level], chance: chance * odds } : [],
      ),
    );
  }
  return paths;
}

/** The chance of each way to hold the party back: a hindrance for every stage. */
type Drag = { stages: number[]; chance: number }[];

const worstOf = (a: number[], b: number[]) => a.map((hindrance, stage) => Math.max(hindrance, b[stage] ?? 0));

function gather(drag: Drag): Drag {
  const alike = new Map<string, Drag[number]>();
  for (const { stages, chance } of drag) {
    const key = stages.join();
    alike.set(key, { stages, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

const together = (a: Drag, b: Drag) =>
  gather(a.flatMap((x) => b.map((y) => ({ stages: worstOf(x.stages, y.stages), chance: x.chance * y.chance }))));

export interface Forecast {
  /** By nightfall. */
  odds: Odds;
  /** The chance of reaching level 6 by then, or in a sleepless night. */
  death: number;
}

/**
 * Exact odds for each traveller. They are not independent: one who is slowed spares everyone the thirst of a fast pace,
 * and one who is stopped spares them the rest of the march.
 */
export function forecastDay(day: Day, travellers: Traveller[], rules: HouseRules): Forecast[] {
  const { stages } = day;
  const marches = stages.map((stage, index) => marchSteps(stage, totalHours(stages.slice(0, index)), rules));
  const phases = [stormSteps(day, rules), ...marches];
  const party = travellers.map((who) => {
    const paths = pathsOf(who, phases).map((path) => ({
      ...path,
      stages: stages.map((stage, index) => hindranceOf(who, path.levels[index] ?? 0, stage, rules)),
    }));
    return { who, paths, drag: gather(paths) };
  });
  const nobody: Drag = [{ stages: stages.map(() => HINDRANCE.none), chance: 1 }];

  return party.map(({ who, paths, drag }) => {
    const others = party.reduce((sum, other) => (other.who === who ? sum : together(sum, other.drag)), nobody);
    const [easy, hurried] = [noOdds(), noOdds()];
    for (const own of drag) {
      const alike = paths.filter((path) => path.stages.every((hindrance, index) => hindrance === own.stages[index]));
      for (const other of others) {
        const worst = worstOf(own.stages, other.stages);
        const stop = stages.findIndex(({ hours }, index) => hours > 0 && worst[index] === HINDRANCE.stopped);
        const walked = stop < 0 ? stages : stages.slice(0, stop);
        const fast = walked.some(
          (stage, index) => stage.hours > 0 && paceOf(stage, worst[index] ?? 0, rules) === "fast",
        );
        for (const { levels, chance } of alike)
          add(fast ? hurried : easy, levels[walked.length] ?? 0, chance * other.chance);
      }
    }
    const parched = after(who, hurried, mealSteps(true, rules));
    const odds = after(who, easy, mealSteps(false, rules)).map((chance, level) => chance + (parched[level] ?? 0));
    return { odds, death: after(who, odds, sleepSteps([who]))[DEATH_LEVEL] ?? 0 };
  });
}
