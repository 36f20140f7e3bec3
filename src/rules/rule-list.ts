import type { FigureName } from "./figures";
import { SWITCHES, type Switch } from "./switches";

/** The rules as a DM reads them: by topic, each with its figures. */

/** Those that have no switch. */
type StandingRule = "reach" | "hitDice" | "pace" | "mounts" | "foraging" | "appetite" | "conjuring" | "trance";
export type RuleName = Switch | StandingRule;

const TOPICS = {
  contests: {
    reach: ["reachFeet", "contestSizeGap"],
    grapple: [],
    shove: ["pushFeet"],
    overrun: [],
    tumble: [],
    restrain: [],
    restrainForNpcs: [],
    askForNpcs: [],
  },
  holds: {
    itemHolds: [],
    escapeReminder: [],
    dragging: [],
    holdSlows: ["lightHoldSizeGap"],
    heldCannotWalk: [],
    repositioning: ["pullFeet"],
    grapplerFeat: [],
    powerfulBuild: [],
    freedomOfMovement: ["slipFreeFeet"],
    hardToEscape: [],
  },
  conditions: {
    restrainedRolls: [],
    proneRolls: ["nearFeet"],
    unconsciousRolls: [],
    poisonedRolls: [],
    grappledRolls: [],
  },
  spaces: { passNonhostile: [], alliesDifficult: [], noSharedSpaces: [], squeezing: [], squeezeFromWalls: [] },
  rests: {
    hitDice: ["longRestHitDice"],
    armorSleep: ["armorHitDiceShare", "armorGraceHours"],
    poorCamp: [],
    restNeedsHitPoint: [],
    restWait: ["restWaitHours"],
    fullHitPoints: [],
    abilityRecovery: [],
  },
  exhaustion: {
    lostSleep: ["sleepDc", "sleepDcStep"],
    poorCampIsSleep: [],
    sleeplessRest: [],
    safeDaysOnly: [],
    exhaustionRolls: ["exhaustionRollLevel"],
    remedies: ["remedyLevels"],
  },
  travel: {
    pace: [
      "marchAfterHours",
      "slowDayMiles",
      "normalDayMiles",
      "fastDayMiles",
      "slowHourMiles",
      "normalHourMiles",
      "fastHourMiles",
    ],
    mounts: ["slowSpeedShare", "fastSpeedShare"],
    paceLimits: [],
    paceChecks: ["fastPassivePenalty"],
    torrential: ["stormDc"],
    forcedMarch: ["marchDc", "marchDcStep"],
    encounters: ["roadEncounterShare"],
    gettingLost: ["lostDie", "lostShare"],
    rolledWeather: [],
    journeyLog: [],
  },
  supplies: {
    trackSupplies: [],
    water: ["waterGallons", "hotWaterFactor", "waterDc", "fastWaterDcStep"],
    food: ["foodPounds", "hungerGraceDays"],
    goodberries: [],
    appetite: ["appetiteFactor"],
    foraging: ["forageDie"],
    conjuring: ["goodberries", "createdFoodPounds", "createdFoodGallons", "createdWaterGallons"],
  },
  camp: {
    camp: [],
    watchLimit: ["watchHours"],
    trance: ["tranceHours"],
    sleepersUnconscious: [],
    waking: ["whisperPerception", "whisperFeet", "speechPerception"],
    interruptions: ["interruptionHours"],
  },
  gear: {
    components: ["focusCoversUnder", "componentWasteFactor"],
    castAnywayForGm: [],
    basicAttacks: [],
    donning: [
      "lightDonMinutes",
      "lightDoffMinutes",
      "mediumDonMinutes",
      "mediumDoffMinutes",
      "heavyDonMinutes",
      "heavyDoffMinutes",
    ],
  },
} satisfies Record<string, Partial<Record<RuleName, FigureName[]>>>;

export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

export const RULES = TOPIC_NAMES.flatMap((topic) =>
  Object.entries<FigureName[]>(TOPICS[topic]).map(([name, figures]) => ({ name: name as RuleName, topic, figures })),
);
export type Rule = (typeof RULES)[number];

export const isSwitch = (name: string): name is Switch => Object.hasOwn(SWITCHES, name);
