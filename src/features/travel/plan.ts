import * as v from "valibot";
import { figures } from "../../core/figures";
import { parseInput } from "../../core/refusal";
import { amount, choiceOf, listUpTo, optionsOf } from "../../core/schemas";
import { PACES } from "../../rules/travel/terrain";
import { CONVEYANCES } from "../../rules/travel/traveller";
import { placeStore } from "../../state/journey";
import { TASK_NAMES } from "../../state/tasks";

/** A plan is a day as the GM sets it up: plain data, with nothing worked out yet. */

export const LIMITS = { travellers: 50, stages: 6, days: 365 };
/** Of a journey's length, and of a speed. */
export const RANGES = { miles: [0, 1_000_000], feet: [1, 10_000] } as const;
export const NIGHTS = ["rest", "poor", "none", "safe"] as const;
export const TASKS = ["none", ...TASK_NAMES] as const;

const SHARES = new Map<unknown, number>(Object.entries({ full: 1, half: 0.5, none: 0 }));

const word = (input: unknown) => (typeof input === "string" ? input.trim().toLowerCase() : input);
const shareWord = v.transform((input: unknown) => SHARES.get(word(input)) ?? word(input));
const share = v.pipe(v.unknown(), shareWord, amount(0, 1));
const foodShare = v.pipe(
  v.unknown(),
  shareWord,
  v.union([v.literal("goodberries"), amount(0, 1)], "Travel.Error.Food"),
);
const tick = v.optional(v.boolean(), false);
const weather = v.optional(v.nullable(v.boolean()), null);
const speed = v.optional(v.nullable(amount(...RANGES.feet)), null);

export const STAGE_FIELDS = {
  terrain: v.optional(v.string(), () => placeStore.read().terrain),
  road: tick,
  skis: tick,
  pace: v.optional(choiceOf(PACES), "normal"),
  /** Any calendar's. What this world's day allows is checked where the hours are entered. */
  hours: v.optional(amount(0, 1000), () => figures().marchAfterHours),
  speed,
};

export const MEMBER_FIELDS = {
  actor: v.string(),
  food: v.optional(foodShare, 1),
  water: v.optional(share, 1),
  by: v.optional(choiceOf(CONVEYANCES), "foot"),
  speed,
  task: v.optional(choiceOf(TASKS), "none"),
  /** Null keeps the remembered answer. */
  inArmor: v.optional(v.nullable(v.boolean()), null),
};

export const DAY_FIELDS = {
  /** Null is as the morning's weather was rolled. */
  hot: weather,
  torrential: weather,
  /** The GM sets the limits on pace aside. */
  uncapped: tick,
  waterSource: tick,
  night: v.optional(choiceOf(NIGHTS), "rest"),
  fortified: tick,
  camp: tick,
  /** The journey's length in miles, or 0. */
  distance: v.optional(v.nullable(amount(...RANGES.miles), 0), 0),
  newJourney: tick,
};

const memberSchema = optionsOf(MEMBER_FIELDS);

export const dayPlanSchema = optionsOf({
  actors: listUpTo(memberSchema, LIMITS.travellers, "Travel.Error.Nobody"),
  stages: listUpTo(optionsOf(STAGE_FIELDS), LIMITS.stages, "Error.Missing"),
  /** The group actor whose inventory is pooled with the travellers'. */
  party: v.optional(v.string(), ""),
  /** The route gives the stages. The plan's first says only how the party travels, and for how long. */
  onRoute: tick,
  ...DAY_FIELDS,
});

export type DayPlan = v.InferOutput<typeof dayPlanSchema>;
export type Member = DayPlan["actors"][number];

export const newMember = (actor: string) => parseInput(memberSchema, { actor });
