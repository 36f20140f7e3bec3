/** Travel days, from the API and from the window. */
import { setField } from "../../support/page.js";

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
  const [day, how] = [anyDay(game), game.random.pick(["run", "run", "ask", "ask", "repeat"])];
  const days = how === "repeat" ? 2 : 1;
  const call = (by) => by.api.travel[how]({ ...day, actors }, days);
  const detail = JSON.stringify({ ...day, tasks: actors.map(({ task }) => task) });
  return { name: `api: travel ${how}`, detail, client: game.anyGm(), days, call, guarded: how === "ask", atomic: true };
}

const windowOf = (client) => client.window.document.querySelector(".grit-day");

function useWindow(game, { stores }) {
  const { hours, terrain, water } = anyDay(game);
  const fields = { "stages.0.hours": hours, "stages.0.terrain": terrain, "all.water": water, night: "rest", days: 2 };
  const button = game.random.pick(["apply", "apply", "ask", "rollAll", "repeat", "downtime", "undo", "cancel"]);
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
        if (!windowOf(by).querySelector(`[name="${name}"]`).closest("[disabled]"))
          setField(by.window, windowOf(by), name, value);
      }
    },
    control: (by) => windowOf(by)?.querySelector(`[data-action="${button}"]:not([hidden])`),
  };
}

/** In camp a day is only refused, so it is seldom tried. */
const byDay = (plan) => (game, state) => (!state.stores.nightInCamp || game.random.chance(0.1)) && plan(game, state);

export const travelActions = [
  { weight: 6, plan: byDay(dayByMacro) },
  { weight: 5, plan: byDay(useWindow) },
];
