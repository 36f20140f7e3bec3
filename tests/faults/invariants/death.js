import { actorsAcross } from "../state.js";

/** Level 6 comes from the GM's own confirmation, or from the GM's undoing of a removal that began at level 6. */
export function* deathIsAsked(turn) {
  const { step, model, before } = turn;
  for (const [uuid, was, is] of actorsAcross(turn)) {
    if (was.level === 6 || is.level < 6) continue;
    const isConfirmed = step.name === "death card: confirmed" && before.cards[step.card].death.actor === uuid;
    const isTakenBack = ({ id }) => model.lastReceipts.get(step.card)?.some((receipt) => receipt.id === id);
    const wasDead =
      step.entry?.from === 6 || was.flags.exhaustion?.some((each) => each.from === 6 && isTakenBack(each));
    if (!isConfirmed && !wasDead) yield `${is.name} reached level 6 unasked`;
  }
}
