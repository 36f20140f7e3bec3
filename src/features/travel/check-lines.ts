import * as v from "valibot";
import { lengths } from "../../adapter/time";
import { formatClock } from "../../core/time-wording";
import { formatAmount } from "../../core/units";
import { percent, say } from "../../core/wording";
import type { Walked } from "../../rules/travel/play";
import { tidy } from "../../rules/travel/supplies";
import { hasPassed, taskText, type Tried } from "../../state/tasks";
import { terrainName } from "../../state/terrains";
import { forageStage, foundIn, isAble, triedIn, type Dice } from "./checks";
import { lineSchema, type Line } from "./lines";
import type { Setup } from "./setup";

/** What a day's checks have come to. */
export const checksSchema = v.object({
  lines: v.array(lineSchema),
  encounter: v.boolean(),
  found: v.object({ food: v.number(), water: v.number(), berries: v.number() }),
});
export type Checks = v.InferOutput<typeof checksSchema>;

function lostLines({ stage, lost }: Walked): Line[] {
  if (!stage.lost) return [];
  const data = { terrain: terrainName(stage.terrain), share: percent(stage.lost), miles: formatAmount("miles", lost) };
  return [{ text: say("Travel.Check.Lost", data), secret: true, tone: "bad" }];
}

/** An encounter stays within its stage, however that has changed since. One that lies past a halt never comes. */
function encounterLines({ hit, text, after }: Dice["met"][number], { before, hours }: Walked, setup: Setup): Line[] {
  if (!hit) return [{ text, secret: true }];
  if (hours === 0 || (after >= hours && before + after >= (setup.haltedAfter ?? Infinity))) return [];
  const passed = before + Math.min(after, Math.ceil(tidy(hours)) - 1);
  const when = {
    hour: Math.floor(tidy(passed)) + 1,
    clock: formatClock(setup.start + Math.round(passed * lengths().hour)),
  };
  return [{ text: say("Travel.Check.EncounterAt", { ...when, text }), secret: true, tone: "bad" }];
}

const taskLine = (tried: Tried): Line => ({
  text: taskText(tried),
  roll: tried.roll,
  secret: tried.task === "navigate",
  tone: hasPassed(tried) ? "good" : "bad",
});

/** The searches of stages that the party will not reach. An open card shows them, or the players would know that they are lost. */
export const searchesBeyond = (dice: Dice, { plan }: Setup, { length }: Walked[]) =>
  triedIn(dice, plan)
    .filter(({ task, stage }) => task === "search" && stage >= length)
    .map(taskLine);

/** Checks on a stage that the party never reaches do not count. A day's foraging always does. */
export function checksOf(dice: Dice, setup: Setup, stretches: Walked[]): Checks {
  const { plan, people } = setup;
  const unable = people
    .filter((person) => person.member.task !== "none" && !isAble(person))
    .map(({ member, traveller: { name } }) => ({
      text: say("Travel.Check.Unable", { name }),
      secret: member.task === "navigate",
    }));
  const tried = triedIn(dice, plan);
  const byStage = stretches.map((stretch, index) => ({
    checks: tried
      .filter(({ task, stage }) => (task === "forage" ? Math.min(stage, stretches.length - 1) : stage) === index)
      .map(taskLine),
    lost: lostLines(stretch),
    met: dice.met.filter(({ stage }) => stage === index).flatMap((met) => encounterLines(met, stretch, setup)),
  }));
  const forages = (each: { task: string }) => each.task === "forage";
  const cannotForage = forageStage(stretches, setup) < 0 && plan.actors.some(forages) && !tried.some(forages);
  return {
    lines: [
      ...unable,
      ...byStage.flatMap(({ checks, lost, met }) => [...checks, ...lost, ...met]),
      ...(cannotForage ? [{ text: say("Travel.Check.NoForaging") }] : []),
    ],
    encounter: byStage.some(({ met }) => met.some(({ tone }) => tone)),
    found: foundIn(dice, plan),
  };
}
