/** Every number that a table's house rules could set otherwise. Lengths are in feet and prices in gp. */
export interface Figures {
  /** How far a creature reaches, unless its body gives it more; and how far a shove pushes. */
  reachFeet: number;
  pushFeet: number;
  /** How far one pull brings a held creature, and the movement that an escape by Freedom of Movement costs. */
  pullFeet: number;
  slipFreeFeet: number;
  /** A grapple's or a shove's target may be this many sizes larger. */
  contestSizeGap: number;
  /** Holding a creature this many sizes smaller does not slow the holder. */
  lightHoldSizeGap: number;
  /** Attacks against the prone have advantage within this distance. */
  nearFeet: number;
  /** Under the 2014 rules, the level that hinders attacks and death saves. */
  exhaustionRollLevel: number;
  remedyLevels: number;

  /** A night in medium or heavy armor gives back this share of the hit dice spent, not of the maximum. */
  armorHitDiceShare: number;
  longRestHitDice: "edition" | "half" | "all";
  restWaitHours: number;
  sleepDc: number;
  sleepDcStep: number;

  /** Miles on foot in the hours before a forced march and in each later one, and the factor on a constant speed. */
  pace: Record<"slow" | "normal" | "fast", { day: number; hour: number; factor: number }>;
  fastPassivePenalty: number;
  /** What a good road leaves of the chance of an encounter. */
  roadEncounterShare: number;
  stormDc: number;
  marchAfterHours: number;
  /** The first hour of a forced march is one step above this. */
  marchDc: number;
  marchDcStep: number;
  waterGallons: number;
  hotWaterFactor: number;
  waterDc: number;
  fastWaterDcStep: number;
  foodPounds: number;
  /** The Constitution modifier is added. */
  hungerGraceDays: number;
  /** Each size above Medium needs this many times as much. */
  appetiteFactor: number;
  /** The faces of the die for what a forager finds. */
  forageDie: number;
  /** What Goodberry, Create Food and Water, and each level of Create Water make. The food and berries last a day. */
  goodberries: number;
  createdFoodPounds: number;
  createdFoodGallons: number;
  createdWaterGallons: number;

  /** The hours of a night that a sleeper can spend on watch, and the hours that a trance takes. */
  watchHours: number;
  tranceHours: number;
  /** What an interruption adds to a rest. */
  interruptionHours: number;
  /** The passive Perception that each noise needs to wake a sleeper. */
  whisperPerception: number;
  whisperFeet: number;
  speechPerception: number;

  /** A focus or a component pouch stands in for anything cheaper. */
  focusCoversUnder: number;
  /** A component worth more than this many times its price is not used up unasked. */
  componentWasteFactor: number;
  /** A shield takes one action either way. */
  armorMinutes: Record<"light" | "medium" | "heavy", { don: number; doff: number }>;
}

export const FIGURES: Figures = {
  reachFeet: 5,
  pushFeet: 5,
  pullFeet: 25,
  slipFreeFeet: 5,
  contestSizeGap: 1,
  lightHoldSizeGap: 2,
  nearFeet: 5,
  exhaustionRollLevel: 3,
  remedyLevels: 1,

  armorHitDiceShare: 0.25,
  longRestHitDice: "edition",
  restWaitHours: 16,
  sleepDc: 10,
  sleepDcStep: 5,

  pace: {
    slow: { day: 18, hour: 2, factor: 2 / 3 },
    normal: { day: 24, hour: 3, factor: 1 },
    fast: { day: 30, hour: 4, factor: 4 / 3 },
  },
  fastPassivePenalty: 5,
  roadEncounterShare: 0.5,
  stormDc: 10,
  marchAfterHours: 8,
  marchDc: 10,
  marchDcStep: 1,
  waterGallons: 1,
  hotWaterFactor: 2,
  waterDc: 15,
  fastWaterDcStep: 5,
  foodPounds: 1,
  hungerGraceDays: 3,
  appetiteFactor: 4,
  forageDie: 6,
  goodberries: 10,
  createdFoodPounds: 45,
  createdFoodGallons: 30,
  createdWaterGallons: 10,

  watchHours: 2,
  tranceHours: 4,
  interruptionHours: 1,
  whisperPerception: 20,
  whisperFeet: 10,
  speechPerception: 15,

  focusCoversUnder: 1,
  componentWasteFactor: 2,
  armorMinutes: { light: { don: 1, doff: 1 }, medium: { don: 5, doff: 1 }, heavy: { don: 10, doff: 5 } },
};
