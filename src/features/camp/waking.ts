import * as v from "valibot";
import { isCreature } from "../../adapter/dnd5e";
import { actorAt, tokenAt, uuidOf } from "../../adapter/documents";
import { hooksAllow } from "../../adapter/hooks";
import { hitPointsOf, isDead, snapshot } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { reachBetween, sceneOf } from "../../adapter/tokens";
import { actorName } from "../../core/audience";
import { requireOn } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { defineRequest, requireGm, requireOwner } from "../../core/requests";
import { say } from "../../core/wording";
import { beyondWaking, judgeNoise, NOISES } from "../../rules/camp/waking";
import { isHelpless } from "../../rules/creature";
import type { Phrase } from "../../rules/phrase";
import { sayOfNight } from "./lines";
import { changeNight, defineStep } from "./night";
import { postNote } from "./note-card";
import { listenerOf, wakeUp } from "./sleep";
import { camperOf, isAsleep, present, requireCamper, rulesOfNight, shapeAt, type Camper, type Night } from "./state";

export function keepUp(night: Night, camper: Camper) {
  camper.upUntil = now() + night.hour;
}

const wakesLine = ({ name }: Camper, why: string | Phrase) => say("Camp.Wakes", { name, why: say(why) });

export async function wakeByDamage(ledger: Ledger, night: Night, camper: Camper, actor: Actor) {
  if (!isAsleep(night, camper)) return;
  // Knocked out in its sleep, it comes to when it is healed.
  keepUp(night, camper);
  if (beyondWaking(listenerOf(actor))) return;
  await postNote(ledger, night, { title: say("Camp.Woken"), lines: [wakesLine(camper, "Camp.Why.Damage")] });
}

/** Someone switched Unconscious off, or deleted the sleeper's effect. */
export const wakeByHand = (actor: Actor) =>
  changeNight(async (night, ledger) => {
    const camper = camperOf(actor, night);
    if (camper) keepUp(night, camper);
    await wakeUp(ledger, actor);
  });

/** To the nearest of the actor's tokens on the same scene. */
export const feetFrom = (origin: TokenDocument, actor: Actor) =>
  Math.min(
    ...sceneOf(origin)
      .tokens.filter((token) => token.actor === actor)
      .map((token) => reachBetween(origin, token)),
  );

export const makeNoise = defineStep(
  "noise",
  v.object({ kind: v.picklist(NOISES), silent: v.boolean(), origin: v.nullable(v.string()) }),
  async ({ origin: uuid, ...noise }, night, ledger) => {
    requireOn("waking");
    const origin = noise.kind === "whisper" ? (tokenAt(uuid ?? "") ?? refuse("Camp.Error.NoOrigin")) : null;
    if (!hooksAllow("preCampNoise", { ...noise, origin })) return [];
    const results = present(night.campers).flatMap(({ camper, actor }) => {
      const listener = listenerOf(actor);
      if (!isAsleep(night, camper) && !beyondWaking(listener)) return [];
      const feet = origin ? feetFrom(origin, actor) : Infinity;
      const { wakes, reason } = judgeNoise(noise, listener, feet, rulesOfNight(night).figures);
      return [{ camper, actor, wakes, reason: sayOfNight(night, reason.key, reason.data) }];
    });
    const woken = results.filter(({ wakes }) => wakes);
    for (const { camper } of woken) keepUp(night, camper);
    // The figures would give away an NPC's Perception, and how near the whisperer is.
    const lines = woken.map(({ camper }) => wakesLine(camper, `Camp.Heard.${noise.kind}`));
    const gmLines = results
      .filter(({ wakes }) => !wakes || noise.kind !== "loud")
      .map(({ camper: { name }, wakes, reason }) => say(wakes ? "Camp.Hears" : "Camp.SleepsOn", { name, why: reason }));
    if (woken.length === 0) gmLines.unshift(say("Camp.NobodyWakes"));
    await postNote(ledger, night, { title: say(`Camp.Noise.${noise.kind}`), lines, gmLines });
    return results.map(({ actor, wakes, reason }) => ({ uuid: uuidOf(actor), woke: wakes, reason }));
  },
);

/** Whether a creature is in a state to shake another. */
export function canShake(night: Night, actor: Actor): boolean {
  const camper = camperOf(actor, night);
  return isCreature(actor) && !isHelpless(snapshot(actor)) && !(camper && isAsleep(night, camper));
}

/** The GM need not say who does it. */
export const shakeAwake = defineRequest(
  "camp.shake",
  v.object({ uuid: v.string(), by: v.optional(v.string()) }),
  ({ uuid, by }, sender) =>
    changeNight(async (night, ledger) => {
      requireOn("waking");
      const shaker = by ? actorAt(by) : null;
      if (shaker) requireOwner(sender, shaker);
      else requireGm(sender);
      if (shaker && !canShake(night, shaker)) refuse("Camp.Error.CannotShake", { name: actorName(shaker) });
      const camper = requireCamper(night, uuid);
      const { name } = camper;
      const barred = beyondWaking(listenerOf(shapeAt(uuid) ?? refuse("Camp.Error.NotInCamp")));
      if (barred) refuse("Camp.SleepsOn", { name, why: barred });
      if (!isAsleep(night, camper)) refuse("Camp.Error.Awake", { name });
      keepUp(night, camper);
      const why = shaker ? { key: "Camp.Why.ShakenBy", data: { name: actorName(shaker) } } : "Camp.Why.Shaken";
      await postNote(ledger, night, { title: say("Camp.Woken"), lines: [wakesLine(camper, why)] });
    }, true),
);

/** The sleepers whom a shake is offered for. Magical sleep is not ruled out, as that would give it away. */
export const shakeable = (night: Night) =>
  present(night.campers).filter(
    ({ camper, actor }) => isAsleep(night, camper) && hitPointsOf(actor) > 0 && !isDead(actor),
  );
