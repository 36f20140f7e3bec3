import { expect, test } from "vitest";
import { STANDARD_FIGURES } from "../figures";
import { milesOf, terrainCap, totalMiles } from "./pace";
import { PACES, TERRAINS } from "./terrain";

const day = (speed, hours) =>
  PACES.map((pace) => totalMiles([{ miles: milesOf(pace, speed, hours, STANDARD_FIGURES) }]));

test("miles on foot and at a constant speed", () => {
  expect([day(null, 8), day(null, 4), day(null, 10)]).toEqual([
    [18, 24, 30],
    [9, 12, 15],
    [22, 30, 38],
  ]);
  expect([day(25, 8), day(60, 8)]).toEqual([
    [13, 20, 26],
    [32, 48, 64],
  ]);
});

test("a day is rounded down once, at the end", () => {
  expect(totalMiles(Array(3).fill({ miles: milesOf("slow", 25, 1, STANDARD_FIGURES) }))).toBe(5);
});

test("a road raises the cap one step, but not a vessel's", () => {
  const caps = (road) =>
    ["swamp", "forest", "grassland", "waterborne"].map((name) =>
      terrainCap({ terrain: TERRAINS.find(({ key }) => key === name), road, skis: true }),
    );
  expect([caps(false), caps(true)]).toEqual([
    ["slow", "normal", "fast", "normal"],
    ["normal", "fast", "fast", "normal"],
  ]);
});
