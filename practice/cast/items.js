import { nextId, overlay, slug } from "./source.js";

const ACTIVITY_ID = "castActivity0000";

/** `defaults` are the builder's own `name` and `system`; the caller's options win. */
function item(type, defaults, { name = defaults.name, quantity, equipped, price, container, system, ...rest } = {}) {
  const { flags, effects } = rest;
  const chosen = { quantity, equipped, container, price: price === undefined ? undefined : coins(price, "gp") };
  const base = overlay({ identifier: slug(defaults.identifier ?? name), ...defaults.system }, chosen);
  return overlay({ _id: nextId(), name, type, system: base }, { system, flags, effects });
}

const coins = (value, denomination) => ({ value, denomination });
const pounds = (value) => ({ value, units: "lb" });

const activity = (type, data) => ({
  [ACTIVITY_ID]: { _id: ACTIVITY_ID, type, activation: { type: "action", value: 1 }, ...data },
});

const ARMOR = {
  light: { name: "Leather Armor", baseItem: "leather", armor: { value: 11, dex: null }, properties: [] },
  medium: { name: "Breastplate", baseItem: "breastplate", armor: { value: 14, dex: 2 }, properties: [] },
  heavy: { name: "Plate Armor", baseItem: "plate", armor: { value: 18, dex: 0 }, properties: ["stealthDisadvantage"] },
  shield: { name: "Shield", baseItem: "shield", armor: { value: 2, dex: null }, properties: [] },
};

export function armor(kind, options) {
  if (!ARMOR[kind]) throw new Error(`Armor is one of ${Object.keys(ARMOR).join(", ")}, not "${kind}".`);
  const { name, baseItem, ...system } = ARMOR[kind];
  return item("equipment", { name, system: { ...system, type: { value: kind, baseItem }, equipped: true } }, options);
}

export const shield = (options) => armor("shield", options);

function weapon(name, { type, die = 6, damageType = "slashing", properties = [], range, ...options }) {
  const system = {
    type: { value: type },
    equipped: true,
    properties,
    range: { ...range, reach: range.reach ?? null, units: "ft" },
    damage: { base: { number: 1, denomination: die, types: [damageType] } },
    activities: activity("attack"),
  };
  return item("weapon", { name, system }, options);
}

export const meleeWeapon = ({ reach, ...options } = {}) =>
  weapon("Longsword", { type: "martialM", die: 8, range: { reach }, ...options });

export const rangedWeapon = (options) =>
  weapon("Shortbow", { type: "simpleR", damageType: "piercing", range: { value: 80, long: 320 }, ...options });

export const thrownWeapon = (options) =>
  weapon("Handaxe", { type: "simpleM", properties: ["thr"], range: { value: 20, long: 60 }, ...options });

const BITE_TEXT = {
  2014: `<p>On a hit the jaws lock, and the target is &amp;Reference[grappled] (escape DC 12). Until this grapple ends, the target is &amp;Reference[restrained].</p>`,
  2024: `<p>On a hit the jaws lock. If the target is a Medium or smaller creature, it has the &amp;Reference[Grappled apply=false] condition (escape DC [[lookup @skills.ath.passive]]). Until this grapple ends, it has the &amp;Reference[Restrained apply=false] condition.</p>`,
};

/** A bite that grapples. As in dnd5e's packs, the 2014 form only says so; the 2024 form has an effect and a check. */
export function bite({ edition = 2014, ...options } = {}) {
  const [die, range] = edition === 2024 ? [8, { units: "self" }] : [10, { value: "5", units: "ft" }];
  const jaws = weapon("Bite", { type: "natural", die, damageType: "piercing", range: {} });
  const system = { description: { value: BITE_TEXT[edition] }, activities: activity("attack", { range }) };
  const effects = [];
  if (edition === 2024) {
    const [_id, effectId] = ["castEscape000000", "castBiteEffect00"];
    const check = { associated: ["acr", "ath"], dc: { calculation: "", formula: "@skills.ath.passive" } };
    system.activities[ACTIVITY_ID].effects = [{ _id: effectId }];
    system.activities[_id] = { _id, type: "check", name: "Escape Check", activation: { type: "special" }, check };
    const img = "systems/dnd5e/icons/svg/statuses/restrained.svg";
    effects.push({
      _id: effectId,
      name: "Grappled & Restrained",
      img,
      transfer: false,
      statuses: ["grappled", "restrained"],
    });
  }
  return item("weapon", { name: "Bite", system: overlay(jaws.system, system) }, { effects, ...options });
}

