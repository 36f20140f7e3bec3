import { damagePart, flag, formula, list, optionalNumber, schema, text } from "../data/fields.js";
import { rollMessage } from "../dice/process.js";
import { DamageRoll } from "../dice/rolls.js";
import { getTargetDescriptors } from "../utils.js";
import { applyUpdates, reversed } from "./deltas.js";
import { consume, use } from "./use.js";

const { ArrayField, DocumentIdField } = foundry.data.fields;

export function damageFormula({ number, denomination, bonus, custom }) {
  if (custom.enabled) return custom.formula;
  return [denomination && `${number ?? 1}d${denomination}`, bonus].filter(Boolean).join(" + ");
}

/** One way to use an item. As it stands it is a utility: it consumes, and posts a card. */
export class Activity extends foundry.abstract.DataModel {
  static defineSchema() {
    return {
      _id: new DocumentIdField({ initial: () => foundry.utils.randomID() }),
      type: text("utility"),
      name: text(),
      activation: schema({ type: text("action"), value: optionalNumber(), override: flag() }),
      consumption: schema({
        spellSlot: flag(true),
        targets: list({ type: text("itemUses"), target: text(), value: formula() }),
      }),
      effects: list({ _id: new DocumentIdField() }),
      range: schema({ value: formula(), units: text("self"), override: flag() }),
      flags: new foundry.data.fields.ObjectField(),
    };
  }

  get id() {
    return this._id;
  }

  get item() {
    return this.parent.parent;
  }

  get actor() {
    return this.item.actor;
  }

  get uuid() {
    return `${this.item.uuid}.Activity.${this.id}`;
  }

  get isSpell() {
    return this.item.type === "spell";
  }

  get requiresSpellSlot() {
    const { level, method } = this.item.system;
    return this.isSpell && Boolean(this.actor?.system.spells) && level > 0 && ["spell", "pact"].includes(method);
  }

  get ability() {
    return (this.isSpell && this.actor?.system.attributes.spellcasting) || null;
  }

  get applicableEffects() {
    return this.effects.map(({ effect }) => effect).filter(Boolean);
  }

  get messageFlags() {
    const describe = ({ type, id, uuid }) => ({ type, id, uuid });
    return { activity: describe(this), item: describe(this.item), targets: getTargetDescriptors() };
  }

  /** The card's own buttons: labels by action. */
  get cardButtons() {
    return {};
  }

  prepareData() {
    this.name ||= this.type === "utility" ? "Use" : this.type.capitalize();
    for (const entry of this.effects)
      Object.defineProperty(entry, "effect", { get: () => this.item.effects.get(entry._id), configurable: true });
  }

  getRollData() {
    return { ...this.item.getRollData(), mod: this.actor?.system.abilities?.[this.ability]?.mod ?? 0 };
  }

  use(usage, dialog, message) {
    return use(this, usage, dialog, message);
  }

  consume(usage, message) {
    return consume(this, usage, message);
  }

  async refund(deltas) {
    await applyUpdates(this.actor, reversed(this.actor, deltas));
  }

  _triggerSubsequentActions() {}

  async onCardAction(action, message, event) {
    if (action in this.cardButtons) await this[action]({ event });
    else if (action === "refundResource" && message.system.deltas) {
      await this.refund(message.system.deltas);
      await message.update({ "system.deltas": null });
    } else if (action === "consumeResource") {
      const outcome = {};
      await this.consume({ consume: true, event }, outcome);
      if (outcome.data) await message.update(outcome.data);
    }
  }
}

export class DamageActivity extends Activity {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      damage: schema({ includeBase: flag(true), parts: new ArrayField(damagePart()) }),
    };
  }

  get cardButtons() {
    return this.damage.parts.length ? { rollDamage: "Damage" } : {};
  }

  _damageTerms(part) {
    return [damageFormula(part)];
  }

  getDamageConfig(config = {}) {
    const toRoll = (part) => ({
      parts: this._damageTerms(part),
      data: this.getRollData(),
      options: { type: part.types.first(), types: [...part.types] },
    });
    return { ...config, rolls: this.damage.parts.map(toRoll) };
  }

  async rollDamage(config = {}, dialog = {}, message = {}) {
    const title = `${this.item.name} - Damage Roll`;
    const rolls = await DamageRoll.build(
      { ...this.getDamageConfig(config), hookNames: ["damage"], subject: this },
      foundry.utils.mergeObject({ options: { window: { title } } }, dialog),
      rollMessage(this.actor, title, { type: "damage" }, message, this.messageFlags),
    );
    if (!rolls.length) return;
    for (const hook of ["dnd5e.rollDamage", "dnd5e.rollDamageV2"]) Hooks.callAll(hook, rolls, { subject: this });
    return rolls;
  }
}
