import { daysOf, debtorsIn, nightsOwedBy, owedBy, settlesClock } from "../days.js";
import { newCards } from "../state.js";
import { DAY } from "../world.js";

/** What the packs give follows from the days that are owed, so none of those may have been paid for before. */
export function* daysAreChargedOnce(turn) {
  const { model, after } = turn;
  const paid = model.paidAfter(turn);
  for (const [uuid, creature] of debtorsIn(after)) {
    const starts = owedBy(creature, after.clock).map(({ at }) => at);
    const others = (index) => [...starts.slice(0, index), ...paid.flatMap((day) => (day.uuid === uuid ? day.at : []))];
    const twice = starts.find((at, index) => others(index).some((other) => Math.abs(other - at) < DAY));
    if (twice !== undefined) yield `${creature.name} owes the day that began at ${twice} s a second time`;
    if (settlesClock(turn) && newCards(turn, "notice").length > 0 && nightsOwedBy(creature, after.clock) > 0)
      yield `${creature.name} still owes a night that was settled`;
  }
}

const isShare = (value) => value >= 0 && value <= 1;
const atLeast = (least, step) => (value) => value >= least && Number.isInteger(value / step);

const RANGES = {
  food: isShare,
  water: isShare,
  daysHungry: atLeast(0, 0.5),
  graceDays: atLeast(1, 1),
  hoursAwake: atLeast(0, 1),
  nextSleepDc: atLeast(10, 5),
};

/** A day that has been judged before its end, as one that ends in a camp is, counts as had unless it fell short. */
function sharesToday(creature, clock) {
  const { food, water, berries } = daysOf(creature, clock).today;
  const { since = clock, lacked } = creature.flags.meals ?? {};
  const share = (need, had) => (since > clock && !lacked.includes(need) ? 1 : Math.min(1, had));
  return { food: share("food", berries >= 1 ? 1 : food), water: share("water", water) };
}

export function* statusIsInRange({ game, after }) {
  for (const actor of game.walkers) {
    const client = actor.hasPlayerOwner ? game.player : game.writer;
    const status = client.api.needs.status(client.get(actor));
    for (const [key, isInRange] of Object.entries(RANGES))
      if (!isInRange(status[key])) yield `${actor.name}'s ${key} is ${status[key]}`;
    for (const [key, had] of Object.entries(sharesToday(after.actors[actor.uuid], after.clock)))
      if (Math.abs(status[key] - had) > 1e-4) yield `${actor.name}'s ${key} is ${status[key]}, not ${had}`;
  }
}
