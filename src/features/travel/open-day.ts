import * as v from "valibot";
import { lengths, now } from "../../adapter/time";
import { playDay, type Rolls } from "../../rules/travel/play";
import { checksOf, checksSchema } from "./check-lines";
import { checksOffered, dayWith, diceSchema, foundIn, NO_DICE, rollEach } from "./checks";
import { dayPlanSchema } from "./plan";
import { setUp, type Setup } from "./setup";
import { termsSchema } from "./terms";

/** A day that has begun: its plan, its rules and its dice. All else is worked out afresh from the sheets. */
export const openDaySchema = v.object({
  plan: dayPlanSchema,
  terms: v.optional(termsSchema),
  /** Without them, `checks` stands as it is and no more can be rolled. */
  dice: v.optional(diceSchema),
  /** As last worked out. */
  checks: checksSchema,
  start: v.number(),
  haltedAfter: v.nullable(v.number()),
  /** The latest day or night before it. */
  after: v.optional(v.nullable(v.string())),
});
export type OpenDay = v.InferOutput<typeof openDaySchema>;

/** Time that passed while the day was open, such as a fight, is part of that day. */
export function setUpDay({ plan, terms, dice, checks, start, haltedAfter }: OpenDay): Setup {
  const isSameDay = now() >= start && now() < start + lengths().day;
  const setup = setUp(plan, terms, isSameDay ? start : now(), dice ? foundIn(dice, plan) : checks.found);
  return haltedAfter === null ? setup : { ...setup, haltedAfter, day: { ...setup.day, until: haltedAfter } };
}

/** The day as far as its dice and these saves decide it. */
export function playOpenDay({ dice, checks }: OpenDay, setup: Setup, rolls: Rolls) {
  const played = playDay(dayWith(dice ?? NO_DICE, setup), setup.travellers, rolls, setup.rules);
  return { ...played, checks: dice ? checksOf(dice, setup, played.stretches) : checks };
}

/** On the writer: rolls the checks that nobody has. */
export async function withAllChecks(day: OpenDay): Promise<OpenDay> {
  if (!day.dice || day.plan.actors.every(({ task }) => task === "none")) return day;
  const setup = setUpDay(day);
  return { ...day, dice: await rollEach(day.dice, setup, checksOffered(day.dice, setup)) };
}
