import { stableId } from "../src/adapter/module";
import { BASIC_ATTACKS } from "../src/rules/gear/basic-attacks";

const ABILITIES = { str: "Strength", dex: "Dexterity" };

const IMAGES = {
  "unarmed-strike": "icons/skills/melee/unarmed-punch-fist.webp",
  "improvised-weapon": "icons/consumables/drinks/alcohol-spirits-bottle-green.webp",
  "improvised-weapon-thrown": "icons/commodities/stone/rock-chunk-brown.webp",
};

function describeAttack({ ability, proficient, die, modifier }) {
  return {
    toHit: ABILITIES[ability] + (proficient ? " + proficiency" : ""),
    damage: (die ? `1d${die}` : "1") + (modifier ? ` + ${ABILITIES[ability]}` : ""),
  };
}

/** dnd5e adds the modifier to a weapon's own dice, and never to an activity's parts or to a flat number. */
function damageOf({ die, modifier }) {
  const types = ["bludgeoning"];
  if (!die) return { base: { types, custom: { enabled: true, formula: modifier ? "1 + @mod" : "1" } }, parts: [] };
  const dice = { number: 1, denomination: die, types };
  return modifier ? { base: dice, parts: [] } : { base: {}, parts: [dice] };
}

/** dnd5e keeps a range only on ranged and thrown weapons, and each throw of a thrown one lowers its quantity. */
function weaponTypeOf({ die, range }) {
  if (range) return "simpleR";
  return die ? "improv" : "natural";
}

function weapon([identifier, attack]) {
  const { toHit, damage } = describeAttack(attack);
  const { base, parts } = damageOf(attack);
  const [value = null, long = null] = attack.range ?? [];
  const activity = {
    _id: stableId("attack", identifier),
    type: "attack",
    activation: { type: "action", value: 1 },
    attack: {
      ability: attack.ability,
      type: { value: attack.range ? "ranged" : "melee", classification: attack.die ? "weapon" : "unarmed" },
    },
    damage: { includeBase: parts.length === 0, parts },
  };
  return {
    _id: stableId("item", identifier),
    name: attack.name,
    type: "weapon",
    img: IMAGES[identifier],
    system: {
      identifier,
      description: { value: `<p>To hit: ${toHit}. Damage: ${damage} bludgeoning.</p>` },
      source: { custom: "Grit & Grapple" },
      type: { value: weaponTypeOf(attack) },
      proficient: Number(attack.proficient),
      equipped: true,
      properties: [],
      range: { value, long, reach: null, units: "ft" },
      damage: { base },
      activities: { [activity._id]: activity },
    },
    effects: [],
  };
}

export const basicAttacks = Object.entries(BASIC_ATTACKS).map(weapon);
