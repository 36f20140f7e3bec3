import * as v from "valibot";
import { EQUIPPED_PATH } from "../../adapter/dnd5e";
import { armorOf } from "../../adapter/snapshot";
import { now } from "../../adapter/time";
import type { Ledger } from "../../core/ledger";
import { isSame } from "../../core/receipts";
import { defineFlag } from "../../core/stored";
import { formatSpan } from "../../core/time-wording";
import { together } from "../../core/together";
import { say } from "../../core/wording";
import { isBurdensome } from "../../rules/armor";
import { judgeNight } from "../../rules/camp/benefit";
import { slotStart } from "../../rules/camp/schedule";
import { armorSleptIn, graceInArmor, withWear, wornBy } from "../../rules/camp/wear";
import { armorAtStake, describeTrade } from "../../state/rest";
import { isDown } from "./sleep";
import { isKeptUp, keptBy, present, rulesOfNight, type Camper, type Night } from "./state";

/** On armor that the camp took off. A copy of its wearer has the mark too, and so gets its armor back. */
const doffedFlag = defineFlag("offForNight", v.boolean());

export const doffedBy = (actor: Actor) => actor.items.filter((item) => doffedFlag.read(item) === true);

/** By its id, which the item keeps when its wearer changes shape. */
const itemOf = ({ armor }: Camper, actor: Actor) => actor.items.get(armor?.uuid.split(".").at(-1) ?? "");

/** The armor that the camp took off a camper. A night with no record of what was worn has marked none. */
export const doffedOf = (camper: Camper, actor: Actor) =>
  camper.worn || camper.inArmor ? doffedBy(actor) : [itemOf(camper, actor) ?? []].flat();

export function takeArmorOff(ledger: Ledger, campers: Camper[]) {
  return together(present(campers), ({ camper, actor }) => {
    const item = !camper.inArmor && !camper.rested && !isDown(actor) && itemOf(camper, actor);
    if (!item || !item.system.equipped) return false;
    return ledger.update(item, { [EQUIPPED_PATH]: false, ...doffedFlag.change(item, true) });
  });
}

/** Someone who has put on another suit since then keeps to that one. */
export function putArmorOn(ledger: Ledger, actor: Actor, items = doffedBy(actor)) {
  const change = !isDown(actor) && !isBurdensome(armorOf(actor)) && { [EQUIPPED_PATH]: true };
  return together(items, (item) => ledger.update(item, { ...change, [doffedFlag.path]: undefined }));
}

export async function setArmorChoice(ledger: Ledger, camper: Camper, actor: Actor, inArmor: boolean) {
  camper.inArmor = inArmor;
  await (inArmor ? putArmorOn(ledger, actor, [itemOf(camper, actor) ?? []].flat()) : takeArmorOff(ledger, [camper]));
}

/**
 * Notes what each camper wears, whoever changed it. Armor that is put on while the camp is disturbed comes off again when
 * the night resumes. At any other time it is a change of mind.
 */
export function noteArmor(night: Night) {
  for (const { camper, actor } of present(night.campers)) {
    if (camper.rested || night.gritty) continue;
    const armor = armorAtStake(actor, night);
    const known = wornBy(night, camper);
    const worn = withWear(known, now(), armor, camper.upUntil);
    if (!isSame(worn, known)) camper.worn = worn;
    const isForFight = isKeptUp(camper) || night.interruptions.some(({ open }) => open);
    if (armor && !(isForFight && camper.armor && !camper.inArmor)) Object.assign(camper, { armor, inArmor: true });
    else if (!armor && itemOf(camper, actor)) camper.inArmor = false;
  }
}

/** A player chooses at bedtime, and not after seeing how the night went. */
export const isBedtime = (night: Night) => now() < slotStart(night, 1) && night.interruptions.length === 0;

/** What the night gives in armor and out of it; null where there is nothing to choose. */
export function armorTrade(night: Night, camper: Camper, actor: Actor) {
  const { armor, inArmor } = camper;
  if (!armor || camper.rested || isDown(actor) || !itemOf(camper, actor)) return null;
  const isLong = judgeNight(camper, night.gritty, rulesOfNight(night)).type === "long";
  const tooLate = armorSleptIn(night, camper, now()) && {
    off: say("Camp.Armor.TooLate", { span: formatSpan(graceInArmor(night)) }),
  };
  return { inArmor, ...describeTrade(actor, armor, { ...night, ...keptBy(night) }, isLong), ...tooLate };
}

/** What the summary says of the armor that the camp took off. Armor that was slept in was not off for the night. */
export function armorEndOf(night: Night, camper: Camper, doffed: Item[]) {
  if (doffed.length === 0) return null;
  if (doffed.some((item) => item.system.equipped)) return armorSleptIn(night, camper, now()) ? null : "BackOn";
  return doffed.some(({ actor }) => actor && isDown(actor)) ? "StillOff" : null;
}
