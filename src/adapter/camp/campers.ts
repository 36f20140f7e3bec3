import type { Need } from "../../rules/camp/watches";
import { formatFeet, identifierOf, itemSystemOf, systemOf, toFeet, typeOf } from "../dnd5e";
import { hasExemption } from "../needs";
import { listOf } from "../wording";

const LIGHTS = /(^|-)(torch(es)?|lantern|lamp|candles?|driftglobe)(-|$)/;

const hasFeat = (actor: Actor, identifier: string) =>
  actor.items.some((item) => typeOf(item) === "feat" && identifierOf(item) === identifier);

export function needOf(actor: Actor): Need {
  if (hasExemption(actor, "noSleep")) return "none";
  return hasFeat(actor, "trance") ? "trance" : "sleep";
}

export const passivePerception = (actor: Actor) => systemOf(actor).skills.prc?.passive ?? 0;

export const hitPointsOf = (actor: Actor) => systemOf(actor).attributes.hp.value;

interface Senses {
  ranges: { darkvision?: number | null };
  units: string | null;
}

/** What makes a creature a good watcher. */
export function vigilanceOf(actor: Actor) {
  const { senses } = systemOf(actor).attributes as unknown as { senses: Senses };
  const range = senses.ranges.darkvision ?? 0;
  const lights = actor.items.filter(
    (item) => (itemSystemOf(item).quantity ?? 0) > 0 && LIGHTS.test(identifierOf(item)),
  );
  return {
    passive: passivePerception(actor),
    darkvision: range > 0 && formatFeet(toFeet(range, senses.units ?? "ft") ?? range),
    lights: listOf(new Set(lights.map(({ name }) => name))),
    alert: hasFeat(actor, "alert") || Boolean(foundry.utils.getProperty(actor, "flags.dnd5e.initiativeAlert")),
  };
}
