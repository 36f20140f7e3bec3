import { build } from "vite";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of processor time for each piece of work. They take turns, so that a busy machine slows them all alike. */
export function timeEach(works, rounds = 21) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(start);
      times[index].push((user + system) / 1000);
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
