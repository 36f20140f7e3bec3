import { addActor, bryn, items, korga, pip, sylvi } from "../tests/support/cast.js";
import { withTable } from "./support/table.js";
import { timeEach } from "./support/timing.js";

const LEGS = ["forest", "swamp", "hill", "desert"].flatMap((terrain) => Array(3).fill({ terrain, miles: 54 }));

/** The whole of `api.journey.forecast`: reading the sheets, checking the input, and the simulation. */
export function measure(report) {
  return withTable({ rules: "legacy" }, async (table) => {
    const { api } = table.gm;
    const done = async (pending) => (await Promise.all([pending, table.settle()]))[0];
    const actors = [];
    for (const build of [korga, bryn, sylvi, pip]) {
      for (const exhaustion of [0, 1]) {
        const kit = [items.rations({ quantity: 40 }), items.water({ quantity: 8 * 35 })];
        const actor = await addActor(table, build({ exhaustion, abilities: { con: 18 }, items: kit }));
        actors.push({ actor, inArmor: false, task: build === sylvi && !exhaustion ? "navigate" : "none" });
      }
    }
    await done(table.gm.game.settings.set("grit-and-grapple", "trackSupplies", true));
    await done(api.journey.plan({ legs: LEGS }));

    function time(what, day) {
      const { days, isExact } = api.journey.forecast(day);
      if (days < 30 || isExact) throw new Error(`The journey to measure takes ${days} days; exact: ${isExact}.`);
      // The wait is what counts here. Processor time would add the collector's and the compiler's own threads.
      const [value] = timeEach([() => api.journey.forecast(day)], 15, () => performance.now());
      report({ name: `journey forecast for 8 travellers and ${days} days, ${what}`, value, unit: "ms", most: 200 });
    }
    time("with a forced march", { actors: actors.map((each) => ({ ...each, task: "none" })), pace: "slow", hours: 10 });
    for (const terrain of ["forest", "swamp", "hill", "desert"])
      await done(api.travel.setTerrain(terrain, { heat: 25, storm: 5 }));
    time("with weather, a navigator and a shortage too", { actors, hours: 9 });
  });
}
