import { ActivitiesField } from "../activities/field.js";
import { attackModes, currencies, weaponProficienciesMap, weaponTypeMap } from "../config/tables.js";
import { convertLength, defaultUnits, simplifyBonus } from "../utils.js";
import { proficiency } from "./derive.js";
import * as field from "./fields.js";
import { migrateSpeeds, movementField, sensesField } from "./movement.js";

const { count, flag, formula, list, number, optionalNumber, optionalText, schema, text, textSet } = field;

const described = () => ({
  identifier: text(),
  description: schema({ value: text(), chat: text() }),
  source: schema({ rules: text(), custom: text(), license: text() }),
  properties: textSet(),
});

const kind = (initial) => schema({ value: text(initial), subtype: text(), baseItem: text() });

const physical = () => ({
  ...described(),
  container: optionalText(),
  identified: flag(true),
  quantity: count(1),
  weight: schema({ value: number(), units: text(defaultUnits("weight")) }),
  price: schema({ value: number(), denomination: text("gp") }),
});

const equippable = () => ({ ...physical(), equipped: flag(), attunement: text(), attuned: flag() });

const usable = (uses) => ({
  activities: new ActivitiesField(),
  uses: schema({
    spent: count(),
    max: formula(),
    recovery: list({ period: text("lr"), type: text("recoverAll") }),
    ...uses,
  }),
});

class ItemData extends foundry.abstract.TypeDataModel {
  prepareDerivedData() {
    const { price, uses } = this;
    if (price) price.valueInGP = Math.floor(price.value / currencies[price.denomination].conversion);
    if (uses) {
      uses.max &&= simplifyBonus(uses.max, this.parent.actor?.getRollData());
      uses.value = uses.max ? Math.clamp(uses.max - uses.spent, 0, uses.max) : 0;
    }
    this.activities?.forEach((activity) => activity.prepareData());
  }

  /** What is given to an NPC arrives equipped. */
  async _preCreate(data) {
    if (!("equipped" in this) || foundry.utils.hasProperty(data, "system.equipped")) return;
    if (this.parent.actor?.system.isNPC) this.parent.updateSource({ "system.equipped": true });
  }
}

const model = (defineSchema) =>
  class extends ItemData {
    static defineSchema = defineSchema;
  };

class WeaponData extends ItemData {
  static defineSchema() {
    return {
      ...equippable(),
      ...usable(),
      type: kind("simpleM"),
      damage: schema({ base: field.damagePart() }),
      proficient: optionalNumber(),
      range: schema({
        value: optionalNumber(),
        long: optionalNumber(),
        reach: new foundry.data.fields.NumberField(),
        units: text("ft"),
      }),
    };
  }

  /** Null for natural and improvised weapons. */
  get attackType() {
    return weaponTypeMap[this.type.value] ?? null;
  }

  get attackModes() {
    const thrown = this.properties.has("thr");
    const modes =
      thrown && this.attackType === "ranged" ? [] : [this.properties.has("two") ? "twoHanded" : "oneHanded"];
    if (thrown) modes.push("thrown");
    else if (!this.attackType && this.range.value > this.range.reach) modes.push("ranged");
    return modes.map((value) => ({ value, label: attackModes[value].label }));
  }

  get proficiencyMultiplier() {
    const { actor } = this.parent;
    if (this.proficient !== null || !actor) return this.proficient ?? 0;
    if (actor.system.isNPC || this.type.value === "natural") return 1;
    if (this.type.value === "improv" && actor.flags.dnd5e?.tavernBrawlerFeat) return 1;
    const known = actor.system.traits.weaponProf.value;
    return Number(known.has(weaponProficienciesMap[this.type.value]) || known.has(this.type.baseItem));
  }

  get prof() {
    return proficiency(this.parent.actor?.system.attributes.prof ?? 0, this.proficiencyMultiplier);
  }

  prepareDerivedData() {
    const usual = convertLength(this.properties.has("rch") ? 10 : 5, "ft", this.range.units, { strict: false });
    // Only a null reach gets the default: one that was never written stays undefined.
    if (this.attackType === "ranged") this.range.reach = null;
    else if (this.range.reach === null) this.range.reach = usual;
    super.prepareDerivedData();
  }

  async _preCreate(data) {
    await super._preCreate(data);
    const _id = foundry.utils.randomID();
    if (!this.activities.size) this.parent.updateSource({ [`system.activities.${_id}`]: { _id, type: "attack" } });
  }
}

class ContainerData extends ItemData {
  static defineSchema() {
    return { ...equippable(), quantity: count(1, { min: 1, max: 1 }) };
  }

  get contents() {
    const inside = (this.parent.actor ?? game).items.filter((item) => item.system.container === this.parent.id);
    return new foundry.utils.Collection(inside.map((item) => [item.id, item]));
  }
}

class ClassData extends ItemData {
  static defineSchema() {
    return { ...described(), levels: count(1), hd: schema({ denomination: text("d6"), spent: count() }) };
  }

  prepareDerivedData() {
    Object.assign(this.hd, { max: this.levels, value: Math.max(this.levels - this.hd.spent, 0) });
  }
}

class RaceData extends ItemData {
  static defineSchema() {
    return { ...described(), movement: movementField(), senses: sensesField(), type: kind("humanoid") };
  }

  static migrateData(source) {
    migrateSpeeds(source.movement);
    return super.migrateData(source);
  }
}

export const itemModels = {
  weapon: WeaponData,
  container: ContainerData,
  class: ClassData,
  race: RaceData,
  equipment: model(() => ({
    ...equippable(),
    ...usable(),
    type: kind(),
    armor: schema({ value: optionalNumber(), dex: optionalNumber() }),
    strength: optionalNumber(),
  })),
  consumable: model(() => ({ ...equippable(), ...usable({ autoDestroy: flag() }), type: kind("potion") })),
  tool: model(() => ({ ...equippable(), ...usable(), type: kind() })),
  loot: model(() => ({ ...physical(), type: kind() })),
  feat: model(() => ({ ...described(), ...usable(), type: kind() })),
  spell: class extends model(() => ({
    ...described(),
    ...usable(),
    level: count(1),
    method: text(),
    prepared: count(),
    materials: schema({ value: text(), consumed: flag(), cost: number(), supply: number() }),
  })) {
    get canPrepare() {
      return ["spell", "pact"].includes(this.method);
    }
  },
};
