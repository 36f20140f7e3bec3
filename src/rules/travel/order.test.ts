import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { SWITCHES } from "../switches";
import { firstTurn } from "./order";
import { HINDRANCE } from "./pace";
import { TERRAINS } from "./terrain";

const { none, slowed, stopped } = HINDRANCE;
const terrain = TERRAINS.find(({ key }) => key === "grassland");
const stage = (hours, pace = "normal") => ({ terrain, road: false, skis: false, speed: null, hours, pace });
const thirsty = { meal: { food: 1, water: 0.5 }, sleepDcs: [10] };

function partsOf(stages, hindrances) {
  const [parts, rules] = [[], { ...SWITCHES, edition: 2014, figures: STANDARD_FIGURES }];
  for (let turn = firstTurn({ stages, torrential: true }, [thirsty], rules); turn;) {
    const { part, next } = turn.take(hindrances[stages.indexOf(turn.stage)]);
    parts.push(part);
    turn = next;
  }
  return parts;
}

const stepsOf = (parts) => parts.flatMap(({ steps }) => steps.map(({ id }) => id)).join(" ");

test("a day is the storm, the march stage by stage, the meal and the night", () => {
  const parts = partsOf([stage(9), stage(1)], [none, slowed]);
  expect(stepsOf(parts)).toBe("downpour storm march9 march10 water food berries sleep10");
});

test("a stop ends the march, but not in a stage of no hours", () => {
  const stages = [stage(9), stage(0), stage(1), stage(1)];
  expect(stepsOf(partsOf(stages, [none, none, stopped, none]))).toContain("march9 water");
  expect(stepsOf(partsOf(stages, [none, stopped, none, none]))).toContain("march11 water");
});

test.each([
  ["was travelled", 2, [none, none], 20],
  ["was slowed", 2, [none, slowed], 15],
  ["was never reached", 2, [stopped, none], 15],
  ["had no hours", 0, [none, none], 15],
])("the water DC after a fast stage that %s", (_, hours, hindrances, dc) => {
  const meal = partsOf([stage(4), stage(hours, "fast")], hindrances).find(({ kind }) => kind === "meal");
  expect(meal.steps[0].trial(thirsty).dc).toBe(dc);
});
