/** Random games against a model. FAULTS_STEPS and FAULTS_SEED choose how many and which: see docs/testing.md. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { useTable } from "../support/table.js";
import { play } from "./play.js";
import { buildWorld, SEATS } from "./world.js";

const STEPS_A_GAME = 100;
/** One of the usual games may end after this many, once it has played all that it owes. */
const ENOUGH = 60;

function wholeNumber(name, usual) {
  const value = Number(process.env[name] || usual);
  if (!Number.isSafeInteger(value) || value < 1) throw new Error(`${name} must be a whole number above 0.`);
  return value;
}

const [steps, firstSeed] = [wholeNumber("FAULTS_STEPS", 300), wholeNumber("FAULTS_SEED", 1)];
const isUsual = !process.env.FAULTS_STEPS && !process.env.FAULTS_SEED;
const games = Array.from({ length: Math.ceil(steps / STEPS_A_GAME) }, (_, index) => ({
  seed: firstSeed + index,
  steps: Math.min(STEPS_A_GAME, steps - index * STEPS_A_GAME),
  ...(isUsual && { enough: ENOUGH }),
}));

/** Each version of the rules has a table and a file of its own, so that two workers share the games. */
export function playGames(rules) {
  const own = games.filter(({ seed }) => ["modern", "legacy"][seed % 2] === rules);
  if (own.length === 0) return test.skip(`no seed is played under the ${rules} rules`);
  const table = useTable({ ...SEATS, rules });
  const tally = {};
  beforeAll(() => buildWorld(table));

  test.for(own)("seed $seed", async (game) => {
    const missed = await play(table, game, tally);
    if (isUsual) expect(missed, "what this game was to play, and did not").toEqual([]);
  });

  afterAll(() => {
    const counts = Object.entries(tally).map(([label, count]) => `${label} ${count}`);
    if (!isUsual) console.log(`Played: ${counts.sort().join("; ")}`);
  });
}
