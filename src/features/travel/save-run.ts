import * as v from "valibot";
import { uuidOf } from "../../adapter/documents";
import { differencesSchema, figures } from "../../core/figures";
import { defineStore } from "../../core/stored";
import { say } from "../../core/wording";
import { differencesIn } from "../../rules/figures";
import { lackedIn, NOURISHMENTS } from "../../rules/needs";
import type { Rolls, Round } from "../../rules/travel/play";
import { searchesBeyond } from "./check-lines";
import { lineSchema } from "./lines";
import { emptySkinLines } from "./meal";
import { morningOf, morningSchema } from "./morning";
import { openDaySchema, playOpenDay, setUpDay, type OpenDay } from "./open-day";
import { mealLine, openNeeds, overdueOf, overdueRounds, type Overdues } from "./overdue";
import { rollsFrom, savedSchema } from "./saves";

/**
 * A run of saves waits on a card, for a day or for what the clock has made due. It holds only the plan, its rules and the dice:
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
  levels: v.optional(v.number()),
  isWeary: v.optional(v.boolean()),
});

export const saveRunSchema = v.object({
  title: v.string(),
  status: v.picklist(["open", "applied", "cancelled", "undone"]),
  /** Null on the clock's card. */
  day: v.nullable(openDaySchema),
  /** On the clock's card: the figures that it was opened with. */
  figures: v.optional(differencesSchema),
  /** After a jump of the clock: the days owed, until the GM has chosen between downtime and the saves. */
  jump: v.number(),
  saves: v.array(savedSchema),
  /** As last worked out, for the card to draw. */
  rounds: v.array(v.object({ label: v.string(), hour: v.optional(v.number()), results: v.array(resultSchema) })),
  /** Likewise, on a day's card: how the day begins, and what each traveller can choose and roll. */
  morning: v.optional(morningSchema),
  /** Likewise, on the clock's card: what each would eat and drink, and the needs that the GM can answer for. */
  meals: v.optional(v.array(lineSchema)),
  open: v.optional(v.array(v.picklist([...NOURISHMENTS, "sleep"]))),
});

export type SaveRun = v.InferOutput<typeof saveRunSchema>;

/** The cards of the open day and of the clock, and when the last save that was offered fell due. */
export const dayCardStore = defineStore("dayCard", v.string(), "");
export const sleepCardStore = defineStore("sleepCard", v.nullable(v.object({ id: v.string(), due: v.number() })), null);

export function roundsFromRolls({ day }: SaveRun): (rolls: Rolls) => Round[] {
  if (day) {
    const setup = setUpDay(day);
    return (rolls) => playOpenDay(day, setup, rolls).rounds;
  }
  return overdueRounds(overdueOf());
}

export const drawRounds = (rounds: Round[]) => rounds.map((round) => ({ ...round, label: say(round.label) }));

/** What the clock's card says beside its saves. */
export function overdueState(overdue: Overdues) {
  const diners = overdue.people.filter(({ days }) => days.length > 0);
  const isThirsty = diners.some(({ days }) => days.some(({ meal }) => lackedIn(meal).includes("water")));
  return {
    title: say(diners.length > 0 ? "Needs.Due" : "Travel.Cause.Sleep"),
    meals: [
      ...diners.map((person) => ({ text: mealLine(person), of: uuidOf(person.actor) })),
      ...(isThirsty ? emptySkinLines(overdue.holders) : []),
    ],
    open: openNeeds(overdue),
  };
}

export function replayed(run: SaveRun): SaveRun {
  const { day } = run;
  const rolls = rollsFrom(run.saves);
  if (!day) {
    const overdue = overdueOf();
    return { ...run, ...overdueState(overdue), rounds: drawRounds(overdueRounds(overdue)(rolls)) };
  }
  const setup = setUpDay(day);
  const { rounds, stretches, checks } = playOpenDay(day, setup, rolls);
  if (day.dice) checks.lines.push(...searchesBeyond(day.dice, setup, stretches));
  const morning = day.dice && morningOf(day.dice, setup, run.saves);
  return { ...run, day: { ...day, checks }, morning, rounds: drawRounds(rounds) };
}

export const newSaveRun = (title: string, day: OpenDay | null): SaveRun => ({
  title,
  status: "open",
  day,
  ...(!day && { figures: differencesIn(figures()) }),
  jump: 0,
  saves: [],
  rounds: [],
});
