import { SkillToolRollConfigurationDialog } from "../apps/roll-dialogs.js";
import { abilities, skills } from "../config/tables.js";
import { exhaustionPenalty, rollPaths, saveBonuses, skillPaths } from "../data/derive.js";
import { D20RollModificationField, ruleBonus, rulesFor, skillRules } from "../data/roll-rules.js";
import { joinRolls, rollMessage, withTerms } from "../dice/process.js";
import { D20Roll } from "../dice/rolls.js";
import { isV6 } from "../version.js";

const { mergeObject } = foundry.utils;

export const exhaustionTerm = (actor) => ({ exhaustion: -exhaustionPenalty(actor, "rolls") || null });

const profTerm = (prof) => ({ prof: prof?.hasProficiency ? prof.term : null });

/** A mode as flags. Advantage and disadvantage that cancelled look like neither. */
const collapsed = (roll) => ({ advantage: roll?.mode === 1, disadvantage: roll?.mode === -1 });

const limits = (roll) => ({ minimum: roll?.min, maximum: roll?.max });

function flagsOf(system, paths, extra) {
  const { advantage, disadvantage } = D20RollModificationField.combineFields(system, paths, extra);
  return { advantage, disadvantage };
}

/** 6.x takes the narrowest of all the limits, those of its rules too. */
function limitsOf6(system, paths, rules) {
  const { minimum, maximum } = D20RollModificationField.combineFields(system, paths, { rules });
  return Object.fromEntries(Object.entries({ minimum, maximum }).filter(([, limit]) => Number.isFinite(limit)));
}

const titled = (title, actor, dialog, options) =>
  mergeObject({ options: { window: { title, subtitle: actor.name }, ...options } }, dialog);

export async function rollSkill(actor, config = {}, dialog = {}, message = {}) {
  const { system } = actor;
  if (system.isGroup) await system.rollSkill(config);
  if (!system.skills) return null;
  const skill = system.skills[config.skill];
  if (!skill) return actor.rollAbilityCheck(config, dialog, message);

  const ability = config.ability ?? skill.ability;
  const { label, pace } = skills[config.skill];
  const paced = (side) => ({ count: Number(pace?.[side]?.has(config.pace) ?? false) });
  const [paths, rules] = [skillPaths(config.skill, ability), skillRules(actor, config.skill, ability)];
  const own = flagsOf(system, paths, { advantages: paced("advantage"), disadvantages: paced("disadvantage"), rules });
  const { halflingLucky, reliableTalent } = actor.flags.dnd5e ?? {};
  // The caller's `advantage: false` overwrites the actor's own.
  const process = mergeObject(
    { ...own, ability, halflingLucky, reliableTalent: skill.value >= 1 && reliableTalent },
    config,
  );
  process.hookNames = [...(config.hookNames ?? []), "skill", "abilityCheck", "d20Test"];
  process.rolls = joinRolls({ options: isV6() ? limitsOf6(system, paths, rules) : limits(skill.roll) }, config.rolls);
  process.subject = actor;

  const buildConfig = (current, roll, formData) => {
    const { mod, bonuses } = system.abilities[formData?.get("ability") ?? current.ability];
    const terms = {
      mod,
      ...profTerm(skill.prof),
      ownBonus: skill.bonuses.check,
      extraBonus: current.bonus,
      abilityBonus: bonuses.check,
      skillBonus: system.bonuses.abilities.skill,
      abilityCheckBonus: system.bonuses.abilities.check,
      ruleBonus: ruleBonus(rules),
      ...exhaustionTerm(actor),
    };
    withTerms(roll, terms, actor.getRollData());
  };
  const title = `${abilities[ability].label} (${label}) Check`;
  const rolls = await D20Roll.build(
    process,
    {
      applicationClass: SkillToolRollConfigurationDialog,
      ...titled(title, actor, dialog, { buildConfig, chooseAbility: true }),
    },
    rollMessage(actor, title, { type: "skill", skillId: config.skill }, message),
  );
  if (!rolls.length) return null;
  const details = { ability: process.ability, skill: process.skill, subject: actor };
  for (const hook of ["dnd5e.rollSkill", "dnd5e.rollSkillV2"]) Hooks.callAll(hook, rolls, details);
  return rolls;
}

