import { formatFeet, systemOf, toFeet } from "./dnd5e";
import { passivePerception } from "./snapshot";

const LIGHTS = /(^|-)(torch(es)?|lantern|lamp|candles?|driftglobe)(-|$)/;

export const hasFeat = (actor: Actor, identifier: string) =>
  actor.items.some((item) => item.type === "feat" && item.identifier === identifier);

/** What makes a creature a good watcher. */
export function vigilanceOf(actor: Actor) {
  const { senses } = systemOf(actor).attributes;
  const range = senses.ranges.darkvision ?? 0;
  const lights = actor.items.filter((item) => (item.system.quantity ?? 0) > 0 && LIGHTS.test(item.identifier));
  return {
    passive: passivePerception(actor),
    darkvision: range > 0 && formatFeet(toFeet(range, senses.units ?? "ft") ?? range),
    lights: [...new Set(lights.map(({ name }) => name))],
    alert: hasFeat(actor, "alert") || Boolean(actor.flags.dnd5e?.initiativeAlert),
  };
}