/** Renaming one of these keeps its identifier, as renaming it on a sheet does. */
function consumable(name, { identifier = name, kind = "food", uses, ...system }, options) {
  const consumption = { targets: [{ type: "itemUses", value: "1" }] };
  const base = {
    type: { value: kind },
    uses: { max: "1", spent: 0, autoDestroy: true, ...uses },
    activities: activity("utility", { consumption }),
  };
  return item("consumable", { name, identifier, system: { ...base, ...system } }, options);
}

/** The 2024 form is the one in an explorer's pack, which has no activity. */
export function rations({ edition = 2014, ...options } = {}) {
  const system = { weight: pounds(2), price: coins(5, "sp"), ...(edition === 2024 && { activities: {} }) };
  return consumable("Rations", system, options);
}

export const water = (options) => consumable("Water (Pint)", { weight: pounds(1) }, options);

/** `pints` is what is left in the skin; in a 2014 stack, in the top one. */
export function waterskin({ edition = 2014, pints = 4, ...options } = {}) {
  if (edition === 2024) {
    const contents = pints ? [water({ quantity: pints })] : [];
    return container({ name: "Waterskin", system: { identifier: "waterskin" }, ...options, contents });
  }
  const uses = { max: "4", spent: 4 - pints, autoDestroy: false };
  return consumable("Waterskin", { weight: pounds(5), price: coins(2, "sp"), uses }, options);
}

export const berries = (options) => consumable("Magical Berries", { quantity: 10, properties: ["mgc"] }, options);

export const potionOfVitality = (options) =>
  consumable("Potion of Vitality", { kind: "potion", weight: pounds(0.5), properties: ["mgc"] }, options);

export function container({ contents = [], ...options } = {}) {
  const bag = item("container", { name: "Backpack" }, options);
  const pack = (entry) => overlay(entry, { system: { container: entry.system.container ?? bag._id } });
  return [bag, ...contents.flat(Infinity).map(pack)];
}

export const pouch = (options) =>
  item("container", { name: "Component Pouch", system: { price: coins(25, "gp") } }, options);

export function focus(options) {
  const system = { type: { value: "trinket" }, properties: ["foc"], price: coins(5, "gp") };
  return item("equipment", { name: "Amulet", system }, options);
}

export const gem = (options) =>
  item("loot", { name: "Diamond", system: { type: { value: "gem" }, price: coins(300, "gp") } }, options);

export const loot = (options) => item("loot", { name: "Trinket" }, options);

export const tool = (options) => item("tool", { name: "Navigator's Tools" }, options);

/** `materials` is the material line; `cost` and `consumed` are dnd5e's fields beside it. */
export function spell({ level = 1, materials = "", cost = 0, consumed = false, ...options } = {}) {
  const system = {
    level,
    method: "spell",
    prepared: 1,
    properties: ["vocal", "somatic", ...(materials ? ["material"] : [])],
    materials: { value: materials, cost, consumed },
    activities: activity("utility"),
  };
  return item("spell", { name: "Spell", system }, options);
}

export function greaterRestoration({ edition = 2014, ...options } = {}) {
  const [price, cost] = edition === 2024 ? ["100+ GP", 0] : ["100gp", 100];
  const materials = `${price} of diamond dust, consumed by the spell`;
  return spell({ name: "Greater Restoration", level: 5, materials, cost, consumed: true, ...options });
}

export const feat = (name, options) => item("feat", { name }, options);

export const characterClass = ({ levels = 1, hitDie = 10, spent = 0, ...options } = {}) =>
  item("class", { name: "Fighter", system: { levels, hd: { denomination: `d${hitDie}`, spent } } }, options);

export function species({ speed = 30, darkvision = null, ...options } = {}) {
  const system = { movement: { walk: String(speed) }, senses: { ranges: { darkvision } }, type: { value: "humanoid" } };
  return item("race", { name: "Human", system }, options);
}
