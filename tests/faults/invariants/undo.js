import { bodyOf, daysOf, isDead, owedBy } from "../days.js";
import { daysPosted, undoes } from "../model.js";
import { differences, factsOf, newCards, RECORD } from "../state.js";
import { says, WORDING } from "../wording.js";
import { DAY } from "../world.js";

function* compare(wanted, found, keys = differences(wanted, found)) {
  for (const key of keys) if (found[key] !== wanted[key]) yield `${key} is ${found[key]}, not ${wanted[key]}`;
}

const without = (keys, endings) => keys.filter((key) => !endings.some((ending) => key.endsWith(ending)));

/** How the labels end of the records that follow a clock which goes back to `time`. */
const recordsAhead = ({ actors }, time) =>
  Object.entries(actors).flatMap(
    ([
      uuid,
      {
        flags: { rest, meals },
      },
    ]) => [
      ...(rest?.awakeSince > time ? [`rest (${uuid})`] : []),
      ...(meals?.since > time + DAY || meals?.eaten.some(({ at }) => at > time) ? [`meals (${uuid})`] : []),
    ],
  );

/** The same, for what a shape that was taken after the deed shares with its original. */
const newShapes = ({ actors }, deed) =>
  Object.entries(actors).flatMap(([uuid, { self }]) =>
    self === uuid || deed.after.actors[uuid] ? [] : ["level", ...RECORD].map((key) => `${key} (${uuid})`),
  );

/** The same, for those who owed nothing for a day that ended meanwhile. The clock closes that day, and not the deed. */
function excusedBy(deed, start) {
  const { clock, stores, actors } = deed.after;
  const travellers = daysPosted(deed) > 0 ? stores.journey.plan.actors.map(({ actor }) => actors[actor]?.self) : [];
  return Object.entries(start.actors).flatMap(([uuid, each]) => {
    if (travellers.includes(each.self) || clock === start.clock) return [];
    const isFed = daysOf(each, clock).ended.length > 0 && owedBy(each, clock).length === 0;
    return isFed || isDead(bodyOf(start, uuid)) ? RECORD.map((key) => `${key} (${uuid})`) : [];
  });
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
    return yield* compare(original, after, without(differences(original, after), excusedBy(deed, start)));
  if (before.clock - after.clock !== (isSequel ? 0 : done.clock - original.clock))
    yield "the clock did not go back by our own amount";
  // Effects follow from other things, and a night that is taken up again grants the rests that have fallen due.
  const untouched = Object.keys(before).filter((key) => original[key] === done[key] && !key.includes("'s effect"));
  const followers = [...recordsAhead(turn.before, turn.after.clock), ...newShapes(turn.before, deed)];
  if (!turn.step.name.endsWith("back")) yield* compare(before, after, without(untouched, followers));
}

/** The stores in which the writer keeps its own affairs say nothing of the work, and nor do dnd5e's own cards. */
function recordsOf({ cards, stores }) {
  const ours = Object.entries(cards).filter(([, flags]) => Object.keys(flags).length > 0);
  const kept = Object.entries(stores).filter(
    ([key]) => !["openTransaction", "interrupted", "cardAuthors"].includes(key),
  );
  return Object.fromEntries([...ours, ...kept].map(([key, value]) => [`the record ${key}`, JSON.stringify(value)]));
}

/**
 * Work that went wrong is either recorded as done, on its card or in its store, or has changed nothing. What a GM is told
 * was taken back has changed nothing.
 */
export function* failuresLeaveNothing({ step, outcome, before, after, told }) {
  if (!outcome.isHarmed || !step.atomic) return;
  const [was, is] = [before, after].map(recordsOf);
  const isTakenBack =
    outcome.isInFirstTransaction && told.some(({ message }) => says(message, WORDING.Error.Interrupted));
  if (!isTakenBack && differences(was, is).length > 0) return;
  yield* compare({ ...factsOf(before), ...was }, { ...factsOf(after), ...is });
}
