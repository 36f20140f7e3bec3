import * as gear from "./items.js";
import { overlay } from "./source.js";

/**
 * @typedef {object} CreatureOptions
 * @property {string} [name]
 * @property {"tiny"|"sm"|"med"|"lg"|"huge"|"grg"} [size]  Also sizes the prototype token.
 * @property {number | Record<string, number>} [speed]  Walking speed, or `{ walk, fly, swim, climb, burrow }`.
 * @property {Record<string, number>} [abilities]  Scores: `{ str: 18 }`.
 * @property {Record<string, number>} [skills]  Proficiency, 1 or 2 for Expertise: `{ ath: 1 }`.
 * @property {string[]} [saves]  Proficient saves.
 * @property {number} [level]  A hero's level, or a monster's number of hit dice.
 * @property {number} [hitDie]  Faces of the hit die.
 * @property {number} [spent]  Hit dice spent.
 * @property {number} [hp]  Current hit points; full by default.
 * @property {number} [maxHp]
 * @property {"light"|"medium"|"heavy"|null} [armor]  Worn armor.
 * @property {string[]} [immunities]  Conditions: `["grappled", "exhaustion"]`.
 * @property {number} [exhaustion]  Takes effect through `addActor`.
 * @property {number} [darkvision]
 * @property {Record<number, number>} [slots]  Spell slots by level: `{ 5: 1 }`.
 * @property {object[]} [items]
 * @property {string} [className]  Heroes only.
 * @property {object} [species]  Heroes only: the options of `items.species`.
 * @property {number} [ac]  Monsters only: natural armor, which hides worn armor from `actor.armor`.
 * @property {number} [cr]  Monsters only.
 * @property {object} [data]  Raw actor data, laid over the rest: `{ flags, effects, system, prototypeToken }`.
 */

const TOKEN_SIZES = { tiny: 0.5, sm: 1, med: 1, lg: 2, huge: 3, grg: 4 };

const mapped = (object = {}, toEntry) => Object.fromEntries(Object.entries(object).map(toEntry));

function creature(options, particulars) {
  const { name, size = "med", speed = 30, maxHp, hp = maxHp, saves = [], armor, items = [] } = options;
  const scores = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...options.abilities };
  const speeds = typeof speed === "object" ? speed : { walk: speed };
  const common = {
    name,
    prototypeToken: { name, width: TOKEN_SIZES[size], height: TOKEN_SIZES[size] },
    system: {
      abilities: mapped(scores, ([id, value]) => [id, { value, proficient: Number(saves.includes(id)) }]),
      skills: mapped(options.skills, ([id, value]) => [id, { value, ability: SKILL_ABILITIES[id] }]),
      attributes: {
        hp: { value: hp, max: maxHp },
        exhaustion: options.exhaustion,
        movement: mapped(speeds, ([type, value]) => [type, String(value)]),
        senses: { ranges: { darkvision: options.darkvision } },
      },
      spells: mapped(options.slots, ([level, value]) => [`spell${level}`, { value, override: value }]),
      traits: { size, ci: { value: options.immunities ?? [] } },
    },
  };
  const carried = [particulars.items ?? [], armor ? gear.armor(armor) : [], items].flat(Infinity);
  return overlay(overlay(common, { ...particulars, items: carried }), options.data);
}

/** dnd5e gives a skill that is only partly written Dexterity, whatever the skill. */
const SKILL_ABILITIES = Object.fromEntries(
  Object.entries({
    str: "ath",
    dex: "acr slt ste",
    int: "arc his inv nat rel",
    wis: "ani ins med prc sur",
    cha: "dec itm prf per",
  }).flatMap(([ability, skills]) => skills.split(" ").map((skill) => [skill, ability])),
);

/** @param {CreatureOptions} [options] */
export function hero({ name = "Hero", className, level = 1, hitDie, spent, species, ...options } = {}) {
  const career = gear.characterClass({ name: className, levels: level, hitDie, spent });
  const people = species && gear.species(species);
  return creature(
    { name, maxHp: 10 * level, ...options },
    {
      type: "character",
      prototypeToken: { actorLink: true, disposition: 1 },
      system: {
        details: { originalClass: career._id, race: people?._id },
        traits: { weaponProf: { value: ["sim", "mar"] } },
      },
      items: [career, people ?? []],
    },
  );
}

/** @param {CreatureOptions} [options] */
export function monster({ name = "Monster", level = 2, hitDie = 8, spent = 0, ac, cr = 1, ...options } = {}) {
  const attributes = { hd: { spent }, hp: { formula: `${level}d${hitDie}` }, ac: ac && { calc: "natural", flat: ac } };
  return creature(
    { name, maxHp: 10, ...options },
    {
      type: "npc",
      prototypeToken: { actorLink: false, disposition: -1 },
      system: { attributes, details: { cr, type: { value: "humanoid" } } },
    },
  );
}

/** @param {{ name?: string, kind?: "land"|"water"|"air", mph?: number, data?: object }} [options] */
export function vehicle({ name = "Wagon", kind = "land", mph = 3, data } = {}) {
  const attributes = { hp: { value: 30, max: 30 }, travel: { speeds: { [kind]: String(mph) } } };
  return overlay({ name, type: "vehicle", system: { attributes, details: { type: kind } } }, data);
}

/** @param {{ id: string }[]} members  Actors that are already in the world. */
export function group(members = [], { name = "The Party", items = [], data } = {}) {
  const system = { members: members.map(({ id }) => ({ actor: id })) };
  return overlay({ name, type: "group", system, items: items.flat(Infinity) }, data);
}
