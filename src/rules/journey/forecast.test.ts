import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { SWITCHES } from "../switches";
import { FED } from "../travel/hunger";
import { totalMiles } from "../travel/pace";
import { playDay } from "../travel/play";
import { dayAlong, legsAhead, lengthOf, shareLost } from "../travel/route";
import { TERRAINS } from "../travel/terrain";
import { forecastJourney } from "./forecast";
import { RUNS } from "./simulate";
import { Luck } from "./trials";

const NEITHER = { food: false, water: false };
const UNKNOWN = { hot: null, torrential: null, waterSource: false };
const NIGHT = {
  campsite: "normal",
  inArmor: false,
  safeDay: false,
  fed: false,
  lacked: [],
  isSick: false,
  afterSleepless: false,
};
const DIE = { lucky: false, min: 1, max: 20 };

const leg = (key, miles, more = {}) => ({
  terrain: { ...TERRAINS.find((each) => each.key === key), ...more },
  ...{ miles, road: false, speed: null },
});

const wayfarer = (edition, modifier, more = {}) => ({
  traveller: {
    ...{ uuid: `${modifier}`, name: "", level: 0, immune: false, penalties: edition, sleepDcs: [], conModifier: 0 },
    ...{
      speed: 30,
      normalSpeed: 30,
      by: "foot",
      mountSpeed: 0,
      heavilyClad: false,
      hunger: FED,
      meal: { food: 1, water: 1 },
    },
    save: { modifier, mode: "normal", hindered: "disadvantage", ...DIE },
  },
  level: 0,
  diner: { size: 2, isDead: false, isExempt: NEITHER, isTrackedElsewhere: NEITHER },
  ration: { food: 1, water: 1 },
  sleeper: { creature: { hitDice: { max: 1, spent: 0 }, statuses: [], exhaustion: 0, armor: null }, night: NIGHT },
  sleeplessDc: null,
  navigator: null,
  ...more,
});

const journeyOf = (edition, changes) => ({
  ahead: [leg("forest", 48)],
  intent: { pace: "normal", hours: 8, speed: null, skis: false },
  party: [wayfarer(edition, 0)],
  ...{ stocks: null, today: UNKNOWN, later: UNKNOWN, rules: { ...SWITCHES, edition, figures: STANDARD_FIGURES } },
  ...changes,
});

function forecastOf(journey) {
  const work = forecastJourney(journey);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** One journey with real dice, a day at a time, and none of the forecast's arithmetic. The first of the party navigates. */
function travel({ ahead, intent, party, rules }, luck) {
  const d20 = (isHindered) => Math.min(luck.roll(20), isHindered ? luck.roll(20) : 20);
  const total = (modifier, level, from) =>
    rules.edition === 2014 ? d20(level >= from) + modifier : d20(false) + modifier - 2 * level;
  let [position, days, levels] = [0, 0, party.map(({ level }) => level)];
  for (;;) {
    const legs = legsAhead(ahead, position);
    const day = dayAlong(legs, intent, luck.roll(100) <= legs[0].terrain.storm);
    for (const stage of day.stages) {
      if (levels[0] < 6 && total(party[0].navigator.modifier, levels[0], 1) < stage.terrain.navigation)
        stage.lost = shareLost(luck.roll(6), rules.figures);
    }
    const travellers = party.map(({ traveller }, seat) => {
      const level = levels[seat];
      const speed = rules.edition === 2024 ? 30 - 5 * level : [30, 30, 15, 15, 15, 0][level];
      return { ...traveller, level, speed, by: level === 6 ? "passenger" : "foot" };
    });
    const saves = (_, who, level) => ({ total: total(who.save.modifier, level, 3), level });
    const { rounds, stretches } = playDay(day, travellers, saves, rules);
    const results = rounds.flatMap((round) => round.results);
    levels = travellers.map((who) => results.findLast(({ uuid }) => uuid === who.uuid)?.to ?? who.level);
    position += totalMiles(stretches);
    days++;
    if (position >= lengthOf(ahead) || levels.every((level) => level === 6)) return { days, levels };
    levels = levels.map((level) => (level === 6 ? 6 : Math.max(0, level - 1)));
  }
}

test.each([2014, 2024])(
  "%i: the odds are those of journeys that are played out, with storms and a navigator",
  (edition) => {
    const PLAYED = 6000;
    const navigator = { modifier: 4, advantage: false, disadvantage: false, ...DIE };
    const journey = journeyOf(edition, {
      ahead: [leg("forest", 40, { storm: 20 }), leg("swamp", 25, { storm: 30 }), leg("hill", 35)],
      intent: { pace: "normal", hours: 10, speed: null, skis: false },
      party: [wayfarer(edition, 5, { navigator }), wayfarer(edition, 3, { level: 1 }), wayfarer(edition, 7)],
    });
    // The test's own navigator takes no note of the pace.
    journey.rules.paceChecks = false;
    const luck = new Luck();
    luck.roll(2);
    const played = Array.from({ length: PLAYED }, () => travel(journey, luck));
    const { odds, likely, runs } = forecastOf(journey);
    for (const [seat, own] of odds.entries()) {
      for (const [level, chance] of own.entries()) {
        const share = played.filter(({ levels }) => levels[seat] === level).length / PLAYED;
        expect(Math.abs(share - chance)).toBeLessThan(0.025);
      }
    }
    expect([runs, likely.days]).toEqual([RUNS, played.map(({ days }) => days).sort((a, b) => a - b)[PLAYED / 2]]);
  },
  60_000,
);

test("the same journey always has the same forecast, and one with no dice in it is exact", () => {
  const stormy = () => forecastOf(journeyOf(2014, { ahead: [leg("forest", 90, { storm: 30 })] }));
  expect(stormy()).toEqual(stormy());
  expect(forecastOf(journeyOf(2014))).toMatchObject({ runs: 1, likely: { days: 2, food: 2, water: 2 }, arrives: 1 });
});

test("heat that may come is packed for in the safe amount", () => {
  const { likely, safe } = forecastOf(journeyOf(2014, { ahead: [leg("desert", 48, { heat: 25 })] }));
  // No hot day in 56% of the journeys, and at most one in 94%.
  expect([likely.water, safe.water]).toEqual([2, 3]);
});

test("with no water the days are still those of a party that has packed, and the odds are not", () => {
  const { likely, odds, runsOut, arrives } = forecastOf(journeyOf(2024, { ahead: [leg("forest", 240)], stocks: [] }));
  expect([likely.days, runsOut, odds[0][6], arrives]).toEqual([10, { food: 1, water: 1 }, 1, 0]);
});

test("what spoils is gone after its day", () => {
  const stock = { worth: 1, quantity: 50, uses: 1, spent: 0, opened: 0, reusable: false };
  const stocks = [
    { ...stock, kind: "food", spoilsAt: 1 },
    { ...stock, kind: "water" },
  ];
  expect(forecastOf(journeyOf(2014, { stocks })).runsOut).toEqual({ food: 2, water: null });
});

test("someone who cannot walk is waited for if they recover, and otherwise carried, if there is anyone to carry them", () => {
  const [spent, stuck] = [wayfarer(2014, 0, { level: 5 }), wayfarer(2014, 0, { level: 5, sleeper: null })];
  const daysOf = (...party) => forecastOf(journeyOf(2014, { party })).likely?.days;
  // A day of no miles, and then three at a Slow pace or two at a Normal one.
  expect([daysOf(spent), daysOf(stuck, wayfarer(2014, 0)), daysOf(stuck)]).toEqual([4, 3, undefined]);
});
