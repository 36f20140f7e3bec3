import { addActor, bryn, items, korga, pip, sylvi } from "../tests/support/cast.js";
import { withTable } from "./support/table.js";
import { timeEach } from "./support/timing.js";

const LEGS = ["forest", "swamp", "hill", "desert"].flatMap((terrain) => Array(3).fill({ terrain, miles: 54 }));

/** The whole of `api.journey.forecast`, with all that can be left to chance: saves, weather, a navigator and the packs. */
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
    for (const terrain of ["forest", "swamp", "hill", "desert"])
      await done(api.travel.setTerrain(terrain, { heat: 25, storm: 5 }));
    await done(api.journey.plan({ legs: LEGS }));

    const forecast = () => api.journey.forecast({ actors, hours: 9 });
    const { days, isExact } = forecast();
    if (days < 30 || isExact) throw new Error(`The journey to measure takes ${days} days; exact: ${isExact}.`);
    const [value] = timeEach([forecast], 15);
    report({ name: `journey forecast for 8 travellers and ${days} days`, value, unit: "ms", most: 200 });
  });
}
