import * as v from "valibot";
import { isCreature, primaryParty } from "../../adapter/dnd5e";
import { uuidOf } from "../../adapter/documents";
import { lengths } from "../../adapter/time";
import { actorIn } from "../../core/arguments";
import { actorName } from "../../core/audience";
import { parseField, parseInput, refuseField } from "../../core/refusal";
import { amount, listUpTo, optionsOf } from "../../core/schemas";
import { defaultTravellers, partyFor } from "../../state/company";
import { routeStore } from "../../state/route";
import { DAY_FIELDS, dayPlanSchema, LIMITS, MEMBER_FIELDS, STAGE_FIELDS, type DayPlan, type Member } from "./plan";
import { journeyStore } from "./progress";
import { nightLength } from "./setup";

/** The `day` of the API, which may have one stage and one meal for all, and documents in place of uuids. */

/** The hours that a day leaves beside its night. */
export const mostHours = (plan: Pick<DayPlan, "night">) => (lengths().day - nightLength(plan)) / lengths().hour;

/** From an actor, a token, or the uuid of either. */
export const actorFrom = (given: unknown, field: string) =>
  actorIn(given) ?? refuseField(field, "Travel.Error.NotActor");

const isEntry = (given: unknown): given is Record<string, unknown> =>
  foundry.utils.getType(given) === "Object" && !["uuid", "document"].some((key) => key in (given as object));

const entrySchema = optionsOf({ ...MEMBER_FIELDS, actor: v.unknown() });

function travellersIn(actors: unknown, meal: Pick<Member, "food" | "water">) {
  const members = new Map<string, Member>();
  let group: Actor | null = null;
  for (const [index, given] of [actors].flat().entries()) {
    const written = isEntry(given) ? given : { actor: given };
    const field = Array.isArray(actors) ? `actors.${index}` : "actors";
    const entry = parseField(field, entrySchema, { ...meal, ...(written.speed ? { by: "mount" } : {}), ...written });
    const actor = actorFrom(entry.actor, "actors");
    const isGroup = actor.type === "group";
    if (isGroup) group ??= actor;
    else if (!isCreature(actor)) refuseField("actors", "Travel.Error.NotCreature", { name: actorName(actor) });
    for (const uuid of (isGroup ? defaultTravellers(actor) : [actor]).map(uuidOf))
      members.set(uuid, { ...entry, actor: uuid });
  }
  group ??= partyFor([...members.keys()]);
  return { actors: [...members.values()], party: group ? uuidOf(group) : "" };
}

function daySchema(night: DayPlan["night"]) {
  const hours = amount(0, mostHours({ night }));
  const stage = { ...STAGE_FIELDS, hours: v.optional(hours, night === "safe" ? 0 : STAGE_FIELDS.hours.default) };
  const day = optionsOf({
    ...DAY_FIELDS,
    ...stage,
    food: MEMBER_FIELDS.food,
    water: MEMBER_FIELDS.water,
    distance: v.optional(DAY_FIELDS.distance, journeyStore.read().plan?.distance ?? 0),
    actors: v.optional(v.unknown()),
    stages: v.nullish(listUpTo(v.looseObject({}), LIMITS.stages, "Error.Missing")),
  });
  return { day, stages: v.array(optionsOf(stage)) };
}

export function planFrom(input: unknown): DayPlan {
  const schema = daySchema(parseInput(v.object({ night: DAY_FIELDS.night }), input).night);
  const { actors, food, water, stages, terrain, road, skis, pace, hours, speed, ...day } = parseInput(
    schema.day,
    input,
  );
  // What is given for the day as a whole is each stage's default.
  const filled = (stages ?? [{}]).map((stage) => ({ terrain, road, skis, pace, hours, speed, ...stage }));
  const onRoute = !!routeStore.read() && !stages && (input as { terrain?: unknown }).terrain === undefined;
  return parseInput(dayPlanSchema, {
    ...day,
    onRoute,
    stages: parseField("stages", schema.stages, filled),
    ...travellersIn(actors ?? primaryParty() ?? [], { food, water }),
  });
}
