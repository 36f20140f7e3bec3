import * as fields from "../data/fields.js";
import { ClientDocument } from "../documents/registry.js";

const reference = () => new fields.DocumentIdField({ readonly: false });

export class Combatant extends ClientDocument {
  static metadata = { name: "Combatant", collection: "combatants", embedded: {}, isEmbedded: true, hasTypeData: true };

  static defineSchema() {
    return {
      _id: new fields.DocumentIdField(),
      type: new fields.DocumentTypeField(this, { initial: "base" }),
      system: new fields.TypeDataField(this),
      actorId: reference(),
      tokenId: reference(),
      sceneId: reference(),
      name: new fields.StringField(),
      img: new fields.FilePathField(),
      initiative: new fields.NumberField({ required: true }),
      hidden: new fields.BooleanField(),
      defeated: new fields.BooleanField(),
      group: reference(),
      flags: new fields.DocumentFlagsField(),
    };
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown Participant";
    this.img ||= this.token?.texture.src ?? null;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    return game.scenes?.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getInitiativeRoll(formula) {
    return Roll.create(formula ?? CONFIG.Combat.initiative.formula ?? "1d20", this.actor?.getRollData() ?? {});
  }

  async clearMovementHistory() {
    if (this.token?.movementHistory.length) await this.token.clearMovementHistory();
  }

  static async _onDeleteOperation(documents) {
    if (game.user.isActiveGM) for (const combatant of documents) await combatant.clearMovementHistory();
  }
}

/** Systems extend this class, but no combatant is ever put in a group here. */
export class CombatantGroup extends ClientDocument {
  static metadata = { name: "CombatantGroup", collection: "groups", embedded: {}, isEmbedded: true };

  static defineSchema() {
    return { _id: new fields.DocumentIdField(), name: new fields.StringField(), initiative: new fields.NumberField() };
  }
}
