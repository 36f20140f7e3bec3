/** Eating and drinking from the sheet, and the GM's answers for the days that the clock has made due. */
import { cardsOn } from "../game.js";
import { FOODS } from "../world.js";
import { buttonsOf, cardStep } from "./cards.js";

const isUsable = ({ name, system: { quantity, uses, activities } }) =>
  FOODS.test(name) && activities?.size > 0 && quantity > 0 && uses.spent < uses.max;

export function eat(game) {
  const item = game.random.pick(game.party.flatMap(({ items }) => items.filter(isUsable)));
  if (!item) return;
  const call = (by) => by.get(item).system.activities.contents[0].use({}, { configure: false });
  const detail = `${item.actor.name}, ${item.name}`;
  return { name: "sheet: eat", detail, client: game.ownerOf(item.actor), eater: item.actor.uuid, call };
}

/** dnd5e's card for a meal offers Refund, and after that Consume. */
export function refund(game, { cards, actors }) {
  const isMeal = (id) => actors[cards[id].served?.actor];
  const card = game.random.pick(Object.keys(cards).filter(isMeal).slice(-2));
  if (!card) return;
  const message = game.writer.game.messages.get(card);
  const action = message.system.deltas ? "refund" : "consume";
  const item = message.getAssociatedItem();
  if (action === "consume" && !(item && item.actor?.items.has(item.id) && isUsable(item))) return;
  const control = (by) =>
    cardsOn(by)
      .findLast(({ dataset }) => dataset.messageId === card)
      ?.querySelector(`[data-action="${action}Resource"]`);
  const client = message.author === game.writer.game.users.get(game.player.user.id) ? game.player : game.anyGm();
  // dnd5e does not guard these against a second click.
  return { name: `meal card: ${action}`, client, card, eater: cards[card].served.actor, single: true, control };
}

const ANSWERS = /^(apply|ate|drank|refill|slept|downtime|ask)$/;

export function answerClock(game, { stores }, answers = ANSWERS) {
  const client = game.anyGm();
  const buttons = stores.sleepCard ? buttonsOf(client, stores.sleepCard.id) : [];
  const button = game.random.pick(buttons.filter(({ dataset }) => answers.test(dataset.grit)));
  return button && cardStep(client, button);
}

function settleByMacro(game, { stores }) {
  const options = { waterSource: game.random.chance(0.3), slept: game.random.chance(0.5) };
  const call = (by) => by.api.needs.settle(options);
  const step = { name: "api: needs settle", detail: JSON.stringify(options), ...options, guarded: true, atomic: true };
  return stores.sleepCard && { ...step, client: game.anyGm(), call };
}

export const mealActions = [
  { weight: 6, plan: eat },
  { weight: 3, plan: refund },
  { weight: 20, plan: answerClock },
  { weight: 2, plan: settleByMacro },
];