/** `kind` is "check" or "save". A death save comes here with no ability. */
export async function rollAbility(actor, kind, config = {}, dialog = {}, message = {}) {
  const { system } = actor;
  const [name, noun] = kind === "save" ? ["SavingThrow", "Saving Throw"] : ["AbilityCheck", "Ability Check"];
  const ability = system.abilities?.[config.ability];
  const type = config.hookNames?.includes("deathSave") ? "death" : "ability";
  const proficient = ability?.[`${kind}Prof`].multiplier >= 1;
  const [paths, rules] = [
    rollPaths(config.ability, kind),
    rulesFor(actor, kind, { type, ability: config.ability, proficient }),
  ];
  const terms = {
    ruleBonus: ruleBonus(rules),
    mod: ability?.mod,
    ...profTerm(ability?.[`${kind}Prof`]),
    abilityBonus: ability?.bonuses[kind],
    [`${kind}Bonus`]: system.bonuses?.abilities[kind],
    ...(kind === "save" && saveBonuses(system, ability)),
    ...(system.isCreature && exhaustionTerm(actor)),
  };
  const options = isV6()
    ? { ...flagsOf(system, paths, { rules }), ...limitsOf6(system, paths, rules) }
    : { ...collapsed(ability?.[kind].roll), ...limits(ability?.[kind].roll) };
  const own = withTerms({ options }, terms, actor.getRollData());
  const process = mergeObject({ halflingLucky: actor.flags.dnd5e?.halflingLucky }, config);
  process.hookNames = [...(config.hookNames ?? []), name, "d20Test"];
  process.rolls = joinRolls(own, config.rolls);
  process.subject = actor;

  const title = `${abilities[config.ability]?.label ?? "Death"} ${noun}`;
  const flag = { type: kind === "save" ? "save" : "ability", ability: config.ability };
  if (process.hookNames.includes("deathSave")) flag.type = "death";
  const rolls = await D20Roll.build(process, titled(title, actor, dialog), rollMessage(actor, title, flag, message));
  if (!rolls.length) return null;
  Hooks.callAll(`dnd5e.roll${name}`, rolls, { ability: config.ability, subject: actor });
  return rolls;
}

function deathSaveUpdates(roll, { success, failure }) {
  const tally = (death) => ({ "system.attributes.death": death });
  if (!roll.isSuccess) return tally({ failure: Math.min(failure + (roll.isFumble ? 2 : 1), 3) });
  if (roll.isCritical) return { ...tally({ success: 0, failure: 0 }), "system.attributes.hp.value": 1 };
  return tally(success === 2 ? { success: 0, failure: 0 } : { success: success + 1 });
}

export async function rollDeathSave(actor, config = {}, dialog = {}, message = {}) {
  const { death, hp } = actor.system.attributes;
  if (hp.value > 0 || death.failure >= 3 || death.success >= 3) {
    ui.notifications.warn(`${actor.name} is not dying.`);
    return null;
  }
  const own = {
    parts: [death.bonuses.save].filter(Boolean),
    options: { ...collapsed(death.roll), ...limits(death.roll) },
  };
  const process = { target: 10, ...config, hookNames: ["deathSave"], rolls: joinRolls(own, config.rolls) };
  const rolls = await actor.rollSavingThrow(process, dialog, message);
  if (!rolls) return null;
  const details = { subject: actor, updates: deathSaveUpdates(rolls[0], death) };
  if (Hooks.call("dnd5e.rollDeathSave", rolls, details) === false) return rolls;
  await actor.update(details.updates);
  Hooks.callAll("dnd5e.postRollDeathSave", rolls, { subject: actor });
  return rolls;
}

export function initiativeRoll(actor, options = {}) {
  const { init } = actor.system.attributes;
  const modes = flagsOf(actor.system, [...rollPaths(init.ability || "dex", "check"), "attributes.init.roll"]);
  const config = { options: { ...modes, flavor: "Initiative", ...options }, subject: actor };
  withTerms(config, { mod: init.total, ...exhaustionTerm(actor) }, actor.getRollData());
  Hooks.callAll("dnd5e.preConfigureInitiative", actor, config);
  return D20Roll.fromConfig(config, {});
}
