import * as rolls from "../actor/d20-tests.js";
import { applyDamage, rollHitDie, updateBloodied } from "../actor/health.js";
import { initiateRest } from "../actor/rest.js";
import { revertOriginalForm, transformInto } from "../actor/shapes.js";
import { exhaustionPenalty } from "../data/derive.js";
import { isModern, isV6 } from "../version.js";
import { EXHAUSTION_ID } from "./active-effect.js";

const EXHAUSTION_PATH = "system.attributes.exhaustion";

export class Actor5e extends Actor {
  get armor() {
    return this.system.attributes.ac?.equippedArmor ?? null;
  }

  get shield() {
    return this.system.attributes.ac?.equippedShield ?? null;
  }

  /** Only 6.x has it, and counts it in the figures on the sheet. */
  get conditionRollReduction() {
    return isV6() && this.system.isCreature ? 0 - exhaustionPenalty(this, "rolls") : undefined;
  }

  get classes() {
    return Object.fromEntries(this.itemTypes.class.map((item) => [item.identifier, item]));
  }

  get identifiedItems() {
    const get = (identifier, { type } = {}) => {
      const named = this.items.filter((item) => item.identifier === identifier);
      return named.length ? new Set(named.filter((item) => !type || item.type === type)) : undefined;
    };
    return { get, has: (identifier) => Boolean(get(identifier)) };
  }

  getRollData() {
    return { ...this.system, name: this.name, flags: { ...this.flags }, prof: this.system.attributes.prof ?? 0 };
  }

  hasConditionEffect(key) {
    const immunities = this.system.traits?.ci.value ?? new Set();
    const tableApplies = !immunities.has("exhaustion") && (isV6() || !isModern());
    return [...(CONFIG.DND5E.conditionEffects[key] ?? [])].some((cause) => {
      const [, level] = /^exhaustion-(\d)$/.exec(cause) ?? [];
      if (level) return tableApplies && this.system.attributes.exhaustion >= level;
      return this.statuses.has(cause) && !immunities.has(cause);
    });
  }

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!foundry.utils.hasProperty(changes, EXHAUSTION_PATH)) return;
    foundry.utils.setProperty(options, "dnd5e.originalExhaustion", this.system.attributes.exhaustion);
  }

  /** Nobody awaits this, so the old level can still be read when `update` resolves. */
  async _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const level = foundry.utils.getProperty(changes, EXHAUSTION_PATH);
    if (userId !== game.userId || !Number.isFinite(level)) return;
    await Promise.resolve();
    await (isV6() ? this.#addExhaustion(level - options.dnd5e.originalExhaustion) : this.#showExhaustion(level));
  }

  /** An exhaustion effect made or removed by hand is written back to the stored level, unawaited. */
  _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    super._onCreateDescendantDocuments(parent, collection, documents, data, options, userId);
    if (this.#concernsLevel(documents, userId) && !this._source.system.attributes.exhaustion)
      this.update({ [EXHAUSTION_PATH]: 1 });
  }

  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    if (this.#concernsLevel(documents, userId)) this.update({ [EXHAUSTION_PATH]: 0 });
  }

  #concernsLevel(documents, userId) {
    return userId === game.userId && documents.some(({ id }) => id === EXHAUSTION_ID);
  }

  #addExhaustion(levels) {
    if (levels === 0) return undefined;
    const level = (this.effects.get(EXHAUSTION_ID)?.system.level ?? 0) + levels;
    return this.#showExhaustion(Math.min(level, CONFIG.DND5E.conditionTypes.exhaustion.levels));
  }

  async #showExhaustion(level) {
    const existing = this.effects.get(EXHAUSTION_ID);
    if (level < 1) return existing?.delete();
    const change = { [isV6() ? "system.level" : "flags.dnd5e.exhaustionLevel"]: level };
    if (existing) return existing.update(change, isV6() ? { dnd5e: { originalLevel: existing.system.level } } : {});
    const effect = await ActiveEffect.implementation.fromStatusEffect("exhaustion");
    effect.updateSource(change);
    return ActiveEffect.implementation.create(effect.toObject(), { parent: this, keepId: true });
  }

  /** In 6.x, toggling exhaustion adds levels, even with `active: false`. */
  async toggleStatusEffect(id, options = {}) {
    if (isV6() && id === "exhaustion") return this.#addExhaustion(options.levels ?? 1);
    return super.toggleStatusEffect(id, options);
  }

  initiateRest(config) {
    return initiateRest(this, config);
  }

  shortRest(config) {
    return this.initiateRest({ ...config, type: "short" });
  }

  longRest(config) {
    return this.initiateRest({ ...config, type: "long" });
  }

  transformInto(source, settings) {
    return transformInto(this, source, settings);
  }

  revertOriginalForm() {
    return revertOriginalForm(this);
  }

  applyDamage(damages, options) {
    return applyDamage(this, damages, options);
  }

  updateBloodied() {
    return updateBloodied(this);
  }

  rollHitDie(config, dialog, message) {
    return rollHitDie(this, config, dialog, message);
  }

  rollSkill(config, dialog, message) {
    return rolls.rollSkill(this, config, dialog, message);
  }

  rollAbilityCheck(config, dialog, message) {
    return rolls.rollAbility(this, "check", config, dialog, message);
  }

  rollSavingThrow(config, dialog, message) {
    return rolls.rollAbility(this, "save", config, dialog, message);
  }

  rollDeathSave(config, dialog, message) {
    return rolls.rollDeathSave(this, config, dialog, message);
  }

  getInitiativeRoll(options) {
    return rolls.initiativeRoll(this, options);
  }

  async rollInitiative(options) {
    if (Hooks.call("dnd5e.preRollInitiative", this, this.getInitiativeRoll()) === false) return null;
    const combat = await super.rollInitiative(options);
    Hooks.callAll("dnd5e.rollInitiative", this, combat?.combatants.filter(({ actor }) => actor === this) ?? []);
    return combat;
  }
}
