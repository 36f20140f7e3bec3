/** The steps that turn an actor's stored data into what its sheet would show. */
import { armorTypes, skillPassive } from "../config/tables.js";
import { simplifyBonus } from "../utils.js";
import { isModern } from "../version.js";
import { AdvantageModeField } from "./advantage-mode-field.js";
import { D20RollModificationField, ruleBonus, rulesFor, skillRules } from "./roll-rules.js";

export const proficiencyBonus = (level) => Math.floor((level + 7) / 4);

export function proficiency(bonus, multiplier) {
  const flat = Math.floor(bonus * multiplier);
  return { multiplier, flat, term: String(flat), hasProficiency: flat > 0 };
}

const sum = (data, ...formulas) => formulas.reduce((total, formula) => total + simplifyBonus(formula, data), 0);

/** Every field that gives advantage on an ability's checks or saves. Only 6.x has the second. */
export const rollPaths = (ability, kind) => [`abilities.${ability}.${kind}.roll`, `rolls.ability.${kind}`];

export const skillPaths = (skill, ability) => [
  ...rollPaths(ability, "check"),
  "rolls.ability.skill",
  `skills.${skill}.roll`,
];

/** The formulas that are added to an ability's saves. 6.x keeps them in the last two places. */
export const saveBonuses = (system, ability) => ({
  abilityBonus: ability?.bonuses.save,
  saveBonus: system.bonuses?.abilities.save,
  abilityRollBonus: ability?.save.roll.bonus,
  saveRollBonus: system.rolls?.ability.save.bonus,
});

export function prepareAbilities(system, data) {
  const has = (effect) => system.parent.hasConditionEffect(effect);
  const prof = system.attributes.prof ?? 0;
  const reduction = system.parent.conditionRollReduction ?? 0;
  for (const [id, ability] of Object.entries(system.abilities)) {
    ability.mod = Math.floor((ability.value - 10) / 2);
    ability.checkProf = proficiency(prof, 0);
    ability.saveProf = proficiency(prof, ability.proficient);
    ability.checkBonus = sum(data, ability.bonuses.check, system.bonuses?.abilities.check);
    const rules = rulesFor(
      system.parent,
      "save",
      { type: "ability", ability: id, proficient: ability.proficient >= 1 },
      data,
    );
    ability.saveBonus = sum(data, ...Object.values(saveBonuses(system, ability)), ruleBonus(rules));
    ability.save.value = ability.mod + ability.saveBonus + ability.saveProf.flat + reduction;
    ability.dc = 8 + ability.mod + prof;
    if (has("abilityCheckDisadvantage")) AdvantageModeField.setMode(system, `abilities.${id}.check.roll.mode`, -1);
    if (has("abilitySaveDisadvantage") || (id === "dex" && has("dexteritySaveDisadvantage"))) {
      AdvantageModeField.setMode(system, `abilities.${id}.save.roll.mode`, -1);
    }
  }
}

/** Passive scores follow advantage, and in 6.x also the 2024 exhaustion penalty. */
export function prepareSkills(system, data) {
  for (const [id, skill] of Object.entries(system.skills)) {
    const ability = system.abilities[skill.ability];
    const rules = skillRules(system.parent, id, skill.ability, data);
    const { advantage, disadvantage } = D20RollModificationField.combineFields(system, skillPaths(id, skill.ability), {
      rules,
    });
    const mode = advantage - disadvantage;
    skill.prof = proficiency(system.attributes.prof, skill.value);
    skill.mod = ability.mod;
    skill.bonus = ability.checkBonus + sum(data, skill.bonuses.check, system.bonuses.abilities.skill, ruleBonus(rules));
    skill.total = skill.mod + skill.bonus + skill.prof.flat + (system.parent.conditionRollReduction ?? 0);
    skill.passive = skillPassive.base + skill.total + sum(data, skill.bonuses.passive) + mode * skillPassive.modifier;
  }
}

/** Under a flat or natural AC, worn armor is not recorded in `equippedArmor`. */
export function prepareArmorClass(system, data) {
  const { ac } = system.attributes;
  const worn = system.parent.itemTypes.equipment.filter(
    (item) => item.system.equipped && item.system.type.value in armorTypes,
  );
  const [[armor], [shield]] = worn.partition((item) => item.system.type.value === "shield");
  if (system.skills && armor?.system.properties.has("stealthDisadvantage")) {
    AdvantageModeField.setMode(system, "skills.ste.roll.mode", -1);
  }
  if (ac.calc === "flat") return void (ac.value = Number(ac.flat));
  if (ac.calc === "natural") ac.base = Number(ac.flat);
  else {
    const heavy = armor?.system.type.value === "heavy";
    ac.equippedArmor = armor;
    ac.armor = armor?.system.armor.value ?? 10;
    ac.dex = heavy ? 0 : Math.min(system.abilities.dex.mod, armor?.system.armor.dex ?? Infinity);
    ac.base = ac.armor + ac.dex;
  }
  ac.equippedShield = shield;
  ac.shield = shield?.system.armor.value ?? 0;
  ac.bonus = sum(data, ac.bonus);
  ac.value = ac.base + ac.shield + ac.bonus;
}

export function prepareInitiative(system, data) {
  const { init } = system.attributes;
  const ability = system.abilities[init.ability || "dex"];
  for (const [effect, mode] of Object.entries({ initiativeAdvantage: 1, initiativeDisadvantage: -1 })) {
    if (system.parent.hasConditionEffect(effect)) AdvantageModeField.setMode(system, "attributes.init.roll.mode", mode);
  }
  init.mod = ability.mod;
  init.total = ability.mod + ability.checkBonus + sum(data, init.bonus);
}

/** A halved maximum clamps only the value shown: the stored one stays. */
export function prepareHitPoints(system) {
  const { hp } = system.attributes;
  hp.max = Math.floor((hp.max ?? 0) / (system.parent.hasConditionEffect("halfHealth") ? 2 : 1));
  hp.effectiveMax = Math.max(hp.max + (hp.tempmax ?? 0), 0);
  hp.value = Math.min(hp.value, hp.effectiveMax);
  hp.damage = hp.effectiveMax - hp.value;
}

/** There is no class progression: a caster's slots are the `override` of each level. */
export function prepareSlots(system) {
  for (const [key, slot] of Object.entries(system.spells)) {
    const pact = key === "pact";
    Object.assign(slot, {
      type: pact ? "pact" : "spell",
      level: pact ? 1 : Number(key.at(-1)),
      max: slot.override ?? 0,
    });
  }
}

/** A character's hit dice, which are kept on its class items. It has no `spent`. */
export function hitDiceOf(classes) {
  const dice = { classes: new Set(classes), max: 0, value: 0, bySize: {} };
  for (const { levels, hd } of classes.map((item) => item.system)) {
    const left = Math.max(levels - hd.spent, 0);
    dice.max += levels;
    dice.value += left;
    dice.bySize[hd.denomination] = (dice.bySize[hd.denomination] ?? 0) + left;
  }
  return dice;
}

/** What 2024 exhaustion takes off `"rolls"` or `"speed"`. */
export function exhaustionPenalty({ system }, kind) {
  if (!isModern() || system.traits.ci.value.has("exhaustion")) return 0;
  return (system.attributes.exhaustion ?? 0) * (CONFIG.DND5E.conditionTypes.exhaustion.reduction?.[kind] ?? 0);
}
