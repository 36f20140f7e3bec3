import { actorsAcross } from "../state.js";
import { KEEPSAKE } from "../world.js";

/** No step spends gold or a keepsake. What is added to a stack is counted with the supplies. */
export function* editsSurvive(turn) {
  for (const [, was, is] of actorsAcross(turn)) {
    if (is.gold !== was.gold) yield `${is.name} has ${is.gold} gold, not ${was.gold}`;
    const isLost = ({ id, name }) => name === KEEPSAKE && !is.items.some((item) => item.id === id);
    if (was.items.some(isLost)) yield `${is.name} has lost an item that a player added`;
  }
}
