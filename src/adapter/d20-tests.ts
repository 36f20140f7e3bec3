import * as v from "valibot";
import type { RollMode } from "../rules/roll";
import { systemOf } from "./dnd5e";
import type { Data } from "./documents";
import { rollModificationField } from "./versions";

/** What a creature brings to a check or a save, gathered as dnd5e gathers it for the roll itself. */

export interface D20Test {
  actor: Actor;
  category: "check" | "save";
  /** Where its data keeps a mode and limits for this roll. dnd5e 5.3 ignores the paths that only 6 has. */
  paths: string[];
  /** What the filters of dnd5e 6's rule-type changes are told about the roll. */
  roll: Data;
}

export function skillTest(actor: Actor, skill: string): D20Test {
  const { ability = "", value = 0 } = systemOf(actor).skills[skill] ?? {};
  const paths = [
    `abilities.${ability}.check.roll`,
    "rolls.ability.check",
    "rolls.ability.skill",
    `skills.${skill}.roll`,
  ];
  return { actor, category: "check", paths, roll: { type: "skill", skill, ability, proficient: value >= 1 } };
}

export function saveTest(actor: Actor, ability: string): D20Test {
  const proficient = (systemOf(actor).abilities[ability]?.proficient ?? 0) >= 1;
  const paths = [`abilities.${ability}.save.roll`, "rolls.ability.save"];
  return { actor, category: "save", paths, roll: { type: "ability", ability, proficient } };
}

export function deathSaveTest(actor: Actor): D20Test {
  const paths = ["attributes.death.roll", "rolls.ability.save"];
  return { actor, category: "save", paths, roll: { type: "death", proficient: false } };
}

const countsOf = (ours: RollMode[]) => ({
  advantages: { count: Number(ours.includes("advantage")) },
  disadvantages: { count: Number(ours.includes("disadvantage")) },
});

const gathered = v.object({
  advantage: v.boolean(),
  disadvantage: v.boolean(),
  bonus: v.string(),
  minimum: v.number(),
  maximum: v.number(),
});

/** With dnd5e 6's rules. Null on 5.3, and if a later version asks or answers in another way: the fields then have to do. */
function withRules({ actor, category, paths, roll }: D20Test, ours: RollMode[] = []) {
  const field = rollModificationField();
  if (!field) return null;
  try {
    const rules = { category, actor, rollData: { ...actor.getRollData(), roll } };
    return v.parse(gathered, field.combineFields(actor.system, paths, { ...countsOf(ours), rules }));
  } catch {
    return null;
  }
}

/** Whether the roll has any source of advantage, and any of disadvantage, with ours. An effect can rule either out. */
export function sourcesOf(test: D20Test, ...ours: RollMode[]) {
  const modePaths = test.paths.map((path) => `${path}.mode`);
  const { advantage, disadvantage } =
    withRules(test, ours) ??
    dnd5e.dataModels.fields.AdvantageModeField.combineFields(test.actor.system, modePaths, countsOf(ours));
  return { advantage, disadvantage };
}

/** The least and the most that the die counts as. */
export function limitsOf(test: D20Test) {
  const stored = (key: string) =>
    test.paths
      .map((path) => foundry.utils.getProperty(test.actor.system, `${path}.${key}`))
      .filter((limit) => typeof limit === "number");
  const { minimum = 1, maximum = 20 } = withRules(test) ?? {};
  return { min: Math.max(1, minimum, ...stored("min")), max: Math.min(20, maximum, ...stored("max")) };
}

/** The bonuses of all the rules as one formula, which is how dnd5e works them into its own figure. */
export const ruleBonusOf = (test: D20Test) => withRules({ ...test, paths: [] })?.bonus ?? "";

const DICE = /\d*d\d+\w*/gi;

export const hasDice = (formula: unknown): formula is string =>
  typeof formula === "string" && formula.search(DICE) >= 0;

export const flatValue = (actor: Actor, formula: unknown) => dnd5e.utils.simplifyBonus(formula, actor.getRollData());

/** dnd5e's figures leave out the whole of a bonus that holds dice, and "+1 + 1d4" has a flat part. */
export const flatBesideDice = (actor: Actor, bonuses: unknown[]) =>
  bonuses.filter(hasDice).reduce((sum, bonus) => sum + flatValue(actor, bonus.replace(DICE, "0")), 0);

/** Before dice bonuses. Only dnd5e 6 counts 2024 exhaustion in it. */
export const skillModifierOf = (actor: Actor, skill: string) =>
  (systemOf(actor).skills[skill]?.total ?? 0) + flatBesideDice(actor, [ruleBonusOf(skillTest(actor, skill))]);
