import { formatFeet, identifierOf, itemSystemOf, systemOf, toFeet, typeOf } from "./dnd5e";
import { passivePerception } from "./snapshot";

const LIGHTS = /(^|-)(torch(es)?|lantern|lamp|candles?|driftglobe)(-|$)/;

export const hasFeat = (actor: Actor, identifier: string) =>
  actor.items.some((item) => typeOf(item) === "feat" && identifierOf(item) === identifier);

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
    lights: [...new Set(lights.map(({ name }) => name))],
    alert: hasFeat(actor, "alert") || Boolean(foundry.utils.getProperty(actor, "flags.dnd5e.initiativeAlert")),
  };
}
