import { expect, test } from "vitest";
import { creatureWith, rulesWith } from "../../tests/support/snapshots.js";
import { attackModifiers } from "./conditions";

const modes = (attacker, targets, { melee = true, ...rules } = {}) =>
  attackModifiers(creatureWith(attacker), targets, melee, rulesWith(rules)).map(({ mode }) => mode);
const target = (status, distance = 5) => ({ statuses: [status].flat(), distance });

test.each([
  ["restrained", ["disadvantage"], ["advantage"]],
  ["squeezing", ["disadvantage"], ["advantage"]],
  ["prone", ["disadvantage"], ["advantage"]],
  ["unconscious", [], ["advantage"]],
  ["poisoned", ["disadvantage"], []],
  ["grappled", [], []],
])("%s", (status, own, against) => {
  expect(modes({ statuses: [status] }, [])).toEqual(own);
  expect(modes({}, [target(status)])).toEqual(against);
});

test("Prone goes by distance, and by the kind of attack only when that is unknown", () => {
  expect(modes({}, [target("prone", 10)])).toEqual(["disadvantage"]);
  expect(modes({}, [target("prone", 5)], { melee: false })).toEqual(["advantage"]);
  expect(modes({}, [target("prone", null)])).toEqual(["advantage"]);
  expect(modes({}, [target("prone", null)], { melee: false })).toEqual(["disadvantage"]);
});

test("several targets count only where they agree", () => {
  expect(modes({}, [target("restrained"), target([])])).toEqual([]);
  expect(modes({}, [target("prone"), target("prone", 30)])).toEqual([]);
  expect(modes({}, [target("restrained"), target("unconscious")])).toEqual(["advantage", "advantage"]);
});

test("exhaustion 3 hinders attacks under the 2014 rules alone", () => {
  expect(modes({ exhaustion: 3 }, [])).toEqual(["disadvantage"]);
  expect(modes({ exhaustion: 2 }, [])).toEqual([]);
  expect(modes({ exhaustion: 3 }, [], { edition: 2024 })).toEqual([]);
  expect(modes({ exhaustion: 3, immunities: ["exhaustion"] }, [])).toEqual([]);
});

test("a condition whose switch is off changes nothing", () => {
  expect(modes({ statuses: ["prone"] }, [target("prone")], { proneRolls: false })).toEqual([]);
});
