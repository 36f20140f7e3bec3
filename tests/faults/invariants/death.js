import { isDead } from "../days.js";
import { undoes } from "../model.js";
import { actorsAcross } from "../state.js";

/** Level 6 comes from a user's own hand, from the GM's confirmation, or from the GM's undoing of a removal that began at level 6. */
export function* deathIsAsked(turn) {
  const { step, model, before } = turn;
  for (const [, was, is] of actorsAcross(turn)) {
    if (was.level === 6 || is.level < 6 || before.actors[step.byHand]?.self === is.self) continue;
    const isConfirmed =
      step.name === "death card: confirmed" && before.actors[before.cards[step.card].death.actor]?.self === is.self;
    const isTakenBack = ({ id }) => model.lastReceipts.get(step.card)?.some((receipt) => receipt.id === id);
    const wasDead =
      step.entry?.from === 6 || was.flags.exhaustion?.some((each) => each.from === 6 && isTakenBack(each));
    if (!isConfirmed && !wasDead) yield `${is.name} reached level 6 unasked`;
  }
}

/** No rest, night or day does anything for the dead. A user's own hand can, a GM's remedy, and an undo. */
export function* deadStayDead(turn) {
  const { step, before } = turn;
  const isRemedy = step.name.startsWith("usage card") && step.client.user.isGM;
  if (isRemedy || undoes(turn) || /undo|back|damage|transform/.test(step.name)) return;
  for (const [, was, is] of actorsAcross(turn)) {
    if (!isDead(was) || before.actors[step.byHand ?? step.actor]?.self === is.self) continue;
    if (!isDead(is)) yield `${is.name} is no longer dead`;
    if (is.level < was.level || is.hp > was.hp || is.hitDice > was.hitDice) yield `${is.name} has recovered while dead`;
  }
}
