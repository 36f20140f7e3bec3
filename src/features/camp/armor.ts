import { EQUIPPED_PATH } from "../../adapter/dnd5e";
import { resolve } from "../../adapter/documents";
import { armorOf } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { houseRules } from "../../core/house-rules";
import type { Ledger } from "../../core/ledger";
import { together } from "../../core/together";
import { isBurdensome } from "../../rules/armor";
import { judgeNight } from "../../rules/camp/benefit";
import { slotStart } from "../../rules/camp/schedule";
import { describeTrade } from "../../state/rest";
import { present, type Camper, type Night } from "./state";

/** Takes off, or puts back on, the armor of those who sleep without it. */
export async function setNightArmor(ledger: Ledger, campers: Camper[], worn: boolean) {
  await together(present(campers), async ({ camper, actor }) => {
    const item = camper.armor && !camper.inArmor && resolve(camper.armor.uuid);
    // Someone who has put on another suit since then keeps to that one.
    if (item && !(worn && isBurdensome(armorOf(actor)))) await ledger.update(item, { [EQUIPPED_PATH]: worn });
  });
}

/** Armor that was put on again for a fight has not been slept in. */
export function sleptInArmor({ armor, inArmor }: Camper, actor: Actor): boolean {
  const worn = armorOf(actor);
  return isBurdensome(worn) && (inArmor || worn.uuid !== armor?.uuid);
}

/** A player chooses at bedtime, and not after seeing how the night went. */
export const isBedtime = (night: Night) => now() < slotStart(night, 1) && night.interruptions.length === 0;

/** What the night gives in armor and out of it; null where there is nothing to choose. */
export function armorTrade(night: Night, camper: Camper, actor: Actor) {
  const { armor, inArmor } = camper;
  if (!armor || camper.rested) return null;
  const isLong = judgeNight(camper, night.gritty, houseRules()).type === "long";
  return { inArmor, ...describeTrade(actor, armor, night, isLong) };
}
