/** The days of a creature's needs record, worked out by the rulebook and not through the module. */
import { DAY } from "./world.js";

export const isDead = ({ statuses, level }) => statuses.includes("dead") || level === 6;

export function totalOf(servings) {
  const total = { food: 0, water: 0, berries: 0 };
  for (const { kind, amount } of servings) total[kind] += amount;
  return total;
}

/** What was had by hand on each day that has ended by `time` and is not judged, and on the day under way. */
export function daysOf({ flags: { meals } }, time) {
  if (!meals) return { ended: [], today: totalOf([]) };
  const indexOf = (at) => Math.max(0, Math.floor((at - meals.since) / DAY));
  const count = indexOf(time);
  const on = (index) => totalOf(meals.eaten.filter(({ at }) => Math.min(count, indexOf(at)) === index));
  const passed = Array.from({ length: count }, (_, index) => ({ at: meals.since + index * DAY, ...on(index) }));
  return { ended: [...meals.owed, ...passed], today: on(count) };
}

/** The clock follows the party's characters. Everyone here is Medium or smaller, and needs a pound and a gallon. */
export const followedIn = ({ actors, party }) => party.members.filter((uuid) => actors[uuid]?.type === "character");

/** The days that a creature owes: those from the first on which it did not have its fill by hand. */
export function owedBy(creature, time) {
  const { ended } = daysOf(creature, time);
  const first = ended.findIndex(({ food, water }) => food < 1 || water < 1);
  return first < 0 ? [] : ended.slice(first);
}

export const nightsOwedBy = ({ flags: { rest } }, time) =>
  rest ? Math.max(0, Math.floor((time - rest.awakeSince) / DAY) - rest.sleeplessDays) : 0;

/** The living whom the clock follows, as `[uuid, creature]`. A character lives or dies in the shape that it is in. */
export const debtorsIn = (state) =>
  followedIn(state).flatMap((uuid) => (isDead(bodyOf(state, uuid)) ? [] : [[uuid, state.actors[uuid]]]));

/** The form that a character walks about as: the newest that has a token, or else the newest. */
export function bodyOf({ actors, tokens }, uuid) {
  const forms = Object.keys(actors).filter((each) => actors[each].self === actors[uuid].self);
  const isPlaced = (form) => Object.values(tokens).some(({ actor }) => actor === form);
  return actors[forms.findLast(isPlaced) ?? forms.at(-1)];
}

export const settlesClock = ({ step }) => ["clock card: apply", "api: needs settle"].includes(step.name);
