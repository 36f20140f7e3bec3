/** Travel days, from the API and from the window. */
import { setField } from "../../support/page.js";
import { beginCamp } from "./camp.js";

function anyDay({ random }) {
  const night = random.pick(["rest", "rest", "rest", "poor", "none", "safe"]);
  return {
    terrain: random.pick(["forest", "forest", "desert", "grassland"]),
    pace: random.pick(["slow", "normal", "fast"]),
    hours: night === "safe" ? 0 : random.pick([4, 8, 8, 9, 10]),
    hot: random.chance(0.2),
    torrential: random.chance(0.1),
    food: random.pick([1, 1, 1, 0.5, 0, "goodberries"]),
    water: random.pick([1, 1, 1, 1, 0.5, 0]),
    night,
    camp: night !== "none" && random.chance(0.25),
  };
}

function dayByMacro(game) {
  const tasks = ["none", "none", "none", "navigate", "search", "forage"];
  const actors = game.party.map(({ uuid }) => ({ actor: uuid, task: game.random.pick(tasks) }));
  const { terrain, ...anywhere } = anyDay(game);
  // With no terrain, it follows the route if there is one.
  const [day, how] = [
    game.random.chance(0.5) ? anywhere : { ...anywhere, terrain },
    game.random.pick(["run", "run", "ask", "ask", "repeat"]),
  ];
  const days = how === "repeat" ? 2 : 1;
  const call = (by) => by.api.travel[how]({ ...day, actors }, days);
  const detail = JSON.stringify({ ...day, tasks: actors.map(({ task }) => task) });
  return { name: `api: travel ${how}`, detail, client: game.anyGm(), days, call, guarded: how === "ask", atomic: true };
}

/** Days that nothing stops, for a few travellers. Over ten of them take more than one transaction. */
function quietRepeat(game, days) {
  const actors = game.party.slice(0, days > 10 ? 1 : 2).map(({ uuid }) => uuid);
  const call = (by) => by.api.travel.repeat({ actors, terrain: "grassland", hours: 8, night: "rest" }, days);
  return { name: "api: travel repeat", detail: `${days} quiet days`, client: game.anyGm(), days, call, atomic: true };
}

const windowOf = (client) => client.window.document.querySelector(".grit-day");

const BUTTONS = ["apply", "apply", "ask", "rollAll", "repeat", "downtime", "undo", "cancel"];

function useWindow(game, { stores }, button = game.random.pick(BUTTONS)) {
  const { hours, terrain, water } = anyDay(game);
  const fields = { "stages.0.hours": hours, "stages.0.terrain": terrain, "all.water": water, night: "rest", days: 2 };
  return {
    name: `travel window: ${button}`,
    detail: JSON.stringify(fields),
    client: game.anyGm(),
    card: button === "undo" ? stores.latest : undefined,
    days: button === "repeat" || button === "downtime" ? 2 : 1,
    guarded: true,
    atomic: true,
    async prepare(by) {
      await by.api.travel.open(by.game.actors.party);
      for (const [name, value] of Object.entries(fields)) {
        // A route has no field for the terrain, and an edit to an open day would be a deed of its own.
        const field = windowOf(by).querySelector(`[name="${name}"]`);
        if (field && !windowOf(by).querySelector(".grit-journey[disabled]"))
          setField(by.window, windowOf(by), name, value);
      }
    },
    control: (by) => windowOf(by)?.querySelector(`[data-action="${button}"]:not([hidden])`),
  };
}

function planRoute(game) {
  const leg = () => ({
    terrain: game.random.pick(["forest", "swamp", "desert"]),
    miles: game.random.pick([7, 30, 55]),
  });
  const legs = [leg(), leg(), leg()];
  const call = (by) => by.api.journey.plan({ legs });
  return { name: "api: journey plan", detail: JSON.stringify(legs), client: game.anyGm(), days: 0, call, atomic: true };
}

/** In camp a day is only refused, so it is seldom tried. */
const byDay = (plan) => (game, state) => (!state.stores.nightInCamp || game.random.chance(0.1)) && plan(game, state);

/** Work that surely writes to packs and sheets: a plain day with a forager, or the day or night that is in its way. */
export function longWork(game, state) {
  const { nightInCamp, handover, dayCard } = state.stores;
  const step = (name, call) => ({ name: `api: ${name}`, client: game.anyGm(), call, atomic: true });
  if (nightInCamp) return step("camp finish", (by) => by.api.camp.finish());
  if (state.cards[dayCard]?.saves.status === "open") return useWindow(game, state, "apply");
  if (handover?.startsAt <= state.clock && state.clock < handover.dayEndsAt) return beginCamp(game, state);
  const actors = game.party.map(({ uuid }, index) => ({ actor: uuid, task: index === 0 ? "forage" : "none" }));
  return step("travel run", (by) => by.api.travel.run({ actors, terrain: "grassland", hours: 8, night: "rest" }));
}

export const longRepeat = byDay((game) => quietRepeat(game, 11));

export const travelActions = [
  { weight: 1, plan: byDay((game) => quietRepeat(game, 3)) },
  { weight: 0.2, plan: longRepeat },
  { weight: 1.5, plan: byDay(planRoute) },
  { weight: 6, plan: byDay(dayByMacro) },
  { weight: 5, plan: byDay(useWindow) },
];
