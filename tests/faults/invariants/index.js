/** Each takes a turn, `{ game, model, step, outcome, before, after, errors }`, and yields what is wrong with it. */
import { effectsHaveCauses } from "./causes.js";
import { deathIsAsked } from "./death.js";
import { nothingBreaks } from "./errors.js";
import { nothingAppliesTwice } from "./once.js";
import { secretsAreKept } from "./secrets.js";
import { suppliesAddUp } from "./supplies.js";
import { failuresLeaveNothing, undoRestores } from "./undo.js";

export const INVARIANTS = {
  nothingBreaks,
  nothingAppliesTwice,
  effectsHaveCauses,
  undoRestores,
  failuresLeaveNothing,
  suppliesAddUp,
  deathIsAsked,
  secretsAreKept,
};
