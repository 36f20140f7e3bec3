import * as v from "valibot";
import { uuidOf } from "../adapter/documents";
import { iconPath } from "../adapter/module";
import { publicName } from "../core/audience";
import { defineEffect } from "../core/effects";
import type { Ledger } from "../core/ledger";
import { say } from "../core/wording";
import { actorOf } from "./holds";
import { combatAround } from "./occupants";

const passageData = v.object({
  mover: v.string(),
  through: v.string(),
  /** The turn that it is open for; blank out of combat. */
  turn: v.string(),
});

/** On the winner of an Overrun or a Tumble: its token may cross the loser's space. */
export const passageEffect = defineEffect("passage", passageData);

/** Names a turn by who has it, since its number changes when someone joins the combat. */
export function turnAround(token: TokenDocument): string {
  const combat = combatAround(token);
  return combat ? [combat.id, combat.round, combat.combatant?.id].join(" ") : "";
}

export async function openPassage(ledger: Ledger, mover: TokenDocument, through: TokenDocument) {
  const turn = turnAround(mover);
  const spec = {
    id: foundry.utils.randomID(),
    name: say("Hold.Passage", { name: publicName(through) }),
    description: say(turn ? "Movement.PassageThisTurn" : "Movement.PassageOnce"),
    img: iconPath("passage"),
  };
  const data = { mover: uuidOf(mover), through: uuidOf(through), turn };
  await ledger.addEffect(actorOf(mover), passageEffect.data(spec, data));
}

/** A passage shuts with its turn, even before the writer has removed its effect. */
export const hasPassage = (mover: TokenDocument, through: TokenDocument) =>
  passageEffect
    .on(mover.actor)
    .some(
      ({ effect, data }) =>
        !effect.disabled &&
        data.mover === uuidOf(mover) &&
        data.through === uuidOf(through) &&
        data.turn === turnAround(mover),
    );
