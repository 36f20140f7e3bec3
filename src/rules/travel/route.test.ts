import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { SWITCHES } from "../switches";
import { milesOf, totalHours, totalMiles } from "./pace";
import { allPass, playDay } from "./play";
import { dayAlong, legAt, legsAhead, lengthOf, withinReach } from "./route";
import { PACES, TERRAINS } from "./terrain";

const rules = { ...SWITCHES, forcedMarch: false, edition: 2014, figures: STANDARD_FIGURES };
const walker = {
  by: "foot",
  level: 0,
  penalties: 2014,
  speed: 30,
  normalSpeed: 30,
  sleepDcs: [],
  meal: { food: null, water: null },
};

const anyLeg = fc.record({
  terrain: fc.constantFrom(...TERRAINS.filter(({ maxPace }) => maxPace !== "vessel")),
  miles: fc.integer({ min: 1, max: 400 }).map((tenths) => tenths / 10),
  road: fc.boolean(),
  speed: fc.constantFrom(null, null, 60),
  lost: fc.constantFrom(0, 0, 0.1, 0.3, 0.6),
});

test("any route is walked to its very end, leg by leg, within each day's hours", () => {
  const intents = fc.record({ pace: fc.constantFrom(...PACES), hours: fc.integer({ min: 2, max: 16 }) });
  const property = fc.property(fc.array(anyLeg, { minLength: 1, maxLength: 12 }), intents, (legs, intent) => {
    let position = 0;
    while (position < lengthOf(legs)) {
      const ahead = withinReach(legsAhead(legs, position), intent.hours, [], rules.figures);
      const day = dayAlong(ahead, { ...intent, speed: null, skis: false }, false);
      for (const [index, stage] of day.stages.entries()) stage.lost = ahead[index].lost;
      const { stretches } = playDay(day, [walker], allPass, rules);
      for (const { pace, speed, hours, before, miles, lost } of stretches)
        expect(miles + lost).toBeCloseTo(milesOf(pace, speed, hours, rules.figures, before), 4);
      expect(stretches.slice(0, -1).every(({ isThrough }) => isThrough)).toBe(true);
      expect(totalMiles(stretches)).toBeGreaterThan(0);
      position = lengthOf([{ miles: position }, { miles: totalMiles(stretches) }]);
      if (position < lengthOf(legs)) expect(totalHours(stretches)).toBeCloseTo(intent.hours, 4);
      else expect(totalHours(stretches)).toBeLessThanOrEqual(intent.hours);
    }
    expect(position).toBe(lengthOf(legs));
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});

test("at the end of a leg the party stands on it, and has the next ahead", () => {
  const legs = [{ miles: 10 }, { miles: 5 }];
  expect([legAt(legs, 10), legsAhead(legs, 10), legsAhead(legs, 15)]).toEqual([legs[0], [legs[1]], [{ miles: 0 }]]);
});

test("cutting the same ground into legs changes neither the miles nor the saves", () => {
  const cuts = fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 12 });
  const intents = fc.record({ pace: fc.constantFrom(...PACES), hours: fc.integer({ min: 1, max: 16 }) });
  const property = fc.property(cuts, intents, fc.constantFrom(null, 35), (lengths, intent, speed) => {
    const outcomeOf = (miles) => {
      const legs = miles.map((each) => ({ terrain: TERRAINS[4], road: false, speed, miles: each }));
      const day = dayAlong(legs, { ...intent, speed: null, skis: false }, false);
      const { stretches, rounds } = playDay(day, [walker], allPass, { ...rules, forcedMarch: true });
      return [totalMiles(stretches), rounds.map(({ hour }) => hour)];
    };
    expect(outcomeOf([...lengths, 500])).toEqual(outcomeOf([500]));
  });
  fc.assert(property, { seed: 15, numRuns: 500 });
});
