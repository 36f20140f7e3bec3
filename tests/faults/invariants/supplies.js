import { bodyOf, daysOf, debtorsIn, followedIn, isDead, owedBy, settlesClock, totalOf } from "../days.js";
import { undoes } from "../model.js";
import { newCards } from "../state.js";
import { DAY } from "../world.js";

const PINT = 1 / 8;
const KINDS = ["food", "water", "berries"];

/** What one stack is worth, in pounds, gallons, berries or gems. */
function worthOf({ name, type, quantity, spent = 0, opened = 0, supply }) {
  if (name === "Rations" || supply?.kind === "food") return { food: quantity - opened };
  if (name === "Water (Pint)" || supply?.kind === "water") return { water: quantity * PINT - opened };
  if (name === "Waterskin" && type !== "container") return { water: (quantity * 4 - spent) * PINT - opened };
  if (name === "Magical Berries") return { berries: quantity };
  return name === "Diamond Dust" ? { gems: quantity } : {};
}

const sum = (list, kind) => list.reduce((total, each) => total + (each[kind] ?? 0), 0);

function stockOf({ actors }, uuids = Object.keys(actors)) {
  const stacks = [...new Set(uuids)].flatMap((uuid) => actors[uuid]?.items.map(worthOf) ?? []);
  return Object.fromEntries([...KINDS, "gems"].map((kind) => [kind, sum(stacks, kind)]));
}

/** What one creature still wants of the shares that are marked for it, after what it has had by hand. */
function wantOf(marked, had, thirst = 1) {
  const isFed = had.food >= 1 || had.berries >= 1;
  return {
    food: isFed ? 0 : Math.max(0, (Number(marked.food) || 0) - had.food),
    water: Math.max(0, marked.water * thirst - had.water),
    berries: Number(marked.food === "goodberries" && !isFed),
  };
}

/** What these days' wants take from a stock. Where food runs short, a berry stands in for a meal. */
function takenFor(days, stock) {
  const left = { ...stock };
  for (const wants of days.map((day) => day.map((want) => ({ ...want })))) {
    for (const want of wants) {
      const isShort = sum(wants, "food") > left.food && sum(wants, "berries") < left.berries;
      if (isShort && want.food > 0) Object.assign(want, { food: 0, berries: 1 });
    }
    for (const kind of KINDS) left[kind] = Math.max(0, left[kind] - sum(wants, kind));
  }
  return Object.fromEntries(KINDS.map((kind) => [kind, stock[kind] - left[kind]]));
}

/** The wants of each day that a step travelled, and whose packs they fall on. */
function travelled({ before, after }, count) {
  const { actors, hot, party } = after.stores.journey.plan;
  const members = actors.filter(({ actor }) => before.actors[actor]);
  const begun = before.cards[before.stores.dayCard]?.saves;
  const since = begun?.status === "open" ? before.clock - begun.day.start : 0;
  const start = before.clock - (since >= 0 && since < DAY ? since : 0);
  const wantOn = (day) => (member) =>
    wantOf(member, day ? totalOf([]) : daysOf(before.actors[member.actor], start).today, hot ? 2 : 1);
  const eaters = members.filter(({ actor }) => !isDead(bodyOf(before, actor)));
  return {
    days: Array.from({ length: count }, (_, day) => eaters.map(wantOn(day))),
    holders: [party, ...members.map(({ actor }) => before.actors[actor].self)],
    mayFind: members.some(({ task }) => task === "forage"),
  };
}

/** The same, for the days that the clock had made due. */
function overdue({ step, before }) {
  const owed = debtorsIn(before).map(([, creature]) => owedBy(creature, before.clock));
  const marked = { food: 1, water: step.waterSource ? 0 : 1 };
  const wantsOn = (day) => owed.flatMap((days) => (days[day] ? wantOf(marked, days[day]) : []));
  return {
    days: Array.from({ length: Math.max(0, ...owed.map(({ length }) => length)) }, (_, day) => wantsOn(day)),
    holders: [before.party.uuid, ...followedIn(before)],
  };
}

const refills = ({ name, waterSource }) => name === "clock card: refill" || waterSource;

