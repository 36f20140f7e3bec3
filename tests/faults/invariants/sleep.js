import { bodyOf } from "../days.js";

const isSleep = ({ flags, statuses }) =>
  flags.sleep || (flags.mirror && statuses.some((status) => ["unconscious", "prone"].includes(status)));

/** What the night does to a camper is on no copy of it and no form that it has left, and does not outlast the night. */
export function* sleepHasANight({ after: state }) {
  for (const [uuid, actor] of Object.entries(state.actors)) {
    const isCamper = state.stores.nightInCamp?.campers.some((camper) => camper.uuid === actor.self);
    const effect = actor.effects.find(isSleep);
    if (effect && !(isCamper && bodyOf(state, uuid) === actor)) yield `${actor.name} is ${effect.name} with no night`;
    if (!isCamper && actor.items.some(({ offForNight }) => offForNight))
      yield `${actor.name} has armor off with no night`;
  }
}
