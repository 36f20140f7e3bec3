import { addActor, bryn, korga, pip, sylvi } from "../tests/support/cast.js";
import { withTable } from "./support/table.js";
import { timeEach } from "./support/timing.js";

const HARDSHIP = { hot: true, torrential: true, food: 0.5, water: 0.5, terrain: "grassland", pace: "fast" };

const DAYS = {
  "one stage": { day: { ...HARDSHIP, hours: 16 }, mostRatio: 3 },
  "six stages": { day: { ...HARDSHIP, stages: [8, 2, 2, 2, 1, 1].map((hours) => ({ hours })) }, mostRatio: 16 },
};

/** The whole of `api.travel.forecast`: reading the sheets, checking the input, and the odds. */
export function measure(report) {
  return withTable({ rules: "modern" }, async (table) => {
    const actors = [];
    for (const build of [korga, bryn, sylvi, pip]) {
      for (const exhaustion of [0, 1]) actors.push(await addActor(table, build({ exhaustion })));
    }
    const forecastOf = (day) => () => table.gm.api.travel.forecast({ actors, ...day });
    const works = [forecastOf({ terrain: "grassland" }), ...Object.values(DAYS).map(({ day }) => forecastOf(day))];
    const [quiet, ...times] = timeEach(works, 101);
    for (const [index, [name, { mostRatio }]] of Object.entries(DAYS).entries()) {
      report({
        name: `forecast for 8 travellers on a 16-hour day, ${name}`,
        value: times[index],
        unit: "ms",
        baseline: { name: "a day with no saves", value: quiet },
        mostRatio,
      });
    }
  });
}
