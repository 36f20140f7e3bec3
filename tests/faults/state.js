/** How the world stands, as plain data. It is read from the documents, never through the module. */
import { ID } from "./world.js";

const copy = (value) => JSON.parse(JSON.stringify(value ?? null));

/** Each of the module's flags on a document, without its version. */
export const flagsOf = (doc) =>
  Object.fromEntries(Object.entries(copy(doc._source.flags[ID]) ?? {}).map(([key, stored]) => [key, stored?.[1]]));

export function readItem(item) {
  const { quantity, equipped, uses } = item.system;
  return { id: item.id, name: item.name, type: item.type, quantity, equipped, spent: uses?.spent, ...flagsOf(item) };
}

/** The uuid of the original, for the second actor that dnd5e makes of one who transforms. */
export function selfOf({ uuid, isToken, flags, collection }) {
  const { isPolymorphed, originalActor } = flags.dnd5e ?? {};
  return (isPolymorphed && !isToken && collection.get(originalActor)?.uuid) || uuid;
}

function readCreature(actor) {
  const { hd, exhaustion } = actor.system.attributes ?? {};
  return {
    name: actor.token?.name ?? actor.prototypeToken.name,
    type: actor.type,
    self: selfOf(actor),
    level: exhaustion ?? 0,
    // The sheet shows no more than the maximum, which exhaustion can halve.
    hp: actor._source.system.attributes?.hp?.value,
    hitDice: hd?.value,
    slots: actor.system.spells?.spell5?.value,
    gold: actor.system.currency?.gp,
    statuses: [...actor.statuses],
    flags: flagsOf(actor),
    effects: Array.from(actor.effects, (effect) => ({
      id: effect.id,
      name: effect.name,
      statuses: [...effect.statuses],
      flags: flagsOf(effect),
    })),
    items: Array.from(actor.items, readItem),
  };
}

const byKey = (list, entry) => Object.fromEntries(Array.from(list, entry));

export function readState({ game }) {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const { party } = game.actors;
  const actors = new Set([...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])]);
  const stores = [...game.settings.settings.values()].filter(({ namespace, config }) => namespace === ID && !config);
  const combat = game.combats.find(({ started }) => started);
  return {
    clock: game.time.worldTime,
    actors: byKey(actors, (actor) => [actor.uuid, readCreature(actor)]),
    party: { uuid: party.uuid, members: Array.from(party.system.members, ({ actor }) => actor?.uuid) },
    tokens: byKey(tokens, ({ uuid, name, actor, _source: { x, y, width } }) => [
      uuid,
      { name, actor: actor?.uuid, column: x / 100, row: y / 100, width },
    ]),
    cards: byKey(game.messages, (message) => [message.id, flagsOf(message)]),
    stores: byKey(stores, ({ key }) => [key, copy(game.settings.get(ID, key)[1])]),
    turn: combat ? [combat.id, combat.round, combat.combatant?.id].join(" ") : "",
    fighters: Array.from(combat?.combatants ?? [], ({ actor }) => actor?.uuid),
  };
}

/** A state with what a player has added to one actor. */
export function withGift(state, gift) {
  const actor = state?.actors[gift?.uuid];
  if (!actor) return state;
  const { gold = 0, item } = gift;
  const stack = actor.items.find(({ id }) => id === item?.id);
  const added = stack ? { ...stack, quantity: stack.quantity + item.quantity } : (item ?? []);
  const items = actor.items.filter((each) => each !== stack).concat(added);
  return { ...state, actors: { ...state.actors, [gift.uuid]: { ...actor, gold: actor.gold + gold, items } } };
}

/** The flags of a creature's needs record. */
export const RECORD = ["rest", "hunger", "meals"];

/** What an undo, or a failed transaction, must put back: one plain value for each label. */
export function factsOf({ clock, actors, tokens, stores }) {
  const facts = { clock, "days travelled": stores.journey?.days ?? 0, miles: stores.journey?.miles ?? 0 };
  for (const [uuid, { name, column, row }] of Object.entries(tokens))
    facts[`${name}'s place (${uuid})`] = `${column},${row}`;
  for (const [uuid, { name, level, hp, hitDice, slots, flags, effects, items }] of Object.entries(actors)) {
    const own = { level, hp, hitDice, slots, ...byKey(RECORD, (key) => [key, flags[key]]) };
    // dnd5e works Bloodied out only when hit points change, so it can be stale before and after.
    for (const effect of effects.filter(({ statuses }) => !statuses.includes("bloodied")))
      own[`effect ${effect.id}`] = effect.statuses.join() || effect.name;
    for (const { id, name, ...item } of items) own[`${name} ${id}`] = item;
    for (const [key, value] of Object.entries(own)) facts[`${name}'s ${key} (${uuid})`] = JSON.stringify(value);
  }
  return facts;
}

export const differences = (a, b) => Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key]);

/** The ids of the cards of one kind that a step posted. */
export const newCards = ({ before, after }, kind) =>
  Object.keys(after.cards).filter((id) => after.cards[id][kind] && !before.cards[id]);

/** `[uuid, before, after]` for each actor that outlasted a step. */
export const actorsAcross = ({ before, after }) =>
  Object.keys(after.actors).flatMap((uuid) =>
    before.actors[uuid] ? [[uuid, before.actors[uuid], after.actors[uuid]]] : [],
  );
