import { addActor, bryn } from "../tests/support/cast.js";
import { withTable } from "./support/table.js";
import { median } from "./support/timing.js";

const ROUNDS = 400;
/** Left out, while both tables' code is still being compiled. */
const WARM_UP = 100;

/** Gives a function that tires a paladin in plate, and then times the processor through her long rest. */
async function rester(table) {
  const actor = await addActor(table, bryn());
  return async () => {
    await actor.update({ "system.attributes.hp.value": 5 });
    await actor.itemTypes.class[0].update({ "system.hd.spent": 5 });
    await table.gm.game.time.advance(20 * 3600);
    await table.settle();
    const start = process.cpuUsage();
    await actor.longRest({ dialog: false });
    await table.settle();
    const { user, system } = process.cpuUsage(start);
    if (actor.system.attributes.hp.value === 5) throw new Error("The rest did not happen.");
    return (user + system) / 1000;
  };
}

export function measure(report) {
  return withTable({ module: true }, (ours) =>
    withTable({ module: false }, async (plain) => {
      const rests = [await rester(ours), await rester(plain)];
      const times = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, rest] of rests.entries()) times[index].push(await rest());
      }
      const [value, without] = times.map((each) => median(each.slice(WARM_UP)));
      report({
        name: "a long rest in plate",
        value,
        unit: "ms",
        baseline: { name: "without the module", value: without },
        mostRatio: 1.25,
      });
    }),
  );
}
