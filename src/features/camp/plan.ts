import * as v from "valibot";
import { isCharacter, membersOf, primaryParty } from "../../adapter/dnd5e";
import { actorAt } from "../../adapter/documents";
import { armorOf, snapshot } from "../../adapter/snapshot";
import { figures } from "../../core/figures";
import { listUpTo } from "../../core/schemas";
import { isBurdensome } from "../../rules/armor";
import { proposeWatches } from "../../rules/camp/watches";
import { STANDARD_FIGURES } from "../../rules/figures";
import type { KeptRules } from "../../rules/kept-rules";
import { CAMPSITES } from "../../rules/rest";
import { isTooHurtToRest } from "../../rules/rest-record";
import { pendingNight, placeStore } from "../../state/journey";
import { campsiteOf } from "../../state/rest";
import { restRules } from "../../state/rest-rules";
import { currentShape, isCastOff, oneFormEach } from "../../state/shapes";
import { isDown } from "./sleep";
import { camperUuid, MAX_CAMPERS, sleepNeedOf, slotsSchema, watchOrderStore } from "./state";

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

export const isTooHurt = (actor: Actor, kept: KeptRules = {}) => isTooHurtToRest(snapshot(actor), restRules(kept));

/** The travellers whose day has just ended, the primary party, or the players' characters. */
export function usualCampers(): Actor[] {
  const travellers = pendingNight()?.actors.flatMap((uuid) => actorAt(uuid) ?? []);
  const party = primaryParty();
  const characters = () => game.actors.filter((actor) => isCharacter(actor) && actor.hasPlayerOwner);
  return oneFormEach(travellers ?? (party ? membersOf(party) : characters())).filter((actor) => !isCastOff(actor));
}

const isFit = (actor: Actor) => !isDown(currentShape(actor));

export const proposedSlots = (actors: Actor[]) =>
  proposeWatches(
    actors
      .map(currentShape)
      .map((actor) => ({ need: sleepNeedOf(actor), fit: isFit(actor), armored: isBurdensome(armorOf(actor)) })),
    figures(),
  );

/** The same people keep last night's order, as long as all are on their feet and can spare the same hours. */
function rememberedSlots(actors: Actor[]): number[][] | null {
  const order = watchOrderStore.read();
  const { watchHours, tranceHours } = { ...STANDARD_FIGURES, ...order[0] };
  if (watchHours !== figures().watchHours || tranceHours !== figures().tranceHours) return null;
  const slots = actors.flatMap((actor) => order.filter(({ uuid }) => uuid === camperUuid(actor)).map((it) => it.slots));
  return slots.length === actors.length && order.length === actors.length && actors.every(isFit) ? slots : null;
}

export function planFor(actors: Actor[], slots = rememberedSlots(actors) ?? proposedSlots(actors)): CampPlan {
  return {
    campers: actors.map((actor, index) => ({ uuid: camperUuid(actor), slots: slots[index] ?? [] })),
    campsite: pendingNight()?.campsite ?? (actors[0] ? campsiteOf(currentShape(actors[0])) : "normal"),
    terrain: placeStore.read().terrain,
  };
}
