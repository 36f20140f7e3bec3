import { hero, monster } from "./creatures.js";
import { bite, feat, meleeWeapon, rangedWeapon } from "./items.js";
import { overlay } from "./source.js";

/** A builder whose options override the profile, and whose `items` are carried besides the kit. */
function role(build, profile, kit) {
  return ({ items = [], ...options } = {}) => build({ ...overlay(profile, options), items: [kit(), items] });
}

const adventurer = (profile, kit) => role(hero, { level: 6, ...profile }, kit);
const scimitar = () => meleeWeapon({ name: "Scimitar", die: 6, properties: ["fin"] });

export const korga = adventurer(
  {
    name: "Korga",
    className: "Barbarian",
    hitDie: 12,
    maxHp: 65,
    speed: 40,
    abilities: { str: 18, dex: 14, con: 16 },
    saves: ["str", "con"],
    skills: { ath: 1 },
  },
  () => meleeWeapon({ name: "Greataxe", die: 12 }),
);

export const bryn = adventurer(
  {
    name: "Bryn",
    className: "Paladin",
    maxHp: 52,
    armor: "heavy",
    abilities: { str: 16, con: 14, wis: 12, cha: 16 },
    saves: ["wis", "cha"],
    skills: { ath: 1 },
    slots: { 1: 4, 2: 2 },
  },
  meleeWeapon,
);

export const sylvi = adventurer(
  {
    name: "Sylvi",
    className: "Ranger",
    species: { name: "Elf", darkvision: 60 },
    maxHp: 46,
    armor: "light",
    abilities: { dex: 18, con: 12, wis: 16 },
    saves: ["str", "dex"],
    skills: { acr: 1, prc: 1, sur: 1 },
    slots: { 1: 4, 2: 2 },
  },
  () => [feat("Trance"), rangedWeapon({ name: "Longbow", type: "martialR", die: 8, range: { value: 150, long: 600 } })],
);

export const pip = adventurer(
  {
    name: "Pip",
    className: "Rogue",
    hitDie: 8,
    maxHp: 33,
    size: "sm",
    speed: 25,
    armor: "light",
    abilities: { str: 8, dex: 18, wis: 12 },
    saves: ["dex", "int"],
    skills: { acr: 1, prc: 1, ste: 2 },
  },
  rangedWeapon,
);

export const bandit = role(
  monster,
  { name: "Bandit", cr: 0.125, maxHp: 11, ac: 12, abilities: { dex: 12, con: 12 } },
  scimitar,
);

export const ogre = role(
  monster,
  {
    name: "Ogre",
    size: "lg",
    speed: 40,
    cr: 2,
    level: 7,
    hitDie: 10,
    maxHp: 59,
    ac: 11,
    darkvision: 60,
    abilities: { str: 19, dex: 8, con: 16, wis: 7 },
  },
  () => meleeWeapon({ name: "Greatclub", type: "simpleM", damageType: "bludgeoning" }),
);

export const goblin = role(
  monster,
  {
    name: "Goblin",
    size: "sm",
    cr: 0.25,
    hitDie: 6,
    maxHp: 7,
    ac: 15,
    darkvision: 60,
    abilities: { str: 8, dex: 14, wis: 8 },
    skills: { ste: 2 },
  },
  () => [scimitar(), rangedWeapon()],
);

const CROCODILE = {
  name: "Crocodile",
  size: "lg",
  speed: { walk: 20, swim: 30 },
  cr: 0.5,
  level: 3,
  hitDie: 10,
  maxHp: 19,
  ac: 12,
  abilities: { str: 15, con: 13, int: 2, cha: 5 },
  data: { system: { details: { type: { value: "beast" } } } },
};

/** `rules` is "legacy" or "modern", and decides the form of its Bite. */
export const crocodile = (rules, options) =>
  role(monster, CROCODILE, () => bite({ edition: rules === "modern" ? 2024 : 2014 }))(options);
