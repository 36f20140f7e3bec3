import fc from "fast-check";
import { expect, test } from "vitest";
import { FIGURE_TABLE, STANDARD_FIGURES } from "../figures";
import { SWITCHES } from "../switches";
import { forecastDay } from "./forecast";
import { FED } from "./hunger";
import { chanceToSave } from "./odds";
import { allPass, playDay } from "./play";
import { TERRAINS } from "./terrain";

const rulesOf = (edition) => ({ ...SWITCHES, edition, figures: STANDARD_FIGURES });
const terrain = (name) => TERRAINS.find(({ key }) => key === name);
const stage = (changes) => ({
  terrain: terrain("grassland"),
  road: false,
  skis: false,
  pace: "normal",
  hours: 8,
  speed: null,
  ...changes,
});
const PLAIN = { modifier: 0, mode: "normal", hindered: "disadvantage", lucky: false, min: 1, max: 20 };

const traveller = (uuid, penalties, { save = {}, ...changes } = {}) => ({
  ...{ uuid, name: uuid, level: 0, immune: false, penalties, sleepDcs: [], conModifier: 0, speed: 30, normalSpeed: 30 },
  ...{
    by: "foot",
    mountSpeed: 0,
    heavilyClad: false,
    hunger: FED,
    meal: { food: 1, water: 1 },
    save: { ...PLAIN, ...save },
  },
  ...changes,
});

/** mulberry32. */
function seededD20(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return 1 + Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * 20);
  };
}

/** Rolls real dice as dnd5e would, with none of the forecast's arithmetic. */
const diceOf = (d20) => (step, who, level) => {
  const hindered = (who.penalties === 2014 && level >= 3) || (step === "water" && who.heavilyClad);
  const mode = hindered ? who.save.hindered : who.save.mode;
  const kept = mode === "normal" ? d20() : Math[mode === "advantage" ? "max" : "min"](d20(), d20());
  const face = Math.max(who.save.min, kept === 1 && who.save.lucky ? d20() : kept);
  return { total: face + who.save.modifier - (who.penalties === 2024 ? 2 * level : 0), level };
};

const half = { food: 0.5, water: 0.5 };
const partyOf = (edition) => [
  traveller("plate", edition, { heavilyClad: true, meal: half, save: { modifier: 2 } }),
  traveller("halfling", edition, { meal: half, speed: 25, normalSpeed: 25, save: { lucky: true } }),
  traveller("tough", edition, {
    meal: half,
    heavilyClad: true,
    save: { modifier: 6, mode: "advantage", hindered: "normal" },
  }),
  traveller("starved", edition, { meal: { food: 0, water: 1 }, hunger: { ...FED, days: 3 }, save: { min: 10 } }),
  traveller("passenger", edition, { by: "passenger", level: 2, meal: half }),
];

const DAYS = {
  "a 16-hour march": { torrential: false, stages: [stage({ hours: 16 })] },
  "a storm that may slow a fast party": { torrential: true, stages: [stage({ pace: "fast", hours: 9 })] },
  "stages that one traveller may stop": {
    torrential: true,
    stages: [stage({ hours: 12 }), stage({ pace: "fast", hours: 2 }), stage({ terrain: terrain("swamp"), hours: 2 })],
  },
  "a route on which a slowed party marches longer to arrive": {
    torrential: true,
    until: 13,
    stages: [stage({ pace: "fast", hours: 13, miles: 20 }), stage({ pace: "fast", hours: 13, miles: 8 })],
  },
};

const SIMULATED = 10_000;

for (const edition of [2014, 2024]) {
  test.each(Object.entries(DAYS))(
    `${edition}: the odds match ${SIMULATED} played days of %s`,
    (_, day) => {
      const [party, rules, dice] = [partyOf(edition), rulesOf(edition), diceOf(seededD20(edition))];
      const counts = party.map(() => Array(7).fill(0));
      for (let run = 0; run < SIMULATED; run++) {
        const results = playDay(day, party, dice, rules).rounds.flatMap((round) => round.results);
        for (const [index, who] of party.entries())
          counts[index][results.findLast(({ uuid }) => uuid === who.uuid)?.to ?? who.level]++;
      }
      for (const [index, { odds }] of forecastDay(day, party, rules).entries()) {
        for (const [level, chance] of odds.entries()) {
          // Four standard errors, and a few days for the rarest levels. What is impossible never happens.
          const slack = chance === 0 ? 0 : 4 * Math.sqrt((chance * (1 - chance) + 1e-12) / SIMULATED) + 3 / SIMULATED;
          expect(Math.abs(counts[index][level] / SIMULATED - chance)).toBeLessThanOrEqual(slack);
        }
      }
    },
    60_000,
  );
}

