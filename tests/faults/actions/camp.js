/** Nights in camp, from the API and from the window. */
const windowOf = (client) => client.window.document.querySelector(".grit-camp");

export function beginCamp(game, { stores }) {
  // An unlinked token's sleep is in the token, and goes with it into a copy.
  const guests = game.tokens
    .filter(({ actorLink, hidden }) => !actorLink && !hidden)
    .slice(0, game.random.between(0, 1));
  const actors = [...game.party, ...guests.map(({ actor }) => actor)].map(({ uuid }) => uuid);
  const options = { actors, terrain: "forest", campsite: game.random.pick(["normal", "normal", "poor"]) };
  const call = (by) => by.api.camp.begin(options);
  const step = {
    name: "api: camp begin",
    detail: options.campsite,
    client: game.anyGm(),
    call,
    guarded: true,
    atomic: true,
  };
  return (!stores.nightInCamp || game.random.chance(0.1)) && step;
}

function order(game, { stores }) {
  if (!stores.nightInCamp) return;
  const sleeper = game.random.pick(stores.nightInCamp.campers)?.uuid;
  const orders = {
    next: undefined,
    run: undefined,
    finish: undefined,
    shortRest: undefined,
    cancel: undefined,
    resume: undefined,
    advance: { minutes: 90 },
    relocate: { minutes: 30 },
    exertion: { actors: sleeper },
    shake: { actors: sleeper },
    noise: {
      kind: game.random.pick(["whisper", "speech", "loud"]),
      silent: true,
      origin: game.random.pick(game.tokens)?.uuid,
    },
  };
  const name = game.random.pick(Object.keys(orders));
  const guarded = ["finish", "shortRest", "cancel", "shake"].includes(name);
  return {
    name: `api: camp ${name}`,
    client: game.anyGm(),
    call: (by) => by.api.camp[name](orders[name]),
    guarded,
    atomic: true,
  };
}

async function useWindow(game, { stores }) {
  if (!stores.nightInCamp && game.random.chance(0.8)) return;
  const client = game.anyGm();
  const prepare = (by) => by.api.camp.open();
  await prepare(client);
  const buttons = [...windowOf(client).querySelectorAll("button[id][data-action]:not([disabled])")];
  const action = game.random.pick([...new Set(buttons.map(({ dataset }) => dataset.action))]);
  const { id, dataset } = game.random.pick(buttons.filter(({ dataset }) => dataset.action === action));
  const control = (by) => windowOf(by)?.querySelector(`#${id}[data-action="${action}"]`);
  return {
    name: `camp window: ${action}`,
    detail: dataset.value,
    client,
    prepare,
    control,
    guarded: true,
    atomic: true,
  };
}

export const campActions = [
  { weight: 5, plan: beginCamp },
  { weight: 12, plan: order },
  { weight: 6, plan: useWindow },
];
