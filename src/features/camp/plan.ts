import * as v from "valibot";
import { isCreature, membersOf, primaryParty } from "../../adapter/dnd5e";
import { actorAt, uuidOf } from "../../adapter/documents";
import { armorOf, hitPointsOf, isDead, snapshot } from "../../adapter/snapshot";
import { isGritty, lengths, now, restLength } from "../../adapter/time";
import { actorName } from "../../core/audience";
import { houseRules } from "../../core/house-rules";
import { listUpTo } from "../../core/schemas";
import { isBurdensome } from "../../rules/armor";
import { proposeWatches } from "../../rules/camp/watches";
import { nightlyRest } from "../../rules/night";
import { CAMPSITES } from "../../rules/rest";
import { isTooHurtToRest } from "../../rules/rest-record";
import { pendingNight, placeStore } from "../../state/journey";
import { restRecordFlag } from "../../state/needs";
import { armorAtStake, campsiteOf, sleepsInArmor, waitBeforeRest } from "../../state/rest";
import { MAX_CAMPERS, sleepNeedOf, slotsSchema, watchOrderStore, type Camper, type Night } from "./state";

/** What the GM decides before a night. The rest is read when it begins. */
export const campPlanSchema = v.object({
  campers: listUpTo(
    v.object({
      uuid: v.string(),
      slots: slotsSchema,
      inArmor: v.optional(v.boolean()),
      allowed: v.optional(v.boolean()),
    }),
    MAX_CAMPERS,
  ),
  campsite: v.picklist(CAMPSITES),
  terrain: v.string(),
});

export type CampPlan = v.InferOutput<typeof campPlanSchema>;

export const lastRestOf = (actor: Actor) => restRecordFlag.read(actor)?.lastLong?.endedAt ?? null;

export const isTooHurt = (actor: Actor) => isTooHurtToRest(snapshot(actor), houseRules());

/** The travellers whose day has just ended, the primary party, or the players' characters. */
export function usualCampers(): Actor[] {
  const travellers = pendingNight()?.actors.flatMap((uuid) => actorAt(uuid) ?? []);
  const party = primaryParty();
  const characters = () => game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
  return travellers ?? (party ? membersOf(party) : characters());
}

const isFit = (actor: Actor) => hitPointsOf(actor) > 0 && !isDead(actor);

export const proposedSlots = (actors: Actor[]) =>
  proposeWatches(
    actors.map((actor) => ({ need: sleepNeedOf(actor), fit: isFit(actor), armored: isBurdensome(armorOf(actor)) })),
  );

/** The same people keep last night's order, as long as all are on their feet. */
function rememberedSlots(actors: Actor[]): number[][] | null {
  const order = watchOrderStore.read();
  const slots = actors.flatMap((actor) => order.filter(({ uuid }) => uuid === uuidOf(actor)).map((it) => it.slots));
  return slots.length === actors.length && order.length === actors.length && actors.every(isFit) ? slots : null;
}

export function planFor(actors: Actor[], slots = rememberedSlots(actors) ?? proposedSlots(actors)): CampPlan {
  return {
    campers: actors.map((actor, index) => ({ uuid: uuidOf(actor), slots: slots[index] ?? [] })),
    campsite: pendingNight()?.campsite ?? (actors[0] ? campsiteOf(actors[0]) : "normal"),
    terrain: placeStore.read().terrain,
  };
}

/** The night that a plan would begin now. The planner draws the same one. */
export function nightFrom(plan: CampPlan): Night {
  const gritty = isGritty();
  const members = plan.campers.flatMap((choices) => {
    const actor = actorAt(choices.uuid);
    return actor && isCreature(actor) ? [{ actor, ...choices }] : [];
  });
  const campers = members.map(({ actor, uuid, slots, inArmor = sleepsInArmor(actor), allowed = false }): Camper => ({
    uuid,
    name: actorName(actor),
    need: sleepNeedOf(actor),
    slots,
    tooHurt: isTooHurt(actor),
    allowed,
    armor: gritty ? null : armorAtStake(actor),
    inArmor,
    upUntil: null,
    lastRest: lastRestOf(actor),
    rested: null,
  }));
  const waited = gritty ? 0 : Math.max(0, ...members.map(({ actor }) => waitBeforeRest(actor)));
  const day = pendingNight();
  return {
    id: foundry.utils.randomID(),
    revision: 0,
    start: now() + waited,
    length: restLength(nightlyRest(gritty)),
    hour: lengths().hour,
    until: day?.dayEndsAt ?? null,
    gritty,
    campsite: plan.campsite,
    safeDay: day?.safeDay ?? false,
    place: { ...placeStore.read(), terrain: plan.terrain },
    campers,
    interruptions: [],
    checks: [],
    waited,
    moved: 0,
    rests: [],
  };
}
