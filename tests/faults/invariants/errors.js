import { says, WORDING } from "../wording.js";

const INJECTED = "The server failed to";

/**
 * dnd5e follows a change with its derived effects, and the host a token with its combatant, on every client of the user
 * who made it. So two tabs both try, and nobody waits for either.
 */
const DERIVED_TWICE =
  /^\[unhandled rejection\] Error: .*(dnd5e(exhaustion|bloodied)|Combatant).* (already exists|does not exist)/;
const hadTwoTabs = ({ table }) => table.clients.length > table.gms.length + table.players.length;

/** Nothing is logged but the failure that the test caused, a call ends in an answer or a refusal, and the queue moves. */
export function* nothingBreaks({ game, step, outcome, errors, told }) {
  const isCaused = (line) =>
    (hadTwoTabs(game) && DERIVED_TWICE.test(line)) ||
    (outcome.isHarmed && line.includes(INJECTED)) ||
    (outcome.demoted && line.includes(`User ${outcome.demoted} lacks permission`));
  yield* errors.filter((line) => !isCaused(line));
  for (const error of outcome.thrown) {
    if (error.constructor.name !== "Refusal" && !isCaused(error.message)) yield error.stack;
  }
  if (outcome.unanswered > 0 && !step.waits) yield "the call was never answered";
  const isUnheard = ({ message }) => says(message, WORDING.Error.NoAnswer);
  if (!outcome.isHarmed && [...told, ...outcome.thrown].some(isUnheard)) yield "no GM's tab took the request in";
}
