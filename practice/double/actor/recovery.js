/** What a rest gives back. The rest's type decides, not the flags of its config. Each step adds to `result`. */
import { isModern } from "../version.js";

const faces = (item) => Number(item.system.hd.denomination.slice(1));

function hitDice({ system }, type, config, result) {
  if (!type.recoverHitDice) return;
  const { hd } = system.attributes;
  const { fraction = isModern() ? 1 : 0.5, maxHitDice, largest = true } = config;
  const share = Math.max(Math.floor(hd.max * fraction), 1);
  if (system.isNPC) {
    // `maxHitDice` only caps an NPC's share, but replaces a character's.
    const regained = Math.min(share, hd.spent, maxHitDice ?? share);
    result.updateData.system = { attributes: { hd: { spent: hd.spent - regained } } };
    result.deltas.hitDice += regained;
    return;
  }
  let left = Number.isInteger(maxHitDice) ? maxHitDice : share;
  for (const item of [...hd.classes].sort((a, b) => (faces(a) - faces(b)) * (largest ? -1 : 1))) {
    const regained = Math.min(item.system.hd.spent, left);
    if (regained > 0) result.updateItems.push({ _id: item.id, "system.hd.spent": item.system.hd.spent - regained });
    result.deltas.hitDice += regained;
    left -= regained;
  }
}

/** The maximum is the one before the rest, so leaving 2014 exhaustion 4 ends at half hit points. */
function hitPoints({ system }, type, config, { updateData, deltas }) {
  if (!type.recoverHitPoints) return;
  const { hp } = system.attributes;
  const full = config.recoverTempMax ? hp.max : hp.effectiveMax;
  updateData["system.attributes.hp.value"] = full;
  if (config.recoverTemp) updateData["system.attributes.hp.temp"] = 0;
  if (config.recoverTempMax) updateData["system.attributes.hp.tempmax"] = 0;
  deltas.hitPoints += Math.max(full - hp.value, 0);
}

function spellSlots({ system }, type, config, { updateData }) {
  for (const [key, slot] of Object.entries(system.spells)) {
    if (type.recoverSpellSlotTypes.has(slot.type)) updateData[`system.spells.${key}.value`] = slot.max;
  }
}

function itemUses({ items }, type, config, { updateItems }) {
  const periods = [...type.recoverPeriods, ...(config.newDay ? ["day", "dawn", "dusk"] : [])];
  for (const { id, system } of items) {
    const due = system.uses?.spent && system.uses.recovery.some(({ period }) => periods.includes(period));
    if (due) updateItems.push({ _id: id, system: { uses: { spent: 0 } } });
  }
}

/** Read from the copy taken before the rest began. Hunger and thirst block a gain too. */
function exhaustion(actor, type, { exhaustionDelta }, { clone, updateData }) {
  if (!exhaustionDelta || clone.hasConditionEffect("malnourished") || clone.hasConditionEffect("dehydrated")) return;
  const level = Math.max(clone.system.attributes.exhaustion + exhaustionDelta, 0);
  // This merge leaves `updateData` nested, where without it the keys are dotted.
  foundry.utils.mergeObject(updateData, { "system.attributes.exhaustion": level });
}

export const RECOVERY_STEPS = [hitDice, hitPoints, spellSlots, itemUses, exhaustion];
