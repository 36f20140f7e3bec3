/** A player's own edits while the module is writing. The model takes each as made just before the step. */
import { readItem } from "../state.js";
import { KEEPSAKE, STACKS } from "../world.js";
import { anyWrite, atWrite, meanwhile } from "./strike.js";

export const UNDO_AFTER_EDIT = "an undo after a player's edit";

const AMOUNT = 7;

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/**
 * Two writes of one value that cross on the wire overwrite each other, whoever makes them. That happens if the player's
 * copy is behind, or if another write to the stack arrives before anyone can have heard of the player's.
 */
async function addToStack({ table: { server }, player }, item, outcome) {
  const [{ quantity }, { uuid }, first] = [item.system, item.parent, server.writes.length];
  const stored = server.world.Actor.find(({ _id }) => _id === item.parent.id).items.find(({ _id }) => _id === item.id);
  const gift = { uuid, item: { ...readItem(item), quantity: AMOUNT } };
  const isBehind = stored?.system.quantity !== quantity;
  const isRefused = await item.update({ "system.quantity": quantity + AMOUNT }).then(
    () => false,
    () => true,
  );
  await nextTask().then(nextTask);
  const isRival = ({ userId, parentUuid, updates, ids }) =>
    userId !== player.user.id && parentUuid === uuid && (ids ?? updates?.map(({ _id }) => _id))?.includes(item.id);
  if (!isBehind && !isRefused && !server.writes.slice(first).some(isRival)) return gift;
  outcome.isMixed = true;
}

/** Each makes its edit, and gives `{ uuid, gold, item }`: the actor, and how much more of what it now has. */
const GIFTS = {
  async "an item"({ random }, actors) {
    const actor = random.pick(actors);
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: KEEPSAKE, type: "loot" }]);
    return { uuid: actor.uuid, item: readItem(item) };
  },
  async gold({ random }, actors) {
    const actor = random.pick(actors);
    await actor.update({ "system.currency.gp": actor.system.currency.gp + AMOUNT });
    return { uuid: actor.uuid, gold: AMOUNT };
  },
  "to a stack"(game, actors, outcome) {
    const item = game.random.pick(actors.flatMap(({ items }) => items.filter(({ name }) => STACKS.test(name))));
    return item && addToStack(game, item, outcome);
  },
};

export async function give(game, what, outcome) {
  const actors = game.player.game.actors.filter(({ isOwner }) => isOwner);
  outcome.gift = await GIFTS[what](game, actors, outcome);
  outcome.struck.push(`${what} for ${game.player.get(outcome.gift?.uuid ?? "Actor.none")?.name ?? "nobody"}`);
}

/** Days and nights are the work that writes to packs and sheets. */
const suits = (_game, step) => step.atomic && /travel|(saves|clock) card: apply|needs|camp|day card/.test(step.name);

export const editMishaps = [
  ...Object.keys(GIFTS).map((what, index) => ({
    name: `a player adds ${what}`,
    weight: 5,
    seating: ["one GM", "two tabs", "one GM"][index],
    leadsTo: UNDO_AFTER_EDIT,
    isHarmless: true,
    suits,
    run: (game, step, outcome) => meanwhile(game, step, outcome, () => give(game, what, outcome)),
    counts: ({ gift }) => gift,
  })),
  {
    name: "a player's edit, then a failed write",
    weight: 8,
    seating: "two GMs",
    suits,
    run(game, step, outcome) {
      const what = game.random.pick(Object.keys(GIFTS));
      outcome.isHarmless = true;
      return meanwhile(game, step, outcome, () => {
        atWrite(game, step, anyWrite(game, { name: "" }), outcome, () => !(outcome.isHarmless = false));
        return give(game, what, outcome);
      });
    },
    counts: ({ gift, isHarmless }) => gift && !isHarmless,
  },
];
