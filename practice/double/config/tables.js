const labelled = (labels) => Object.fromEntries(Object.entries(labels).map(([key, label]) => [key, { label }]));

const ability = (label, abbreviation) => [abbreviation, { label, abbreviation, fullKey: label.toLowerCase() }];

export const abilities = Object.fromEntries([
  ability("Strength", "str"),
  ability("Dexterity", "dex"),
  ability("Constitution", "con"),
  ability("Intelligence", "int"),
  ability("Wisdom", "wis"),
  ability("Charisma", "cha"),
]);

const watchful = { advantage: new Set(["slow"]), disadvantage: new Set(["fast"]) };

export const skills = {
  acr: { label: "Acrobatics", ability: "dex" },
  ani: { label: "Animal Handling", ability: "wis" },
  arc: { label: "Arcana", ability: "int" },
  ath: { label: "Athletics", ability: "str" },
  dec: { label: "Deception", ability: "cha" },
  his: { label: "History", ability: "int" },
  ins: { label: "Insight", ability: "wis" },
  itm: { label: "Intimidation", ability: "cha" },
  inv: { label: "Investigation", ability: "int" },
  med: { label: "Medicine", ability: "wis" },
  nat: { label: "Nature", ability: "int" },
  prc: { label: "Perception", ability: "wis", pace: watchful },
  prf: { label: "Performance", ability: "cha" },
  per: { label: "Persuasion", ability: "cha" },
  rel: { label: "Religion", ability: "int" },
  slt: { label: "Sleight of Hand", ability: "dex" },
  ste: { label: "Stealth", ability: "dex", pace: { disadvantage: new Set(["normal", "fast"]) } },
  sur: { label: "Survival", ability: "wis", pace: watchful },
};

export const skillPassive = { base: 10, modifier: 5 };

export const actorSizes = {
  tiny: { label: "Tiny", numerical: 0, hitDie: 4, token: 0.5 },
  sm: { label: "Small", numerical: 1, hitDie: 6 },
  med: { label: "Medium", numerical: 2, hitDie: 8 },
  lg: { label: "Large", numerical: 3, hitDie: 10, token: 2 },
  huge: { label: "Huge", numerical: 4, hitDie: 12, token: 3 },
  grg: { label: "Gargantuan", numerical: 5, hitDie: 20, token: 4 },
};

export const senses = labelled({
  blindsight: "Blindsight",
  darkvision: "Darkvision",
  tremorsense: "Tremorsense",
  truesight: "Truesight",
});

export const movementTypes = {
  walk: { label: "Walk" },
  burrow: { label: "Burrow" },
  climb: { label: "Climb", walkFallback: true },
  fly: { label: "Fly", travel: "air" },
  jump: { label: "Jump", hidden: true },
  swim: { label: "Swim", travel: "water", walkFallback: true },
};

export const armorTypes = {
  light: "Light Armor",
  medium: "Medium Armor",
  heavy: "Heavy Armor",
  natural: "Natural Armor",
  shield: "Shield",
};

export const weaponTypeMap = { simpleM: "melee", martialM: "melee", simpleR: "ranged", martialR: "ranged" };

export const weaponProficienciesMap = { simpleM: "sim", simpleR: "sim", martialM: "mar", martialR: "mar" };

export const attackModes = labelled({
  oneHanded: "One-Handed",
  twoHanded: "Two-Handed",
  thrown: "Thrown",
  ranged: "Ranged",
});

/** `conversion` is how many of the coin make a gold piece. */
export const currencies = {
  pp: { label: "Platinum", abbreviation: "pp", conversion: 0.1 },
  gp: { label: "Gold", abbreviation: "gp", conversion: 1 },
  ep: { label: "Electrum", abbreviation: "ep", conversion: 2 },
  sp: { label: "Silver", abbreviation: "sp", conversion: 10 },
  cp: { label: "Copper", abbreviation: "cp", conversion: 100 },
};

export const travelTypes = labelled({ land: "Land", water: "Water", air: "Air" });

export const travelPace = {
  slow: { label: "Slow", standard: 18, multiplier: 2 / 3 },
  normal: { label: "Normal", standard: 24, multiplier: 1 },
  fast: { label: "Fast", standard: 30, multiplier: 4 / 3 },
};

const unit = (abbreviation, formattingUnit, type, conversion) => [
  abbreviation,
  { abbreviation, formattingUnit, type, conversion },
];

// The game rounds its conversions: 5 ft are 1.5 m, and 1 kg is 2.5 lb.
export const movementUnits = Object.fromEntries([
  unit("ft", "foot", "imperial", 1),
  unit("mi", "mile", "imperial", 5280),
  unit("m", "meter", "metric", 10 / 3),
  unit("km", "kilometer", "metric", 10000 / 3),
]);

export const weightUnits = Object.fromEntries([
  unit("lb", "pound", "imperial", 1),
  unit("tn", undefined, "imperial", 2000),
  unit("kg", "kilogram", "metric", 2.5),
  unit("Mg", undefined, "metric", 2500),
]);

export const travelUnits = Object.fromEntries([
  unit("mph", "mile", "imperial", 1),
  unit("kph", "kilometer", "metric", 0.6),
]);

export const defaultUnits = {
  length: { imperial: "ft", metric: "m" },
  travel: { imperial: "mph", metric: "kph" },
  volume: { imperial: "cubicFoot", metric: "liter" },
  weight: { imperial: "lb", metric: "kg" },
};
