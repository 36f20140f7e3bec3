import { actorSizes, movementTypes } from "../config/tables.js";
import { EXHAUSTION_ID } from "../documents/active-effect.js";
import { defaultUnits } from "../utils.js";
import { isV6 } from "../version.js";
import { bodySchema, creatureSchema } from "./actor-schema.js";
import * as derive from "./derive.js";
import { count, formula, optionalNumber, optionalText, schema, text } from "./fields.js";
import { GroupData } from "./group.js";
import { migrateSpeeds, prepareMovement, prepareTravel, shimSpeeds, speedsOf, travelField } from "./movement.js";

const { getProperty, hasProperty, setProperty } = foundry.utils;

/** An actor with a size and hit points. */
class BodyData extends foundry.abstract.TypeDataModel {
  static migrateData(source) {
    migrateSpeeds(source.attributes?.movement);
    return super.migrateData(source);
  }

  prepareBaseData() {
    this.attributes.ac.bonus = "";
    shimSpeeds(this.attributes.movement);
  }

  prepareDerivedData() {
    const data = this.parent.getRollData();
    derive.prepareAbilities(this, data);
    if (this.skills) derive.prepareSkills(this, data);
    derive.prepareArmorClass(this, data);
    derive.prepareInitiative(this, data);
    prepareMovement(this, data);
    // The effect of a condition that the actor is immune to exists all the same.
    for (const condition of this.traits.ci.value) this.parent.statuses.delete(condition);
    derive.prepareHitPoints(this);
  }

  async _preCreate(data) {
    const cells = actorSizes[this.traits.size].token ?? 1;
    if (hasProperty(data, "prototypeToken.width")) return;
    this.parent.updateSource({ prototypeToken: { width: cells, height: cells } });
  }

  async _preUpdate(changes, options) {
    const size = getProperty(changes, "system.traits.size");
    if (size && size !== this.traits.size && !hasProperty(changes, "prototypeToken.width")) {
      const cells = actorSizes[size].token ?? 1;
      changes.prototypeToken = { ...changes.prototypeToken, width: cells, height: cells };
    }
    if (this.attributes.death && !this.attributes.hp.value && getProperty(changes, "system.attributes.hp.value") > 0) {
      setProperty(changes, "system.attributes.death", { success: 0, failure: 0 });
    }
    setProperty(options, "dnd5e.hp", { ...this.attributes.hp });
  }

  async _onUpdate(changes, options, userId) {
    if (!changes.system?.attributes?.hp) return;
    if (userId === game.userId) await this.parent.updateBloodied();
    const before = options.dnd5e?.hp;
    if (!before || options.isRest || options.isAdvancement) return;
    const hp = this.attributes.hp.value - before.value;
    const temp = this.attributes.hp.temp - before.temp;
    const total = hp + temp;
    if (!total) return;
    Hooks.callAll(
      total < 0 ? "dnd5e.damageActor" : "dnd5e.healActor",
      this.parent,
      { hp, temp, total },
      changes,
      userId,
    );
  }
}

class CreatureData extends BodyData {
  get isCreature() {
    return true;
  }

  /** The level is the effect's, not the stored number. */
  prepareDerivedData() {
    const effect = this.parent.effects.get(EXHAUSTION_ID);
    const level = isV6() ? effect?.active && effect.system.level : effect?.flags.dnd5e?.exhaustionLevel;
    this.attributes.exhaustion = level || 0;
    if (isV6()) this.conditions = level ? { exhaustion: level } : {};
    const { senses } = this.attributes;
    senses.units ??= defaultUnits("length");
    for (const sense of Object.keys(senses.ranges)) senses.ranges[sense] ??= 0;
    derive.prepareSlots(this);
    super.prepareDerivedData();
  }
}

class CharacterData extends CreatureData {
  static defineSchema() {
    return { ...creatureSchema(), details: schema({ originalClass: text(), race: optionalText() }) };
  }

  get isCharacter() {
    return true;
  }

  prepareBaseData() {
    super.prepareBaseData();
    this.attributes.hd = derive.hitDiceOf(this.parent.items.filter((item) => item.type === "class"));
    this.details.level = this.attributes.hd.max;
    this.attributes.prof = derive.proficiencyBonus(this.details.level);
    this.details.race = this.parent.items.get(this._source.details.race) ?? null;
    this.details.type = this.details.race?.system.type ?? { value: "humanoid" };
    if (this.details.race) this.#inherit(this.details.race.system);
  }

  /** The species supplies the speeds and senses that the sheet leaves blank. */
  #inherit(species) {
    const { movement, senses } = this.attributes;
    const [own, inherited] = [movement, species.movement].map(speedsOf);
    for (const type of Object.keys(movementTypes).filter((key) => inherited[key] && !own[key])) {
      own[type] = (movement.fromSpecies ??= {})[type] = inherited[type];
    }
    for (const [sense, range] of Object.entries(species.senses.ranges)) senses.ranges[sense] ??= range;
  }

  async _preCreate(data) {
    await super._preCreate(data);
    this.parent.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  }
}

class NPCData extends CreatureData {
  static defineSchema() {
    return {
      ...creatureSchema({ hd: schema({ spent: count() }), hp: { formula: formula() } }),
      details: schema({ cr: optionalNumber({ initial: 1 }), type: schema({ value: text(), swarm: text() }) }),
    };
  }

  get isNPC() {
    return true;
  }

  prepareBaseData() {
    super.prepareBaseData();
    const { hd, hp } = this.attributes;
    const [, dice = 0, faces = actorSizes[this.traits.size].hitDie] = /(\d+)d(\d+)/i.exec(hp.formula) ?? [];
    Object.assign(hd, { max: Number(dice), denomination: Number(faces), value: Math.max(dice - hd.spent, 0) });
    this.attributes.prof = derive.proficiencyBonus(Math.max(this.details.cr, 1));
  }
}

class VehicleData extends BodyData {
  static defineSchema() {
    return { ...bodySchema({ travel: travelField() }), details: schema({ type: text("water") }) };
  }

  get isVehicle() {
    return true;
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    prepareTravel(this.attributes.travel);
  }
}

export const actorModels = { character: CharacterData, npc: NPCData, vehicle: VehicleData, group: GroupData };
