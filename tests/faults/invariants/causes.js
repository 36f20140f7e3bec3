const HELPLESS = ["incapacitated", "unconscious", "stunned", "dead"];

const has = (actor, kind, test = () => true) => actor?.effects.some(({ flags }) => flags[kind] && test(flags[kind]));

/** In feet, on squares. */
function reachBetween(a, b) {
  const gap = (axis) => Math.max(a[axis] - b[axis] - b.width, b[axis] - a[axis] - a.width, 0);
  return 5 * (Math.floor(Math.max(gap("column"), gap("row"))) + 1);
}

function holdStands({ id, reach, ...pair }, { state, actor }) {
  const tokens = [pair.holder, pair.held].map((uuid) => state.tokens[uuid]);
  const [holder, held] = tokens.map((token) => state.actors[token?.actor]);
  const isThis = (other) => other.id === id;
  if (![holder, held].includes(actor)) return false;
  if (!has(holder, "grip", isThis) || !has(held, "held", isThis)) return false;
  return (
    holder.hp > 0 && !HELPLESS.some((status) => holder.statuses.includes(status)) && reachBetween(...tokens) <= reach
  );
}

const isCamping = ({ state, actor }) => state.stores.nightInCamp?.campers.some(({ uuid }) => uuid === actor.self);

/** A token near the narrow Region, or a large one, which walls can squeeze. */
const maySqueeze = ({ state, uuid }) =>
  Object.values(state.tokens).some(
    ({ actor, column, row, width }) => actor === uuid && (width > 1 || (column > 5 && column < 8 && row < 6)),
  );

const MIRRORS = {
  grappled: ({ actor }) => has(actor, "held"),
  ...Object.fromEntries(
    ["restrained", "blinded", "poisoned"].map((status) => [
      status,
      ({ actor }) =>
        actor.effects.some(({ flags, statuses }) => (flags.held || flags.pin) && statuses.includes(status)),
    ]),
  ),
  unconscious: isCamping,
  prone: isCamping,
  squeezing: maySqueeze,
};

/** For each kind of effect: whether its cause is still there. */
const CAUSES = {
  held: holdStands,
  grip: holdStands,
  pin: holdStands,
  slowed: (_, { actor }) => has(actor, "grip"),
  mirror: (_, bearer, { statuses }) => statuses.some((status) => MIRRORS[status]?.(bearer)),
  berryPoison: (_, { actor }) => actor.flags.hunger?.poisoned,
  passage: ({ mover, through, turn }, { state }) =>
    state.tokens[mover]?.actor && state.tokens[through] && turn === state.turn,
  donning: ({ item, change, endsAt }, { state, actor, uuid }) =>
    state.fighters.includes(uuid) &&
    state.clock < endsAt &&
    actor.items.some(({ id, equipped }) => id === item && equipped === (change === "doff")),
};

export function* effectsHaveCauses({ after: state }) {
  for (const [uuid, actor] of Object.entries(state.actors)) {
    for (const effect of actor.effects) {
      const lapsed = ([kind, data]) => CAUSES[kind] && !CAUSES[kind](data, { state, actor, uuid }, effect);
      if (Object.entries(effect.flags).some(lapsed)) yield `"${effect.name}" on ${actor.name} has outlived its cause`;
    }
  }
}
