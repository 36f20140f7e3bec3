const isOfTheNight = ({ flags, statuses }) =>
  flags.sleep || (flags.mirror && statuses.some((status) => ["unconscious", "prone"].includes(status)));

/** What the night does to a camper, in any of its forms, is on no copy of it and does not outlast the night. */
export function* sleepHasANight({ after: { actors, stores } }) {
  for (const { name, self, effects, items } of Object.values(actors)) {
    if (stores.nightInCamp?.campers.some(({ uuid }) => uuid === self)) continue;
    for (const effect of effects.filter(isOfTheNight)) yield `${name} is ${effect.name} with no night`;
    if (items.some(({ offForNight }) => offForNight)) yield `${name} has armor off with no night`;
  }
}
