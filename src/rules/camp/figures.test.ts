import fc from "fast-check";
import { expect, test } from "vitest";
import { creatureWith, rulesWith } from "../../../tests/support/snapshots.js";
import { FIGURE_TABLE, figuresFrom } from "../figures";
import { judgeLongRest } from "../rest";
import { isUntimedNight, recordRest } from "../rest-record";
import { judgeNight } from "./benefit";
import { activityAt, dawnOf, gapsOf, restEnd, watchesOf } from "./schedule";
import { ALL_SLOTS, proposeWatches, SLEEP_NEEDS, SLOTS } from "./watches";

const within = (name) => fc.integer({ min: FIGURE_TABLE[name].least, max: FIGURE_TABLE[name].most });
const anyFigures = fc.record({
  watchHours: within("watchHours"),
  tranceHours: within("tranceHours"),
  interruptionHours: within("interruptionHours"),
});
const anyParty = fc.array(
  fc.record({ need: fc.constantFrom(...SLEEP_NEEDS), fit: fc.boolean(), armored: fc.boolean() }),
  {
    minLength: 1,
    maxLength: 9,
  },
);

/** Times are in hours. */
function proposedNight(party, figures, interruptions = []) {
  const rota = proposeWatches(party, figuresFrom(figures));
  const campers = party.map((one, index) => ({ ...one, uuid: String(index), slots: rota[index], rested: null }));
  return { start: 0, length: SLOTS, hour: 1, until: null, figures, campers, interruptions };
}

test("under any figures the proposed watches cover all that can be covered, and cost nobody a rest", () => {
  const property = fc.property(anyParty, anyFigures, (party, figures) => {
    const night = proposedNight(party, figures);
    const spare = { sleep: figures.watchHours, trance: SLOTS - figures.tranceHours, none: SLOTS };
    const covered = Math.min(
      SLOTS,
      party.reduce((sum, { need, fit }) => sum + (fit ? spare[need] : 0), 0),
    );
    const whole = { ...night, until: SLOTS };
    expect(gapsOf(whole).reduce((sum, { from, to }) => sum + to - from, 0)).toBe(SLOTS - covered);
    for (const camper of night.campers) {
      expect(judgeNight(camper, false, rulesWith({ figures: figuresFrom(figures) })).type).toBe("long");
      const hours = ALL_SLOTS.filter((hour) => activityAt(night, camper, hour) === camper.need).length;
      if (camper.need === "trance") expect(hours).toBe(figures.tranceHours);
      if (camper.need === "sleep") expect(hours).toBeGreaterThanOrEqual(SLOTS - figures.watchHours);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});

test("under any figures an interruption delays only those in it, and the watches still run to dawn", () => {
  const anyBreaks = fc.array(fc.record({ actors: fc.subarray(["0", "1", "2"]) }), { maxLength: 3 });
  const property = fc.property(anyParty, anyFigures, anyBreaks, (party, figures, breaks) => {
    const night = proposedNight(party, figures, breaks);
    for (const camper of night.campers) {
      const times = breaks.filter(({ actors }) => actors.includes(camper.uuid)).length;
      const delay = restEnd(night, camper) - restEnd({ ...night, interruptions: [] }, camper);
      expect(delay).toBe(times * figures.interruptionHours);
    }
    const watches = watchesOf(night);
    expect([0, ...watches.map(({ to }) => to)]).toEqual([...watches.map(({ from }) => from), dawnOf(night)]);
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});

test("under any figures armor gives its share of the dice spent, and never more than a night out of it", () => {
  const dice = fc.integer({ min: 1, max: 20 }).chain((max) => fc.record({ max: fc.constant(max), spent: fc.nat(max) }));
  const choices = fc.constantFrom(...FIGURE_TABLE.longRestHitDice.choices);
  const editions = fc.constantFrom(2014, 2024);
  const property = fc.property(dice, fc.nat(100), choices, editions, (hitDice, percent, longRestHitDice, edition) => {
    const rules = rulesWith({ edition, figures: figuresFrom({ armorHitDiceShare: percent / 100, longRestHitDice }) });
    const creature = creatureWith({ hitDice, armor: { name: "Plate", weight: "heavy" } });
    const back = (inArmor) => judgeLongRest(creature, { campsite: "normal", inArmor, lacked: [] }, rules).hitDice;
    expect(back(true)).toBe(Math.min(back(false), Math.max(1, Math.floor((hitDice.spent * percent) / 100))));
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
});

test.each([
  [0, 0, true],
  [4, 5, false],
  [168, 24, false],
])("with a wait of %i hours that is not enforced, a rest %i hours on is another day: %s", (wait, now, isUntimed) => {
  const record = recordRest(undefined, { kind: "long", endedAt: 0, movedClock: false });
  const rules = rulesWith({ restWait: false, figures: figuresFrom({ restWaitHours: wait }) });
  expect(isUntimedNight(record, { now, hour: 1 }, rules)).toBe(isUntimed);
});
