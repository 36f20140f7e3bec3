import * as v from "valibot";
import { uuidOf } from "../adapter/documents";
import { rollSkill, type RollOptions } from "../adapter/rolls";
import { modifierOf } from "../adapter/travellers";
import { actorName } from "../core/audience";
import { rollSchema } from "../core/schemas";
import { formatAmount } from "../core/units";
import { say } from "../core/wording";
import type { Figures } from "../rules/figures";
import type { RollResult } from "../rules/roll";
import type { Terrain } from "../rules/travel/terrain";
import { terrainName } from "./terrains";

/** Navigating, searching and foraging, on the march or in camp. */

export const TASK_NAMES = ["navigate", "search", "forage"] as const;
export type Task = (typeof TASK_NAMES)[number];

export const TASK_ROLLS = {
  navigate: { skill: "sur", dc: "navigation" },
  search: { skill: "prc", dc: "search" },
  forage: { skill: "sur", dc: "forage" },
} as const;

/** A check that has been rolled and judged. */
export const triedSchema = v.object({
  uuid: v.string(),
  name: v.string(),
  task: v.picklist(TASK_NAMES),
  /** Its name. */
  terrain: v.string(),
  dc: v.number(),
  roll: rollSchema,
  found: v.optional(v.object({ food: v.number(), water: v.number() })),
});
export type Tried = v.InferOutput<typeof triedSchema>;

export const hasPassed = ({ roll, dc }: Pick<Tried, "roll" | "dc">) => roll.total >= dc;

export const dcOf = (task: Task, terrain: Terrain) => terrain[TASK_ROLLS[task].dc];

/** On any client that owns the creature. A navigator does not see its own roll. */
export const rollTask = (actor: Actor, task: Task, dc: number, options: RollOptions = {}) =>
  rollSkill(actor, TASK_ROLLS[task].skill, { ...options, dc, ...(task === "navigate" && { visibility: "blind" }) });

export const rollDie = async (faces: number) =>
  (await new Roll(`1d${faces}`).evaluate({ allowInteractive: false })).total;

/** On the writer, which rolls what a forager finds. */
export async function judgeTask(actor: Actor, task: Task, terrain: Terrain, roll: RollResult, figures: Figures) {
  const tried: Tried = {
    uuid: uuidOf(actor),
    name: actorName(actor),
    task,
    terrain: terrainName(terrain),
    dc: dcOf(task, terrain),
    roll,
  };
  const find = async () => Math.max(0, (await rollDie(figures.forageDie)) + modifierOf(actor, "wis"));
  if (task === "forage" && hasPassed(tried)) tried.found = { food: await find(), water: await find() };
  return tried;
}

/** Whoever may not see its roll may not read this, and a navigator's is for the GM alone. */
export function taskText(tried: Tried): string {
  const { name, task, terrain, dc, roll, found } = tried;
  const [food, water] = [formatAmount("food", found?.food ?? 0), formatAmount("water", found?.water ?? 0)];
  const data = { name, terrain, total: roll.total, dc, food, water };
  return say(`Travel.Check.${task}.${hasPassed(tried) ? "Pass" : "Fail"}`, data);
}
