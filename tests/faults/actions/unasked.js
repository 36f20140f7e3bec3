/** What people do without asking the module. Each usual game makes sure of its seating's share, by the steps' names. */
import { copyActor, copyScene, copyToken } from "./copies.js";
import { toggleArmor } from "./gear.js";
import { die, revive } from "./lives.js";
import { answerClock, eat, refund } from "./meals.js";
import { rest } from "./rests.js";
import { revert, transform } from "./shapes.js";
import { setClock } from "./world.js";
import { DAY } from "../world.js";

/** The clock's card, once a day has passed for it. */
const answer = (name) => (game, state) =>
  answerClock(game, state, new RegExp(`^(${name}|ask)$`)) || (!state.stores.nightInCamp && setClock(game, state, DAY));

export const UNASKED = {
  "two GMs": { "sheet: eat": eat, "meal card: refund": refund, "copy: actor": copyActor, "sheet: equip": toggleArmor },
  "one GM": { "sheet: die": die, "sheet: revive": revive, "sheet: long rest": rest, "copy: token": copyToken },
  "two tabs": {
    "sheet: transform": transform,
    "sheet: revert": revert,
    "copy: scene": copyScene,
    "clock card: apply": answer("apply"),
  },
};

export function owedDeed(game, state) {
  const owed = Object.entries(UNASKED[game.seating]).filter(([name]) => game.owed.has(name));
  return game.random.pick(owed)?.[1](game, state);
}
