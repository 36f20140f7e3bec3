/** What the test remembers of a game, apart from the module. */
import { differences, factsOf, newCards } from "./state.js";

const UNDOABLE = ["contest", "notice", "day", "death", "campSummary"];

const receiptsOn = (card) =>
  JSON.stringify(UNDOABLE.flatMap((kind) => (card?.[kind]?.undo ?? card?.[kind])?.receipts ?? []));

/** Whether a step took a card's changes back. */
export const undoes = ({ step, before, after }) =>
  /: (undo|undone|withdraw|back)$/.test(step.name) &&
  receiptsOn(before.cards[step.card]) !== "[]" &&
  receiptsOn(after.cards[step.card]) === "[]";

/** The days of travel that a card tells of, by its heading: "Day 3", "Days 3 to 9", or none for downtime. */
export function daysOn({ day }) {
  if (day?.miles === undefined) return 0;
  const [first, last = first] = day.name.match(/\d+/g).map(Number);
  return last - first + 1;
}

export const daysPosted = (turn) => newCards(turn, "day").reduce((sum, id) => sum + daysOn(turn.after.cards[id]), 0);

export class Model {
  /** For each card that can be undone: the world just before and just after the step that it stands for. */
  deeds = new Map();
  /** The remedies that have removed a level, by card. */
  spentRemedies = new Set();
  /** The world before the night began, while nothing but the camp has changed it. */
  dusk = null;
  days = 0;

  learn(turn) {
    const { step, before, after } = turn;
    const changed = Object.keys(after.cards).filter(
      (id) => receiptsOn(after.cards[id]) !== receiptsOn(before.cards[id]),
    );
    const isCamp = /camp/.test(step.name);
    if (!before.stores.nightInCamp) this.dusk = step.name.endsWith("begin") ? before : null;
    else if (!isCamp && differences(factsOf(before), factsOf(after)).length > 0) this.dusk = null;
    // A step that did several things, or that a user began, cannot be told apart by card.
    const isByClock = before.clock !== after.clock && changed.some((id) => after.cards[id].notice);
    const isOneDeed = changed.length === 1 && step.atomic && !isByClock;
    for (const id of changed) {
      if (isOneDeed && receiptsOn(before.cards[id]) === "[]")
        this.deeds.set(id, { before, after, dusk: this.dusk, name: step.name });
      else this.deeds.delete(id);
    }
    this.days = this.daysAfter(turn);
    for (const [id, { remedy }] of Object.entries(after.cards)) this.spentRemedies[remedy?.used ? "add" : "delete"](id);
  }

  daysAfter(turn) {
    return this.days + daysPosted(turn) - (undoes(turn) ? daysOn(turn.before.cards[turn.step.card]) : 0);
  }
}