test("one traveller's storm save decides the other's water DC", () => {
  const day = { torrential: true, stages: [stage({ pace: "fast" })] };
  const party = [traveller("frail", 2014), traveller("thirsty", 2014, { meal: half, save: { modifier: 9 } })];
  // Frail keeps the pace Fast 55% of the time. Then the water save passes on an 11, and otherwise on a 6.
  expect(forecastDay(day, party, rulesOf(2014))[1].odds[1]).toBeCloseTo(0.55 * 0.5 + 0.45 * 0.75, 12);
});

test.each([
  [{}, 11, 0.5],
  [{}, 1, 1],
  [{}, 21, 0],
  [{ mode: "advantage" }, 11, 0.75],
  [{ lucky: true }, 11, 0.525],
  [{ lucky: true, mode: "disadvantage" }, 11, 0.25 + (39 / 400) * 0.5],
  [{ min: 10 }, 10, 1],
])("a save with %j passes DC %i with chance %f", (save, dc, chance) => {
  expect(chanceToSave(traveller("a", 2014, { save }), 0, dc)).toBeCloseTo(chance, 12);
});

test("the chance of death counts a sleepless night, and the odds by nightfall do not", () => {
  const party = [traveller("a", 2024, { level: 5, sleepDcs: [10] })];
  const [{ odds, death }] = forecastDay({ torrential: false, stages: [stage()] }, party, rulesOf(2024));
  expect([odds[5], odds[6]]).toEqual([1, 0]);
  expect(death).toBeCloseTo(0.95);
});

test("any day's odds add up to 1, and start at the level that passing every save gives", () => {
  const stages = fc.array(fc.record({ hours: fc.nat(6), pace: fc.constantFrom("slow", "normal") }), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(stages, fc.boolean(), fc.constantFrom(2014, 2024), (planned, torrential, edition) => {
    const [day, party] = [{ torrential, stages: planned.map(stage) }, partyOf(edition)];
    const sure = playDay(day, party, allPass, rulesOf(edition)).rounds.flatMap(({ results }) => results);
    for (const [index, { odds }] of forecastDay(day, party, rulesOf(edition)).entries()) {
      const least = sure.findLast(({ uuid }) => uuid === party[index].uuid)?.to ?? party[index].level;
      expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
      expect(odds.findIndex((chance) => chance > 0)).toBeGreaterThanOrEqual(least);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

const anyFigures = fc.record(
  Object.fromEntries(
    Object.entries(FIGURE_TABLE).map(([name, { choices, least: min, most: max, isWhole }]) => [
      name,
      choices ? fc.constantFrom(...choices) : isWhole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }),
    ]),
  ),
);

test("under any figures, the forecast gives the odds of the days that are played", () => {
  const RUNS = 300;
  const stages = fc.array(fc.record({ hours: fc.nat(5), pace: fc.constantFrom("slow", "normal", "fast") }), {
    minLength: 1,
    maxLength: 3,
  });
  const editions = fc.constantFrom(2014, 2024);
  const property = fc.property(anyFigures, stages, fc.boolean(), editions, (figures, planned, torrential, edition) => {
    const [day, party] = [{ torrential, stages: planned.map(stage) }, partyOf(edition)];
    const [rules, dice] = [{ ...rulesOf(edition), figures }, diceOf(seededD20(edition))];
    const days = Array.from({ length: RUNS }, () => playDay(day, party, dice, rules));
    expect(days.every(({ stretches }) => stretches.every(({ miles }) => Number.isFinite(miles) && miles >= 0))).toBe(
      true,
    );
    const results = days.map(({ rounds }) => rounds.flatMap((round) => round.results));
    for (const [index, { odds }] of forecastDay(day, party, rules).entries()) {
      const who = party[index];
      const levels = results.map((each) => each.findLast(({ uuid }) => uuid === who.uuid)?.to ?? who.level);
      for (const [level, chance] of odds.entries()) {
        const slack = chance === 0 ? 0 : 4 * Math.sqrt(Math.abs(chance * (1 - chance)) / RUNS) + 3 / RUNS;
        expect(Math.abs(levels.filter((each) => each === level).length / RUNS - chance)).toBeLessThanOrEqual(slack);
      }
    }
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
}, 60_000);

test("a day waits at the first step with a save to roll, and a halt cuts its stages", () => {
  const day = { torrential: true, stages: [stage({ hours: 6 }), stage({ hours: 5 }), stage({ hours: 2 })] };
  const { rounds } = playDay(day, [traveller("a", 2014)], () => undefined, rulesOf(2014));
  expect(rounds.map(({ results: [{ step, pending }] }) => [step, pending])).toEqual([
    ["downpour", false],
    ["storm", true],
  ]);
  const halted = playDay({ ...day, until: 9 }, [traveller("a", 2014)], allPass, rulesOf(2014));
  expect(halted.stretches.map(({ hours }) => hours)).toEqual([6, 3]);
});
