import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { creatureWith, rulesWith } from "../../tests/support/snapshots.js";
import { judgeDrain } from "./ability-drain";
import { judgeLongRest } from "./rest";
import { recordRest, restWait } from "./rest-record";

const plate = { uuid: "Item.p", name: "Plate", weight: "heavy" };
const NIGHT = {
  campsite: "normal",
  inArmor: true,
  safeDay: false,
  fed: false,
  lacked: [],
  isSick: false,
  afterSleepless: false,
};
const judge = (creature, night = {}, rules = {}) =>
  judgeLongRest(creatureWith({ exhaustion: 1, ...creature }), { ...NIGHT, ...night }, rulesWith(rules));

describe("armor", () => {
  test.each([
    [0, 0],
    [1, 1],
    [4, 1],
    [7, 1],
    [8, 2],
    [12, 3],
  ])("with %i of 12 dice spent, %i come back", (spent, hitDice) => {
    expect(judge({ armor: plate, hitDice: { max: 12, spent } })).toMatchObject({ hitDice, removesExhaustion: false });
  });

  test("never gives more than a night out of it", () => {
    const dice = fc
      .integer({ min: 1, max: 20 })
      .chain((max) => fc.record({ max: fc.constant(max), spent: fc.nat(max) }));
    const property = fc.property(dice, fc.constantFrom(2014, 2024), (hitDice, edition) => {
      const back = (inArmor) => judge({ armor: plate, hitDice }, { inArmor }, { edition }).hitDice;
      expect(back(true)).toBeLessThanOrEqual(back(false));
    });
    fc.assert(property, { seed: 1 });
  });

  test("light armor does not count", () => {
    expect(judge({ armor: { ...plate, weight: "light" } })).toMatchObject({ armored: false, removesExhaustion: true });
  });
});

test.each([
  [{}, { campsite: "poor" }, {}, "short", false],
  [{}, { campsite: "fortified" }, {}, "long", true],
  [{}, { campsite: "poor", safeDay: true }, {}, "long", true],
  [{}, { campsite: "poor" }, { poorCamp: false }, "long", true],
  [{}, { afterSleepless: true }, {}, "long", false],
  [{}, { afterSleepless: true }, { sleeplessRest: false }, "long", true],
  [{ statuses: ["dehydration"] }, {}, {}, "long", false],
  [{ statuses: ["malnutrition"] }, { fed: true }, {}, "long", true],
  [{ statuses: ["dehydration"] }, { safeDay: true, afterSleepless: true }, {}, "long", true],
  [{ armor: plate }, { safeDay: true }, {}, "long", false],
  [{}, {}, { safeDaysOnly: true }, "long", false],
  [{}, { safeDay: true }, { safeDaysOnly: true }, "long", true],
])(
  "%j on the night %j, with %j: a %s rest, exhaustion removed: %s",
  (creature, night, rules, type, removesExhaustion) => {
    const verdict = judge(creature, night, rules);
    expect(verdict).toMatchObject({ type, removesExhaustion });
    expect(verdict.reasons.length > 0).toBe(!removesExhaustion);
  },
);

test.each([
  [true, 0, 16],
  [true, 15, 1],
  [true, 16, 0],
  [false, 0.5, 0],
  [false, 1, 15],
  [true, -2, 18],
  [true, -500, 0],
])("after a rest that moved the clock (%s), %d hours on, the wait is %d hours", (movedClock, hours, wait) => {
  const record = recordRest(undefined, { kind: "long", endedAt: 1000, movedClock });
  expect(restWait(record, { now: 1000 + hours * 3600, hour: 3600 }, rulesWith())).toBe(wait * 3600);
});

test("a night in a poor camp resets lost sleep, but is no long rest", () => {
  const record = { lastLong: { endedAt: 0, movedClock: true }, awakeSince: 0, sleeplessDays: 2, afterSleepless: true };
  const slept = recordRest(record, { kind: "sleep", endedAt: 9, movedClock: true });
  expect(slept).toEqual({ ...record, awakeSince: 9, sleeplessDays: 0 });
});

const change = (operation, amount, score = 14) => ({ operation, amount, score });

test.each([
  [{ changes: [change("add", -2)] }, "end"],
  [{ changes: [change("override", 1), change("multiply", 0.5)] }, "end"],
  [{ changes: [change("override", 19)] }, null],
  [{ changes: [change("add", -2, null)] }, null],
  [{ changes: [change("add", -2), change("add", -2, null)] }, "list"],
  [{ changes: [change("add", -2)], fromItem: true }, "list"],
  [{ changes: [change("add", -2)], hasStatuses: true }, "list"],
  [{ changes: [] }, null],
])("the effect %j: %s", (effect, verdict) => {
  expect(judgeDrain(effect)).toBe(verdict);
});
