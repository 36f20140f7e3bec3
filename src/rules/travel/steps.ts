import { DEATH_LEVEL } from "../exhaustion";
import type { Figures } from "../figures";
import { phrase, type Phrase } from "../phrase";
import type { HouseRules, MealRules } from "../switches";
import { judgeHunger } from "./hunger";
import { isAfloat, totalHours, type Stage, type Stretch } from "./pace";
import { tidy } from "./supplies";
import type { SavingCreature, Traveller } from "./traveller";

/** The steps that a day is made of. `order.ts` puts them in order. */

export const marchDc = (hour: number, figures: Figures) =>
  figures.marchDc + (hour - figures.marchAfterHours) * figures.marchDcStep;
export const waterDc = (fast: boolean, figures: Figures) => figures.waterDc + (fast ? figures.fastWaterDcStep : 0);

export interface Day {
  stages: Stage[];
  torrential: boolean;
  /** The march ends after so many hours, whatever stages are left. */
  until?: number;
}

/** What one step asks of one creature. */
export interface Trial {
  cause: Phrase;
  /** Null where it fails without a roll. */
  dc: number | null;
  disadvantage?: boolean;
  /** A failure is two levels for someone already exhausted. */
  doubles?: boolean;
}

export interface Step<Who extends SavingCreature = Traveller> {
  id: string;
  label: Phrase;
  /** For a step of the march, the hour that it ends. */
  hour?: number;
  trial: (who: Who) => Trial | null;
}

/** Level 6 stands for "would have died": the sheet stops at 5 until the GM decides. */
export const isSpared = (who: SavingCreature, level: number) => who.immune || level >= DEATH_LEVEL;

export const levelsFrom = ({ doubles }: Trial, level: number) => (doubles && level > 0 ? 2 : 1);
export const levelAfter = (trial: Trial, level: number) => Math.min(DEATH_LEVEL, level + levelsFrom(trial, level));

export function stormSteps({ torrential, stages }: Day, rules: HouseRules): Step[] {
  if (!torrential || !rules.torrential || totalHours(stages) === 0) return [];
  const cause = phrase("Travel.Cause.Storm");
  return [
    { id: "downpour", label: cause, trial: () => ({ cause, dc: null }) },
    { id: "storm", label: cause, trial: () => ({ cause, dc: rules.figures.stormDc }) },
  ];
}

/** A save for each full hour of forced march that ends in this stage. */
export function marchSteps({ stage, before, hours }: Stretch, rules: HouseRules): Step[] {
  if (!rules.forcedMarch || isAfloat(stage)) return [];
  const steps: Step[] = [];
  const end = totalHours([{ hours }, { hours: before }]);
  for (let hour = Math.max(rules.figures.marchAfterHours, Math.floor(tidy(before))) + 1; hour <= end; hour++) {
    const trial = { cause: phrase("Travel.Cause.March", { hour }), dc: marchDc(hour, rules.figures) };
    steps.push({
      id: `march${hour}`,
      label: trial.cause,
      hour,
      trial: ({ by }) => (by === "passenger" ? null : trial),
    });
  }
  return steps;
}

/** What a meal's steps need to know about a creature. */
export type AtTable = SavingCreature & Pick<Traveller, "meal" | "hunger" | "conModifier" | "heavilyClad">;

function thirst({ meal: { water }, heavilyClad }: AtTable, fast: boolean, figures: Figures): Trial | null {
  if (water === null || water >= 1) return null;
  if (water < 0.5) return { cause: phrase("Travel.Cause.NoWater"), dc: null, doubles: true };
  const cause = phrase("Travel.Cause.Water");
  return { cause, dc: waterDc(fast, figures), disadvantage: heavilyClad, doubles: true };
}

/** With goodberry poisoning switched off, berries are food like any other. */
export function hungerOf(
  { meal: { food }, hunger, conModifier }: Pick<Traveller, "meal" | "hunger" | "conModifier">,
  rules: MealRules,
) {
  if (food === null || (food !== "goodberries" && food < 1 && !rules.food)) return null;
  return judgeHunger(hunger, food === "goodberries" && !rules.goodberries ? 1 : food, conModifier, rules.figures);
}

export function mealSteps(fast: boolean, rules: HouseRules): Step<AtTable>[] {
  const starving = (who: AtTable): Trial | null => {
    const verdict = hungerOf(who, rules);
    return verdict?.starves ? { cause: phrase("Travel.Cause.Hunger", { days: verdict.hunger.days }), dc: null } : null;
  };
  const berries = phrase("Travel.Cause.Berries");
  return [
    {
      id: "water",
      label: phrase("Travel.Cause.Water"),
      trial: (who) => (rules.water ? thirst(who, fast, rules.figures) : null),
    },
    { id: "food", label: phrase("Travel.Food"), trial: starving },
    {
      id: "berries",
      label: berries,
      trial: (who) => (hungerOf(who, rules)?.sickens ? { cause: berries, dc: null } : null),
    },
  ];
}

/**
 * One step for each DC that anybody owes, so that a roll keeps its place when others rest. Where the DC does not rise from
 * night to night, it is owed more than once.
 */
export function sleepSteps(creatures: SavingCreature[]): Step<SavingCreature>[] {
  const cause = phrase("Travel.Cause.Sleep");
  const timesOwed = ({ sleepDcs }: SavingCreature, dc: number) => sleepDcs.filter((each) => each === dc).length;
  return [...new Set(creatures.flatMap(({ sleepDcs }) => sleepDcs))]
    .sort((a, b) => a - b)
    .flatMap((dc) =>
      Array.from({ length: Math.max(...creatures.map((who) => timesOwed(who, dc))) }, (_, earlier) => ({
        id: earlier > 0 ? `sleep${dc}+${earlier}` : `sleep${dc}`,
        label: cause,
        trial: (who: SavingCreature) => (timesOwed(who, dc) > earlier ? { cause, dc } : null),
      })),
    );
}
