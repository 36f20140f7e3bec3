import * as v from "valibot";
import { isCreature, membersOf, primaryParty, typeOf } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { actorIn } from "../../core/arguments";
import { parseInput, refuseField } from "../../core/refusal";
import { asTyped, between, choiceOf, listUpTo, optionsOf, wholeBetween } from "../../core/schemas";
import { defineStore } from "../../core/stored";
import { FIGURES } from "../../rules/figures";
import { PACES } from "../../rules/travel/terrain";
import { CONVEYANCES } from "../../rules/travel/traveller";
import { placeStore } from "../../state/journey";

/** A plan is a day as the GM sets it up: plain data, with nothing worked out yet. */

export const LIMITS = { travellers: 50, stages: 6, days: 365 };
export const NIGHTS = ["rest", "poor", "none", "safe"] as const;
export const TASKS = ["none", "navigate", "search", "forage"] as const;

const SHARES = new Map<unknown, number>(Object.entries({ full: 1, half: 0.5, none: 0 }));

export const amount = (least: number, most: number) => asTyped(between(least, most));
export const wholeAmount = (least: number, most: number) => asTyped(wholeBetween(least, most));

const word = (input: unknown) => (typeof input === "string" ? input.trim().toLowerCase() : input);
const shareWord = v.transform((input: unknown) => SHARES.get(word(input)) ?? word(input));
const share = v.pipe(v.unknown(), shareWord, amount(0, 1));
const foodShare = v.pipe(
  v.unknown(),
  shareWord,
  v.union([v.literal("goodberries"), amount(0, 1)], "Travel.Error.Food"),
);
const tick = v.optional(v.boolean(), false);
const speed = v.optional(v.nullable(amount(1, 10_000)), null);

const stageSchema = optionsOf({
  terrain: v.optional(v.string(), () => placeStore.read().terrain),
  road: tick,
  skis: tick,
  pace: v.optional(choiceOf(PACES), "normal"),
  hours: v.optional(amount(0, 1000), FIGURES.marchAfterHours),
  speed,
});

const memberSchema = optionsOf({
  actor: v.string(),
  food: v.optional(foodShare, 1),
  water: v.optional(share, 1),
  by: v.optional(choiceOf(CONVEYANCES), "foot"),

  speed,
  task: v.optional(choiceOf(TASKS), "none"),
  /** Null keeps the remembered answer. */
  inArmor: v.optional(v.nullable(v.boolean()), null),
});

export const dayPlanSchema = optionsOf({
  actors: listUpTo(memberSchema, LIMITS.travellers, "Travel.Error.Nobody"),
  stages: listUpTo(stageSchema, LIMITS.stages, "Error.Missing"),
  /** The group actor whose inventory is pooled with the travellers'. */
  party: v.optional(v.string(), ""),
  hot: tick,
  torrential: tick,
  /** The GM sets the limits on pace aside. */
  uncapped: tick,
  waterSource: tick,
  night: v.optional(choiceOf(NIGHTS), "rest"),
  fortified: tick,
  camp: tick,
  /** The journey's length in miles, or 0. */
  distance: v.optional(v.nullable(amount(0, 1_000_000), 0), 0),
  newJourney: tick,
});

export type DayPlan = v.InferOutput<typeof dayPlanSchema>;
export type Member = DayPlan["actors"][number];

export const newMember = (actor: string) => parseInput(memberSchema, { actor });

/** The journey so far, and yesterday's plan. */
export const journeyStore = defineStore(
  "journey",
  v.object({ days: v.number(), miles: v.number(), marks: v.array(v.number()), plan: v.nullable(dayPlanSchema) }),
  { days: 0, miles: 0, marks: [], plan: null },
);

export const journeyBefore = ({ newJourney }: Pick<DayPlan, "newJourney">) =>
  newJourney ? { days: 0, miles: 0, marks: [] } : journeyStore.read();

/** Characters travel by default. Animals and other NPCs count only when they are added. */
export const defaultTravellers = (group: Actor | null) =>
  group ? membersOf(group).filter((actor) => typeOf(actor) === "character") : [];

/** The primary party, unless those travelling are somebody else. */
export function partyFor(uuids: string[]): Actor | null {
  const party = primaryParty();
  const members = party ? membersOf(party).map(uuidOf) : [];
  return members.length === 0 || members.some((uuid) => uuids.includes(uuid)) ? party : null;
}

/** From an actor, a token, or the uuid of either. */
export const actorFrom = (given: unknown, field: string) =>
  actorIn(given) ?? refuseField(field, "Travel.Error.NotActor");

const isEntry = (given: unknown): given is Record<string, unknown> =>
  foundry.utils.getType(given) === "Object" && "actor" in (given as object);

/** The plan for a `day` of the API, which may have one stage and one meal for all, and documents in place of uuids. */
export function planFrom(input: unknown): DayPlan {
  parseInput(v.object({}), input);
  const day = input as Record<string, unknown>;
  const { actors, food, water, stages, terrain, road, skis, pace, hours, speed, ...rest } = day;
  const meal = parseInput(memberSchema, { actor: "", food, water });
  const idle = word(rest.night) === "safe" ? 0 : undefined;
  const stage = parseInput(stageSchema, { terrain, road, skis, pace, hours: hours ?? idle, speed });
  const members = new Map<string, object>();
  let group: Actor | null = null;
  for (const given of [actors ?? primaryParty() ?? []].flat()) {
    const entry = isEntry(given) ? given : { actor: given };
    const actor = actorFrom(entry.actor, "actors");
    const isGroup = typeOf(actor) === "group";
    if (isGroup) group ??= actor;
    else if (!isCreature(actor)) refuseField("actors", "Travel.Error.NotCreature", { name: actor.name });

    for (const uuid of (isGroup ? defaultTravellers(actor) : [actor]).map(uuidOf)) {
      members.set(uuid, { ...meal, ...(entry.speed ? { by: "mount" } : {}), ...entry, actor: uuid });
    }
  }
  group ??= partyFor([...members.keys()]);
  return parseInput(dayPlanSchema, {
    distance: journeyStore.read().plan?.distance,
    ...rest,
    actors: [...members.values()],
    // What is given for the day as a whole is each stage's default.
    stages: Array.isArray(stages) ? stages.map((each: object) => ({ ...stage, ...each })) : (stages ?? [stage]),
    party: group ? uuidOf(group) : "",
  });
}
