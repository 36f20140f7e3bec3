/** Each takes a turn, `{ game, model, step, outcome, before, after, told, errors }`, and yields what is wrong with it. */
import { cardsAreTrue } from "./cards.js";
import { effectsHaveCauses } from "./causes.js";
import { deadStayDead, deathIsAsked } from "./death.js";
import { editsSurvive } from "./edits.js";
import { nothingBreaks } from "./errors.js";
import { daysAreChargedOnce, statusIsInRange } from "./needs.js";
import { nothingAppliesTwice } from "./once.js";
import { secretsAreKept } from "./secrets.js";
import { formsAgree } from "./shapes.js";
import { sleepHasANight } from "./sleep.js";
import { suppliesAddUp } from "./supplies.js";
import { failuresLeaveNothing, undoRestores } from "./undo.js";
import { oneWriter } from "./writer.js";

const OF_THE_WORLD = {
  nothingBreaks,
  oneWriter,
  effectsHaveCauses,
  sleepHasANight,
  formsAgree,
  statusIsInRange,
  editsSurvive,
  cardsAreTrue,
  secretsAreKept,
};

/** These need to know the one thing that the step did. */
const OF_THE_STEP = {
  nothingAppliesTwice,
  undoRestores,
  failuresLeaveNothing,
  suppliesAddUp,
  daysAreChargedOnce,
  deathIsAsked,
  deadStayDead,
};

export async function brokenBy(turn) {
  const problems = [];
  for (const [name, check] of Object.entries({ ...OF_THE_WORLD, ...(!turn.outcome.isMixed && OF_THE_STEP) })) {
    for await (const problem of check(turn)) problems.push(`${name}: ${problem}`);
  }
  return problems;
}
