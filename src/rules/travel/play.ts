import type { Phrase } from "../phrase";
import type { HouseRules } from "../switches";
import { firstTurn, type Turn } from "./order";
import { HINDRANCE, hindranceOf, limitOn, type Stretch } from "./pace";
import type { Provided } from "./provisions";
import { isSpared, levelAfter, levelsFrom, mealSteps, sleepSteps, type AtTable, type Day, type Step } from "./steps";
import { savePenalty, savesHindered, type SavingCreature, type Traveller } from "./traveller";

/** A save that has been rolled, and the exhaustion level that it was rolled at. */
export interface Rolled {
  total: number;
  level: number;
}

export type Rolls = (step: string, who: SavingCreature, level: number) => Rolled | undefined;

/** For a preview: the day as it goes if every save succeeds. */
export const allPass: Rolls = (_step, _who, level) => ({ total: Infinity, level });

export interface Result {
  step: string;
  uuid: string;
  name: string;
  cause: Phrase;
  dc: number | null;
  disadvantage: boolean;
  /** The level before it, and after. They are equal after a success, and while the save is still to be rolled. */
  level: number;
  to: number;
  /** The levels that a failure is worth, however few there are left to gain. */
  levels: number;
  /** Its exhaustion gives the save disadvantage. */
  isWeary: boolean;
  total: number | null;
  pending: boolean;
}

export interface Round {
  label: Phrase;
  hour?: number;
  results: Result[];
}

/** A late bonus can change the level that later saves were rolled at. A flat penalty is put right; other dice are not. */
function totalAt({ penalties }: SavingCreature, level: number, rolled: Rolled | undefined): number | null {
  if (!rolled || savesHindered(penalties, level) !== savesHindered(penalties, rolled.level)) return null;
  return rolled.total + savePenalty(penalties, rolled.level) - savePenalty(penalties, level);
}

/** Walks steps with everyone abreast, and goes no further than the first one that still waits for a roll. */
function startWalk<Who extends SavingCreature>(party: Who[], rolls: Rolls) {
  const levels = new Map<Who, number>();
  const levelOf = (who: Who) => levels.get(who) ?? who.level;
  const rounds: Round[] = [];

  function face(step: Step<Who>, who: Who): Result[] {
    const level = levelOf(who);
    const trial = isSpared(who, level) ? null : step.trial(who);
    if (!trial) return [];
    const { cause, dc, disadvantage = false } = trial;
    const total = dc === null ? null : totalAt(who, level, rolls(step.id, who, level));
    const fails = dc === null || (total !== null && total < dc);
    const to = fails ? levelAfter(trial, level) : level;
    levels.set(who, to);
    return [
      {
        step: step.id,
        uuid: who.uuid,
        name: who.name,
        cause,
        dc,
        disadvantage,
        level,
        to,
        levels: levelsFrom(trial, level),
        isWeary: dc !== null && savesHindered(who.penalties, level),
        total,
        pending: !fails && total === null,
      },
    ];
  }

  function take(steps: Step<Who>[]) {
    for (const step of steps) {
      if (pendingIn(rounds).length > 0) return;
      const results = party.flatMap((who) => face(step, who));
      if (results.length > 0) rounds.push({ label: step.label, hour: step.hour, results });
    }
  }
  return { rounds, levelOf, take };
}

export const pendingIn = <R extends { pending: boolean }>(rounds: { results: R[] }[]) =>
  rounds.at(-1)?.results.filter(({ pending }) => pending) ?? [];

/** A stage as it went for this party, and why a faster pace was not to be had. */
export type Walked = Stretch & { limit: Phrase | null; isStopped: boolean };

export interface Played {
  rounds: Round[];
  stretches: Walked[];
}

/** The day as far as the rolls so far decide it. */
export function playDay(day: Day, travellers: Traveller[], rolls: Rolls, rules: HouseRules): Played {
  const { rounds, levelOf, take } = startWalk(travellers, rolls);
  const stretches: Walked[] = [];
  for (let turn: Turn | null = firstTurn(day, travellers, rules); turn;) {
    const { stage } = turn;
    const hindrances: number[] = stage ? travellers.map((who) => hindranceOf(who, levelOf(who), stage, rules)) : [];
    const worst = Math.max(HINDRANCE.none, ...hindrances);
    const { part, next }: ReturnType<Turn["take"]> = turn.take(worst);
    if (part.kind === "march") {
      const slowest = travellers[hindrances.indexOf(worst)]?.name ?? "";
      const { stretch } = part;
      const isStopped = worst === HINDRANCE.stopped && stretch.stage.hours > 0;
      stretches.push({ ...stretch, limit: limitOn(stretch.stage, worst, slowest, rules), isStopped });
    }
    take(part.steps);
    turn = next;
  }
  return { rounds, stretches };
}

/** A creature with the days that the clock has made due. */
export type Overdue = Omit<AtTable, "meal" | "hunger"> & Pick<Provided, "days">;

/** Day by day, as on the road: water, food, goodberries, and then the night. A meal's step is `<step>@<day>`. */
export function playOverdue(creatures: Overdue[], rolls: Rolls, rules: HouseRules): Round[] {
  const { rounds, take } = startWalk(creatures, rolls);
  const [meal, nights] = [mealSteps(false, rules), sleepSteps(creatures)];
  const most = Math.max(nights.length, ...creatures.map(({ days }) => days.length));
  for (let day = 0; day < most; day++) {
    const steps = meal.map(({ id, label, trial }): Step<Overdue> => ({
      id: `${id}@${day}`,
      label,
      trial(who) {
        const today = who.days[day];
        return today ? trial({ ...who, ...today }) : null;
      },
    }));
    take([...steps, ...nights.slice(day, day + 1)]);
  }
  return rounds;
}

export const resultsFor = (rounds: Round[], who: string) =>
  rounds.flatMap(({ results }) => results.filter(({ uuid }) => uuid === who));

/** The needs whose lack cost a level. `suffix` is what a step's id has after the need's name. */
export const harmedBy = (results: Result[], suffix = "") =>
  (["food", "water"] as const).filter((need) =>
    results.some(({ step, level, to }) => step === need + suffix && to > level),
  );
