import { owedBy, settlesClock } from "../days.js";
import { daysPosted, undoes } from "../model.js";
import { actorsAcross, newCards } from "../state.js";
import { HOUR } from "../world.js";

const ONE_A_STEP = ["contest", "day", "campNight", "campSummary", "countdown"];

/** A day's night waits only where the clock was turned back to before the end of someone's last rest. */
const longestWait = ({ actors, clock }) =>
  Math.max(0, ...Object.values(actors).map(({ flags }) => (flags.rest?.lastLong?.endedAt ?? clock) - clock));

function* clockMovesOnce(turn) {
  const { step, before, after } = turn;
  const moved = after.clock - before.clock;
  const days = step.name.endsWith("window: downtime") ? step.days : daysPosted(turn);
  if (days > (step.days ?? 1)) yield `one step travelled ${days} days`;
  if (step.seconds !== undefined) {
    if (moved !== step.seconds) yield `the clock moved ${moved} s`;
  } else if (days > 0) {
    if (moved > days * 24 * HOUR + longestWait(before)) yield `${days} days took ${moved / HOUR} hours`;
  } else if (moved !== 0 && !undoes(turn) && !/camp|combat|dialog/.test(step.name)) yield `the clock moved ${moved} s`;
}

function* levelsChangeOnce(turn) {
  const { step, model, outcome } = turn;
  for (const [, was, is] of actorsAcross(turn)) {
    const known = new Set(was.flags.exhaustion?.map(({ id }) => id));
    const entries = (is.flags.exhaustion ?? []).filter(({ id, undone }) => !known.has(id) && !undone);
    const change = is.level - was.level;
    const causes = entries.map(({ cause, dc, time }) => `${cause} (DC ${dc}) at ${time}`);
    const days = settlesClock(turn) ? Math.max(1, owedBy(was, turn.before.clock).length) : 1;
    const isRepeated = (cause) => causes.filter((each) => each === cause).length > days;
    if (causes.some(isRepeated) && !(step.days > 1)) yield `${is.name} was charged twice: ${causes}`;
    if (turn.before.actors[step.actor]?.self === is.self) {
      const most = was.level === 6 || step.entry?.from === 6 ? 6 : 5;
      const wanted = Math.max(0, Math.min(most, was.level + step.levels));
      // What led to a death is not undone before the death is.
      const isUnderDeath = was.level === 6 && step.entry && step.entry.to < 6;
      const mayStay = outcome.isHarmed || isUnderDeath || (wanted === 6 && was.level !== step.entry?.to);
      if (is.level !== wanted && !(mayStay && Math.abs(change) <= Math.abs(step.levels)))
        yield `${is.name} is at level ${is.level}, not ${wanted}`;
    } else if (!/undo|back/.test(step.name)) {
      const recorded = entries.reduce((sum, { from, to }) => sum + to - from, 0);
      if (change !== recorded) yield `${is.name}'s level changed by ${change}, and the history says ${recorded}`;
      const mayEase = /: (all|level|revive)$/.test(step.name) ? 6 : (step.days ?? 1);
      if (-change > mayEase) yield `${is.name} lost ${-change} levels at once`;
    }
    if (change < 0 && model.spentRemedies.has(step.card)) yield "a remedy worked a second time";
  }
}

function* effectsComeOnce({ after }) {
  for (const { name, effects } of Object.values(after.actors)) {
    const keys = effects.flatMap(({ flags: { held, donning } }) =>
      held ? held.holder + held.held : (donning?.item ?? []),
    );
    if (new Set(keys).size < keys.length) yield `${name} has the same hold or countdown twice`;
  }
}

export function* nothingAppliesTwice(turn) {
  const { step, model, before, after } = turn;
  for (const kind of ONE_A_STEP) {
    const { length } = newCards(turn, kind);
    if (length > 1) yield `one step posted ${length} ${kind} cards`;
  }
  const [days, wanted] = [after.stores.journey?.days ?? 0, model.daysAfter(turn)];
  if (days !== wanted) yield `the journey has ${days} days, not ${wanted}`;
  for (const [uuid, { name, column, row }] of step.name.endsWith("push") ? Object.entries(after.tokens) : []) {
    const was = before.tokens[uuid];
    if (Math.max(Math.abs(column - was.column), Math.abs(row - was.row)) > 1) yield `${name} was pushed twice`;
  }
  yield* clockMovesOnce(turn);
  yield* levelsChangeOnce(turn);
  yield* effectsComeOnce(turn);
}
