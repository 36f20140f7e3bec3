import { undoes } from "../model.js";
import { differences, factsOf, newCards } from "../state.js";

function* compare(wanted, found, keys = differences(wanted, found)) {
  for (const key of keys) if (found[key] !== wanted[key]) yield `${key} is ${found[key]}, not ${wanted[key]}`;
}

/** Straight after a deed, its undo puts everything back. Later, it leaves alone what the deed did not touch. */
export function* undoRestores(turn) {
  const deed = undoes(turn) && turn.model.deeds.get(turn.step.card);
  if (!deed) return;
  const start = turn.step.name === "campSummary card: undo" ? deed.dusk : deed.before;
  if (!start) return;
  const [original, done, before, after] = [start, deed.after, turn.before, turn.after].map(factsOf);
  // A hold that ended because of the deed, as when its holder died, has a card of its own and stays ended.
  const hadSequel = newCards(deed, "notice").some(
    (id) => deed.after.cards[id].notice.page === "holds" && id !== turn.step.card,
  );
  // That card's own Undo is about the hold alone, and not the deed that ended it.
  const isSequel =
    deed.after.cards[turn.step.card].notice?.title === "A hold ends" && !/release|status/.test(deed.name);
  // Undoing a finished change of armor does not start its countdown again.
  const wasCountdown = deed.after.cards[turn.step.card].notice?.page === "gear";
  if (differences(done, before).length === 0 && !hadSequel && !isSequel && !wasCountdown)
    return yield* compare(original, after);
  if (before.clock - after.clock !== (isSequel ? 0 : done.clock - original.clock))
    yield "the clock did not go back by our own amount";
  // Effects follow from other things, and a night that is taken up again grants the rests that have fallen due.
  const untouched = Object.keys(before).filter((key) => original[key] === done[key] && !key.includes("'s effect"));
  if (!turn.step.name.endsWith("back")) yield* compare(before, after, untouched);
}

/** The stores in which the writer keeps its own affairs say nothing of the work. */
const records = ({ cards, stores }) =>
  JSON.stringify([Object.entries(cards).sort(), { ...stores, openTransaction: 0, interrupted: 0, cardAuthors: 0 }]);

/** Work that went wrong is either recorded as done, on its card or in its store, or has changed nothing. */
export function* failuresLeaveNothing({ step, outcome, before, after }) {
  if (!outcome.struck || !step.atomic) return;
  if (records(before) === records(after)) yield* compare(factsOf(before), factsOf(after));
}
