import { expect, test } from "vitest";
import { recognise } from "./recognise";

test.each([
  ["rations", "Hardtack", "food", 1],
  ["", " Iron RATIONS (1 day)", "food", 1],
  ["waterskin", "Flask", "water", 1 / 8],
  ["", "Water Skin", "water", 1 / 8],
  ["water-pint", "", "water", 1 / 8],
  ["water-fresh-pint", "", "water", 1 / 8],
  ["", "Water (1 gallon)", "water", 1],
  ["magical-berries", "", "berries", 1],
  ["", "Goodberry", "berries", 1],
])("%j named %j is %s", (identifier, name, kind, worth) => {
  expect(recognise(identifier, name)).toMatchObject({ kind, worth });
});

test.each(["water-salt-pint", "holy-water", "potion-of-water-breathing", "oil-of-restoration", "feed"])(
  "%s is no supply",
  (identifier) => {
    expect(recognise(identifier, identifier)).toBeNull();
  },
);
