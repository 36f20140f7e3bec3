import * as v from "valibot";
import { uuidOf } from "./documents";
import { defineEffect } from "./effects";
import { actorOf } from "./holds";
import type { Ledger } from "./ledger";
import { publicName } from "./tokens";
import { say } from "./wording";

/** On the winner of an Overrun or a Tumble: its token may cross the loser's space. */
export const passageEffect = defineEffect("passage", v.object({ mover: v.string(), through: v.string() }));

export async function openPassage(ledger: Ledger, mover: TokenDocument, through: TokenDocument) {
  const spec = {
    id: foundry.utils.randomID(),
    name: say("Hold.Passage", { name: publicName(through) }),
    img: "icons/svg/door-exit.svg",
  };
  await ledger.addEffect(actorOf(mover), passageEffect.data(spec, { mover: uuidOf(mover), through: uuidOf(through) }));
}
