/** Plain inputs for the tests of pure rules. */
import { STANDARD_FIGURES } from "../../src/rules/figures";
import { SWITCHES } from "../../src/rules/switches";

export const rulesWith = (changes = {}) => ({ ...SWITCHES, edition: 2014, figures: STANDARD_FIGURES, ...changes });

export const creatureWith = (changes = {}) => ({
  uuid: "Actor.a",
  name: "Korga",
  isCharacter: true,
  size: 2,
  reach: 5,
  hitPoints: 10,
  hitDice: { max: 6, spent: 0 },
  exhaustion: 0,
  statuses: [],
  immunities: [],
  armor: null,
  ...changes,
});
