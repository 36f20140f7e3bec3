import { movementTypes } from "../config/tables.js";
import { optionalNumber, text } from "../data/fields.js";
import { staticID } from "../utils.js";
import { isV6 } from "../version.js";

export const EXHAUSTION_ID = staticID("dnd5eexhaustion");
export const BLOODIED_ID = staticID("dnd5ebloodied");

const OLD_SPEED_KEY = new RegExp(`^(system\\.attributes\\.movement)\\.(${Object.keys(movementTypes).join("|")})$`);

const statuses = () => Object.values(CONFIG.statusEffects);

/** 6.x redirects effects on the paths that it has moved. */
const movedKey = (key) =>
  key
    .replace(OLD_SPEED_KEY, "$1.speeds.$2")
    .replace(/^system\.bonuses\.abilities\.save$/, "system.rolls.ability.save.bonus")
    .replace(/^(system\.abilities\.\w+)\.bonuses\.save$/, "$1.save.roll.bonus");

/** The uuids of the effects that name another in `flags.dnd5e.dependentOn`. */
const dependents = new Set();

/** The effect type of 6.x for statuses. Its base class exists only in Foundry 14. */
export const conditionModel = () =>
  class ConditionData extends foundry.data.ActiveEffectTypeDataModel {
    static defineSchema() {
      return { ...super.defineSchema(), type: text(), level: optionalNumber() };
    }
  };

export class ActiveEffect5e extends ActiveEffect {
  static ID = { BLOODIED: BLOODIED_ID, EXHAUSTION: EXHAUSTION_ID };

  getSource() {
    return this.parent instanceof Item ? Promise.resolve(this.parent) : fromUuid(this.origin);
  }

  /** 6.x turns any effect with a status's fixed id into a condition. */
  _initializeSource(data, options) {
    const status = isV6() && data._id && data.type !== "condition" && statuses().find(({ _id }) => _id === data._id);
    if (!status) return super._initializeSource(data, options);
    const system = { ...data.system, type: status.id, ...(status.levels && { level: data.system?.level ?? 1 }) };
    return super._initializeSource({ ...data, type: "condition", system }, options);
  }

  get isSuppressed() {
    if (this.type === "condition" && this.parent?.system.traits?.ci.value.has(this.system.type)) return true;
    return super.isSuppressed || Boolean(this.parent?.areEffectsSuppressed);
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    if (this.flags.dnd5e?.dependentOn) dependents.add(this.uuid);
    if (isV6()) for (const change of this.system.changes) change.key = movedKey(change.key);
    if (this.id !== EXHAUSTION_ID) return;
    const level = (isV6() ? this.system.level : this.flags.dnd5e?.exhaustionLevel) ?? 1;
    this.name = `Exhaustion ${level}`;
    const lethal = level >= CONFIG.DND5E.conditionTypes.exhaustion.levels && !dnd5e.settings.disableExhaustion;
    if (lethal) this.statuses.add("dead");
  }

  getDependents() {
    const effects = [...dependents].map((uuid) => fromUuidSync(uuid, { strict: false }));
    return effects.filter((effect) => effect?.flags.dnd5e?.dependentOn === this.uuid);
  }

  /** Riders are effects of their own, and outlast the one that brought them. */
  async createRiderConditions() {
    const riders = statuses()
      .filter(({ id }) => this.statuses.has(id))
      .flatMap(({ riders = [] }) => riders);
    const missing = [...new Set([...riders, ...(this.flags.dnd5e?.riders?.statuses ?? [])])].filter(
      (id) => !this.parent.effects.has(staticID(`dnd5e${id}`)),
    );
    if (!missing.length) return [];
    const effects = await Promise.all(missing.map((id) => ActiveEffect5e.fromStatusEffect(id)));
    const sources = effects.map((effect) => effect.toObject());
    return this.parent.createEmbeddedDocuments("ActiveEffect", sources, { keepId: true });
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (userId === game.userId && this.active && this.parent instanceof Actor) this.createRiderConditions();
  }

  /** 6.x offers to end concentration once for each operation, however many of its effects incapacitate. */
  static async _onCreateOperation(effects, operation, user) {
    await super._onCreateOperation(effects, operation, user);
    const { parent: actor } = effects[0] ?? {};
    if (!isV6() || user.id !== game.userId || !(actor instanceof Actor) || !actor.statuses.has("concentrating")) return;
    if (!effects.some(({ active, statuses }) => active && (statuses.has("incapacitated") || statuses.has("dead"))))
      return;
    const whisper = game.users.filter((each) => actor.testUserPermission(each, "OWNER")).map(({ id }) => id);
    const speaker = ChatMessage.getSpeaker({ actor });
    await ChatMessage.create({ type: "prompt", content: "End concentration?", speaker, whisper });
  }

  async _preDelete(options, user) {
    if (game.users.activeGM || !this.getDependents().length) return super._preDelete(options, user);
    ui.notifications.warn("Other effects depend on this one, and only a GM can remove them.");
    return false;
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    if (game.user.isActiveGM) for (const effect of this.getDependents()) effect.delete();
  }
}
