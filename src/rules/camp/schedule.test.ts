import fc from "fast-check";
import { expect, test } from "vitest";
import { activityAt, dawnOf, gapsOf, restEnd, watchersAt, watchesOf, type Schedule, type Sleeper } from "./schedule";
import { ALL_SLOTS, SLEEP_NEEDS, type SleepNeed } from "./watches";

const camper = (uuid: string, slots: number[], need: SleepNeed = "sleep"): Sleeper => ({
  uuid,
  need,
  slots,
  rested: null,
});
const [korga, bryn, pip] = [camper("korga", [0, 1]), camper("bryn", []), camper("pip", [2, 3])];
const sylvi = camper("sylvi", [4, 5, 6, 7], "trance");
const party = [korga, bryn, sylvi, pip];

// Times are in hours, from 22:00 to 30:00.
const night = (campers: Sleeper[], more = {}): Schedule => ({
  start: 22,
  length: 8,
  hour: 1,
  until: null,
  campers,
  interruptions: [],
  ...more,
});
const order = (schedule: Schedule) =>
  watchesOf(schedule).map(({ from, to, watchers }) => `${watchers.map(({ uuid }) => uuid).join()} ${from}-${to}`);

test("watchers are awake, sleepers asleep, and an elf in her trance", () => {
  expect(order(night(party))).toEqual(["korga 22-24", "pip 24-26", "sylvi 26-30"]);
  expect(party.map((one) => activityAt(night(party), one, 25.5))).toEqual(["sleep", "sleep", "trance", "watch"]);
  expect(party.map((one) => activityAt(night(party), one, 30))).toEqual(["up", "up", "up", "up"]);
});

test("an interruption adds an hour only to those in it", () => {
  const broken = night(party, { interruptions: [{ actors: ["bryn"] }] });
  expect(party.map((one) => restEnd(broken, one))).toEqual([30, 31, 26, 30]);
  expect(dawnOf(broken)).toBe(31);
});

test("the watch stays on until an interrupted trance is over", () => {
  const broken = night(party, { interruptions: [{ actors: party.map(({ uuid }) => uuid) }] });
  expect(order(broken)).toEqual(["korga 22-24", "pip 24-27", "sylvi 27-31"]);
});

test("an elf who watches first has her trance afterwards", () => {
  const early = camper("elf", [0, 1], "trance");
  expect(restEnd(night([early, bryn]), early)).toBe(28);
  expect(activityAt(night([early, bryn]), early, 29)).toBe("up");
});

test("an unguarded night is one gap, and four watches", () => {
  expect(gapsOf(night([bryn]))).toEqual([{ from: 22, to: 30 }]);
  expect(watchesOf(night([bryn]))).toHaveLength(4);
});

test("a travel day's night lasts to the end of the day", () => {
  expect(dawnOf(night([sylvi]))).toBe(26);
  expect(dawnOf(night([sylvi], { until: 30 }))).toBe(30);
});

test("the watches of any night run from its start to dawn, each with those who are then on watch", () => {
  const anyone = fc.record({ need: fc.constantFrom(...SLEEP_NEEDS), slots: fc.subarray(ALL_SLOTS) });
  const interruptions = fc.array(fc.record({ actors: fc.subarray(["0", "1", "2"]) }), { maxLength: 3 });
  const property = fc.property(fc.array(anyone, { minLength: 1, maxLength: 4 }), interruptions, (people, breaks) => {
    const campers = people.map(({ need, slots }, index) => camper(String(index), slots, need));
    const schedule = night(campers, { interruptions: breaks });
    const watches = watchesOf(schedule);
    expect([22, ...watches.map(({ to }) => to)]).toEqual([...watches.map(({ from }) => from), dawnOf(schedule)]);
    for (const { from, watchers } of watches) expect(watchersAt(schedule, from)).toEqual(watchers);
  });
  fc.assert(property, { seed: 5 });
});
