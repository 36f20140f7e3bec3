import { expect, test } from "vitest";
import { basicAttackNamed } from "./basic-attacks";
import { remedyNamed } from "./remedies";

test.each([
  ["greater-restoration", "greater restoration"],
  ["Spell Scroll: GREATER  Restoration", "greater restoration"],
  ["Potions of Vitality", "potion of vitality"],
  ["Lesser Restoration", undefined],
  ["Aura of Vitality", undefined],
])("%j is the remedy %j", (name, remedy) => {
  expect(remedyNamed(name)?.name).toBe(remedy);
});

test.each([
  ["Unarmed Strike (Monk)", "unarmed-strike"],
  ["improvised weapons", "improvised-weapon"],
  ["Thrown improvised weapon", "improvised-weapon-thrown"],
  ["Lightning Strike", undefined],
])("%j is the basic attack %j", (name, identifier) => {
  expect(basicAttackNamed(name)).toBe(identifier);
});
