const INJECTED = "The server failed to";

/** Nothing is logged but the failure that the test caused, a call ends in an answer or a refusal, and the queue moves. */
export function* nothingBreaks({ step, outcome, errors }) {
  yield* errors.filter((line) => !(outcome.struck && line.includes(INJECTED)));
  for (const error of outcome.thrown) {
    if (error.constructor.name !== "Refusal" && !error.message.includes(INJECTED)) yield error.stack;
  }
  if (outcome.unanswered > 0 && !step.waits && !outcome.struck) yield "the call was never answered";
}
