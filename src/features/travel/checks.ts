import * as v from "valibot";
import type { RollOptions } from "../../adapter/rolls";
import { snapshot } from "../../adapter/snapshot";
import { isHelpless } from "../../rules/creature";
import type { RollResult } from "../../rules/roll";
import { mayForage } from "../../rules/travel/pace";
import { allPass, playDay, type Walked } from "../../rules/travel/play";
import { needsNavigation, shareLost } from "../../rules/travel/route";
import { NOTHING, type Amounts } from "../../rules/travel/supplies";
import { rollEncounter } from "../../state/encounters";
import { dcOf, hasPassed, judgeTask, rollDie, rollTask, triedSchema, type Task } from "../../state/tasks";
import type { DayPlan } from "./plan";
import type { Person, Setup } from "./setup";

/** A day's checks: navigation, search and an encounter for each stage, and foraging once. Only their dice are kept. */

const stage = v.number();

export const diceSchema = v.object({
  /** By the plan's uuid. A roll for a task that was given up is kept, so that taking it up again gives no second try. */
  tried: v.array(v.object({ ...triedSchema.entries, stage })),
  /** The die for how much of a stage is lost. */
  astray: v.array(v.object({ stage, face: v.number() })),
  met: v.array(v.object({ stage, hit: v.boolean(), text: v.string(), after: v.number() })),
});
export type Dice = v.InferOutput<typeof diceSchema>;

export const NO_DICE: Dice = { tried: [], astray: [], met: [] };

/** The checks of those who still have that task. */
export const triedIn = ({ tried }: Dice, { actors }: DayPlan) =>
  tried.filter(({ uuid, task }) => actors.some((member) => member.actor === uuid && member.task === task));

export function foundIn(dice: Dice, plan: DayPlan): Amounts {
  const finds = triedIn(dice, plan).flatMap(({ found }) => found ?? []);
  return finds.reduce<Amounts>(
    (sum, { food, water }) => ({ ...sum, food: sum.food + food, water: sum.water + water }),
    NOTHING,
  );
}

/** One navigator who keeps the course is enough. */
function isAstray(dice: Dice, { plan, rules }: Setup, index: number) {
  const tries = triedIn(dice, plan).filter(({ task, stage }) => task === "navigate" && stage === index);
  return rules.gettingLost && tries.length > 0 && !tries.some(hasPassed);
}

/** The day, with what its navigators lose of each stage. */
export function dayWith(dice: Dice, setup: Setup) {
  const stages = setup.day.stages.map((stage, index) => {
    const die = isAstray(dice, setup, index) && dice.astray.find((each) => each.stage === index);
    return die ? { ...stage, lost: shareLost(die.face, setup.rules.figures) } : stage;
  });
  return { ...setup.day, stages };
}

/** The stages as the party sets out on them, before any save. */
export const stretchesWith = (dice: Dice, setup: Setup) =>
  playDay(dayWith(dice, setup), setup.travellers, allPass, setup.rules).stretches;

export const forageStage = (stretches: Walked[], { rules }: Setup) =>
  stretches.findIndex(({ pace, hours }) => hours === 0 || mayForage(pace, rules));

export const isAble = ({ actor }: Person) => !isHelpless(snapshot(actor));

export interface DueCheck {
  person: Person;
  task: Task;
  index: number;
  stretch: Walked;
}

const IS_DUE: Record<Task, (stretch: Walked, isForageStage: boolean) => boolean> = {
  navigate: ({ hours, stage }) => hours > 0 && needsNavigation(stage),
  search: () => true,
  forage: (_, isForageStage) => isForageStage,
};

/** The checks that these stages call for and that have not been rolled. */
export function dueChecks(dice: Dice, setup: Setup, stretches: Walked[]): DueCheck[] {
  const forageAt = forageStage(stretches, setup);
  return stretches.flatMap((stretch, index) =>
    setup.people.flatMap((person) => {
      const { actor: uuid, task } = person.member;
      if (task === "none" || !IS_DUE[task](stretch, index === forageAt) || !isAble(person)) return [];
      const own = dice.tried.filter((each) => each.uuid === uuid && each.task === task);
      return own.some(({ stage }) => task === "forage" || stage === index) ? [] : { person, task, index, stretch };
    }),
  );
}

/** Those on a card. They are as if nobody were lost, so that they give nothing away. */
export const checksOffered = (dice: Dice, setup: Setup) => dueChecks(dice, setup, stretchesWith(NO_DICE, setup));

/** What the pace adds to dnd5e's roll. */
export const paceConfig = ({ pace, hours }: Walked, { rules }: Setup): RollOptions["config"] =>
  rules.paceChecks && rules.edition === 2024 && hours > 0 ? { pace } : {};

/** On the writer, as are the rest. */
export async function withCheck(dice: Dice, setup: Setup, due: DueCheck, roll: RollResult): Promise<Dice> {
  const { person, task, index, stretch } = due;
  const tried = await judgeTask(person.actor, task, stretch.stage.terrain, roll, setup.rules.figures);
  return { ...dice, tried: [...dice.tried, { ...tried, uuid: person.member.actor, stage: index }] };
}

/** Rolls how much is lost of each stage on which the navigators have failed. */
export async function withLosses(dice: Dice, setup: Setup): Promise<Dice> {
  const astray = [...dice.astray];
  for (const stage of setup.day.stages.keys()) {
    if (isAstray(dice, setup, stage) && !astray.some((each) => each.stage === stage))
      astray.push({ stage, face: await rollDie(setup.rules.figures.lostDie) });
  }
  return { ...dice, astray };
}

export async function rollEach(rolled: Dice, setup: Setup, checks: DueCheck[]): Promise<Dice> {
  let dice = rolled;
  for (const due of checks) {
    const { person, task, stretch } = due;
    const roll = await rollTask(person.actor, task, dcOf(task, stretch.stage.terrain), {
      config: paceConfig(stretch, setup),
    });
    if (roll) dice = await withCheck(dice, setup, due, roll);
  }
  return withLosses(dice, setup);
}

/** Stage by stage, since a party that is lost may not reach the next. */
export async function rollChecks(setup: Setup, withTasks: boolean) {
  let [dice, stretches] = [NO_DICE, stretchesWith(NO_DICE, setup)];
  for (let index = 0; index < stretches.length; index++) {
    const due = withTasks ? dueChecks(dice, setup, stretches).filter((each) => each.index === index) : [];
    if (due.length > 0) stretches = stretchesWith((dice = await rollEach(dice, setup, due)), setup);
    const { stage, hours = 0 } = stretches[index] ?? {};
    const met = stage && hours > 0 && (await rollEncounter(stage, hours, setup.rules));
    if (met) dice = { ...dice, met: [...dice.met, { ...met, stage: index }] };
  }
  return dice;
}
