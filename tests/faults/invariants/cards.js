import { text } from "../../support/page.js";
import { cardsOn } from "../game.js";
import { says, WORDING } from "../wording.js";
import { drawingsAreFresh } from "./drawings.js";

const { Camp, Contest, Donning, Exhaustion, Remedy, Spent, Squeezing, Travel } = WORDING;
const { Closed } = Travel.Saves;

const effectsIn = ({ actors }) => Object.values(actors).flatMap(({ effects }) => effects);
const holdExists = (state, id) => effectsIn(state).some(({ flags }) => flags.held && flags.held.id === id);
const daysOf = ({ cards }, id) => Object.values(cards).flatMap(({ day }) => (day?.savesId === id ? day : []));

/** Whether a change of level that a card once stood for is still on its sheet's history. */
const levelsStand = (state, receipts = []) =>
  receipts.some(({ kind, uuid, id, undone }) => {
    const entry = kind === "exhaustion" && !undone && state.actors[uuid]?.flags.exhaustion?.find((e) => e.id === id);
    return entry && !entry.undone;
  });

/** For each kind of card: `[wording, what is so if it says that, what is so if it does not]`. */
const CLAIMS = {
  contest: ({ maneuver, holdId, receipts }, { state }) =>
    [Spent.undone, Spent.cancelled].map((wording) => [
      wording,
      () => receipts.length === 0 && !(maneuver === "grapple" && holdExists(state, holdId)),
    ]),
  notice: (_, { state, receipts }) => [[Spent.undone, () => !levelsStand(state, receipts)]],
  day: (_, { state, id, receipts }) => [
    [Spent.undone, () => state.stores.latest !== id && !levelsStand(state, receipts)],
  ],
  saves: ({ day, status }, { state, id }) => [
    [Closed.applied, () => daysOf(state, id).every(({ undone }) => !undone)],
    [Closed.undone, () => daysOf(state, id).every(({ undone }) => undone)],
    [Closed.cancelled, () => daysOf(state, id).length === 0],
    [Travel.Apply, () => status === "open" && (!day || state.stores.dayCard === id) && daysOf(state, id).length === 0],
  ],
  death: ({ actor }, { state, receipts }) => [
    [Exhaustion.Death.Answer.confirmed, () => !state.actors[actor] || levelsStand(state, receipts)],
    [Exhaustion.Death.Answer.undone, () => !levelsStand(state, receipts)],
    [Exhaustion.Death.Waiting, () => state.actors[actor]?.level === 5],
  ],
  campNight(_, { state, id }) {
    const isUnderWay = state.stores.nightInCamp?.id === id;
    return [[Camp.Error.Over, () => !isUnderWay, () => isUnderWay]];
  },
  campSummary: ({ night }, { state, id }) => [
    [Spent.undone, () => state.stores.latest !== id, () => state.stores.nightInCamp?.id !== night.id],
  ],
  countdown({ finished }, { state, id }) {
    const isRunning = effectsIn(state).some((effect) => effect.id === id);
    return [
      [Donning.Ended, () => !isRunning && finished, () => isRunning || !finished],
      [Donning.Stopped, () => !isRunning && !finished, () => isRunning || finished],
    ];
  },
};

const texts = new WeakMap();
const textOf = (card) => texts.get(card) ?? texts.set(card, text(card)).get(card);

function* claimsHold({ game, model, after: state }) {
  for (const card of cardsOn(game.writer)) {
    const id = card.getAttribute("data-message-id");
    for (const [kind, data] of Object.entries(state.cards[id])) {
      const receipts = data?.receipts?.length ? data.receipts : model.lastReceipts.get(id);
      for (const [wording, ifSaid, ifNot] of CLAIMS[kind]?.(data, { state, id, receipts }) ?? []) {
        const isSaid = says(textOf(card), wording);
        if ((isSaid ? ifSaid : ifNot)?.() === false)
          yield `a ${kind} card ${isSaid ? "wrongly says" : "should say"} "${wording}": ${textOf(card)}`;
      }
    }
  }
}

const OBJECTIONS = ["Helpless", "TooLarge", "OutOfReach", "WalledOff", "Immune"].map((name) => Contest.Refused[name]);

/**
 * The refusals that a shown button may meet:
 *
 * - a remedy needs a target, or a better one: how someone else fares is not for its card to show
 * - a rule objects to a new contest, which the refusal is there to explain and the GM may overrule
 * - a sleeper is shaken and does not wake, which is how that turns out
 */
const fairRefusals = ({ name, dataset }) => [
  ...(dataset.patient ? [Remedy.TargetOne, Remedy.NotExhausted, Remedy.Dead] : []),
  ...(/: (escape|restrain)$/.test(name) ? OBJECTIONS : []),
  ...(name.endsWith(": shake") ? [Camp.SleepsOn] : []),
];

function* buttonsWork({ step, outcome, told }) {
  if (!step.dataset || outcome.struck.length > 0) return;
  for (const { client, type, message } of told) {
    // Whatever changes a creature can bring the warning about its gap, which refuses nothing.
    const isRefusal = client === step.client && type === "warning" && !says(message, Squeezing.TooNarrow);
    if (isRefusal && !fairRefusals(step).some((wording) => says(message, wording)))
      yield `"${step.name}" was shown, and refused: ${message}`;
  }
}

export async function* cardsAreTrue(turn) {
  yield* drawingsAreFresh(turn);
  yield* claimsHold(turn);
  yield* buttonsWork(turn);
}
