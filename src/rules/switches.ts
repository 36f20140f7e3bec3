import type { Figures } from "./figures";

/** Every rule's switch and its default. */
export const SWITCHES = {
  grapple: true,
  itemHolds: true,
  restrain: true,
  restrainForNpcs: false,
  shove: true,
  overrun: true,
  tumble: true,
  askForNpcs: false,
  escapeReminder: true,
  dragging: true,
  holdSlows: true,
  heldCannotWalk: true,
  repositioning: true,
  grapplerFeat: true,
  powerfulBuild: true,
  freedomOfMovement: true,
  hardToEscape: true,

  restrainedRolls: true,
  proneRolls: true,
  unconsciousRolls: true,
  poisonedRolls: true,
  grappledRolls: true,
  exhaustionRolls: true,

  passNonhostile: true,
  alliesDifficult: true,
  noSharedSpaces: true,
  squeezing: true,
  squeezeFromWalls: true,

  armorSleep: true,
  poorCamp: true,
  restNeedsHitPoint: true,
  restWait: true,
  fullHitPoints: true,
  abilityRecovery: true,
  lostSleep: true,
  poorCampIsSleep: true,
  sleeplessRest: true,
  safeDaysOnly: false,
  remedies: true,

  paceLimits: true,
  paceChecks: true,
  torrential: true,
  forcedMarch: true,
  water: true,
  food: true,
  goodberries: true,
  trackSupplies: false,
  encounters: true,
  gettingLost: true,
  rolledWeather: true,
  journeyLog: true,

  camp: true,
  watchLimit: true,
  sleepersUnconscious: true,
  waking: true,
  interruptions: true,

  components: true,
  castAnywayForGm: false,
  basicAttacks: true,
  donning: true,
} satisfies Record<string, boolean>;

export type Switch = keyof typeof SWITCHES;
export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];
export type Edition = 2014 | 2024;

/** The rules in force at a table. */
export type HouseRules = Record<Switch, boolean> & { edition: Edition; figures: Figures };

export const MEAL_SWITCHES = ["food", "water", "goodberries"] as const;
export type MealRules = Pick<HouseRules, (typeof MEAL_SWITCHES)[number] | "figures">;
