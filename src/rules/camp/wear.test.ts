import { expect, test } from "vitest";
import type { Schedule, Sleeper } from "./schedule";
import { armorSleptIn, withWear } from "./wear";

const PLATE = { uuid: "plate", name: "Plate", weight: "heavy" } as const;
const worn = (from: number, to: number | null) => ({ armor: PLATE, from, to });

test("a stretch in armor stays as it is while only the clock moves", () => {
  expect(withWear([worn(0, null)], 5, PLATE, null)).toEqual([worn(0, null)]);
  expect(withWear([worn(0, 2), worn(6, null)], 3, PLATE, 6)).toEqual([worn(0, 2), worn(6, null)]);
});

test("it ends when the armor comes off or its wearer is kept up, and a clock set back forgets what lay ahead", () => {
  expect(withWear([worn(0, null)], 2, null, null)).toEqual([worn(0, 2)]);
  expect(withWear([worn(0, null)], 2, PLATE, 3)).toEqual([worn(0, 2), worn(3, null)]);
  expect(withWear([worn(0, 4), worn(5, 6)], 1, null, null)).toEqual([worn(0, 1)]);
});

test.each<[Sleeper["need"], number[], number, number, boolean]>([
  ["sleep", [], 0, 1, false],
  ["sleep", [], 0, 1.5, true],
  ["sleep", [0, 1], 0, 3, false],
  ["trance", [], 0, 2, true],
  ["trance", [], 3, 8, false],
  ["none", [0, 1, 2, 3], 0, 2, true],
])("need %s, watches %j, in armor from hour %d to %d: slept in it is %s", (need, slots, from, to, slept) => {
  const camper = { uuid: "a", need, slots, rested: null, armor: PLATE, inArmor: true, worn: [worn(from, to)] };
  const night: Schedule = { start: 0, length: 8, hour: 1, until: null, campers: [camper], interruptions: [] };
  expect(armorSleptIn(night, camper, 8)).toEqual(slept ? PLATE : null);
});
