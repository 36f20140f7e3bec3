import * as v from "valibot";
import { rollSkill } from "../../adapter/rolls";
import { snapshot } from "../../adapter/snapshot";
import { modifierOf } from "../../adapter/travellers";
import { formatAmount } from "../../core/units";
import { say } from "../../core/wording";
import { isHelpless } from "../../rules/creature";
import type { Figures } from "../../rules/figures";
import { mayForage } from "../../rules/travel/pace";
import { allPass, playDay, type Walked } from "../../rules/travel/play";
import { rollEncounter } from "../../state/encounters";
import { terrainName } from "../../state/terrains";
import { lineSchema, type Line } from "./lines";
import type { Person, Setup } from "./setup";

export const checksSchema = v.object({
  lines: v.array(lineSchema),
  encounter: v.boolean(),
  found: v.object({ food: v.number(), water: v.number(), berries: v.number() }),
});

export type Checks = v.InferOutput<typeof checksSchema>;

const TASK_ROLLS = {
  navigate: { skill: "sur", dc: "navigation" },
  search: { skill: "prc", dc: "search" },
  forage: { skill: "sur", dc: "forage" },
} as const;

async function forage(actor: Actor, { forageDie }: Figures): Promise<number> {
  const { total } = await new Roll(`1d${forageDie}`).evaluate({ allowInteractive: false });
  return Math.max(0, total + modifierOf(actor, "wis"));
}

async function check(
  { member: { task }, actor, traveller }: Person,
  stretch: Walked,
  { rules }: Setup,
  checks: Checks,
) {
  if (task === "none") return;
  if (isHelpless(snapshot(actor))) {
    const text = say("Travel.Check.Unable", { name: traveller.name });
    if (!checks.lines.some((line) => line.text === text)) checks.lines.push({ text, secret: task === "navigate" });
    return;
  }
  const { skill, dc: column } = TASK_ROLLS[task];
  const [dc, secret] = [stretch.stage.terrain[column], task === "navigate"];
  const config = rules.paceChecks && rules.edition === 2024 && stretch.hours > 0 ? { pace: stretch.pace } : {};
  const roll = await rollSkill(actor, skill, { dc, config, ...(secret && { visibility: "blind" }) });
  if (!roll) return;
  const passed = roll.total >= dc;
  const data = {
    name: traveller.name,
    terrain: terrainName(stretch.stage.terrain),
    total: roll.total,
    dc,
    food: "",
    water: "",
  };
  if (passed && task === "forage") {
    for (const kind of ["food", "water"] as const) {
      const amount = await forage(actor, rules.figures);
      checks.found[kind] += amount;
      data[kind] = formatAmount(kind, amount);
    }
  }
  const text = say(`Travel.Check.${task}.${passed ? "Pass" : "Fail"}`, data);
  checks.lines.push({ text, roll, secret, tone: passed ? "good" : "bad" });
}

/** Rolled as the party sets out: navigation, search and an encounter for each stage, and foraging once a day. */
export async function rollChecks(setup: Setup): Promise<Checks> {
  const { day, travellers, people, rules } = setup;
  const checks: Checks = { lines: [], encounter: false, found: { food: 0, water: 0, berries: 0 } };
  const { stretches } = playDay(day, travellers, allPass, rules);
  const forageOn = stretches.find(({ pace, hours }) => hours === 0 || mayForage(pace, rules));
  for (const stretch of stretches) {
    for (const person of people) {
      const { task } = person.member;
      if (task === "forage" ? stretch === forageOn : stretch.hours > 0 || task === "search")
        await check(person, stretch, setup, checks);
    }
    const met = stretch.hours > 0 && (await rollEncounter(stretch.stage, rules));
    if (!met) continue;
    checks.encounter ||= met.hit;
    checks.lines.push({ text: met.text, secret: true, ...(met.hit && { tone: "bad" }) } satisfies Line);
  }
  if (!forageOn && people.some(({ member }) => member.task === "forage")) {
    checks.lines.push({ text: say("Travel.Check.NoForaging") });
  }
  return checks;
}
