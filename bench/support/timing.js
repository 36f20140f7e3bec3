import { build } from "vite";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median milliseconds, of processor time by default, for each piece of work. They take turns, so that a busy machine slows them all alike. */
export function timeEach(works, rounds = 21, clock = processorTime) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = clock();
      work();
      times[index].push(clock() - start);
    }
  }
  return times.map(median);
}

/** A file of src/rules, bundled as it ships. Vite's module runner would slow every call between files. */
export async function importRules(path) {
  const lib = { entry: `${import.meta.dirname}/../../src/rules/${path}.ts`, formats: ["es"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}
