import { describe, expect, test } from "vitest";
import { creatureWith, rulesWith } from "../../tests/support/snapshots.js";
import {
  betterSkill,
  impossibility,
  isOffered,
  isSlowedByHolding,
  objection,
  shoveChoices,
  sizeMode,
  winnerOf,
} from "./contests";
import { STANDARD_FIGURES } from "./figures";

const situation = ({ attacker, defender, ...more } = {}) => ({
  attacker: creatureWith(attacker),
  defender: creatureWith(defender),
  distance: 5,
  isWalledApart: false,
  hold: null,
  canBePushed: true,
  ...more,
});
const reason = (phrase) => phrase?.key.split(".").at(-1) ?? null;

describe("what is refused", () => {
  test.each([
    ["grapple", { defender: { size: 3 } }, null],
    ["grapple", { defender: { size: 4 } }, "TooLarge"],
    ["shove", { attacker: { size: 1 }, defender: { size: 3 } }, "TooLarge"],
    ["grapple", { distance: 10 }, "OutOfReach"],
    ["grapple", { distance: 10, attacker: { reach: 10 } }, null],
    ["grapple", { defender: { immunities: ["grappled"] } }, "Immune"],
    ["restrain", { defender: { immunities: ["restrained"] } }, "Immune"],
    ["restrain", { attacker: { isCharacter: false } }, "NpcRestrain"],
    ["shove", { defender: { immunities: ["prone"] } }, null],
    ["shove", { defender: { immunities: ["prone"] }, canBePushed: false }, "Immovable"],
    ["shove", { isWalledApart: true }, "WalledOff"],
    ["escape", { isWalledApart: true }, null],
    ["tumble", { distance: 30, defender: { size: 5 } }, null],
    ["escape", { attacker: { hitPoints: 0 } }, "Helpless"],
    ["overrun", { attacker: { statuses: ["incapacitated"] } }, "Helpless"],
  ])("%s with %j: %s", (maneuver, facts, expected) => {
    expect(reason(objection(maneuver, situation(facts), rulesWith()))).toBe(expected);
  });

  test("a switch opens Restrain to NPCs", () => {
    const npc = situation({ attacker: { isCharacter: false } });
    expect(objection("restrain", npc, rulesWith({ restrainForNpcs: true }))).toBeNull();
  });

  test.each([
    ["grapple", { restrained: false }, "AlreadyHolding"],
    ["escape", null, "NotHeld"],
    ["restrain", null, "NotHolding"],
    ["restrain", { restrained: true }, "AlreadyRestrained"],
    ["restrain", { restrained: false }, null],
    ["shove", { restrained: true }, null],
  ])("%s with the hold %j: %s", (maneuver, hold, expected) => {
    expect(reason(impossibility(maneuver, situation({ hold })))).toBe(expected);
  });
});

test.each([
  ["grapple", {}, [], true],
  ["grapple", {}, ["grapple"], false],
  ["escape", { hold: { restrained: true } }, ["grapple", "restrain"], true],
  ["escape", {}, [], false],
  ["restrain", { hold: { restrained: false } }, ["restrainForNpcs"], true],
  ["restrain", { hold: { restrained: true } }, [], false],
  ["restrain", { hold: { restrained: false }, isCharacter: false }, ["restrainForNpcs"], false],
  ["restrain", { hold: { restrained: false }, isCharacter: false }, [], true],
])("%s with %j, and %j off, has a button: %s", (maneuver, facts, off, expected) => {
  expect(isOffered(maneuver, { isCharacter: true, hold: null, ...facts }, (rule) => !off.includes(rule))).toBe(
    expected,
  );
});

test.each([
  ["overrun", 3, 2, "advantage"],
  ["overrun", 2, 3, "disadvantage"],
  ["tumble", 2, 3, "advantage"],
  ["tumble", 3, 2, "disadvantage"],
  ["tumble", 2, 2, "normal"],
  ["grapple", 3, 1, "normal"],
])("%s, size %i against %i, has %s", (maneuver, mine, theirs, mode) => {
  expect(sizeMode(maneuver, mine, theirs)).toBe(mode);
});

test.each([
  [{ attacker: 15, defender: 14 }, "attacker"],
  [{ attacker: 14, defender: 14 }, "defender"],
  [{ attacker: 14, defender: null }, null],
  [{ attacker: null, defender: 3 }, null],
  [{ attacker: null, defender: null, defenderYields: true }, "attacker"],
  [{ attacker: 13, defender: null, escapeDc: 13 }, "attacker"],
  [{ attacker: 12, defender: null, escapeDc: 13 }, "defender"],
])("%j is won by %s", (standing, winner) => {
  expect(winnerOf(standing)).toBe(winner);
});

test("the better skill counts advantage", () => {
  const pick = (ath, acr) => betterSkill(["ath", "acr"], (skill) => ({ ath, acr })[skill]);
  expect(pick({ modifier: -1, mode: "normal" }, { modifier: 7, mode: "normal" })).toBe("acr");
  expect(pick({ modifier: 2, mode: "advantage" }, { modifier: 4, mode: "normal" })).toBe("ath");
});

test("with no room to push, only Prone is offered", () => {
  expect(shoveChoices(situation())).toEqual(["prone", "push"]);
  expect(shoveChoices(situation({ canBePushed: false }))).toEqual(["prone"]);
});

test("holding slows unless all that is held is two sizes smaller", () => {
  expect([[1], [0], [0, 2], []].map((sizes) => isSlowedByHolding(2, sizes, STANDARD_FIGURES))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