/** `[least, most]` of each kind, for a step that is neither a meal by hand nor an undo. */
function dueOf(turn) {
  const { model, outcome, before, after } = turn;
  const count = after.stores.journey?.plan ? Math.max(0, model.daysAfter(turn) - model.days) : 0;
  const isSettled = settlesClock(turn) && newCards(turn, "notice").length > 0;
  const { days = [], holders = [], mayFind } = count > 0 ? travelled(turn, count) : isSettled ? overdue(turn) : {};
  const stock = stockOf(before, holders);
  // What a player adds after the meal has been shared out is not eaten, even by the hungry.
  const late = outcome.gift?.item && holders.includes(outcome.gift.uuid) ? worthOf(outcome.gift.item) : {};
  const early = Object.fromEntries(KINDS.map((kind) => [kind, stock[kind] - (late[kind] ?? 0)]));
  return (kind) => {
    const amounts = [stock, early].map((each) => takenFor(days, each)[kind]);
    const mayGain = (mayFind && kind !== "berries") || (kind === "water" && refills(turn.step));
    return [mayGain ? -Infinity : Math.min(...amounts), Math.max(...amounts)];
  };
}

const stacksIn = ({ actors }) =>
  Object.fromEntries(
    Object.entries(actors).flatMap(([uuid, { items }]) => items.map((item) => [uuid + item.id, item])),
  );

/**
 * An undo gives each stack what its deed took. It cannot where the stack has gone since, and perhaps not in full where a
 * skin has been filled or drunk from, a portion has been opened, or what the deed added has been used.
 */
function givenBack({ step, model, before }) {
  const deed = model.deeds.get(step.card);
  if (!deed) return () => [-Infinity, Infinity];
  const [original, done, present] = [deed.before, deed.after, before].map(stacksIn);
  return (kind) => {
    const worth = (stack) => (stack && worthOf(stack)[kind]) ?? 0;
    const ranges = Object.keys({ ...original, ...done }).map((key) => {
      const [was, left, is] = [original[key], done[key], present[key]];
      const change = worth(left) - worth(was);
      if (change === 0 || (left && !is)) return { least: 0, most: 0 };
      const isDisturbed = left && (is.spent !== left.spent || (change > 0 && worth(is) < worth(left)));
      const slack = left?.opened === is?.opened ? 0 : worth({ ...left, quantity: 1, spent: 0, opened: 0 });
      const ends = isDisturbed ? [change, 0] : [change];
      return { least: Math.min(...ends) - slack, most: Math.max(...ends) + slack };
    });
    return [sum(ranges, "least"), sum(ranges, "most")];
  };
}

/** One use takes at most one serving, which is what its eater's record gains. A refund is the other way round. */
function eatenByHand({ step, outcome, before, after }) {
  const [was, is] = [before, after].map(({ actors, clock }) => daysOf(actors[step.eater], clock).today);
  const source = before.cards[step.card]?.served.source;
  const servings = before.actors[step.eater].flags.meals?.eaten.filter((each) => source && each.source === source);
  return (kind) => {
    const serving = kind === "water" ? PINT : 1;
    if (step.name.endsWith("refund")) {
      // The record keeps no servings of a day that has ended, and a skin may have been filled since.
      const amount = servings?.length > 0 && kind !== "water" ? totalOf(servings)[kind] : null;
      return amount === null ? [-serving, 0] : [-amount, -amount];
    }
    const served = is[kind] - was[kind];
    return outcome.isHarmed ? [served, serving] : [served, Math.min(served, serving)];
  };
}

const TOLERANCE = 1e-4;

export function* suppliesAddUp(turn) {
  const { step, outcome, before, after } = turn;
  if (/restock|delete: actor/.test(step.name)) return;
  // Those who come or go in a step bring their packs with them.
  const stayed = step.changesCast
    ? Object.keys(before.actors).filter((uuid) => after.actors[uuid] && uuid.startsWith("Actor"))
    : undefined;
  const [was, is] = [stockOf(before, stayed), stockOf(after, stayed)];
  const card = undoes(turn) && before.cards[step.card];
  const rangeOf = (step.eater ? eatenByHand : card?.day || card?.notice?.page === "rests" ? givenBack : dueOf)(turn);
  for (const kind of KINDS) {
    const [used, [least, most]] = [was[kind] - is[kind], rangeOf(kind)];
    if (used > most + TOLERANCE || used < least - TOLERANCE) yield `${used} ${kind} was used, not ${least} to ${most}`;
  }
  const source = step.name.endsWith("refund") && !outcome.isHarmed && before.cards[step.card].served.source;
  if (source && after.actors[step.eater].flags.meals?.eaten.some((serving) => serving.source === source))
    yield "a meal that was refunded still counts";
  const paid = newCards(turn, "components").filter((id) =>
    after.cards[id].components.spent.some(({ name }) => name === "Diamond Dust"),
  ).length;
  if (was.gems - is.gems !== paid) yield `${was.gems - is.gems} gems were spent on ${paid} casts`;
}
