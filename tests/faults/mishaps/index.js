/**
 * The ways in which a step is carried out. A mishap has:
 *
 * - `name`, `weight`, `suits(game, step)` and `run(game, step, outcome)`; `clients(game, step)` if more than one takes part
 * - `isHarmless`: no write is lost, so the step must come out as if nothing had happened
 * - `seating`: the games with this seating make sure of it; without one every game does, and with null none
 * - `counts(outcome)`, where more than striking is needed for that; `leadsTo`, something else that it opens the way to
 */
import { clickMishaps } from "./clicks.js";
import { editMishaps } from "./edits.js";
import { anyWrite, atWrite, PATIENCE, start } from "./strike.js";
import { tabMishaps } from "./tabs.js";

const PLAINLY = { weight: 60, run: (_game, step, outcome) => start(step, step.client, outcome) };

const failedWrite = {
  name: "failed write",
  weight: 14,
  suits: (_game, step) => !step.name.startsWith("seat"),
  run(game, step, outcome) {
    atWrite(game, step, anyWrite(game, step), outcome, () => true);
    start(step, step.client, outcome);
  },
};

const MISHAPS = [failedWrite, ...clickMishaps, ...tabMishaps, ...editMishaps];

export const mishapsOwedAt = (own) => MISHAPS.filter(({ seating = own }) => seating === own).map(({ name }) => name);

/** One that the game still owes is much more likely, and the last few most of all. */
export function chooseMishap(game, step) {
  const suited = MISHAPS.filter(({ suits }) => suits(game, step));
  const isOwed = ({ name, leadsTo }) => game.owed.has(name) || game.owed.has(leadsTo);
  const weighed = suited.map((each) => (isOwed(each) ? { ...each, weight: 20 + 300 / game.owed.size } : each));
  return game.random.weighted([PLAINLY, ...weighed]);
}

/**
 * Gives the outcome:
 *
 * - `struck`, a line for each thing that cut in, and `counts`, whether a transaction had begun to write by then
 * - `isInFirstTransaction`: nothing of the step had been finished by then
 * - `isHarmed`: a write was refused, or the writer was cut off; `demoted` names a GM who was cut off in that way
 * - `gift`, what a player added; `isMixed`: two deeds ran together, and the model cannot tell them apart
 * - `thrown`, the errors of its calls, and `unanswered`, how many of those that an open tab made are still waiting
 */
export async function carryOut(game, step, mishap) {
  const outcome = { struck: [], calls: [], thrown: [], isHarmless: mishap.isHarmless, isInTransaction: true };
  const waiting = () =>
    outcome.calls.filter(({ tab, isAnswered }) => !isAnswered && game.clients.some(({ window }) => window === tab));
  await mishap.run(game, step, outcome);
  if (step.name.startsWith("seat")) await outcome.calls[0].answer;
  // Helpers that settle by themselves go on after the table has gone quiet.
  for (let round = 0; round === 0 || (waiting().length > 0 && round < 20); round++) await game.table.elapse(PATIENCE);
  const hasStruck = outcome.struck.length > 0;
  return Object.assign(outcome, {
    isOver: true,
    isHarmed: hasStruck && !outcome.isHarmless,
    counts: hasStruck && outcome.isInTransaction && (!mishap.counts || mishap.counts(outcome)),
    unanswered: waiting().length,
  });
}
