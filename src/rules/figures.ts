/** Every number that a table's house rules could set otherwise: its default, its range, and what it counts. */

export type Unit = "feet" | "miles" | "food" | "water" | "hours" | "minutes" | "days" | "gp" | "share" | "plain";

export interface Quantity {
  standard: number;
  least: number;
  most: number;
  unit: Unit;
  isWhole: boolean;
  /** It must be a multiple of this, as a push is of a square. */
  step?: number;
}

export interface Option<Choice extends string = string> {
  standard: Choice;
  choices: readonly Choice[];
}

const amount = (standard: number, least: number, most: number, unit: Unit = "plain"): Quantity => ({
  standard,
  least,
  most,
  unit,
  isWhole: false,
});
const whole = (...row: Parameters<typeof amount>): Quantity => ({ ...amount(...row), isWhole: true });
const dc = (standard: number) => whole(standard, 1, 40);
const step = (standard: number) => whole(standard, 0, 20);
const minutes = (standard: number) => whole(standard, 1, 60, "minutes");
const oneOf = <const Choice extends string>(standard: Choice, ...others: Choice[]): Option<Choice> => ({
  standard,
  choices: [standard, ...others],
});

export const FIGURE_TABLE = {
  /** Unless a creature's body gives it more. */
  reachFeet: whole(5, 5, 30, "feet"),
  pushFeet: { ...whole(5, 5, 30, "feet"), step: 5 },
  pullFeet: whole(25, 5, 100, "feet"),
  /** The movement that Freedom of Movement spends to escape. */
  slipFreeFeet: whole(5, 0, 60, "feet"),
  /** A grapple's or a shove's target may be this many sizes larger. */
  contestSizeGap: whole(1, 0, 5),
  /** Holding a creature this many sizes smaller does not slow the holder. */
  lightHoldSizeGap: whole(2, 0, 6),
  /** Attacks against the prone have advantage within this distance. */
  nearFeet: whole(5, 5, 30, "feet"),
  /** Under the 2014 rules, the level that hinders attacks and death saves. */
  exhaustionRollLevel: whole(3, 1, 5),
  remedyLevels: whole(1, 1, 6),

  /** Of the hit dice spent, not of the maximum. */
  armorHitDiceShare: amount(0.25, 0, 1, "share"),
  /** In camp, sleeping in armor for no longer than this costs nothing. */
  armorGraceHours: whole(1, 0, 7, "hours"),
  longRestHitDice: oneOf("edition", "half", "all"),
  /** A travel day waits it out and charges nothing for that, so it is at most a day. */
  restWaitHours: whole(16, 0, 24, "hours"),
  sleepDc: dc(10),
  sleepDcStep: step(5),

  /** On foot, over the hours before a forced march. */
  slowDayMiles: amount(18, 1, 200, "miles"),
  normalDayMiles: amount(24, 1, 200, "miles"),
  fastDayMiles: amount(30, 1, 200, "miles"),
  /** On foot, in each later hour. */
  slowHourMiles: amount(2, 0, 25, "miles"),
  normalHourMiles: amount(3, 0, 25, "miles"),
  fastHourMiles: amount(4, 0, 25, "miles"),
  /** Of what a constant speed covers at a Normal pace. */
  slowSpeedShare: amount(2 / 3, 0.1, 1, "share"),
  fastSpeedShare: amount(4 / 3, 1, 3, "share"),
  fastPassivePenalty: step(5),
  /** What a good road leaves of the chance of an encounter. */
  roadEncounterShare: amount(0.5, 0, 1, "share"),
  /** A failed navigation costs this share of its stage's miles for each pip on a die with these faces. */
  lostDie: whole(6, 2, 20),
  lostShare: amount(0.1, 0.01, 0.5, "share"),
  stormDc: dc(10),
  marchAfterHours: whole(8, 1, 16, "hours"),
  /** The first hour of a forced march is one step above this. */
  marchDc: dc(10),
  marchDcStep: step(1),
  waterGallons: amount(1, 0.125, 10, "water"),
  hotWaterFactor: amount(2, 1, 10),
  waterDc: dc(15),
  fastWaterDcStep: step(5),
  foodPounds: amount(1, 0.25, 10, "food"),
  /** The Constitution modifier is added. */
  hungerGraceDays: whole(3, 0, 30, "days"),
  /** Each size above Medium needs this many times as much. */
  appetiteFactor: amount(4, 1, 10),
  /** The faces of the die for what a forager finds. */
  forageDie: whole(6, 2, 20),
  /** What Goodberry, Create Food and Water, and each level of Create Water make. */
  goodberries: whole(10, 1, 100),
  createdFoodPounds: amount(45, 1, 1000, "food"),
  createdFoodGallons: amount(30, 1, 1000, "water"),
  createdWaterGallons: amount(10, 1, 1000, "water"),

  /** The hours of a night that a sleeper can spend on watch, and the hours that a trance takes. */
  watchHours: whole(2, 1, 7, "hours"),
  tranceHours: whole(4, 1, 7, "hours"),
  /** What an interruption adds to a rest. */
  interruptionHours: whole(1, 1, 8, "hours"),
  /** The passive Perception that each noise needs to wake a sleeper. */
  whisperPerception: dc(20),
  whisperFeet: whole(10, 5, 120, "feet"),
  speechPerception: dc(15),

  /** A focus or a component pouch stands in for anything cheaper. */
  focusCoversUnder: amount(1, 0, 100_000, "gp"),
  /** A component worth more than this many times its price is not used up unasked. */
  componentWasteFactor: amount(2, 1, 100),
  /** A shield takes one action either way. */
  lightDonMinutes: minutes(1),
  lightDoffMinutes: minutes(1),
  mediumDonMinutes: minutes(5),
  mediumDoffMinutes: minutes(1),
  heavyDonMinutes: minutes(10),
  heavyDoffMinutes: minutes(5),
} satisfies Record<string, Quantity | Option>;

export type FigureName = keyof typeof FIGURE_TABLE;
export const FIGURE_NAMES = Object.keys(FIGURE_TABLE) as FigureName[];

/** A table's figures. Lengths are in feet or miles, food in pounds and water in gallons. */
export type Figures = { readonly [Name in FigureName]: (typeof FIGURE_TABLE)[Name]["standard"] };

export const STANDARD_FIGURES = Object.fromEntries(
  FIGURE_NAMES.map((name) => [name, FIGURE_TABLE[name].standard]),
) as Figures;

/** What is stored of a set of figures, so that a record is small and a new figure starts at its default. */
export const differencesIn = (figures: Figures): Partial<Figures> =>
  Object.fromEntries(
    FIGURE_NAMES.flatMap((name) => (figures[name] === STANDARD_FIGURES[name] ? [] : [[name, figures[name]]])),
  );

export const figuresFrom = (differences: Partial<Figures> = {}): Figures => ({ ...STANDARD_FIGURES, ...differences });
