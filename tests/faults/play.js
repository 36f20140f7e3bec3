/** Plays one seeded game, and checks every invariant after every step. */
import { takeErrors } from "../support/table.js";
import { answerDialog, undoOn } from "./actions/cards.js";
import { ACTIONS } from "./actions/index.js";
import { goHome } from "./actions/seats.js";
import { longRepeat, longWork } from "./actions/travel.js";
import { owedDeed, UNASKED } from "./actions/unasked.js";
import { Game } from "./game.js";
import { brokenBy } from "./invariants/index.js";
import { UNDO_AFTER_EDIT } from "./mishaps/edits.js";
import { carryOut, chooseMishap, mishapsOwedAt } from "./mishaps/index.js";
import { daysPosted, Model, undoes } from "./model.js";
import { readState, withGift } from "./state.js";

const LONG_REPEAT = "a Repeat of several transactions";

/** What takes more than a mishap's striking. Every game plays the first, and a game with one GM the second. */
const FEATS = {
  [UNDO_AFTER_EDIT]: (turn) => undoes(turn) && turn.step.card === turn.model.editedDeed,
  [LONG_REPEAT]: (turn) => daysPosted(turn) > 10,
};

async function chooseStep(game, model, state) {
  const { random, owed } = game;
  // A dialog is mostly answered at once, and now and then left open while the world moves on. The later it gets, the
  // more a game that still owes something is given the chance to play it.
  let step =
    (random.chance(owed.size > 0 ? 0.9 : 0.2) && goHome(game)) ||
    (random.chance(0.8) && answerDialog(game)) ||
    (random.chance(owed.has(UNDO_AFTER_EDIT) ? 1 : 0.3) && undoOn(game, model.editedDeed)) ||
    (owed.has(LONG_REPEAT) && random.chance(0.3) && longRepeat(game, state)) ||
    (random.chance(Math.min(0.3, model.steps / 100)) && owedDeed(game, state)) ||
    (owed.size > 0 && random.chance(Math.min(0.4, model.steps / 100)) && longWork(game, state));
  while (!step) step = await random.weighted(ACTIONS).plan(game, state);
  return step;
}

/** An open window is redrawn at every change, which is slow, so few are left open. */
async function closeWindows({ clients, random }) {
  const open = clients.flatMap((client) => client.windows()).filter(({ element }) => element.matches(".grit-window"));
  for (const app of open) if (random.chance(0.8)) await app.close();
}

/** Empties every tab's notifications, and gives them as `{ client, type, message }`. */
const takeNotifications = ({ clients }) =>
  clients.flatMap((client) =>
    Array.from(client.window.ui.notifications.shown.splice(0), ({ type, message }) => ({ client, type, message })),
  );

async function playStep(game, model, state, log, isLast) {
  const step = await chooseStep(game, model, state);
  const mishap = chooseMishap(game, step);
  const line = log.push(`${game.nameOf(step.client)}, ${step.name}${step.detail ? ` (${step.detail})` : ""}`) - 1;
  for (const client of mishap.clients?.(game, step) ?? [step.client]) await step.prepare?.(client);
  await game.table.settle();
  const outcome = await carryOut(game, step, mishap);
  if (outcome.struck.length > 0) log[line] += ` [${mishap.name}: ${outcome.struck.join("; ")}]`;

  const [before, after] = [withGift(state, outcome.gift), readState(game.writer)];
  const told = takeNotifications(game);
  const turn = { game, model, step, outcome, before, after, told, isLast, errors: takeErrors() };
  const problems = await brokenBy(turn);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  const feats = Object.keys(FEATS).filter((name) => FEATS[name](turn));
  model.learn(turn);
  await closeWindows(game);
  return { after, labels: [step.name, ...feats, ...(outcome.counts ? [mishap.name] : [])] };
}

/**
 * A game that owes nothing ends after `enough` steps. `tally` counts each kind of step and mishap. Gives what the game
 * still owes.
 */
export async function play(table, { seed, steps, enough = steps }, tally) {
  const game = new Game(table, seed);
  game.owed = new Set([...mishapsOwedAt(game.seating), UNDO_AFTER_EDIT, ...Object.keys(UNASKED[game.seating])]);
  if (game.seating === "one GM") game.owed.add(LONG_REPEAT);
  const log = [];
  let state = readState(game.writer);
  const model = new Model();
  try {
    for (let isLast = false; !isLast;) {
      isLast = log.length + 1 >= (game.owed.size > 0 ? steps : enough);
      const { after, labels } = await playStep(game, model, state, log, isLast);
      state = after;
      for (const label of ["steps", ...labels]) {
        tally[label] = (tally[label] ?? 0) + 1;
        game.owed.delete(label);
      }
    }
  } catch (cause) {
    const again = `FAULTS_SEED=${seed} FAULTS_STEPS=${log.length} npm run test:faults`;
    const lines = log.map((line, index) => `${index + 1}. ${line}`);
    throw new Error([`Seed ${seed}, step ${log.length}: ${cause.message}`, `Again: ${again}`, ...lines].join("\n"), {
      cause,
    });
  }
  return [...game.owed];
}
