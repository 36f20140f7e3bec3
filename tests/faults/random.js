import { Dice } from "../../practice/host/server/dice.js";

/** The choices of one game. The same seed makes the same choices. */
export function randomFrom(seed) {
  const stream = new Dice(Math.imul(seed, 0x9e3779b1));
  const below = (count) => Math.floor(stream.random() * count);
  return {
    between: (least, most) => least + below(most - least + 1),
    chance: (share) => stream.random() < share,
    /** Undefined from an empty list. */
    pick: (list) => list[below(list.length)],
    /** One of a list of `{ weight }`. */
    weighted(list) {
      let left = stream.random() * list.reduce((sum, { weight }) => sum + weight, 0);
      return list.find(({ weight }) => (left -= weight) < 0);
    },
  };
}
