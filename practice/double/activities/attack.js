import { exhaustionTerm } from "../actor/d20-tests.js";
import { AttackRollConfigurationDialog } from "../apps/roll-dialogs.js";
import { AdvantageModeField } from "../data/advantage-mode-field.js";
import { flag, formula, schema, text } from "../data/fields.js";
import { joinRolls, rollMessage, withTerms } from "../dice/process.js";
import { D20Roll } from "../dice/rolls.js";
import { isV6 } from "../version.js";
import { DamageActivity, damageFormula } from "./activity.js";

const { mergeObject } = foundry.utils;

export class AttackActivity extends DamageActivity {
  static defineSchema() {
    const type = schema({ value: text(), classification: text() });
    return { ...super.defineSchema(), attack: schema({ ability: text(), bonus: formula(), flat: flag(), type }) };
  }

  get ability() {
    const { ability, type } = this.attack;
    if (ability === "none") return null;
    if (ability in CONFIG.DND5E.abilities) return ability;
    if (type.classification === "spell") return this.actor?.system.attributes.spellcasting || null;
    const weapon = this.item.system;
    if (weapon.properties.has("fin") || weapon.type?.value === "natural") {
      const { str, dex } = this.actor?.system.abilities ?? {};
      return dex?.mod > str?.mod ? "dex" : "str";
    }
    return ((type.classification === "weapon" && weapon.attackType) || type.value) === "ranged" ? "dex" : "str";
  }

  get actionType() {
    const { value, classification } = this.attack.type;
    return `${value === "ranged" ? "r" : "m"}${classification === "spell" ? "s" : "w"}ak`;
  }

  getActionType(attackMode = "") {
    return this.actionType === "mwak" && /^(thrown|ranged)/.test(attackMode) ? "rwak" : this.actionType;
  }

  get cardButtons() {
    return { rollAttack: "Attack", ...super.cardButtons };
  }

  prepareData() {
    super.prepareData();
    const { attackType, damage } = this.item.system;
    this.attack.type.value ||= attackType ?? "melee";
    this.attack.type.classification ||= this.isSpell ? "spell" : "weapon";
    this.damage.parts = this.damage.parts.filter((part) => !part.base);
    if (this.damage.includeBase && damage && damageFormula(damage.base))
      this.damage.parts.unshift({ ...damage.base, base: true });
  }

  /** A weapon's own damage gains the modifier if it rolls dice; added parts never do. */
  _damageTerms(part) {
    const terms = super._damageTerms(part);
    const gainsMod = part.base && !terms[0].includes("@mod") && !new Roll(terms[0]).isDeterministic;
    return gainsMod ? [...terms, "@mod"] : terms;
  }

  _triggerSubsequentActions({ event }, { message }) {
    this.rollAttack({ event }, {}, { data: { "flags.dnd5e.originatingMessage": message?.id } });
  }

  #addTerms(process, roll, formData) {
    const { actor, attack, item } = this;
    const data = this.getRollData();
    roll.options.attackMode = formData?.get("attackMode") ?? process.attackMode;
    const terms = {
      mod: attack.ability === "none" ? null : data.mod,
      prof: item.system.prof?.term ?? data.prof,
      bonus: attack.bonus,
      actorBonus: actor.system.bonuses?.[this.getActionType(roll.options.attackMode)].attack,
      ...exhaustionTerm(actor),
    };
    withTerms(roll, attack.flat ? { bonus: attack.bonus } : terms, data);
  }

  /** No condition changes an attack. Only 6.x has fields through which an effect can. */
  #ownModes(attackMode) {
    if (!isV6()) return {};
    const paths = ["rolls.attack.mode", `rolls.attack.${this.getActionType(attackMode)}.mode`];
    const { advantage, disadvantage } = AdvantageModeField.combineFields(this.actor.system, paths);
    return { advantage, disadvantage };
  }

  async rollAttack(config = {}, dialog = {}, message = {}) {
    const { actor, item, messageFlags } = this;
    const modes = item.system.attackModes ?? [];
    const attackMode = (modes.find(({ value }) => value === config.attackMode) ?? modes[0])?.value;
    const target = messageFlags.targets.length === 1 ? messageFlags.targets[0].ac : undefined;
    const process = mergeObject({ target, halflingLucky: actor.flags.dnd5e?.halflingLucky }, config);
    Object.assign(process, {
      attackMode,
      subject: this,
      hookNames: [...(config.hookNames ?? []), "attack", "d20Test"],
    });
    process.rolls = joinRolls({ options: { attackMode, ...this.#ownModes(attackMode) } }, config.rolls);
    const title = `${item.name} - Attack Roll`;
    const options = { attackModeOptions: modes, buildConfig: this.#addTerms.bind(this), window: { title } };
    const rolls = await D20Roll.build(
      process,
      mergeObject({ applicationClass: AttackRollConfigurationDialog, options }, dialog),
      rollMessage(actor, title, { type: "attack" }, message, messageFlags),
    );
    if (!rolls.length) return null;

    const thrown = rolls[0].options.attackMode === "thrown" && !item.system.properties.has("ret");
    const ammoUpdate = thrown ? { id: item.id, quantity: Math.max(item.system.quantity - 1, 0) } : null;
    for (const hook of ["dnd5e.rollAttack", "dnd5e.rollAttackV2"])
      Hooks.callAll(hook, rolls, { subject: this, ammoUpdate });
    if (ammoUpdate && item.isOwner) await actor.items.get(item.id).update({ "system.quantity": ammoUpdate.quantity });
    Hooks.callAll("dnd5e.postRollAttack", rolls, { subject: this });
    return rolls;
  }
}
