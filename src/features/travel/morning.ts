import * as v from "valibot";
import { isDead } from "../../adapter/snapshot";
import { say } from "../../core/wording";
import { totalHours } from "../../rules/travel/pace";
import { armorAtStake } from "../../state/rest";
import { dcOf } from "../../state/tasks";
import { terrainName } from "../../state/terrains";
import { checksOffered, isAble, NO_DICE, paceConfig, stretchesWith, triedIn, type Dice } from "./checks";
import type { Saved } from "./saves";
import type { Person, Setup } from "./setup";
import { nightRulesUnder } from "./terms";
import { weatherText } from "./weather";

/** What the travellers can choose and roll on a day's card. */

export const CHOICES = ["task", "food", "water", "inArmor"] as const;
export type Choice = (typeof CHOICES)[number];

const rowSchema = v.object({
  /** As in the plan. */
  uuid: v.string(),
  name: v.string(),
  /** What there is to choose for it, and what its owner can no longer change, having seen the dice. */
  choices: v.array(v.picklist(CHOICES)),
  fixed: v.array(v.picklist(CHOICES)),
  armor: v.optional(v.string()),
  due: v.array(
    v.object({
      stage: v.number(),
      terrain: v.string(),
      dc: v.number(),
      config: v.optional(v.record(v.string(), v.unknown())),
    }),
  ),
});
export type MorningRow = v.InferOutput<typeof rowSchema>;

export const morningSchema = v.object({ outset: v.string(), hasBerries: v.boolean(), rows: v.array(rowSchema) });
export type Morning = v.InferOutput<typeof morningSchema>;

function rowOf(person: Person, dice: Dice, setup: Setup, saves: Saved[]): Omit<MorningRow, "due"> {
  const { actor, member, traveller, eater } = person;
  const armor = setup.plan.night === "none" ? null : armorAtStake(actor, nightRulesUnder(setup.terms));
  const has = (need: "food" | "water") => !!eater && eater.wants[need] !== null && eater.needs[need] > 0;
  const isOffered = { task: isAble(person), food: has("food"), water: has("water"), inArmor: !!armor };
  const isFixed: Partial<Record<Choice, boolean>> = {
    task: triedIn(dice, setup.plan).some(({ uuid }) => uuid === member.actor),
    water: saves.some(({ step, uuid }) => step === "water" && uuid === traveller.uuid),
  };
  return {
    uuid: member.actor,
    name: traveller.name,
    choices: CHOICES.filter((choice) => isOffered[choice]),
    fixed: CHOICES.filter((choice) => isFixed[choice]),
    armor: armor?.name,
  };
}

/** The hours are those that were planned: the true ones would tell a party that is lost how far it has to go. */
function outsetOf(setup: Setup): string {
  const [{ plan }, [first]] = [setup, stretchesWith(NO_DICE, setup)];
  if (!first) return "";
  const [count, terrain, pace] = [
    totalHours(plan.stages),
    terrainName(first.stage.terrain),
    say(`Travel.Pace.${first.pace}`),
  ];
  const weather = weatherText(plan);
  const march = say(count > 0 ? "Travel.Morning.Outset" : "Travel.Morning.Idle", { terrain, pace, count });
  return [march, weather && say("Travel.Weather.Line", { weather })].filter(Boolean).join(" ");
}

export function morningOf(dice: Dice, setup: Setup, saves: Saved[]): Morning {
  const offered = checksOffered(dice, setup);
  const rows = setup.people
    .filter(({ actor }) => !isDead(actor))
    .map((person) => ({
      ...rowOf(person, dice, setup, saves),
      due: offered
        .filter((due) => due.person === person)
        .map(({ task, index, stretch }) => {
          const { terrain } = stretch.stage;
          return {
            stage: index,
            terrain: terrainName(terrain),
            dc: dcOf(task, terrain),
            config: paceConfig(stretch, setup),
          };
        }),
    }));
  // Where nobody counts the packs, berries are a matter of trust like any other food.
  return { outset: outsetOf(setup), hasBerries: (setup.stock?.berries ?? 1) >= 1, rows };
}
