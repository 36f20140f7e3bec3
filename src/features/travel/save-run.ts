import * as v from "valibot";
import { lengths, now } from "../../adapter/time";
import { savingCreatureOf } from "../../adapter/travellers";
import { actorName } from "../../core/audience";
import { defineStore } from "../../core/stored";
import { say } from "../../core/wording";
import { haltAfter, playDay, playLostSleep, type Rolls, type Round } from "../../rules/travel/play";
import { sleepDcs } from "../../rules/travel/sleep";
import { checksSchema } from "./checks";
import { dayPlanSchema } from "./plan";
import { rollsFrom, savedSchema } from "./saves";
import { setUp } from "./setup";
import { overdueSleepers } from "./sleepless";

/**
 * A run of saves waits on a card, for a day or for lost sleep. It holds only the plan and the dice:
 * all else is worked out afresh from the sheets, and no sheet changes until it is applied.
 */

const resultSchema = v.object({
  step: v.string(),
  uuid: v.string(),
  name: v.string(),
  dc: v.nullable(v.number()),
  disadvantage: v.boolean(),
  level: v.number(),
  to: v.number(),
  total: v.nullable(v.number()),
  pending: v.boolean(),
});

const daySchema = v.object({
  plan: dayPlanSchema,
  checks: checksSchema,
  start: v.number(),
  haltedAfter: v.nullable(v.number()),
});

export const saveRunSchema = v.object({
  title: v.string(),
  status: v.picklist(["open", "applied", "cancelled", "undone"]),
  /** Null for lost sleep. */
  day: v.nullable(daySchema),
  /** After a jump of the clock: the days owed, until the GM has chosen between downtime and the saves. */
  jump: v.number(),
  saves: v.array(savedSchema),
  /** As last worked out, for the card to draw. */
  rounds: v.array(v.object({ label: v.string(), hour: v.optional(v.number()), results: v.array(resultSchema) })),
});

export type OpenDay = v.InferOutput<typeof daySchema>;
export type SaveRun = v.InferOutput<typeof saveRunSchema>;

/** The cards of the open day and of lost sleep, and when the last save that was offered fell due. */
export const dayCardStore = defineStore("dayCard", v.string(), "");
export const sleepCardStore = defineStore("sleepCard", v.nullable(v.object({ id: v.string(), due: v.number() })), null);

/** Time that passed while the day was open, such as a fight, is part of that day. */
export function setUpDay({ plan, checks, start, haltedAfter }: OpenDay) {
  const stages = haltedAfter === null ? plan.stages : haltAfter(plan.stages, haltedAfter);
  const isSameDay = now() >= start && now() < start + lengths().day;
  return setUp({ ...plan, stages }, isSameDay ? start : now(), checks.found);
}

export function roundsFromRolls({ day }: SaveRun): (rolls: Rolls) => Round[] {
  if (day) {
    const setup = setUpDay(day);
    return (rolls) => playDay(setup.day, setup.travellers, rolls, setup.rules).rounds;
  }
  const creatures = overdueSleepers().map(({ actor, record, owed }) =>
    savingCreatureOf(actor, actorName(actor), sleepDcs(record, owed)),
  );
  return (rolls) => playLostSleep(creatures, rolls);
}

export const drawRounds = (rounds: Round[]) => rounds.map((round) => ({ ...round, label: say(round.label) }));

export const replayed = (run: SaveRun): SaveRun => ({
  ...run,
  rounds: drawRounds(roundsFromRolls(run)(rollsFrom(run.saves))),
});

export const newSaveRun = (title: string, day: OpenDay | null): SaveRun => ({
  title,
  status: "open",
  day,
  jump: 0,
  saves: [],
  rounds: [],
});
