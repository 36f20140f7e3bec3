/** Dying and coming back, by hand. */
const setOn = (path, value) => (actor) => actor.update({ [`system.attributes.${path}`]: value });
const setDead = (active) => (actor) => actor.toggleStatusEffect("dead", { active });

/** For each way: whether it is so, how it is done, and how it is taken off. */
const FATES = {
  "0 hit points": [({ hp }) => hp === 0, setOn("hp.value", 0), setOn("hp.value", 5)],
  "the dead status": [({ statuses, level }) => statuses.includes("dead") && level < 6, setDead(true), setDead(false)],
  "level 6": [({ level }) => level === 6, setOn("exhaustion", 6), setOn("exhaustion", 3)],
};

const stepFor = (game, name, actor, fate, change) => ({
  name,
  detail: `${actor.name}, ${fate}`,
  client: game.ownerOf(actor),
  byHand: actor.uuid,
  call: (by) => change(by.get(actor)),
});

export function die(game, _state, fate = game.random.pick(Object.keys(FATES))) {
  const actor = game.random.pick(game.walkers);
  return actor && stepFor(game, "sheet: die", actor, fate, FATES[fate][1]);
}

export function revive(game, { actors }) {
  const steps = game.walkers.flatMap((actor) =>
    Object.entries(FATES).flatMap(([fate, [isSo, , cure]]) =>
      isSo(actors[actor.uuid]) ? stepFor(game, "sheet: revive", actor, fate, cure) : [],
    ),
  );
  return game.random.pick(steps);
}

export const lifeActions = [
  { weight: 2, plan: die },
  { weight: 3, plan: revive },
];
