/** What the pages print, taken from the tables and functions that the rules themselves use. */
import { hitDiceInArmor } from "../../src/rules/armor";
import { SLOTS, spareSlots } from "../../src/rules/camp/watches";
import { CONDITION_RULES } from "../../src/rules/conditions";
import { SIZE } from "../../src/rules/creature";
import { DEATH_LEVEL } from "../../src/rules/exhaustion";
import { FIGURES, STANDARD_FIGURES } from "../../src/rules/figures";
import { BASIC_ATTACKS } from "../../src/rules/gear/basic-attacks";
import { MANEUVERS } from "../../src/rules/maneuvers";
import { FED, judgeHunger } from "../../src/rules/travel/hunger";
import { milesOf, totalMiles } from "../../src/rules/travel/pace";
import { marchDc, waterDc } from "../../src/rules/travel/steps";
import { dailyNeed, PINT, SKIN_PINTS } from "../../src/rules/travel/supplies";
import { TERRAINS } from "../../src/rules/travel/terrain";
import { describeAttack } from "../basic-attacks.js";

const SKILLS = { ath: "Athletics", acr: "Acrobatics" };
const COSTS = { attack: "One attack", action: "An action", actionOrBonus: "An action or a bonus action" };
const PRIZES = {
  beginHold: "The target is Grappled",
  pushOrProne: "The target falls Prone or is pushed 5 ft",
  openPassage: "Its space is open for this turn",
  restrainBoth: "Holder and held are Restrained",
  endHold: "The hold is over",
};
const SPEEDS = [30, 40, 60];

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const rowsOf = (table, row) =>
  Object.entries(table).map(([key, value]) => ({ name: capital(key), ...row(value, key) }));
const either = (skills) => skills.map((skill) => SKILLS[skill]).join(" or ");

const maneuvers = rowsOf(MANEUVERS, ({ cost, attacker, defender, favours, outcome }) => ({
  cost: COSTS[cost],
  attacker: either(attacker) + (favours ? `; advantage if ${favours}` : ""),
  defender: either(defender),
  prize: PRIZES[outcome],
}));

function biasAgainst({ near, far }) {
  return near === far ? capital(near) : `${capital(near)} within 5 ft, ${far} beyond`;
}

const conditions = rowsOf(CONDITION_RULES, ({ attacks, against }) => ({
  attacks: attacks ? capital(attacks) : "—",
  against: against ? biasAgainst(against) : "—",
}));

const terrains = TERRAINS.map(({ key, maxPace, skis, distance, ...dcs }) => ({
  ...dcs,
  name: capital(key),
  pace: capital(maxPace) + (skis ? " (Fast on skis)" : ""),
  distance: distance.replace("*", "×"),
}));

const paces = rowsOf(FIGURES.pace, ({ day, hour }, pace) => ({
  day,
  hour,
  mounted: SPEEDS.map((speed) =>
    totalMiles([{ miles: milesOf(pace, speed, FIGURES.marchAfterHours, STANDARD_FIGURES) }]),
  ),
}));

/** The first day on which this diet costs a level. */
function firstLevel(food, conModifier) {
  let hunger = FED;
  for (let day = 1; day < 100; day++) {
    const verdict = judgeHunger(hunger, food, conModifier, STANDARD_FIGURES);
    if (verdict.starves || verdict.sickens) return day;
    ({ hunger } = verdict);
  }
  throw new Error(`A diet of ${food} never costs a level.`);
}

const hunger = [-1, 0, 1, 2, 3].map((modifier) => ({
  modifier: modifier < 0 ? `−${-modifier}` : `+${modifier}`,
  days: [0, 0.5, "goodberries"].map((food) => firstLevel(food, modifier)),
}));

export const figures = {
  maneuvers,
  conditions,
  exhaustion: { death: DEATH_LEVEL, last: DEATH_LEVEL - 1, rolls: FIGURES.exhaustionRollLevel },
  remedies: { levels: FIGURES.remedyLevels },
  rest: {
    gap: FIGURES.restWaitHours,
    share: `1/${1 / FIGURES.armorHitDiceShare}`,
    armored: [1, 4, 8, 12, 16, 20].map((spent) => ({ spent, back: hitDiceInArmor(spent, STANDARD_FIGURES) })),
  },
  sleep: { first: FIGURES.sleepDc, step: FIGURES.sleepDcStep },
  travel: { terrains, paces, speeds: SPEEDS, hours: FIGURES.marchAfterHours, passive: FIGURES.fastPassivePenalty },
  march: [1, 2, 3, 4].map((extra) => ({
    hour: FIGURES.marchAfterHours + extra,
    dc: marchDc(FIGURES.marchAfterHours + extra, STANDARD_FIGURES),
  })),
  dc: {
    storm: FIGURES.stormDc,
    march: FIGURES.marchDc,
    water: waterDc(false, STANDARD_FIGURES),
    waterFast: waterDc(true, STANDARD_FIGURES),
  },
  supplies: {
    ...dailyNeed(SIZE.medium, false, STANDARD_FIGURES),
    hotWater: dailyNeed(SIZE.medium, true, STANDARD_FIGURES).water,
    pints: SKIN_PINTS,
    skins: 1 / (SKIN_PINTS * PINT),
    grace: FIGURES.hungerGraceDays,
    hunger,
  },
  camp: {
    hours: SLOTS,
    watch: spareSlots("sleep", STANDARD_FIGURES),
    asleep: SLOTS - spareSlots("sleep", STANDARD_FIGURES),
    watchers: SLOTS / spareSlots("sleep", STANDARD_FIGURES),
    trance: SLOTS - spareSlots("trance", STANDARD_FIGURES),
    whisper: FIGURES.whisperPerception,
    speech: FIGURES.speechPerception,
    whisperFeet: FIGURES.whisperFeet,
  },
  gear: {
    covered: FIGURES.focusCoversUnder,
    attacks: Object.values(BASIC_ATTACKS).map(describeAttack),
    armor: rowsOf(FIGURES.armorMinutes, (minutes) => minutes),
  },
};
