/** Random games against a model. FAULTS_STEPS and FAULTS_SEED choose how many and which: see docs/testing.md. */
import { afterAll, beforeAll, describe, test } from "vitest";
import { useTable } from "../support/table.js";
import { play } from "./play.js";
import { buildWorld, SEATS } from "./world.js";

const STEPS_A_GAME = 100;

function wholeNumber(name, usual) {
  const value = Number(process.env[name] || usual);
  if (!Number.isSafeInteger(value) || value < 1) throw new Error(`${name} must be a whole number above 0.`);
  return value;
}

const [steps, firstSeed] = [wholeNumber("FAULTS_STEPS", 300), wholeNumber("FAULTS_SEED", 1)];
const games = Array.from({ length: Math.ceil(steps / STEPS_A_GAME) }, (_, index) => ({
  seed: firstSeed + index,
  steps: Math.min(STEPS_A_GAME, steps - index * STEPS_A_GAME),
}));
const tally = {};

for (const [parity, rules] of ["modern", "legacy"].entries()) {
  const own = games.filter(({ seed }) => seed % 2 === parity);
  if (own.length === 0) continue;
  describe(`under the ${rules} rules`, () => {
    const table = useTable({ ...SEATS, rules });
    beforeAll(() => buildWorld(table));
    test.for(own)("seed $seed, $steps steps", (game) => play(table, game, tally));
  });
}

afterAll(() => {
  const counts = Object.entries(tally).map(([label, count]) => `${label} ${count}`);
  if (process.env.FAULTS_STEPS) console.log(`Played: ${counts.sort().join(", ")}`);
});
