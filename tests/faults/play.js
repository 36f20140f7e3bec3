/** Plays one seeded game, and checks every invariant after every step. */
import { takeErrors } from "../support/table.js";
import { answerDialog } from "./actions/cards.js";
import { ACTIONS } from "./actions/index.js";
import { Game } from "./game.js";
import { INVARIANTS } from "./invariants/index.js";
import { carryOut, MISHAPS } from "./mishaps.js";
import { Model } from "./model.js";
import { readState } from "./state.js";

async function chooseStep(game, state) {
  // A dialog is mostly answered at once, and now and then left open while the world moves on.
  let step = game.random.chance(0.8) && answerDialog(game);
  while (!step) step = await game.random.weighted(ACTIONS).plan(game, state);
  return step;
}

/** An open window is redrawn at every change, which is slow, so few are left open. */
async function closeWindows({ clients, random }) {
  const open = clients.flatMap((client) => client.windows()).filter(({ element }) => element.matches(".grit-window"));
  for (const app of open) if (random.chance(0.8)) await app.close();
}

const brokenBy = (turn) =>
  Object.entries(INVARIANTS).flatMap(([name, check]) => [...check(turn)].map((problem) => `${name}: ${problem}`));

async function playStep(game, model, before, log) {
  const { table, random } = game;
  const step = await chooseStep(game, before);
  const mishap = random.weighted(MISHAPS.filter(({ suits }) => suits(game, step)));
  const line = log.push(`${step.client.name}, ${step.name}${step.detail ? ` (${step.detail})` : ""}`) - 1;
  for (const client of mishap.clients?.(game) ?? [step.client]) await step.prepare?.(client);
  await table.settle();
  const outcome = await carryOut(game, step, mishap);
  const didHappen = outcome.struck || /click|GMs/.test(mishap.name);
  if (didHappen) log[line] += ` [${[mishap.name, outcome.struck].filter(Boolean).join(": ")}]`;

  const turn = { game, model, step, outcome, before, after: readState(game.writer), errors: takeErrors() };
  const problems = brokenBy(turn);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  model.learn(turn);
  await closeWindows(game);
  return { after: turn.after, labels: [step.name, ...(didHappen ? [mishap.name] : [])] };
}

/** `tally` counts each kind of step and mishap. */
export async function play(table, { seed, steps }, tally) {
  const game = new Game(table, seed);
  const log = [];
  let state = readState(game.writer);
  const model = new Model();
  try {
    while (log.length < steps) {
      const { after, labels } = await playStep(game, model, state, log);
      state = after;
      for (const label of ["steps", ...labels]) tally[label] = (tally[label] ?? 0) + 1;
    }
  } catch (cause) {
    const again = `FAULTS_SEED=${seed} FAULTS_STEPS=${log.length} npm run test:faults`;
    const lines = log.map((line, index) => `${index + 1}. ${line}`);
    throw new Error([`Seed ${seed}, step ${log.length}: ${cause.message}`, `Again: ${again}`, ...lines].join("\n"), {
      cause,
    });
  }
}
