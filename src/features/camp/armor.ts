import { EQUIPPED_PATH } from "../../adapter/dnd5e";
import { resolve } from "../../adapter/documents";
import { houseRules, isOn } from "../../adapter/house-rules";
import type { Ledger } from "../../adapter/ledger";
import { hasExemption } from "../../adapter/needs";
import { nightOf } from "../../adapter/rest";
import { armorOf, snapshot } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import { say } from "../../adapter/wording";
import { ARMOR_MINUTES, isBurdensome, type Armor } from "../../rules/armor";
import { judgeNight } from "../../rules/camp/benefit";
import { slotStart } from "../../rules/camp/schedule";
import { judgeLongRest } from "../../rules/rest";
import { present, type Camper, type Night } from "./state";

/** The armor that would spoil this creature's long rest. */
export function armorAtStake(actor: Actor): Armor | null {
  const armor = armorOf(actor);
  return isOn("armorSleep") && isBurdensome(armor) && !hasExemption(actor, "restsInArmor") ? armor : null;
}

/** Takes off, or puts back on, the armor of those who sleep without it. */
export async function setNightArmor(ledger: Ledger, campers: Camper[], worn: boolean) {
  for (const { camper, actor } of present(campers)) {
    const item = camper.armor && !camper.inArmor && resolve(camper.armor.uuid);
    // Someone who has put on another suit since then keeps to that one.
    if (item && !(worn && isBurdensome(armorOf(actor)))) await ledger.update(item, { [EQUIPPED_PATH]: worn });
  }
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
  const rules = houseRules();
  const creature = { ...snapshot(actor), armor };
  const outcome = (worn: boolean) => {
    const { campsite, safeDay } = night;
    const verdict = judgeLongRest(creature, nightOf(actor, { campsite, safeDay, inArmor: worn }), rules);
    if (verdict.type !== "long" || judgeNight(camper, night.gritty, rules).type !== "long") {
      return say("Camp.Armor.NoLongRest");
    }
    const dice = say("Camp.Dice", { count: verdict.hitDice });
    if (creature.exhaustion === 0) return dice;
    return say(verdict.removesExhaustion ? "Camp.Armor.Eases" : "Camp.Armor.Stays", { dice });
  };
  return {
    inArmor,
    on: say("Camp.Armor.On", { armor: armor.name, outcome: outcome(true) }),
    off: say("Camp.Armor.Off", { outcome: outcome(false), minutes: ARMOR_MINUTES[armor.weight].don }),
  };
}
