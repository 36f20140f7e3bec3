/** What the test remembers of a game, apart from the module. */
import { debtorsIn, owedBy, settlesClock } from "./days.js";
import { actorsAcross, differences, factsOf, newCards, withGift } from "./state.js";
import { DAY } from "./world.js";

const UNDOABLE = ["contest", "notice", "day", "death", "campSummary"];

const receiptsOn = (card) =>
  JSON.stringify(UNDOABLE.flatMap((kind) => (card?.[kind]?.undo ?? card?.[kind])?.receipts ?? []));

/** Whether a step took a card's changes back. */
export const undoes = ({ step, before, after }) =>
  /: (undo|back)$/.test(step.name) &&
  receiptsOn(before.cards[step.card]) !== "[]" &&
  receiptsOn(after.cards[step.card]) === "[]";

/** The days of travel that a card tells of, by its heading: "Day 3", "Days 3 to 9", or none for downtime. */
export function daysOn({ day }) {
  if (day?.miles === undefined) return 0;
  const [first, last = first] = day.name.match(/\d+/g).map(Number);
  return last - first + 1;
}

export const daysPosted = (turn) => newCards(turn, "day").reduce((sum, id) => sum + daysOn(turn.after.cards[id]), 0);

/** The days whose food and water a step paid for, as `{ uuid, at, card }`. */
function daysPaid(turn) {
  const { before, after } = turn;
  const [card] = newCards(turn, settlesClock(turn) ? "notice" : "day");
  if (!card) return [];
  if (settlesClock(turn)) {
    return debtorsIn(before).flatMap(([uuid, each]) =>
      owedBy(each, before.clock).map(({ at }) => ({ uuid, at, card })),
    );
  }
  // A day's last night may be left to a camp.
  const end = Math.max(after.clock, after.stores.handover?.dayEndsAt ?? -Infinity);
  const count = daysPosted(turn);
  const uuids = count > 0 ? after.stores.journey.plan.actors.map(({ actor }) => after.actors[actor]?.self) : [];
  return uuids.flatMap((uuid) =>
    Array.from({ length: count }, (_, back) => ({ uuid, at: end - (back + 1) * DAY, card })),
  );
}

export class Model {
  /** For each card that can be undone: the world just before and just after the step that it stands for. */
  deeds = new Map();
  /** The remedies that have removed a level, by card. */
  spentRemedies = new Set();
  /** The world before the night began, while nothing but the camp has changed it. */
  dusk = null;
  /** The card of the latest deed during which a player made an edit. */
  editedDeed = null;
  /** For each card: the receipts that it last had, which it gives up when it is undone. */
  lastReceipts = new Map();
  /** The days whose food and water have been paid for. */
  paid = [];
  days = 0;
  steps = 0;

  learn(turn) {
    const { step, outcome, before, after } = turn;
    const changed = Object.keys(after.cards).filter(
      (id) => receiptsOn(after.cards[id]) !== receiptsOn(before.cards[id]),
    );
    const isCamp = /camp/.test(step.name) && !outcome.isMixed;
    this.dusk = withGift(this.dusk, outcome.gift);
    if (!before.stores.nightInCamp) this.dusk = isCamp && step.name.endsWith("begin") ? before : null;
    else if (!isCamp && differences(factsOf(before), factsOf(after)).length > 0) this.dusk = null;
    // A step that did several things, or that a user began, cannot be told apart by card.
    const isByClock = before.clock !== after.clock && changed.some((id) => after.cards[id].notice);
    const isOneDeed = changed.length === 1 && step.atomic && !isByClock && !outcome.isMixed;
    for (const id of changed) {
      if (isOneDeed && receiptsOn(before.cards[id]) === "[]")
        this.deeds.set(id, {
          before,
          after,
          dusk: this.dusk,
          name: step.name,
        });
      else this.deeds.delete(id);
    }
    for (const id of changed)
      if (receiptsOn(after.cards[id]) !== "[]") this.lastReceipts.set(id, JSON.parse(receiptsOn(after.cards[id])));
    this.paid = this.paidAfter(turn);
    this.steps++;
    if (outcome.gift) this.editedDeed = changed.find((id) => this.deeds.has(id));
    this.days = outcome.isMixed ? (after.stores.journey?.days ?? 0) : this.daysAfter(turn);
    for (const [id, { remedy }] of Object.entries(after.cards)) this.spentRemedies[remedy?.used ? "add" : "delete"](id);
  }

  /** Where the clock is set back to long before a record, the days count on from there, and are new ones. */
  paidAfter(turn) {
    const { step, outcome, after } = turn;
    const afresh = actorsAcross(turn).flatMap(([uuid, was]) =>
      was.flags.meals?.since > after.clock + DAY ? uuid : [],
    );
    const stands = ({ uuid, card }) => !afresh.includes(uuid) && !(card === step.card && undoes(turn));
    return outcome.isMixed ? [] : [...this.paid.filter(stands), ...daysPaid(turn)];
  }

  daysAfter(turn) {
    return this.days + daysPosted(turn) - (undoes(turn) ? daysOn(turn.before.cards[turn.step.card]) : 0);
  }
}
